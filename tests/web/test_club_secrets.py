"""A club's guest is sent nothing of another table's hidden cards, or of the host's own affairs."""

import json
import random
import re

import pytest

from cardnight import draw
from cardnight.cards import DECK
from cardnight.scene import commands
from cardnight.table import Player
from tests.apps import do, host_screen, running
from tests.tables import setup_for
from tests.web.clients import Client, new_session
from tests.web.hosts import hosting_a_club
from tests.web.test_secrets import probe

NAMES = ("Mei", "Zed", "Kim", "Lou")
PAGES = ("friends", "people", "standings", "evenings", "settings", "setup", "train")


async def come_in(session, link, name):
    guest = await Client(session, link).enter()
    await guest.edit("avatar", str(NAMES.index(name)))
    await guest.edit("name", name)
    await guest.press("Come in")
    await guest.settle()
    return guest


async def start(game, runner, other):
    table = await runner.start_table(game, seats=2)
    await other.join(table)
    await runner.sees(lambda scene: scene["seats"][1]["presence"] == "here")
    await runner.answer("dealnow")
    for guest in (runner, other):
        await guest.sees(lambda scene: scene and scene["number"] == 1)


async def look_around(guest, others_match):
    """At every page, and for matches and people that are not the guest's."""
    table = guest.status["table"]
    for route in PAGES:
        await guest.go(route)
    for part in ("rating", "results", "history"):
        await guest.go("progress", part=part)
    await guest.go("home")
    await guest.go("attable", table=table)
    await guest.go("tablesettings", table=table)
    await guest.send("back")
    await guest.settle()
    for route in ("replay", "matchreview", "roundreview", "retry", "answer", "matchsummary"):
        await guest.send("go", route={"type": route, "match": others_match})
        await guest.refusal()
    for route in ({"type": "profiles"}, {"type": "replay", "match": __file__}):
        await guest.send("go", route=route)
        await guest.refusal()
    await probe(guest)


async def transcripts(monkeypatch, home, game, other_seed):
    """What Mei at the first table is sent, and Kim's cards at the second."""
    monkeypatch.setenv("CARDNIGHT_HOME", str(home))
    with hosting_a_club(iter([1, other_seed])) as host:
        async with new_session() as session:
            mei, zed, kim, lou = [await come_in(session, host.link, name) for name in NAMES]
            await start("draw", mei, zed)
            await start(game, kim, lou)
            # Until here, how many screens are skipped depends on the machine's speed.
            await mei.settle()
            mei.frames.clear()
            await look_around(mei, host.table.match_id)
            on_turn = kim if kim.on_turn else lou
            await on_turn.answer("play", move=on_turn.pick(random.Random(0)))
            await on_turn.settle()
            assert host.table.now.match.step == 2
            await look_around(mei, 1 if host.table.match_id > 2 else host.table.match_id)
            # A page may be sent twice, and a match's number tells only that there were others.
            frames = dict.fromkeys(
                re.sub(r'(?i)(match\W*|"key":")\d+', r"\g<1>0", mei.transcript).split("\n")
            )
            return "\n".join(frames), kim.scene["hand"]["cards"]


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
    # One of the host's profiles has the guest's name.
    at_home = (Player("Mei", 3, "you"), Player("Grandpa", 4, "you"))
    with running() as app:
        host = host_screen(app)
        host.start(setup_for(draw.Rules(), at_home, seed=9)).result()
        do(host, commands.Ready(host.screen().scene.moment))
        for move in ("bet 20", "fold"):
            scene = do(host, commands.Reveal(host.screen().scene.moment)).scene
            do(host, commands.Play(move, scene.moment))
        do(host, commands.Leave())
        assert app.store.load(1).finished_rounds == 1

    sent, _hand = await transcripts(monkeypatch, tmp_path / "used", "draw", 2)
    assert sent == (await transcripts(monkeypatch, tmp_path / "new", "draw", 2))[0]
    assert "Grandpa" not in sent
    assert {json.loads(frame).get("title") for frame in sent.split("\n")} >= {"People", "Progress"}
