"""Checks of poker's reasons, for benchmarks/reasons.py. They use the engine, and not the coach.

Each reads the figures back out of the English sentence. Prices and the odds of draws are worked
out again, and an estimate must lie on the side of the price that the sentence says.
benchmarks/draw_coach.py compares the estimates themselves with what happens.
"""

import re
from collections import Counter
from collections.abc import Callable
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from cardnight import draw
from cardnight.cards import Rank
from cardnight.draw.events import Acted, Phase
from cardnight.draw.hands import Category
from cardnight.draw.moves import Move
from cardnight.draw.view import View
from cardnight.game import Appraisal
from cardnight.table.spec import Contrast

_RANKS = {"nines": 9, "tens": 10, "jacks": 11, "queens": 12, "kings": 13, "aces": 14}


class _Claim(NamedTuple):
    """That `merit` is true of `move` and not of `other`."""

    move: Move
    other: Move
    view: View
    merit: str
    fault: str

    @property
    def said(self) -> list[float]:
        """The percentages in the sentence."""
        return [float(figure) for figure in re.findall(r"([\d.]+)%", self.merit)]

    def is_(self, moves: str, others: str) -> bool:
        """Whether the two are among those actions. `wager` is a bet or a raise."""
        actions = ("wager" if each.is_wager else each.action for each in (self.move, self.other))
        return all(a in kinds.split() for a, kinds in zip(actions, (moves, others), strict=True))

    def gives(self, place: int, share: float) -> bool:
        return abs(self.said[place] - min(max(100 * share, 1), 99)) <= 0.51

    @property
    def seat(self) -> int:
        return self.view.turn or 0

    @property
    def price(self) -> float:
        put_in, call = self.view.betting.put_in, self.view.to_call
        return call / (call + sum(min(chips, put_in[self.seat] + call) for chips in put_in))

    @property
    def needed(self) -> float:
        risk = max(self.move.amount, self.other.amount) - self.view.bets[self.seat]
        return risk / (risk + self.view.pot)

    @property
    def waiting(self) -> int:
        """The opponents who would still have a turn after a check or call."""
        betting = self.view.betting
        return sum(
            not betting.folded[n] and betting.stacks[n] > 0 and betting.acted_at[n] != betting.level
            for n in range(len(betting.stacks))
            if n != self.seat
        )

    @property
    def early(self) -> bool:
        return self.view.phase is Phase.FIRST_BETTING

    @property
    def is_bigger(self) -> bool:
        return self.is_("wager", "wager") and self.move.amount > self.other.amount

    @property
    def is_smaller(self) -> bool:
        return self.is_("wager", "wager") and self.move.amount < self.other.amount

    @property
    def is_quieter(self) -> bool:
        return self.is_("fold", "call wager") or self.is_("check call", "wager")

    def is_ahead(self, place: int) -> bool:
        """By more than an equal share among all who are in."""
        return self.said[place] + 0.5 >= 100 / self.view.folded.count(False)

    def tells_of(self, drew: int) -> bool:
        return (f" drew {drew}" if drew else " stood pat") in self.merit

    @property
    def bettor_drew(self) -> int:
        wagers = [e.seat for e in self.view.events if isinstance(e, Acted) and e.move.is_wager]
        return self.view.drew[wagers[-1]]

    def gives_a_fill(self, place: int) -> bool:
        fills = (
            self.reaches(Move(self.move.action, 0, (c,)), "a straight") for c in self.view.hand
        )
        return self.early and any(share and self.gives(place, share) for share in fills)

    def kept(self, move: Move) -> set[str]:
        kept = (card for card in self.view.hand if card not in move.cards)
        return {card.rank.letter.replace("T", "10") + card.suit.sign for card in kept}

    def keeps_made(self, move: Move) -> bool:
        ranks = Counter(card.rank for card in self.view.hand)
        if Category.STRAIGHT <= draw.evaluate(self.view.hand).category <= Category.FLUSH:
            return not move.cards
        return all(ranks[card.rank] == 1 for card in move.cards) and len(ranks) < 5

    def reaches(self, move: Move, aim: str) -> float:
        """The chance of that hand or better."""
        odds, aim = draw.odds(self.view.hand, move.cards), aim.removeprefix("a ")
        if not aim.startswith("pair"):
            least = next(category for category in Category if str(category) == aim)
            return sum(n for made, n in odds.items() if made >= least) / sum(odds.values())
        lowest = _RANKS.get(aim.split()[-1], 2)
        held = Counter(card.rank for card in self.view.hand)
        kept = held - Counter(card.rank for card in move.cards)
        ways = sum(n for made, n in odds.items() if made > Category.ONE_PAIR)
        for drawn in map(Counter, combinations_with_replacement(Rank, len(move.cards))):
            final = kept + drawn
            if len(final) == 4 and final.most_common(1)[0][0] >= lowest:
                ways += prod(comb(4 - held[rank], taken) for rank, taken in drawn.items())
        return ways / sum(odds.values())

    @property
    def odds_are_better(self) -> bool:
        aim = re.findall(r"(?:makes|need) (.*) or better", self.merit)[0]
        chances = [100 * self.reaches(move, aim) for move in (self.move, self.other)]
        exact = all(
            abs(said - true) < 0.051 for said, true in zip(self.said, chances, strict=False)
        )
        return exact and chances[0] > chances[1]

    @property
    def cards_named(self) -> set[str]:
        return set(re.findall(r"\w+[♣♦♥♠]", self.fault))

    def has_the_outs(self, move: Move) -> bool:
        outs = round(47 * self.reaches(move, "a straight"))
        return len(move.cards) == 1 and f" {outs} of the 47" in self.fault


def _low(c: _Claim, price: int, best: int) -> bool:
    return c.gives(price, c.price) and c.said[best] < c.said[price]


def _high(c: _Claim, price: int, best: int) -> bool:
    return c.gives(price, c.price) and c.said[best] > c.said[price]


_QUIET = "check call fold"
_CLAIMS: dict[str, Callable[[_Claim], bool]] = {
    "keeps-hand": lambda c: c.keeps_made(c.move) and not c.keeps_made(c.other),
    "better-odds": lambda c: c.odds_are_better and c.cards_named == c.kept(c.move),
    "aims-high": lambda c: c.odds_are_better and any(map(c.tells_of, c.view.drew.values())),
    "four-card-draw": lambda c: c.has_the_outs(c.move) and not c.has_the_outs(c.other),
    "long-shot": lambda c: c.odds_are_better and c.has_the_outs(c.other),
    "high-card": lambda c: c.odds_are_better and c.cards_named <= c.kept(c.move) - c.kept(c.other),
    "idle-cards": lambda c: c.odds_are_better and c.cards_named == c.kept(c.other) - c.kept(c.move),
    "disguise": lambda c: len(c.move.cards) < len(c.other.cards),
    "false-pat": lambda c: not c.move.cards and bool(c.other.cards),
    "looks-weak": lambda c: len(c.move.cards) > len(c.other.cards),
    "folds-often": lambda c: c.is_("wager", _QUIET) and c.said[0] > c.said[1],
    "calls-too-much": lambda c: c.is_("wager", _QUIET) and c.is_ahead(1),
    "folds-seldom": lambda c: c.is_(_QUIET, "wager") and c.said[0] < c.said[1],
    "means-it": lambda c: c.is_quieter and c.said[0] < c.said[1],
    "means-less": lambda c: not c.is_quieter and c.said[0] > c.said[1],
    "worth-a-wager": lambda c: c.is_("wager", "check call") and c.said[-2] > c.said[-1],
    "prizes": lambda c: c.view.cost_of(c.move) < c.view.cost_of(c.other),
    "strong-draw": lambda c: c.is_("fold", "call") and c.tells_of(c.bettor_drew) and _low(c, 0, 1),
    "dear-draw": lambda c: c.is_("fold", "call") and c.early and _low(c, 0, 1),
    "bad-price": lambda c: c.is_("fold", "call") and _low(c, 0, 1),
    "raise-behind": lambda c: c.is_("fold", "call") and c.waiting > 0,
    "pays-again": lambda c: c.is_("fold", "call") and c.said[0] >= c.said[1],
    "good-price": lambda c: c.is_("call", "fold") and _high(c, 0, 1),
    "paid-later": lambda c: c.is_("call", "fold") and c.said[0] <= c.said[1],
    "thrown-in": lambda c: c.is_("wager", "check") and c.view.awaits_opener and c.said[0] >= 50,
    "folds-winner": lambda c: c.is_("wager", "fold") and c.is_ahead(0),
    "semi-bluff": lambda c: c.is_("wager", _QUIET) and c.gives_a_fill(1),
    "good-bluff": lambda c: (
        c.is_("wager", _QUIET) and c.gives(0, c.needed) and c.said[1] > c.said[0]
    ),
    "protection": lambda c: c.is_("wager", "check call") and c.early,
    "several-pay": lambda c: c.is_("wager", "check call") and c.is_ahead(0),
    "value": lambda c: c.is_("wager", "check call") and c.is_ahead(1),
    "raise-or-fold": lambda c: c.is_("wager", "call") and c.said[0] > 1,
    "drives-out": lambda c: c.is_("wager", "check call") and c.said[0] > c.said[1],
    "two-ways": lambda c: c.is_("wager", "fold") and c.said[0] > 1,
    "worth-playing": lambda c: c.is_("wager", "fold") and c.said[0] > 1,
    "bets-again": lambda c: c.is_("wager", "check call") and c.early,
    "sets-the-price": lambda c: c.is_("wager", "check") and c.said[0] < c.said[1],
    "beaten": lambda c: c.is_("fold", "wager") and c.said[0] <= 50,
    "better-hands-call": lambda c: c.is_("check call", "wager") and c.said[1] < c.said[0],
    "bad-bluff": lambda c: (
        c.is_(_QUIET, "wager") and c.gives(0, c.needed) and c.said[1] < c.said[0]
    ),
    "reopens": lambda c: c.is_(_QUIET, "wager") and c.said[0] > 1,
    "behind-if-called": lambda c: c.is_(_QUIET, "wager") and c.said[0] <= 50,
    "trap": lambda c: c.is_("check call", "wager") and c.waiting > 0,
    "keeps-them-in": lambda c: c.is_("check call", "wager") and (c.early or c.waiting > 0),
    "meets-strength": lambda c: c.is_(_QUIET, "wager") and c.said[0] > 1,
    "more-folds": lambda c: c.is_bigger and c.said[0] > c.said[1],
    "charges-more": lambda c: c.is_bigger and c.is_ahead(1),
    "only-better-call": lambda c: c.is_smaller and c.said[0] > c.said[1],
    "more-calls": lambda c: c.is_smaller and c.said[0] > c.said[1],
    "risks-less": lambda c: c.is_smaller,
}


def _check(
    holds: Callable[[_Claim], bool],
) -> Callable[[Appraisal, Appraisal, View, Contrast], bool]:
    return lambda one, other, view, told: holds(_Claim(one.move, other.move, view, *told[1:3]))


CHECKS = {ground: _check(holds) for ground, holds in _CLAIMS.items()}
