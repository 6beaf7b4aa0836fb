"""Several threads throw every command at one controller, in and out of season."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardnight import bigtwo, draw
from cardnight.control import chores
from cardnight.refusal import Refused
from cardnight.scene import commands
from tests.controlling import PATIENCE, simple_move

COMMANDS_EACH = 400


def any_command(scene, rng):
    seat, wanted = rng.randrange(-1, 5), rng.random() < 0.5
    offers = [*scene.offers, scene.curtain and scene.curtain.offer]
    sensible = [
        o.command
        for o in offers
        if o and o.command not in (None, commands.Leave(), commands.Open("standings"))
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
            commands.Sit(f"Guest {rng.randrange(9)}", 3),
            commands.ComeBack(),
            commands.SitOut(seat),
            commands.InAdvance(wanted, scene.deal),
            commands.DealNow(scene.moment),
            commands.React("wow"),
            commands.SetCustoms(rng.choice(["latecomers", "auto_deal", "clock"]), wanted),
            commands.AutoPass(wanted),
            commands.Undo(),
            commands.Conceal(),
            commands.Shown(scene.moment),
            commands.StandIn(seat, wanted),
            commands.StandIn(seat, True),
            *([commands.FreeSeat(seat), commands.GiveToBot(seat, "easy")] * (rng.random() < 0.1)),
            *([commands.Leave()] * (rng.random() < 0.05)),
        ]
    )


def storm(controller, seed, as_guest):
    rng, viewer = random.Random(seed), None
    for _ in range(COMMANDS_EACH):
        if as_guest and (viewer is None or rng.random() < 0.02):
            token = viewer.token if viewer else ""
            controller.see_out(viewer)
            viewer = controller.admit(str(seed), token, rng.random() < 0.5).result(PATIENCE)
        scene = controller.scene(viewer)
        failure = controller.send(any_command(scene, rng), viewer).exception(PATIENCE)
        assert failure is None or isinstance(failure, Refused), failure


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [bigtwo.Rules(target=15), draw.Rules(buy_in=200)], ids=["bigtwo", "draw"]
)
@pytest.mark.parametrize(
    "kinds", ["you easy easy", "you you guest easy", "guest guest guest easy"], ids=str
)
def test_after_a_storm_of_commands_the_match_is_legal_and_saved(
    control, store, monkeypatch, rules, kinds
):
    monkeypatch.setattr(chores, "SECONDS_TO_SEEM_TO_THINK", (0, 0))
    controller = control(rules, *kinds.split())
    senders = [False, False, *[True] * 3 * ("guest" in kinds)]
    with ThreadPoolExecutor(len(senders)) as pool:
        for ending in [pool.submit(storm, controller, *each) for each in enumerate(senders)]:
            ending.result()
    controller.close()
    # Loading takes every step again, and refuses one that is illegal.
    matches = {summary.id: store.load(summary.id) for summary in store.history()}
    assert sum(match.step for match in matches.values()) > 10
    assert all(match.over for number, match in matches.items() if number != controller.id)
    live = controller.now.match
    if live.rounds:
        saved = matches[controller.id]
        assert (saved.setup, saved.rounds, saved.scores) == (live.setup, live.rounds, live.scores)
    assert controller.scene().notices == ()
