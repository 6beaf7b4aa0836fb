"""What a guest's page and `cardnight standings` say after things have gone wrong at the host."""

import asyncio
import json
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from unittest import mock

import pytest

from cardnight.scene import commands, routes
from cardnight.store import Store
from tests.apps import go, press, until
from tests.web.clients import Client, new_session
from tests.web.hosts import hosting_a_club, match_at, obey, wait_until

WEEK = 7 * 24 * 3600


def standings():
    """For each evening, the latest first: each poker player's total and rounds."""
    command = [sys.executable, "-m", "cardnight", "standings", "--json"]
    return [
        {each["name"]: (each["total"], each["rounds"]) for each in it["games"]["draw"]["players"]}
        for it in json.loads(subprocess.check_output(command))
    ]


async def sit_down(session, link, rounds=""):
    mei, zed = [await (await Client(session, link).enter()).give_name(n) for n in ("Mei", "Zed")]
    await mei.go("setup", game="draw", for_friends=True)
    await mei.edit("rounds", rounds)
    await mei.press("Start")
    await mei.settle()
    await zed.join(mei.status["table"])
    return mei, zed


async def come_back(session, link, *guests):
    await asyncio.sleep(0.1)  # for the session to notice that the last host hung up
    return [await Client(session, link).another(guest.token).enter() for guest in guests]


async def play_a_hand(host, winner, loser):
    """The loser folds to the least bet, and so loses the ante of 10."""
    while match_at(host).turn is None:
        obey(host, commands.DealNow(host.table.now.moment))
    moves = {winner: iter(["bet 20"]), loser: iter(["check", "fold"])}
    while match_at(host).turn is not None:
        for guest in (winner, loser):
            await guest.catch_up(host.table)
            if guest.on_turn:
                is_facing_a_bet = any(seat.get("bet") for seat in guest.scene["seats"])
                await guest.answer("play", move="fold" if is_facing_a_bet else next(moves[guest]))
                await guest.settle()


async def shown_standings(guest):
    await guest.go("standings")
    section = next(it for it in guest.page["sections"] if it.get("heading") == "Five-card draw")
    await guest.send("back")
    await guest.settle()
    return {item["title"]: item["figure"]["text"] for item in section["items"]}


@contextmanager
def a_full_disk():
    """No file of this process may grow, or be written past its first byte."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


async def test_last_weeks_table_and_match_change_no_standings():
    async with new_session() as session:
        with mock.patch("time.time", lambda now=time.time: now() - WEEK), hosting_a_club() as host:
            guests = await sit_down(session, host.link, rounds="1")
            await play_a_hand(host, *guests)
        with hosting_a_club() as host:
            mei, zed = await come_back(session, host.link, *guests)
            await play_a_hand(host, zed, mei)
            assert await shown_standings(mei) == {"Zed": "+10", "Mei": "-10"}
            go(host.client, routes.MatchSummary(1))
            press(host.client, "Delete")
            assert [match.id for match in host.app.store.history()] == [2]
        with hosting_a_club() as host:
            (mei,) = await come_back(session, host.link, mei)
            assert await shown_standings(mei) == {"Zed": "+10", "Mei": "-10"}
    assert standings() == [{"Zed": (10, 1), "Mei": (-10, 1)}, {"Mei": (10, 1), "Zed": (-10, 1)}]


async def test_a_table_whose_match_another_copy_has_open_returns(monkeypatch):
    monkeypatch.setattr("cardnight.live.hosting.SECONDS_BETWEEN_TRIES", 0.01)
    async with new_session() as session:
        with hosting_a_club() as host:
            guests = await sit_down(session, host.link)
            await play_a_hand(host, *guests)
        with closing(Store(pytest.fail)) as other_copy:
            other_copy.resume(1)
            with hosting_a_club() as host:
                until(host.client, lambda screen: "will return" in str(screen.notices))
                mei, zed = await come_back(session, host.link, *guests)
                assert (mei.scene, await shown_standings(zed)) == (
                    None,
                    {"Mei": "+10", "Zed": "-10"},
                )
                other_copy.close()
                wait_until(lambda: host.table)
                for guest in (mei, zed):
                    await guest.go("attable", table=host.table.id)
                await play_a_hand(host, mei, zed)
    assert standings() == [{"Mei": (20, 2), "Zed": (-20, 2)}]


async def test_a_whole_match_under_a_locked_database_is_saved(home):
    with hosting_a_club() as host:
        async with new_session() as session:
            with closing(sqlite3.connect(home / "cardnight.db", isolation_level=None)) as other:
                other.execute("BEGIN IMMEDIATE")
                mei, zed = await sit_down(session, host.link, rounds="2")
                for _hand in range(2):
                    await play_a_hand(host, mei, zed)
                obey(host, commands.End())
                assert await shown_standings(zed) == {"Mei": "+20", "Zed": "-20"}
            wait_until(lambda: not host.app.store.behind)
            assert standings() == [{"Mei": (20, 2), "Zed": (-20, 2)}]


@pytest.mark.parametrize("when", ["at launch", "as the table ends"])
async def test_what_a_full_disk_refused_is_saved_once_there_is_room(when, capsys):
    """`capsys` keeps pytest's own files out of it."""
    async with new_session() as session:
        with hosting_a_club() as host:
            guests = await sit_down(session, host.link)
            await play_a_hand(host, *guests)
        with ExitStack() as hosted, ExitStack() as full:
            if when == "at launch":
                full.enter_context(a_full_disk())
            host = hosted.enter_context(hosting_a_club())
            mei, zed = await come_back(session, host.link, *guests)
            if when != "at launch":
                full.enter_context(a_full_disk())
            await play_a_hand(host, mei, zed)
            obey(host, commands.End())
            assert host.app.store.behind
            full.close()
            wait_until(lambda: not host.app.store.behind)
            assert standings() == [{"Mei": (20, 2), "Zed": (-20, 2)}]


async def test_one_row_out_of_range_costs_only_that_row(home):
    async with new_session() as session:
        with hosting_a_club() as host:
            guests = await sit_down(session, host.link, rounds="1")
            for _match in range(2):
                await play_a_hand(host, *guests)
        with closing(sqlite3.connect(home / "cardnight.db")) as db, db:
            db.execute("UPDATE people SET avatar = 99 WHERE name = 'Zed'")
            db.execute("UPDATE matches SET played = 1e300 WHERE id = 1")
        with hosting_a_club() as host:
            (mei,) = await come_back(session, host.link, guests[0])
            assert (await shown_standings(mei))["Mei"] == "+20"
            assert [match.id for match in host.app.store.history()] == [2]
    assert list(home.glob("*damaged*")) == []
