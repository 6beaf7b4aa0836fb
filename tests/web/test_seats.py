"""Joining, leaving and coming back, and when the next round is dealt."""

import asyncio
import sys
import threading
from subprocess import check_output

import pytest
from aiohttp.web import WebSocketResponse

from cardnight import bigtwo, draw
from cardnight.store import Store
from cardnight.web import Presence
from cardnight.control.keys import Keys
from cardnight.words import Problem
from cardnight.words.language import current_language
from tests.tables import play_round
from tests.web.clients import visiting
from tests.web.hosts import hosting, setup_of, wait_until

POKER = draw.Rules()
TWO_GUESTS = setup_of(POKER, "guest", "guest")


def presences(host):
    return [guest.presence for guest in host.guests()]


async def ready(host, *guests):
    for guest in guests:
        await guest.catch_up(host.table)
        await guest.answer("ready")
        await guest.settle()


async def all_in(host, *guests):
    """With this deal, the first seat loses."""
    host.table.deal()
    play_round(host.table, lambda view: view.round.all_in_move or view.round.moves[0])
    assert host.table.view(None).scores[0] == 0
    for guest in guests:
        await guest.catch_up(host.table)


def test_nothing_loads_aiohttp_until_somebody_hosts():
    probe = "import sys, cardnight.web; print('aiohttp' in sys.modules)"
    assert check_output([sys.executable, "-c", probe], text=True).strip() == "False"


async def test_the_host_sees_who_has_joined():
    with hosting(setup_of(POKER, "you", "guest", "guest", "guest")) as host:
        async with visiting(host.link, " Mei　 Lin ", "Zed") as (_mei, zed, _watcher):
            await zed.socket.close()
            wait_until(lambda: presences(host) == [Presence.HERE, Presence.AWAY, Presence.OPEN])
            assert [(guest.name, guest.status) for guest in host.guests()] == [
                ("Mei Lin", "Joined"),
                ("Zed", "Away"),
                ("Di", "Open seat"),
            ]
            assert host.watchers == 1


async def test_a_guest_gets_the_open_seat_that_has_their_name():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "bo") as (bo, _watcher):
            assert bo.scene["seat"] == 1


@pytest.mark.parametrize(
    ("name", "avatar", "why"),
    [
        ("ann", 0, "Two players are called"),
        ("  ", 0, "printable characters"),
        ("x" * 21, 0, "1 to 20"),
        ("a\x1b[2J", 0, "printable characters"),
        ("Mei", 12, "from 0 to 11"),
    ],
)
async def test_a_bad_name_or_avatar_takes_no_seat(name, avatar, why):
    with hosting(setup_of(POKER, "you", "guest")) as host:
        async with visiting(host.link) as (visitor,):
            await visitor.send("sit", name=name, avatar=avatar)
            assert why in await visitor.refusal()
            assert presences(host) == [Presence.OPEN]


async def test_joining_twice_takes_one_seat():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei") as (mei, _watcher):
            await mei.send("sit", name="Zed", avatar=3)
            await mei.settle()
            assert presences(host) == [Presence.HERE, Presence.OPEN]


async def test_a_latecomer_watches_a_full_table():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei", "Zed") as (*_guests, late):
            await late.send("sit", name="Kim", avatar=3)
            assert await late.refusal() == "Every seat is taken, but you can watch."
            host.table.deal()
            scene = await late.catch_up(host.table)
            assert scene["status"] == "Waiting for Mei"
            assert "hand" not in scene["round"]


async def test_guests_deal_by_all_being_ready():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei") as (mei, zed):
            await ready(host, mei)
            assert mei.scene["status"] == "Waiting for 1 more guest"
            await zed.sit("Zed")
            await mei.sees(lambda scene: scene["status"] == "Waiting for Zed")
            assert host.table.view(None).number == 0
            await ready(host, zed)
            assert host.table.view(None).number == 1
            play_round(host.table)
            assert not any(guest.ready for guest in host.guests())


async def test_a_host_who_plays_does_the_dealing():
    with hosting(setup_of(POKER, "you", "guest")) as host:
        async with visiting(host.link, "Mei") as (mei, _watcher):
            await ready(host, mei)
            assert (host.guests()[0].ready, host.table.view(None).number) == (True, 0)
            assert mei.scene["status"] == "The host deals"


async def test_a_rematch_keeps_the_seats_and_refuses_the_last_matchs_moves():
    with hosting(setup_of(POKER, "guest", "guest", rounds=1)) as host:
        async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
            first = host.table
            first.deal()
            old_moment = (await mei.catch_up(first))["moment"]
            play_round(first)
            await ready(host, mei, zed)
            assert host.table is not first
            assert host.rematch() is host.table
            assert host.table.view(None).step == 1
            await mei.send("play", move="check", moment=old_moment)
            assert "moved on" in await mei.refusal()
            assert mei.on_turn
    with hosting() as resumed:
        assert (resumed.link, resumed.table.id) == (host.link, host.table.id)
        assert presences(resumed) == [Presence.AWAY] * 2


async def test_a_second_tab_takes_the_seat_over():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei") as (first, _watcher):
            second = await first.another(first.token).enter()
            assert second.scene["seat"] == 0
            assert (await first.next("goodbye"))["why"] == "displaced"
            await second.settle()
            assert (presences(host)[0], host.watchers) == (Presence.HERE, 1)


async def test_a_tab_in_the_background_takes_the_seat_only_from_itself():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei", tab="one") as (first, _watcher):
            hidden = await first.another().open()
            await hidden.send("hello", tab="two", token=first.token, insisting=False)
            assert (await hidden.next("goodbye"))["why"] == "displaced"
            await first.settle()
            again = await first.another(first.token).enter(tab="one", insisting=False)
            assert again.scene["seat"] == 0


@pytest.mark.parametrize("returns", ["by reconnecting", "by saying so"])
async def test_a_bot_stands_in_until_the_guest_is_back(returns):
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
            host.stand_in(0, True)
            await ready(host, zed)
            await zed.sees(lambda _scene: zed.on_turn)
            assert zed.scene["seats"][0]["status"] == "Bot standing in"
            await (
                mei.send("back") if returns == "by saying so" else mei.another(mei.token).enter()
            )
            await zed.sees(lambda scene: "status" not in scene["seats"][0])
            assert host.table.view(None).stood_in == ()


async def test_a_freed_seat_goes_to_the_next_comer_with_its_cards():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei", "Zed") as (mei, _zed, kim):
            host.table.deal()
            hand = (await mei.catch_up(host.table))["round"]["hand"]
            host.free_seat(0)
            await mei.answer("play", move="check")
            assert await mei.refusal() == "You have no seat at this table."
            assert (await kim.sit("Kim")).scene["round"]["hand"] == hand
            assert (await mei.another(mei.token).enter()).scene["seat"] is None


async def test_a_seat_given_to_a_bot_no_longer_holds_up_the_deal():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
            await ready(host, mei)
            host.give_to_bot(1, "easy")
            assert host.table.setup.players[1].kind == "easy"
            assert host.table.view(None).number == 1
            assert (await zed.catch_up(host.table))["seat"] is None


@pytest.mark.parametrize("seat", [0, 2, 7, -1])
def test_only_a_guests_seat_can_be_freed(seat):
    refused = pytest.raises(Problem, match="not a guest's seat")
    with hosting(setup_of(POKER, "you", "guest", "easy")) as host, refused:
        host.free_seat(seat)


async def test_a_bot_minds_the_seat_of_a_guest_who_leaves():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
            host.table.deal()
            await mei.send("leave")
            await zed.sees(lambda _scene: zed.on_turn)
            assert presences(host) == [Presence.OPEN, Presence.HERE]


async def test_a_guest_who_goes_broke_takes_a_new_wallet():
    with hosting(setup_of(POKER, "guest", "guest", seed=2)) as host:
        async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
            await all_in(host, mei)
            await ready(host, zed)
            await zed.answer("wallet")
            assert "only for a person with no chips" in await zed.refusal()
            assert [a["request"] for a in mei.scene["board"]["actions"]] == ["leave", "wallet"]
            await mei.answer("wallet")
            await mei.settle()
            view = host.table.view(None)
            assert (view.number, view.new_wallets) == (2, (1, 0))


async def test_the_match_ends_when_a_broke_guest_leaves_one_player_behind():
    with hosting(setup_of(POKER, "guest", "guest", seed=2)) as host:
        async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
            await all_in(host, mei)
            await mei.send("leave")
            await zed.sees(lambda scene: scene["board"] and scene["board"]["champions"] == [1])


async def test_the_end_of_a_poker_match_shows_what_each_won_and_borrowed():
    with hosting(setup_of(POKER, "guest", "guest", seed=2)) as host:
        async with visiting(host.link, "Mei") as (mei, _watcher):
            await all_in(host, mei)
            host.table.take_chips(0)
            host.table.leave()
            board = (await mei.sees(lambda scene: scene["board"]["champions"]))["board"]
            assert [line["detail"].split("\n")[1:] for _seat, line in board["lines"]] == [
                ["Match: +1,000"],
                ["Match: −1,000", "1 new wallet"],
            ]


async def test_a_broke_guest_who_has_gone_sits_out_while_the_others_play_on():
    setup = setup_of(POKER, "guest", "guest", "guest", wallets=(0, 500, 500))
    with hosting(setup) as host:
        async with visiting(host.link, "Mei", "Zed", "Kim") as (mei, zed, kim, _watcher):
            await ready(host, zed, kim)
            await zed.sees(lambda scene: scene["status"] == "Waiting for Mei")
            await mei.socket.close()
            await zed.sees(lambda scene: scene["seats"][0].get("notes") == ["Out of chips"])


async def test_each_guest_reads_their_own_language_and_the_host_its_own():
    with hosting(setup_of(bigtwo.Rules(), "guest", "guest")) as host:
        heard = set()
        host.subscribe(lambda: heard.add(current_language()))
        async with visiting(host.link, "Mei", language="zh-Hant") as (mei, _watcher):
            zed = await mei.another().enter()
            await mei.answer("play", move="3c")
            assert not (await mei.refusal()).isascii()
            assert (mei.scene["title"], zed.scene["title"], heard) == ("大老二", "Big Two", {"en"})


async def test_a_move_sent_twice_is_played_once():
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei", "Zed") as (_mei, zed, _watcher):
            host.table.deal()
            host.table.play(0, "check")
            stale = (await zed.catch_up(host.table))["moment"]
            await zed.answer("play", move="bet 20")
            await zed.settle()
            host.table.play(0, "raise 40")
            await zed.send("play", move="call", moment=stale)
            assert await zed.refusal() == "The table has moved on, so that was not played."
            assert host.table.view(None).step == 4


async def test_a_page_that_takes_nothing_holds_nobody_up_and_gets_no_backlog(monkeypatch):
    """Its connection is full, as aiohttp shows it: a send does not return."""
    unblocked = threading.Event()
    send_frame = WebSocketResponse.send_frame

    async def clogged(socket, data, *rest):
        while b'"seat":0,"may_sit"' in data and not unblocked.is_set():
            await asyncio.sleep(0.01)
        await send_frame(socket, data, *rest)

    with hosting(setup_of(bigtwo.Rules(), "guest", "guest")) as host:
        async with visiting(host.link, "Mei", "Zed") as (mei, zed, _watcher):
            await mei.sees(lambda scene: scene["watchers"] and not scene["seats"][1].get("status"))
            await mei.settle()
            monkeypatch.setattr(WebSocketResponse, "send_frame", clogged)
            seen = len(mei.frames)
            host.table.deal()
            for _ in range(10):
                seat = host.table.view(None).turn
                host.table.play(seat, host.table.view(seat).round.moves[0])
                await zed.catch_up(host.table)
            unblocked.set()
            await mei.catch_up(host.table)
            assert len(mei.frames) - seen == 2


@pytest.mark.parametrize(
    ("stored", "kept"),
    [
        (b'{"link":"L","seats":{"1":"T"},"address":"127.0.0.1","port":80,"rematches":2}', True),
        (b'{"link":"L","seats":{"1":"T"},"from a later release":1}', True),
        (b'{"link":"L","seats":{"1":"T"},"address":"nowhere"}', False),
        (b'{"link":"L","se', False),
        (b'{"link":"\xff"}', False),
        (None, False),
    ],
)
def test_stored_keys_open_and_damaged_ones_are_replaced(stored, kept):
    keys = Keys.read(stored)
    assert (keys.link == "L", keys.seat_of("T") == 1) == (kept, kept)


async def test_tokens_are_not_exported(tmp_path):
    with hosting(TWO_GUESTS) as host:
        async with visiting(host.link, "Mei") as (mei, _watcher):
            play_round(host.table)
    store = Store(pytest.fail)
    store.export(host.table.id, record := tmp_path / "match.json")
    store.close()
    assert "Mei" in record.read_text()
    assert not any(secret in record.read_text() for secret in (mei.token, host.link[-23:-1]))
