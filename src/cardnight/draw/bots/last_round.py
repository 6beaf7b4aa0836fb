"""What the last round of betting adds to a showdown, for judging the moves before it.

Each way that the hand may come to that round is solved as a small game of one bet and one raise,
against a single opponent who holds the best hand among those still in.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cardnight.draw.betting import Betting
from cardnight.draw.bots.blueprint import COULD_DRAW, Chances, blueprint
from cardnight.draw.bots.buckets import BUCKETS
from cardnight.draw.bots.ranges import ALWAYS
from cardnight.draw.bots.regrets import Duellist, Floats, Player, for_the_other, meetings

_ITERATIONS, _ITERATIONS_WITH_THE_DRAW = 24, 100
_BET, _RAISE = 0.7, 2.6  # in pots, where the rules leave a choice

# Both players have these rows. The last two answer a raise.
_START, _CHECKS, _BETS, _FOLDS, _CALLS, _RAISES, _GIVES_UP, _PAYS = range(8)
_DECISIONS = [0, 1, 1, 2, 2, 2, 3, 3]
# A seat's paths to them. A check by the one who acts last ends the hand.
_FIRST = [[0], [0, 1], [0, 2], [0, 1, 3], [0, 1, 4], [0, 1, 5], [0, 2, 6], [0, 2, 7]]
_LAST = [[0], [0, 1], [0, 2], [0, 3], [0, 4], [0, 5], [0, 2, 6], [0, 2, 7]]


class LastRound(NamedTuple):
    chance: float
    own: Chances  # the seat's range, as the opponents read it
    other: Chances
    pot: float
    bet: float
    raised: float  # what a raise comes to
    # How much of the opponent's play follows habits that were seen, and that times how often
    # each bucket then bets, stays against a bet, and raises.
    known: float
    habits: Chances


def wagers_in(betting: Betting, seat: int) -> tuple[float, float]:
    """The usual bet and raise of the last round, once the first has ended in `betting`."""
    most = max(0, min(betting.stacks[seat], betting.reach_of_others(seat) - betting.bets[seat]))
    if betting.limit == "fixed-limit":  # the step doubles
        return min(2 * betting.step, most), min(4 * betting.step, most)
    pot = sum(betting.put_in)
    return min(_BET * pot, most), min(_RAISE * pot, most)


def rough_gain(chance: Floats) -> Floats:
    """In bets, by the chance of the best hand: a sure winner is paid, and a middling hand pays."""
    return np.square(np.square(np.square(np.maximum(chance, 0.1)))) - 0.75 * chance * (1 - chance)


def gains(rounds: Sequence[LastRound], is_last: bool) -> Chances:
    """By round and final bucket, the chips that the best betting wins beyond a plain showdown."""
    games = _Games(rounds, is_last)
    for iteration in range(1, _ITERATIONS + 1):
        games.play(iteration)
    return games.gains()


def gains_by_draw(held: Chances, most: int, rounds: Sequence[LastRound], is_last: bool) -> Chances:
    """The same by the number of cards drawn, for a seat that has the range `held` before the draw.

    The draw is solved with the betting, so the opponents expect disguises as far as they pay.
    """
    draws = blueprint().draws[: most + 1].astype(np.float32)
    games = _Games([*rounds] * len(draws), is_last)
    chances = np.array([each.chance for each in rounds], np.float32)
    paths, decisions = [[0], *([0, row + 1] for row in range(len(draws)))], [0] + [1] * len(draws)
    drawing = Player(paths, decisions, np.array([ALWAYS, *COULD_DRAW[: most + 1]], np.float32))
    values = np.zeros_like(drawing.reach)
    for iteration in range(1, _ITERATIONS_WITH_THE_DRAW + 1):
        finals = (held * drawing.reach[1:])[:, None].astype(np.float32) @ draws
        games.own.held = finals.repeat(len(rounds), axis=1).reshape(-1, BUCKETS)
        by_final = chances @ games.play(iteration).reshape(len(draws), -1, BUCKETS)
        values[1:] = (draws @ by_final[:, :, None])[:, :, 0]
        drawing.update(values, iteration)
    gained: Chances = chances @ games.gains().reshape(len(draws), -1, BUCKETS)
    return gained


class _Games:
    def __init__(self, rounds: Sequence[LastRound], is_last: bool) -> None:
        _, own, other, self._pots, bets, raises, self._known, self._habits = (
            np.array(each, np.float32) for each in zip(*rounds, strict=True)
        )
        payoffs = _payoffs(bets / self._pots, raises / self._pots)
        paths = (_LAST, _FIRST) if is_last else (_FIRST, _LAST)
        self.own = Duellist(paths[0], _DECISIONS, own, payoffs)
        self._other = Duellist(paths[1], _DECISIONS, other, for_the_other(payoffs))
        # The opponents' ranges allow for the seat's cards already.
        self._is_last, self._meetings = is_last, meetings(card_removal=False)

    def play(self, iteration: int) -> Floats:
        """One iteration. It returns what each of the seat's hands then wins."""
        own, other = self.own, self._other
        other.update(other.values_against(own, self._meetings), iteration)
        values = own.values_against(other, self._meetings)
        own.update(values, iteration)
        return self._best(values)

    def gains(self) -> Chances:
        other, known = self._other, self._known.repeat(BUCKETS)
        other.adopt(_with_habits(other.average(), known, self._habits))
        best = self._best(self.own.values_against(other, self._meetings)).reshape(-1, BUCKETS)
        gained: Chances = self._pots[:, None] * (best - other.held @ self._meetings[1] / 2)
        return gained

    def _best(self, values: Floats) -> Floats:
        betting = values[_BETS] + values[_GIVES_UP:].max(axis=0)
        answering = values[_FOLDS:_GIVES_UP].max(axis=0)
        best: Floats = (
            np.maximum(values[_CHECKS], betting) + answering
            if self._is_last
            else np.maximum(values[_CHECKS] + answering, betting)
        )
        return best


def _payoffs(bet: Floats, raised: Floats) -> Floats:
    """In pots, half of which each player is taken to own."""
    payoffs = np.zeros((2, len(bet), len(_DECISIONS), len(_DECISIONS)), np.float32)
    folds, showdowns = payoffs
    folds[:, _BETS, _FOLDS], folds[:, _RAISES, _GIVES_UP] = 0.5, 0.5 + bet
    showdowns[:, _BETS, _CALLS], showdowns[:, _RAISES, _PAYS] = 0.5 + bet, 0.5 + raised
    payoffs += for_the_other(payoffs)
    showdowns[:, _CHECKS, _CHECKS] = 0.5
    return payoffs


def _with_habits(policy: Floats, known: Floats, habits: Floats) -> Floats:
    bets, stays, raises = habits.swapaxes(0, 1).reshape(3, -1)
    rows = [known - bets, bets, known - stays, stays - raises, raises]
    policy[_CHECKS:_GIVES_UP] = (1 - known) * policy[_CHECKS:_GIVES_UP] + rows
    return policy
