"""A rating: how little a player's unaided choices gave up, on a scale fixed by the four levels."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from math import exp, sqrt
from typing import NamedTuple

from cardnight.game import LEVELS
from cardnight.table import Game
from cardnight.table.judgements import RoundReview

MARKS = dict(zip(LEVELS, (1000, 1400, 1700, 2000), strict=True))
ENOUGH_CHOICES = 20  # with fewer, a rating says more of the assumed start than of the player
RECENT_CHOICES = 600  # which stand for how somebody plays now

# Everybody starts as if they had made so many choices as well as `normal`, with that variance.
_ASSUMED_CHOICES = 8
_ASSUMED_VARIANCE = 0.05
_HALF_SHORT = 4  # stakes. With fewer, small and doubtful costs blur the levels.


class Rating(NamedTuple):
    value: float
    error: float  # one standard error
    choices: int


def shortfall(loss: float) -> float:
    """From 0 towards 1, so that one huge cost, or one huge pot, cannot outweigh an evening."""
    return float(1 - 0.5 ** (loss / _HALF_SHORT))


def over_par(review: RoundReview) -> float:
    """The round's shortfalls, less those of the bot that it is rated against, if there is one."""
    return sum(map(shortfall, review.losses)) - sum(map(shortfall, review.par))


def rating_of(game: Game, reviews: Iterable[RoundReview]) -> Rating:
    """The choices of one round stand or fall together, so the error is that between rounds."""
    rounds = [(over_par(each), len(each.losses)) for each in reviews if each.losses]
    choices = sum(count for _total, count in rounds)
    observed = sum(total for total, _count in rounds) / max(choices, 1)
    squares = sum((total - observed * count) ** 2 for total, count in rounds)
    # The mean has been fitted to these same rounds, which uses up one of them.
    freedom = choices - choices / max(len(rounds), 1)
    variance = (squares + _ASSUMED_CHOICES * _ASSUMED_VARIANCE) / (freedom + _ASSUMED_CHOICES)
    weight = choices + _ASSUMED_CHOICES
    mean = (choices * observed + _ASSUMED_CHOICES * game.judging.levels["normal"]) / weight
    error = sqrt(variance / weight)
    high, low = (_on_the_scale(game, mean + side * error) for side in (-1, 1))
    return Rating(_on_the_scale(game, mean), (high - low) / 2, choices)


def recent(reviews: Sequence[RoundReview]) -> list[RoundReview]:
    """Of a person's reviews, the oldest first, those on which their present rating rests.

    Rounds that may have been played on advice give way as soon as there are enough others.
    """
    kept: list[RoundReview] = []
    choices = 0
    for review in reversed(reviews):
        if choices >= (5 * ENOUGH_CHOICES if review.may_be_aided else RECENT_CHOICES):
            break
        kept.append(review)
        choices += len(review.losses)
    return kept[::-1]


def next_level(rating: Rating) -> str:
    """The weakest that is rated higher, or else the strongest."""
    shown = round(rating.value, -1)
    return next((level for level, mark in MARKS.items() if mark > shown), LEVELS[-1])


def rating_in_words(rating: Rating) -> str:
    """`1,430 ± 60`"""
    value, error = round(rating.value, -1), max(round(rating.error, -1), 10)
    return f"{value:,.0f} ±\N{NO-BREAK SPACE}{error:.0f}"


def _on_the_scale(game: Game, mean_shortfall: float) -> float:
    """A straight line joins each level to the next. Below the weakest it bends, to stay above 0."""
    knots = sorted((game.judging.levels[level], mark) for level, mark in MARKS.items())
    above = min(max(bisect(knots, (mean_shortfall,)), 1), len(knots) - 1)
    (left, high), (right, low) = knots[above - 1 : above + 1]
    value = high + (low - high) * (mean_shortfall - left) / (right - left)
    return value if value >= low else low * exp(value / low - 1)
