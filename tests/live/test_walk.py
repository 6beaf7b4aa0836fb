"""People press whatever they are offered. Those who are still there can always play on."""

import random

import pytest

from cardnight import bigtwo, draw
from cardnight.live import absence, offers_about
from cardnight.scene import commands
from tests.live.rooms import PATIENCE, for_friends, simple_move

STEPS = 64
TABLES = {
    "big two": (bigtwo.Rules(), 3, 2),
    "poker": (draw.Rules(buy_in=40), 3, 4),
    "heads-up": (draw.Rules(buy_in=40), 2, None),
    "tournament": (draw.Rules(buy_in=40, stakes_double_every=1), 3, None),
}
FORWARD = (
    *(commands.Ready, commands.TakeChips, commands.SeatBots, commands.DealNow),
    *(commands.ComeBack, commands.Nudge, commands.PlayOn),
)


@pytest.mark.parametrize("table", TABLES)
def test_play_can_always_go_on(club, monkeypatch, table):
    monkeypatch.setattr(absence, "SECONDS_OF_PATIENCE", 0)
    (rules, seats, rounds), rng = TABLES[table], random.Random(0)
    phones = [club.phone(name) for name in ("Ann", "Bo", "Cy", "Di")]
    first = phones[0]
    first.start(for_friends(first, rules, *["guest"] * (seats - 1), rounds=rounds))
    first.do(commands.SetOption("bot_level", "easy"))
    for phone in phones:
        phone.go(first.table.id)
    for step in range(STEPS):
        _wait_for_bots(first)
        _press_something(rng.choice(phones), rng)
        if step % 8 == 7 and first.now.places:
            _play_to_the_next_deal(phones, rng)
        assert [str(told) for _number, told in first.now.messages if not told.people] == []
    results = club.store.results(table=first.table.id)
    assert not any(sum(result.payoff for result in each.results) for each in results)
    assert (bool(results), club.told) == (True, [])


def _wait_for_bots(screen):
    for _try in range(PATIENCE * 1000):
        screen.settle()
        now = screen.now
        if now.match.turn is None or (now.holding_up and not now.seats[now.match.turn].in_advance):
            screen.settle()
            if screen.now is now:
                return
    raise AssertionError("the bots have stopped")


def _press_something(phone, rng):
    scene = phone.scene()
    offers = [*scene.offers, *scene.aids, *scene.menu]
    for seat in range(len(scene.seats)):
        offers += offers_about(seat, phone.viewer, phone.now)
    pressed = [(offer.choices[0] if offer.choices else offer).command for offer in offers]
    dull = commands.Go | commands.End | commands.React
    phone.do(rng.choice([command for command in pressed if not isinstance(command, dull)]))


def _play_to_the_next_deal(phones, rng):
    """With the buttons at the table alone. A dead one raises."""
    _wait_for_bots(phones[0])
    deal = phones[0].now.deal
    while phones[0].now.deal == deal:
        scenes = [(phone, phone.scene()) for phone in phones]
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
        _wait_for_bots(phone)
