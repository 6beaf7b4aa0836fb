"""What the end of a hand is worth in prizes, where more than one place is paid.

A stack's share of the prizes grows more slowly than the stack, so a large loss costs more than as
large a win brings. Worth is counted in chips at what one is worth now, so in a small pot it is much
the same as chips.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import product
from math import prod

import numpy as np

from cardnight.draw.betting import Betting
from cardnight.draw.bots.blueprint import Chances
from cardnight.draw.bots.public_state import stacks_as_dealt
from cardnight.draw.bots.ranges import ALWAYS, NEVER
from cardnight.draw.pots import build_pots
from cardnight.draw.prizes import expected_prize, places_by, prizes_won
from cardnight.draw.view import View
from cardnight.game import replaced

_TELLING = 1.15  # a loss that costs so many times what the same win brings changes how to play
_SHARES = np.linspace(0.05, 1, 20) ** 2  # of what can be won or lost
_SCALE = 1000  # so that a shared prize has no odd chips worth the name


class PrizeWorth:
    def __init__(self, percents: tuple[int, ...], stacks: tuple[int, ...], seat: int) -> None:
        """`stacks` are those with which the hand began."""
        self._stacks, self._seat = stacks, seat
        self._prizes = [_SCALE * percent for percent in percents[: sum(map(bool, stacks))]]
        self._known: dict[tuple[float, ...], float] = {}
        self._before = self._prize(stacks)
        rivals = [n for n, chips in enumerate(stacks) if chips and n != seat]
        gains = (self._prize(self._taking(1, n)) - self._before for n in rivals if stacks[n] > 1)
        self.chip = min(gains, default=0)  # what one more is worth

    def risk(self, chips: int, rivals: Sequence[int]) -> float:
        """How many times as much it costs to lose so many to one of them as it brings to win."""

        def against(rival: int) -> float:
            stake = min(chips, self._stacks[rival], self._stacks[self._seat])
            loss = self._before - self._prize(self._taking(-stake, rival))
            gain = self._prize(self._taking(stake, rival)) - self._before
            return loss / gain if gain > 0 else 1

        return max(map(against, rivals))

    def in_chips(self, worth: float) -> float:
        """The chips, won from all or lost to all for certain, that would be worth as much."""
        return float(np.interp(worth, *self._scale))

    @cached_property
    def _scale(self) -> tuple[list[float], list[float]]:
        own, rest = self._stacks[self._seat], sum(self._stacks) - self._stacks[self._seat]
        changes = [*(-own * _SHARES[::-1]), 0, *(rest * _SHARES)]
        prizes = []
        for change in changes:
            others = tuple(chips * (1 - change / rest) for chips in self._stacks)
            prizes.append(self._prize(replaced(others, self._seat, own + change)))
        return [(prize - self._before) / self.chip for prize in prizes], changes

    def of_folding(self, betting: Betting) -> float:
        return self._ending(betting, [n for n, out in enumerate(betting.folded) if not out], [])

    def of_showdown(self, betting: Betting, beats: Mapping[int, Chances]) -> Chances:
        """By final bucket, given how often each beats each opponent."""
        worth = NEVER
        for wins in product((True, False), repeat=len(beats)):
            results = dict(zip(beats, wins, strict=True))
            each = (beats[n] if won else 1 - beats[n] for n, won in results.items())
            ahead = [n for n, won in results.items() if not won]
            rest = [self._seat, *(n for n, won in results.items() if won)]
            worth = worth + prod(each, start=ALWAYS) * self._ending(betting, ahead, rest)
        return worth

    def _ending(self, betting: Betting, ahead: list[int], rest: list[int]) -> float:
        """Each of those `ahead` is as likely as another to have the best hand."""
        pots, prizes = build_pots(betting.put_in, betting.folded), []
        for first in range(len(ahead) or 1):
            order = [*ahead[first:], *ahead[:first], *rest]
            stacks = [had - paid for had, paid in zip(self._stacks, betting.put_in, strict=True)]
            for pot in pots:
                stacks[min(pot.seats, key=order.index)] += pot.amount
            prizes.append(self._prize(tuple(stacks)))
        return (sum(prizes) / len(prizes) - self._before) / self.chip

    def _taking(self, chips: int, rival: int) -> tuple[int, ...]:
        changes = {self._seat: chips, rival: -chips}
        return tuple(had + changes.get(n, 0) for n, had in enumerate(self._stacks))

    def _prize(self, stacks: tuple[float, ...]) -> float:
        seat = self._seat
        if not stacks[seat]:
            places = places_by(list(zip(stacks, self._stacks, strict=True)))
            return prizes_won(places, self._prizes)[seat]
        if stacks not in self._known:
            others = tuple(chips for n, chips in enumerate(stacks) if chips and n != seat)
            prizes = self._prizes[: len(others) + 1]
            self._known[stacks] = expected_prize(stacks[seat], others, prizes)
        return self._known[stacks]


_prize_worth = lru_cache(maxsize=16)(PrizeWorth)


def prize_worth(view: View) -> PrizeWorth | None:
    """For the seat on turn. None where a chip is a chip: with one prize, or two players left."""
    if len(view.rules.prizes) < 2 or sum(view.dealt_in) < 3 or view.turn is None:
        return None
    worth = _prize_worth(view.rules.prizes, stacks_as_dealt(view), view.turn)
    return worth if worth.chip > 1e-9 else None


def prize_risk(view: View, cost: int) -> float:
    """As `PrizeWorth.risk`, for putting in so many more chips. It is 1 if too small to tell."""
    worth, seat = prize_worth(view), view.turn
    if worth is None or seat is None or not cost:
        return 1
    rivals = [n for n, out in enumerate(view.folded) if not out and n != seat]
    risk = worth.risk(view.betting.put_in[seat] + cost, rivals)
    return risk if risk >= _TELLING else 1
