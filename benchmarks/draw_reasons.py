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
_SUGGESTS = {0: "a straight or better", 1: "two pair or better", 2: "three of a kind or better"}


class _Claim(NamedTuple):
    """That `merit` is true of `move` and not of `other`."""

    move: Move
    other: Move
    view: View
    merit: str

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
    def is_last(self) -> bool:
        seats, button = len(self.view.folded), self.view.button
        first = button + 1 if self.view.opener is None else self.view.opener
        order = [(first + step) % seats for step in range(seats)]
        return [seat for seat in order if not self.view.folded[seat]][-1] == self.seat

    @property
    def is_bigger(self) -> bool:
        return self.is_("wager", "wager") and self.move.amount > self.other.amount

    @property
    def is_smaller(self) -> bool:
        return self.is_("wager", "wager") and self.move.amount < self.other.amount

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
        aim = re.findall(r"It makes (.*) or better", self.merit)[0]
        chances = [100 * self.reaches(move, aim) for move in (self.move, self.other)]
        exact = all(abs(said - true) < 0.051 for said, true in zip(self.said, chances, strict=True))
        against = set(re.findall(r"\w+[♣♦♥♠]", self.merit.partition("keeping")[2]))
        return exact and chances[0] > chances[1] and against == self.kept(self.other)

    @property
    def cards_named(self) -> set[str]:
        return set(re.findall(r"\w+[♣♦♥♠]", self.merit.partition(".")[0]))

    def has_the_outs(self, move: Move) -> bool:
        outs = round(47 * self.reaches(move, "a straight"))
        return len(move.cards) == 1 and f" {outs} of the 47" in self.merit


def _low(c: _Claim, price: int, best: int) -> bool:
    return c.gives(price, c.price) and c.said[best] < c.said[price]


def _high(c: _Claim, price: int, best: int) -> bool:
    return c.gives(price, c.price) and c.said[best] > c.said[price]


def _even(c: _Claim, needed: float) -> bool:
    return c.gives(0, needed) and abs(c.said[1] - c.said[0]) <= 5


_PASSIVE = "check call fold"
_CLAIMS: dict[str, Callable[[_Claim], bool]] = {
    "keeps-hand": lambda c: c.keeps_made(c.move) and not c.keeps_made(c.other),
    "better-odds": lambda c: c.odds_are_better,
    "aims-high": lambda c: (
        c.odds_are_better
        and any(c.tells_of(n) and _SUGGESTS.get(n, "?") in c.merit for n in c.view.drew.values())
    ),
    "four-card-draw": lambda c: c.odds_are_better and c.has_the_outs(c.move),
    "long-shot": lambda c: c.odds_are_better and c.has_the_outs(c.other),
    "high-card": lambda c: c.odds_are_better and c.cards_named <= c.kept(c.move) - c.kept(c.other),
    "idle-cards": lambda c: c.odds_are_better and c.cards_named == c.kept(c.other) - c.kept(c.move),
    "disguise": lambda c: c.keeps_made(c.move) and len(c.move.cards) < len(c.other.cards),
    "strong-draw": lambda c: (
        c.is_("fold", "call")
        and c.tells_of(c.bettor_drew)
        and _SUGGESTS[c.bettor_drew] in c.merit
        and _low(c, 1, 2)
    ),
    "dear-draw": lambda c: c.is_("fold", "call") and c.gives_a_fill(0) and _low(c, 1, 0),
    "bad-price": lambda c: c.is_("fold", "call") and _low(c, 0, 1),
    "raise-behind": lambda c: c.is_("fold", "call") and c.waiting > 0,
    "first-to-act": lambda c: (
        c.is_("fold", "call") and c.early and not c.is_last and c.gives(0, c.price)
    ),
    "pays-again": lambda c: c.is_("fold", "call") and c.early and c.said[0] <= 50,
    "fair-price-fold": lambda c: c.is_("fold", "call") and _even(c, c.price),
    "missed-draw": lambda c: (
        c.is_("call", "fold") and c.tells_of(c.bettor_drew) and c.gives(1, c.price)
    ),
    "good-price": lambda c: c.is_("call", "fold") and _high(c, 0, 1),
    "paid-later": lambda c: c.is_("call", "fold") and c.gives_a_fill(0),
    "fair-price-call": lambda c: c.is_("call", "fold") and _even(c, c.price),
    "several-pay": lambda c: c.is_("wager", "check call") and c.is_ahead(0),
    "thrown-in": lambda c: c.is_("wager", "check") and c.view.awaits_opener and c.said[0] >= 50,
    "value-bet": lambda c: c.is_("wager", "check") and c.is_ahead(0),
    "value-raise": lambda c: c.is_("wager", "call") and c.is_ahead(0),
    "folds-winner": lambda c: c.is_("wager", "fold") and c.is_ahead(0),
    "protection": lambda c: c.is_("wager", "check call") and c.early,
    "semi-bluff": lambda c: c.is_("wager", _PASSIVE) and c.gives_a_fill(1),
    "steal": lambda c: (
        c.is_("wager", "check") and not c.waiting and c.gives(1, c.needed) and c.said[0] > c.said[1]
    ),
    "good-bluff": lambda c: (
        c.is_("wager", _PASSIVE) and c.gives(0, c.needed) and c.said[1] > c.said[0]
    ),
    "even-bluff": lambda c: c.is_("wager", _PASSIVE) and _even(c, c.needed),
    "second-way": lambda c: c.is_("wager", _PASSIVE) and c.said[0] > 1,
    "too-early": lambda c: c.is_("check", "wager") and f" {c.waiting} players" in c.merit,
    "beaten": lambda c: c.is_("fold", "wager") and _low(c, 0, 1),
    "call-suffices": lambda c: c.is_("call", "wager") and _high(c, 0, 1) and c.said[2] < c.said[1],
    "bad-bluff": lambda c: (
        c.is_(_PASSIVE, "wager") and c.gives(0, c.needed) and c.said[1] < c.said[0]
    ),
    "better-hands-call": lambda c: c.is_("check call", "wager") and c.said[1] < c.said[0],
    "lets-go": lambda c: c.is_("fold", "wager") and _low(c, 0, 1),
    "gives-up": lambda c: c.is_(_PASSIVE, "wager") and _even(c, c.needed),
    "behind-if-called": lambda c: c.is_(_PASSIVE, "wager") and c.said[0] <= 50,
    "trap": lambda c: c.is_("check", "wager") and c.waiting > 0,
    "keeps-them-in": lambda c: c.is_("check call", "wager") and c.said[0] >= 50,
    "reopens": lambda c: c.is_(_PASSIVE, "wager") and c.said[0] > 1,
    "charges-more": lambda c: c.is_bigger and c.is_ahead(1),
    "more-folds": lambda c: c.is_bigger and c.said[0] > c.said[1],
    "more-calls": lambda c: c.is_smaller and c.said[0] > c.said[1],
    "risks-less": lambda c: c.is_smaller,
}


def _check(
    holds: Callable[[_Claim], bool],
) -> Callable[[Appraisal, Appraisal, View, Contrast], bool]:
    return lambda one, other, view, told: holds(_Claim(one.move, other.move, view, told.merit))


CHECKS = {ground: _check(holds) for ground, holds in _CLAIMS.items()}
