"""Opening the betting under `jacks_to_open`."""

from collections.abc import Iterable

from cardnight.cards import Cards, Rank
from cardnight.draw.betting import Betting
from cardnight.draw.events import Acted, Event, Phase
from cardnight.draw.hands import Category, Value, value_of
from cardnight.draw.rules import Rules

JACKS = Value(Category.ONE_PAIR, (Rank.JACK,))  # just below every pair of jacks


def can_open(hand: Cards) -> bool:
    return value_of(hand) >= JACKS


def awaits_opener(rules: Rules, phase: Phase, betting: Betting) -> bool:
    return rules.jacks_to_open and phase is Phase.FIRST_BETTING and not betting.level


def opener(rules: Rules, events: Iterable[Event]) -> int | None:
    """The seat that has shown jacks or better by making the first bet, if there is one."""
    if not rules.jacks_to_open:
        return None
    return next((e.seat for e in events if isinstance(e, Acted) and e.move.is_wager), None)
