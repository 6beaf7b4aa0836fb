"""People press whatever they are offered. Those who are still there can always play on."""

import random
from contextlib import closing

import pytest

from cardnight import draw
from cardnight.control import pacing
from cardnight.scene import commands
from cardnight.scene.commands import Plan, StartTable
from cardnight.store.settings import saved_rules
from tests.control.clubs import Phone, open_club
from tests.controlling import PATIENCE, settle, simple_move

STEPS = 64
PLANS = {
    "big two": Plan(seats=3, level="easy", rounds=2),
    "poker": Plan("draw", seats=3, level="easy", buy_in=40, rounds=4),
    "heads-up": Plan("draw", seats=2, level="easy", buy_in=40),
    "tournament": Plan("draw", len(draw.PRESETS), seats=3, level="easy"),
}
FORWARD = (
    *(commands.Ready, commands.TakeChips, commands.SeatBots, commands.DealNow),
    *(commands.ComeBack, commands.Nudge, commands.PlayOn),
)


@pytest.mark.parametrize("plan", PLANS)
def test_play_can_always_go_on(store, monkeypatch, plan):
    monkeypatch.setattr(pacing, "SECONDS_OF_PATIENCE", 0)
    tournament = {"Short": draw.Rules(buy_in=40, stakes_double_every=1)}
    monkeypatch.setattr(
        "cardnight.control.club.live_club.saved_rules",
        lambda game: tournament if game.chips else saved_rules(game),
    )
    rng = random.Random(0)
    with closing(open_club(store, told := [])) as club:
        phones = [Phone(club, name) for name in ("Ann", "Bo", "Cy", "Di")]
        for step in range(STEPS):
            if not club.now.tables:
                phones[0].do(StartTable(PLANS[plan]))
            (table,) = (each.controller for each in club.now.tables.values())
            _wait_for_bots(table)
            _press_something(rng.choice(phones), rng)
            if step % 8 == 7 and club.now.tables and table.now.tokens:
                _play_to_the_next_deal(table, phones, rng)
            assert [str(each) for each in table.now.messages if not each.seats] == []
        assert all(not sum(r.payoff for r in line.results) for line in club.now.ledger)
    assert told == []


def _wait_for_bots(table):
    def is_a_persons_to_do(now):
        return now.match.turn is None or (now.holding_up and now.match.turn not in now.in_advance)

    for _try in range(PATIENCE * 1000):
        now = table.now
        settle(table)
        if table.now is now and is_a_persons_to_do(now):
            return
    raise AssertionError("the bots have stopped")


def _press_something(phone, rng):
    offers = phone.offers()
    if (table := phone.visit.table) and table.now.may_run(phone.visitor):
        phone.press("Table settings")
        offers += [o for item in phone.shown().sections[-1].items for o in item.offers]
        phone.press("Back")
    dull = (commands.Opening, commands.End, commands.React, type(None))
    pressed = [(o.choices[0] if o.choices else o).command for o in offers]
    if pressed := [command for command in pressed if not isinstance(command, dull)]:
        phone.do(rng.choice(pressed))


def _play_to_the_next_deal(table, phones, rng):
    """With the buttons at the table alone. A dead one raises."""
    _wait_for_bots(table)
    deal = table.now.deal
    while table.now.deal == deal:
        scenes = [(phone, scene) for phone in phones if (scene := phone.visit.scene())]
        forward = [
            (phone, command)
            for phone, scene in scenes
            for command in (
                [commands.Play(simple_move(scene), scene.moment)]
                if scene.own_turn
                else [offer.command for offer in scene.offers]
            )
            if isinstance(command, (commands.Play, *FORWARD))
        ]
        assert forward, [(scene.prompt, scene.offers) for _phone, scene in scenes]
        phone, command = rng.choice(forward)
        phone.do(command)
        _wait_for_bots(table)
