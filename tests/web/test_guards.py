"""Wrong links, origins and tokens, malformed messages, and the stated limits."""

import asyncio
import json
import re
import socket
import struct
import sys
from pathlib import Path

import pytest
from yarl import URL

from cardnight import draw
from cardnight.client import DEEPEST_STACK
from cardnight.client.guests import MAX_NAMELESS
from cardnight.live.club import MAX_PEOPLE, MAX_TABLES
from cardnight.web import limits
from cardnight.web.assets import STATIC
from cardnight.web.messages import EDITION
from tests.web.clients import Client, new_session, visiting
from tests.web.hosts import NEVER, deal, hosting, hosting_a_club, match_at, setup_of
from tests.web.line import Line


@pytest.fixture
def host():
    """A hand is dealt, and the first seat is to act."""
    with hosting(setup_of(draw.Rules(), "guest", "guest")) as started:
        deal(started)
        yield started


async def game_goes_on(host, guest):
    await guest.answer("play", move="check")
    await guest.settle()
    return match_at(host).step == 2


@pytest.mark.parametrize("method", ["GET", "POST", "OPTIONS"])
async def test_every_request_without_the_links_token_gets_the_same_answer(host, method):
    nearly = URL(host.link).path[:-2]
    paths = ["/", "/wrong/hello", "/wrong/listen", "/%E2%99%A0/", "/main.js", nearly + "/main.js"]
    answers = set()
    async with new_session() as session:
        for path in paths:
            address = URL(str(URL(host.link).origin()) + path, encoded=True)
            response = await session.request(method, address)
            headers = tuple(each for each in response.headers.items() if each[0] != "Date")
            answers.add((response.status, headers, await response.text()))
    ((status, _headers, text),) = answers
    assert status == 404
    assert "Ask the host for the new one" in text


@pytest.mark.parametrize("name", ["..%2Fkeys.py", "%2E%2E/keys.py", "MAIN.JS", "main.js%00"])
async def test_only_the_pages_own_files_are_served(host, name):
    async with new_session() as session:
        assert (await session.get(URL(host.link + name, encoded=True))).status == 404


async def test_the_page_opens_without_the_last_slash_and_may_load_nothing_foreign(host):
    async with new_session() as session:
        response = await session.get(host.link.rstrip("/"))
        assert (str(response.url), response.content_type) == (host.link, "text/html")
        assert "default-src 'self'" in response.headers["Content-Security-Policy"]
        again = await session.get(host.link, headers={"If-None-Match": response.headers["ETag"]})
        assert again.status == 304


async def test_the_video_is_served_in_parts_as_safari_asks(host):
    async def part(asked):
        got = await session.get(host.link + "awake.mp4", headers={"Range": asked})
        return got.status, got.headers.get("Content-Range"), await got.read()

    size = len(whole := (STATIC / "awake.mp4").read_bytes())
    async with new_session() as session:
        assert await part("bytes=0-1") == (206, f"bytes 0-1/{size}", whole[:2])
        assert await part("bytes=9-") == (206, f"bytes 9-{size - 1}/{size}", whole[9:])
        for nonsense in ("pages=1", "bytes=5-2", f"bytes={size}-"):
            assert await part(nonsense) == (200, None, whole)


def test_the_scripts_never_turn_text_into_markup():
    sinks = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|\beval\(")
    assert [
        path.name for path in STATIC.glob("*.js") if sinks.search(path.read_text("utf-8"))
    ] == []


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.test", "http://127.0.0.1:1"])
async def test_another_origin_is_refused_even_with_a_guests_cookie(host, origin):
    async with visiting(host.link, "Mei") as (mei, _watcher), new_session() as session:
        headers = {"Cookie": f"cardnight={mei.token}"} | ({"Origin": origin} if origin else {})
        hello = {"type": "hello", "edition": EDITION}
        response = await session.post(host.link + "hello", json=hello, headers=headers)
        assert (response.status, response.cookies) == (403, {})
        assert [reply["type"] for reply in await response.json()] == ["goodbye"]


async def test_a_proxys_origin_is_let_in_when_it_passes_on_the_host_header(host):
    async with new_session() as session:
        guest = Client(session, host.link)
        guest.headers = {"Origin": "https://cards.test", "Host": "cards.test"}
        assert (await guest.enter()).page["name"] == "welcome"


@pytest.mark.parametrize("token", ["", "wrong", "♠", "A" * 22])
async def test_a_wrong_token_only_watches(host, token):
    async with visiting(host.link, "Mei", "Zed") as (mei, *_others):
        stranger = await (await mei.another(token).enter()).watch()
        assert stranger.token != token
        assert stranger.scene["hand"] == {}
        for kind, fields in (
            ("play", {"move": "check"}),
            ("ready", {}),
            ("takechips", {"seat": 0}),
        ):
            await stranger.answer(kind, **fields)
            assert await stranger.refusal() == "You have no seat at this table."
        assert await game_goes_on(host, mei)


async def test_a_guest_cannot_move_out_of_turn_or_name_a_seat(host):
    async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
        await zed.answer("play", move="check")
        assert await zed.refusal() == "It is not your turn."
        await zed.answer("play", move="check", seat=0)
        assert "did not understand" in await zed.refusal()
        assert await game_goes_on(host, mei)


async def test_a_guest_cannot_send_the_hosts_commands_or_take_anothers_chips(host):
    async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
        await zed.send("freeseat", seat=0)
        assert await zed.refusal() == "Only whoever runs the table can do that."
        await zed.send("undo")
        assert await zed.refusal() == "You have no seat at this table."
        await zed.answer("takechips", seat=0)
        assert await zed.refusal() == "You have no seat at this table."
        assert await game_goes_on(host, mei)


async def test_a_page_left_open_since_an_earlier_release_is_told_to_reload(host):
    async with visiting(host.link) as (watcher,):
        old = await watcher.another().open(edition=EDITION - 1, tab="old")
        assert "Reload the page." in (await old.next("goodbye"))["text"]


async def test_version_1s_page_finds_the_host_but_no_socket_which_makes_it_say_to_reload(host):
    async with new_session() as session:
        assert (await session.get(host.link + "socket")).status == 404
        assert (await session.head(host.link)).ok


async def test_malformed_messages_are_refused_one_by_one(host):
    texts = ["", "{", "[]", "null", '{"type":"deal"}', '{"type":"play"}', "[" * 1000]
    texts += [
        '{"type":"takechips","seat":1e999,"moment":"0.1"}',
        '{"type":"edit","key":"name","value":"\\ud800","page":"welcome"}',
    ]
    texts += ['{"type":"play","move":7,"moment":"0.1"}', '{"type":"hello"}']
    async with visiting(host.link, "Mei") as (mei, _watcher):
        for text in texts:
            await mei.line.say(text)
            assert "did not understand" in await mei.refusal()
        await mei.line.say(b'{"type":"\xff"}')
        assert "did not understand" in await mei.refusal()
        await mei.answer("play", move="bet {limit}")
        assert "whole chips" in await mei.refusal()
        assert await game_goes_on(host, mei)


async def test_a_page_must_say_hello_first(host):
    async with visiting(host.link) as (watcher,):
        rude = await watcher.another().open(type="ping")
        assert (await rude.next("goodbye"))["why"] == "refused"
        with pytest.raises(ConnectionResetError, match="410"):
            await rude.send("ping")


@pytest.mark.parametrize("verb", ["say", "listen"])
async def test_a_request_that_the_browser_repeats_ends_the_line_and_is_not_obeyed(host, verb):
    async with visiting(host.link, "Mei") as (mei, _watcher):
        move = json.dumps({"type": "play", "move": "check", "moment": mei.scene["moment"]})
        assert (await mei.line.post(verb, move, number=1)).status == 410
        with pytest.raises(ConnectionResetError):
            await mei.next("pong")
        assert await game_goes_on(host, await mei.enter())


@pytest.mark.parametrize("closes", [True, False], ids=["its connection closes", "it falls silent"])
async def test_a_page_that_goes_without_a_word_is_away(host, monkeypatch, closes):
    async def listen_no_more(_line):
        pass

    async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
        monkeypatch.setattr(limits, "SECONDS_TO_SPEAK", NEVER if closes else 1)
        if closes:
            await zed.settle()  # by which time her next request is waiting at the host
            await mei.line.drop()
        else:
            monkeypatch.setattr(Line, "listen", listen_no_more)
            await mei.another(mei.token).enter()
            await mei.line.close()
        await zed.sees(lambda scene: scene["seats"][0]["presence"] == "away")


async def test_a_page_with_no_news_stays(host, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_WAIT_FOR_NEWS", 0.05)
    async with visiting(host.link, "Mei") as (mei, _watcher):
        await asyncio.sleep(0.3)
        assert await game_goes_on(host, mei)


async def test_a_long_message_is_refused_and_a_huge_one_is_not_read(host):
    async with visiting(host.link, "Mei") as (mei, watcher):
        await mei.answer("play", move="check" + " " * limits.MESSAGE_BYTES)
        assert await mei.refusal() == "That message is too long: the limit is 2048 bytes."
        with pytest.raises(ConnectionResetError, match="413"):
            await watcher.send("check", move="x" * 70_000)
        assert await game_goes_on(host, mei)


async def test_a_flood_is_cut_off(host, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 1)
    async with visiting(host.link, "Mei") as (mei, watcher):
        with pytest.raises(ConnectionResetError, match="That was too fast"):  # noqa: PT012
            for _ in range(2 * limits.MESSAGES_AT_ONCE):
                await watcher.settle()
        assert sum("pong" in frame for frame in watcher.frames) >= limits.MESSAGES_AT_ONCE - 2
        assert await game_goes_on(host, mei)


def test_the_allowance_fills_up_again_but_no_further(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(limits, "monotonic", lambda: clock[0])
    allowance = limits.Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE)
    clock[0] += 3600
    assert all(allowance.spend() for _ in range(limits.MESSAGES_AT_ONCE))
    clock[0] += 1
    assert sum(allowance.spend() for _ in range(100)) == limits.MESSAGES_A_SECOND


async def test_a_crowd_of_watchers_keeps_no_guest_from_their_seat(host):
    async with visiting(host.link, "Mei", "Zed") as (mei, *_others):
        await mei.line.close()
        crowd = [await mei.another().enter() for _ in range(MAX_NAMELESS - 1)]
        late = await crowd[0].another().open()
        assert "20 watchers already" in (await late.next("goodbye"))["text"]
        assert await game_goes_on(host, await mei.enter())


async def test_a_full_club_fits_and_one_more_person_is_told_the_limit():
    with hosting_a_club() as host:
        tokens = {f"token {number}" for number in range(MAX_PEOPLE)}
        for token in tokens:
            host.room.join(token, token, 1).result()
        async with new_session() as session:
            last = await Client(session, host.link).enter()
            await last.give_name("One more")
            assert "250 people already" in last.frames[-2]
            here = await asyncio.gather(*(last.another(token).enter() for token in tokens))
            assert {guest.token for guest in here} == tokens
            assert (await session.get(host.link)).status == 200


async def test_connections_past_the_limit_are_told_so(host, monkeypatch):
    async with visiting(host.link, "Mei") as (mei, _watcher), new_session() as session:
        monkeypatch.setattr(limits, "CONNECTIONS", 2)
        response = await session.get(host.link)
        assert response.status == 503
        assert "2 connections, which is the limit" in await response.text()
        assert await game_goes_on(host, mei)


async def test_a_connection_that_says_nothing_or_nonsense_is_closed_quietly(monkeypatch, capfd):
    monkeypatch.setattr(limits, "SECONDS_TO_SPEAK", 0.2)
    with hosting(setup_of(draw.Rules(), "guest", "guest")) as host:
        for said in (b"", b"GET /", b"\x16\x03\x01 a phone that tried https\r\n\r\n"):
            reader, writer = await asyncio.open_connection(URL(host.link).host, URL(host.link).port)
            writer.write(said)
            assert b"Traceback" not in await reader.read()
            writer.close()
    assert capfd.readouterr() == ("", "")


async def test_connections_that_reset_at_once_leave_the_host_listening(host):
    no_linger = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    for _ in range(40):
        with socket.create_connection((URL(host.link).host, URL(host.link).port)) as rude:
            rude.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, no_linger)
    async with visiting(host.link, "Mei") as (mei, _watcher):
        assert await game_goes_on(host, mei)


def test_the_docs_state_the_limits():
    page = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")
    stated = page.partition("## Limits")[2].partition("\n## ")[0]
    own = (value for name, value in vars(limits).items() if re.fullmatch("[A-Z][A-Z_]*", name))
    for limit in (MAX_PEOPLE, MAX_TABLES, MAX_NAMELESS, DEEPEST_STACK, *own):
        assert re.search(rf"\b{limit:,.0f}\b", stated)
