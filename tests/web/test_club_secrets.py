"""A club's guest is sent nothing of another table's hidden cards, or of the host's own affairs."""

import json
import random

import pytest
from msgspec.structs import replace

from cardnight import draw
from cardnight.cards import DECK
from cardnight.control.club import people
from cardnight.store import Store
from cardnight.table import Player
from tests.tables import play_round, setup_for
from tests.web.clients import Client, new_session
from tests.web.hosts import hosting_a_club
from tests.web.test_secrets import probe

PAGES = ("club", "people", "standings", "table", "rounds")


async def come_in(session, link, name):
    guest = await Client(session, link).enter()
    await guest.send("sit", name=name, avatar=1)
    await guest.settle()
    return guest


async def start(game, runner, other, number):
    await runner.send("starttable", plan={"type": "plan", "game": game, "seats": 2})
    await runner.settle()
    await other.send("gototable", number=number, sitting=True)
    await other.settle()
    await runner.sees(lambda scene: scene and scene["seats"][1]["presence"] == "here")
    await runner.answer("dealnow")
    for guest in (runner, other):
        await guest.sees(lambda scene: scene and scene["number"] == 1)


async def look_around(guest):
    """At every page, and for rounds that are not the guest's."""
    for page in PAGES:
        await guest.send("open", page=page)
        while not (guest.page and guest.page["name"].startswith(page)):
            await guest.next("page")
        await guest.send("back")
        await guest.next("scene")
    for page in ("replay", "review"):
        await guest.send("open", page=page, number=0)
        assert "finished" in await guest.refusal()
    await probe(guest)


async def transcripts(monkeypatch, home, game, other_seed):
    """What Mei at the first table and Kim at the second are sent, once both have been dealt."""
    monkeypatch.setenv("CARDNIGHT_HOME", str(home))
    seeds, planned = iter([1, other_seed]), people.setup_of
    with monkeypatch.context() as patch, hosting_a_club() as host:
        patch.setattr(people, "setup_of", lambda *plan: replace(planned(*plan), seed=next(seeds)))
        async with new_session() as session:
            names = ("Mei", "Zed", "Kim", "Lou")
            mei, zed, kim, lou = [await come_in(session, host.link, name) for name in names]
            await start("draw", mei, zed, 1)
            # Until here, how many scenes are skipped depends on the machine's speed.
            mei.frames.clear()
            await start(game, kim, lou, 2)
            await look_around(mei)
            other = host.venue.now.tables[2].controller
            on_turn = kim if kim.on_turn else lou
            await on_turn.answer("play", move=on_turn.pick(random.Random(0)))
            await on_turn.settle()
            assert other.now.match.step == 2
            await look_around(mei)
            return mei.transcript, kim.scene["hand"]["cards"]


@pytest.mark.parametrize("game", ["bigtwo", "draw"])
async def test_another_tables_cards_change_no_byte(monkeypatch, tmp_path, game):
    monkeypatch.setattr("cardnight.web.limits.MESSAGES_AT_ONCE", 10_000)
    sent, hand = await transcripts(monkeypatch, tmp_path / "first", game, 2)
    sent_again, other_hand = await transcripts(monkeypatch, tmp_path / "second", game, 3)
    assert hand != other_hand
    assert sent == sent_again
    assert "Kim and Lou" in sent
    assert sum(f'"{card}"' in sent for card in DECK) >= 5


async def test_the_hosts_profiles_and_history_change_no_byte(monkeypatch, tmp_path):
    monkeypatch.setattr("cardnight.web.limits.MESSAGES_AT_ONCE", 10_000)
    monkeypatch.setenv("CARDNIGHT_HOME", str(tmp_path / "used"))
    store = Store(pytest.fail)
    # One of the host's profiles has the guest's name.
    at_home = (Player("Mei", 3, "you"), Player("Grandpa", 4, "you"))
    table = store.start(setup_for(draw.Rules(), at_home, seed=9))
    play_round(table)
    table.close()
    assert store.load(table.id).finished_rounds == 1
    store.close()

    sent, _hand = await transcripts(monkeypatch, tmp_path / "used", "draw", 2)
    assert sent == (await transcripts(monkeypatch, tmp_path / "new", "draw", 2))[0]
    assert "Grandpa" not in sent
    assert {json.loads(frame).get("title") for frame in sent.split("\n")} >= {"People", "My rounds"}
