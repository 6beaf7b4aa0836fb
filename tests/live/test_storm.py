"""Several threads throw every command at one table, in and out of season."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardnight import bigtwo, draw
from cardnight.live import timers
from cardnight.refusal import Refused
from cardnight.scene import commands
from tests.live.rooms import PATIENCE, simple_move

COMMANDS_EACH = 400


def any_command(scene, rng, may_leave):
    seat, wanted = rng.randrange(-1, 5), rng.random() < 0.5
    offers = filter(None, [*scene.offers, scene.curtain and scene.curtain.offer])
    sensible = [
        o.command for o in offers if not isinstance(o.command, commands.Go | commands.Leave)
    ]
    if scene.own_turn and not scene.offers:
        sensible.append(commands.Play(simple_move(scene), scene.moment))
    if sensible and rng.random() < 0.7:
        return rng.choice(sensible)
    return rng.choice(
        [
            commands.Play(rng.choice(["pass", "fold", "raise 990", "3c", ""]), scene.moment),
            commands.Ready(scene.moment),
            commands.TakeChips(seat, scene.moment),
            commands.Sit(),
            commands.ComeBack(),
            commands.SitOut(seat),
            commands.InAdvance(wanted, f"{scene.deal}.{rng.randrange(4)}"),
            commands.AskForStandIn(),
            commands.DealNow(scene.moment),
            commands.React("wow"),
            commands.SetOption(rng.choice(["latecomers", "auto_deal", "clock"]), wanted),
            commands.Undo(),
            commands.Conceal(),
            commands.Shown(scene.moment, rng.choice([0, -1, float("-inf")])),
            commands.StandIn(seat, wanted),
            commands.StandIn(seat, True),
            *([commands.FreeSeat(seat), commands.GiveToBot(seat, "easy")] * (rng.random() < 0.1)),
            *([commands.Leave()] * (may_leave and rng.random() < 0.05)),
        ]
    )


def storm(seed, screen):
    rng = random.Random(seed)
    for _ in range(COMMANDS_EACH):
        if rng.random() < 0.05:
            screen.set(auto_pass=rng.random() < 0.5)
            screen.change(connected=screen.viewer.at_host or rng.random() < 0.7)
        may_leave = not (screen.viewer.at_host and screen.now.is_hosted)  # which would close it
        failure = screen.send(any_command(screen.scene(), rng, may_leave)).exception(PATIENCE)
        if failure and not isinstance(failure, Refused):
            raise failure


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [bigtwo.Rules(target=15), draw.Rules(buy_in=200)], ids=["bigtwo", "draw"]
)
@pytest.mark.parametrize(
    "kinds", ["you easy easy", "you you guest easy", "guest guest guest easy"], ids=str
)
def test_after_a_storm_of_commands_the_match_is_legal_and_saved(
    copy, seat, monkeypatch, rules, kinds
):
    monkeypatch.setattr(timers, "SECONDS_TO_SEEM_TO_THINK", (0, 0))
    host, store = seat(rules, *kinds.split()), copy.store
    screens = [host, host, *map(copy.phone, ["Ann", "Mei", "Zed"] * ("guest" in kinds))]
    with ThreadPoolExecutor(len(screens)) as pool:
        list(pool.map(storm, range(len(screens)), screens))
    copy.room.close()
    # Loading takes every step again, and refuses one that is illegal.
    matches = {summary.id: store.load(summary.id) for summary in store.history()}
    assert sum(match.step for match in matches.values()) > 10
    assert all(match.over for id, match in matches.items() if id != host.table.match_id)
    live = host.now.match
    if live.rounds:
        saved = matches[host.table.match_id]
        assert (saved.setup, saved.rounds, saved.scores) == (live.setup, live.rounds, live.scores)
    assert (host.scene().notices, copy.told) == ((), [])
