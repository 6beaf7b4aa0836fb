"""Joining, leaving and coming back, and when the next round is dealt."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from subprocess import check_output

import pytest

from cardnight import bigtwo, draw
from cardnight.scene import Presence, commands
from cardnight.store import Store
from cardnight.web import limits
from tests.web.clients import visiting
from tests.web.hosts import (
    PATIENCE,
    all_in,
    ask_for_stand_in,
    deal,
    finish_round,
    hosting,
    match_at,
    obey,
    play,
    setup_of,
    wait_until,
)
from tests.web.line import Line

POKER = draw.Rules()
TWO_GUESTS = setup_of(POKER, "guest", "guest")


def presences(host):
    return [seat.presence for seat in host.scene().seats if seat.presence]


def prompts(text):
    return lambda scene: scene.get("prompt", {}).get("text") == text


async def ready(host, *guests):
    for guest in guests:
        await guest.catch_up(host.table)
        await guest.answer("ready")
        await guest.settle()


async def go_broke(host, guest):
    """With this deal, the first seat loses."""
    finish_round(host, all_in)
    assert match_at(host).scores[0] == 0
    await guest.catch_up(host.table)


def test_nothing_loads_aiohttp_until_somebody_hosts():
    probe = "import sys, cardnight.web; print('aiohttp' in sys.modules)"
    assert check_output([sys.executable, "-c", probe], text=True).strip() == "False"


async def test_the_host_sees_who_has_joined():
    with hosting(setup_of(POKER, "you", "guest", "guest", "guest")) as host:
        async with visiting(host.link, " Mei　 Lin ", "Zed") as (_mei, zed, _watcher):
            await zed.line.close()
            wait_until(lambda: presences(host) == [Presence.HERE, Presence.AWAY, Presence.OPEN])
            scene = host.scene()
            assert [(seat.name, seat.attendance) for seat in scene.seats[1:]] == [
                ("Mei Lin", "Joined"),
                ("Zed", "Away"),
                ("Kim", "Open seat"),
            ]
            assert scene.watchers == "1 watcher"


async def test_a_guest_gets_the_open_seat_that_has_their_name():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "zed") as (zed, _watcher):
            assert zed.scene["seat"] == 1


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("  ", "printable characters"),
        ("x" * 21, "20"),
        ("a\x1b[2J", "printable characters"),
    ],
)
async def test_a_bad_name_takes_no_seat(name, why):
    with hosting(setup_of(POKER, "you", "guest")) as host:
        async with visiting(host.link) as (visitor,):
            await visitor.go("welcome")
            await visitor.send("edit", key="name", value=name, page="welcome")
            await visitor.send("press", key="join", page="welcome")
            await visitor.send("ping")
            while (await visitor.receive())["type"] != "pong":
                pass
            assert why in "".join(visitor.frames[-3:])
            assert presences(host) == [Presence.OPEN]


async def test_a_guest_with_the_name_of_a_profile_at_the_table_is_somebody_else():
    with hosting(setup_of(POKER, "you", "guest")) as host:
        async with visiting(host.link, "ann") as (guest, _watcher):
            assert [seat["name"] for seat in guest.scene["seats"]] == ["Ann", "ann (2)"]
            assert guest.scene["seat"] == 1


async def test_joining_twice_takes_one_seat():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei") as (mei, _watcher):
            await mei.send("press", key="join", page="welcome")
            await mei.send("sit")
            await mei.settle()
            assert presences(host) == [Presence.HERE, Presence.OPEN]


async def test_a_latecomer_watches_a_full_table():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei", "Zed") as (*_guests, late):
            await late.give_name("Kim")
            await late.send("sit")
            assert await late.refusal() == "Every seat is taken, but you can watch."
            deal(host)
            scene = await late.catch_up(host.table)
            assert prompts("Waiting for Mei")(scene)
            assert scene["hand"] == {}


async def test_guests_deal_by_all_being_ready():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei") as (mei, zed):
            await ready(host, mei)
            await mei.sees(prompts("Waiting for 1 more guest"))
            await zed.sit("Zed")
            await mei.sees(prompts("Waiting for Zed"))
            assert len(match_at(host).rounds) == 0
            await ready(host, zed)
            await zed.sees(lambda scene: scene["number"] == 1)
            finish_round(host)
            assert not any(seat.ready for seat in host.scene().seats)


async def test_a_host_who_plays_does_the_dealing():
    with hosting(setup_of(POKER, "you", "guest")) as host:
        async with visiting(host.link, "Mei") as (mei, _watcher):
            await ready(host, mei)
            assert (host.scene().seats[1].ready, len(match_at(host).rounds)) == (True, 0)
            await mei.sees(prompts("The host deals"))


async def test_a_rematch_keeps_the_seats_and_refuses_the_last_matchs_moves():
    with hosting(setup_of(POKER, "guest", "guest", rounds=1)) as host:
        async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
            deal(host)
            first, old_moment = host.table.match_id, host.table.now.moment
            finish_round(host)
            await ready(host, mei, zed)
            await mei.sees(lambda scene: scene.get("own_turn"))
            assert (host.table.match_id, match_at(host).step) == (first + 1, 1)
            await mei.send("play", move="check", moment=old_moment)
            assert "moved on" in await mei.refusal()
            link = host.link
    with hosting() as resumed:
        assert (resumed.link, resumed.table.match_id) == (link, host.table.match_id)
        assert presences(resumed) == [Presence.AWAY] * 2


async def test_a_second_tab_shows_what_the_first_does():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei") as (first, _watcher):
            second = await first.another(first.token).enter()
            assert (second.scene["seat"], second.scene["watchers"]) == (0, "1 watcher")
            await second.go("standings")
            assert (await first.next("page"))["title"] == "Standings"
            await second.line.close()
            await first.settle()
            assert presences(host)[0] is Presence.HERE


async def test_a_bot_stands_in_until_the_guest_says_that_they_are_back():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
            ask_for_stand_in(host, 0)
            await ready(host, zed)
            await zed.sees(lambda _scene: zed.on_turn)
            again = await mei.another(mei.token).enter()
            assert again.scene["seats"][0]["attendance"] == "Bot standing in"
            await again.send("comeback")
            await zed.sees(lambda scene: scene["seats"][0]["attendance"] == "Joined")


async def test_a_freed_seat_goes_to_the_next_comer_without_its_cards():
    with hosting(setup_of(bigtwo.Rules(), "guest", "guest"), bots=False) as host:
        async with visiting(host.link, "Mei", "Zed") as (mei, _zed, kim):
            deal(host)
            await mei.catch_up(host.table)
            obey(host, commands.FreeSeat(0))
            await mei.answer("play", move="pass")
            assert await mei.refusal() == "You have no seat at this table."
            await kim.give_name("Kim")
            assert (await kim.sees(prompts("You sit down at the next deal")))["hand"] == {}
            assert (await mei.another(mei.token).enter()).scene["seat"] is None


async def test_a_seat_given_to_a_bot_no_longer_holds_up_the_deal():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
            await ready(host, mei)
            obey(host, commands.GiveToBot(1, "easy"))
            assert match_at(host).setup.players[1].kind == "easy"
            assert (await zed.sees(lambda scene: scene["number"] == 1))["seat"] is None


async def test_a_bot_minds_the_seat_of_a_guest_who_leaves():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
            deal(host)
            await mei.send("leave")
            await zed.sees(lambda _scene: zed.on_turn)
            assert presences(host) == [Presence.OPEN, Presence.HERE]


async def test_a_guest_who_goes_broke_takes_a_new_wallet():
    with hosting(setup_of(POKER, "guest", "guest", seed=2)) as host:
        async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
            await go_broke(host, mei)
            await ready(host, zed)
            await zed.answer("takechips", seat=1)
            assert "by a player who is short" in await zed.refusal()
            assert list(mei.offers) == ["Leave table", "Take a new wallet"]
            await mei.press()
            await mei.sees(lambda scene: scene["number"] == 2)


async def test_the_table_waits_for_another_when_a_broke_guest_leaves_one_player_behind():
    with hosting(setup_of(POKER, "guest", "guest", seed=2)) as host:
        async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
            await go_broke(host, mei)
            await mei.send("leave")
            await zed.sees(
                lambda scene: "another player" in scene.get("prompt", {}).get("text", "")
            )


async def test_nothing_is_dealt_as_the_host_closes_on_a_broke_guest_and_ready_ones():
    setup = setup_of(POKER, "guest", "guest", "guest", wallets=(0, 500, 500))
    with hosting(setup) as host:
        async with visiting(host.link, "Mei", "Zed", "Kim") as (mei, zed, kim, _watcher):
            await ready(host, zed, kim)
            await asyncio.to_thread(host.room.close_club)
            assert (await mei.next("goodbye"))["why"] == "closed"
            assert mei.scene["seat"] == 0
    assert match_at(host).rounds == ()


async def test_play_goes_on_while_the_database_is_locked_and_is_saved_afterwards(home):
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
            await ready(host, mei, zed)
            with closing(sqlite3.connect(next(home.glob("*.db")), isolation_level=None)) as other:
                other.execute("BEGIN EXCLUSIVE")
                for guest, move in ((mei, "bet 20"), (zed, "call"), (mei, "stand")):
                    await guest.sees(lambda scene: scene.get("own_turn"))
                    await guest.answer("play", move=move)
                    await guest.sees(lambda scene: not scene.get("own_turn"))
                assert host.app.store.behind
    with hosting() as resumed:
        assert match_at(resumed).step == 4


async def test_a_broke_guest_who_has_gone_sits_out_while_the_others_play_on():
    setup = setup_of(POKER, "guest", "guest", "guest", wallets=(0, 500, 500))
    with hosting(setup) as host:
        async with visiting(host.link, "Mei", "Zed", "Kim") as (mei, zed, kim, _watcher):
            await ready(host, zed, kim)
            await zed.sees(prompts("Waiting for Mei"))
            await mei.line.close()
            scene = await zed.sees(lambda scene: scene["number"] == 1)
            assert scene["seats"][0]["status"]["text"] == "Out of chips"


async def test_each_guest_reads_their_own_language_and_the_host_its_own():
    with hosting(setup_of(bigtwo.Rules(), "guest", "guest")) as host:
        async with visiting(host.link, "Mei", language="zh-Hant") as (mei, _watcher):
            zed = await (await mei.another().enter()).watch()
            await mei.answer("play", move="3c")
            assert not (await mei.refusal()).isascii()
            assert (mei.scene["game"], zed.scene["game"]) == ("大老二", "Big Two")
            assert host.client.screen().page.title == "Invite friends"


async def test_a_move_sent_twice_is_played_once():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei", "Zed") as (_mei, zed, _watcher):
            deal(host)
            play(host, "check")
            stale = (await zed.catch_up(host.table))["moment"]
            await zed.answer("play", move="bet 20")
            await zed.settle()
            play(host, "raise 40")
            await zed.send("play", move="call", moment=stale)
            assert await zed.refusal() == "The table has moved on, so that was not played."
            assert match_at(host).step == 4


async def test_a_page_that_takes_nothing_holds_nobody_up_and_gets_no_backlog(monkeypatch):
    may_listen, listen = asyncio.Event(), Line.listen

    async def listen_later(line):
        await may_listen.wait()
        await listen(line)

    monkeypatch.setattr(limits, "SECONDS_TO_SPEAK", PATIENCE)
    with hosting(setup_of(bigtwo.Rules(), "guest", "guest")) as host:
        async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
            monkeypatch.setattr(Line, "listen", listen_later)
            slow = await mei.another(mei.token).enter()
            seen = len(slow.frames)
            deal(host)
            for _ in range(10):
                match = match_at(host)
                play(host, match.state.view(match.turn).moves[0])
                await zed.catch_up(host.table)
            may_listen.set()
            await slow.catch_up(host.table)
            assert sum('"type":"scene"' in frame for frame in slow.frames[seen:]) == 1


async def test_tokens_are_not_exported(tmp_path):
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei") as (mei, _watcher):
            finish_round(host)
            link = host.link
    store = Store(pytest.fail)
    store.export(host.table.match_id, record := tmp_path / "match.json")
    store.close()
    assert "Mei" in record.read_text()
    assert not any(secret in record.read_text() for secret in (mei.token, link[-23:-1]))


async def test_a_late_tap_that_is_sent_again_is_told_so_again():
    with hosting(setup_of(draw.Rules(), "guest", "you")) as host:
        async with visiting(host.link, "Mei") as (mei, _watcher):
            fold, made_at = {"type": "play", "move": "fold", "moment": "9.9"}, {"table": 999}
            for _time in range(2):
                await mei.send("tap", id="one", command=fold, made_at=made_at | {"moment": "9.9"})
                assert (await mei.next("late"))["tap"] == "one"
