"""The expert's opinion of a position, for the coach. It knows nothing of anyone's habits."""

import random
from functools import lru_cache
from itertools import combinations
from math import comb, hypot

import numpy as np

from cardnight.cards import DECK, Cards
from cardnight.draw.bots.blueprint import Chances
from cardnight.draw.bots.buckets import BUCKETS, bucket_of
from cardnight.draw.bots.discards import drawing
from cardnight.draw.bots.forecast import THINNING, Forecast
from cardnight.draw.bots.hand_ranks import Indices, buckets_by_place, places
from cardnight.draw.bots.public_state import PublicState, replay, stand_in
from cardnight.draw.bots.ranges import BY_THE_BLUEPRINT, only
from cardnight.draw.bots.situations import FIRST_BETTING
from cardnight.draw.events import Phase
from cardnight.draw.moves import Move
from cardnight.draw.view import View
from cardnight.game import Appraisal, replaced

_UNSEEN = len(DECK) - 5
_MOST_DRAWS = comb(_UNSEEN, 3)  # a draw with more outcomes than this is sampled
_FORECASTS = 6
_PATHS = 48  # in each forecast, shared among the opponents
# Buckets and rounding make the blueprint itself a little wrong, by about this share of the stake.
_ROUGHNESS = 0.03
_OFTEN = 0.1
_CONVINCING = 3  # standard errors


def appraisals(view: View, seed: int, effort: float, include: Move | None) -> list[Appraisal]:
    steps, public = replay(view)
    seat = public.seat
    ranges = BY_THE_BLUEPRINT.read(steps, len(view.stacks), seat)
    if view.phase is Phase.DRAW:
        held = {move: _outlook(view.hand, move.cards, seed) for move in view.moves}
    else:
        own = only(bucket_of(view.hand, public.has_drawn(seat)))
        held = dict.fromkeys([*public.policy, *([include] if include else [])], own)

    paths = max(1, _PATHS * effort / len(public.opponents(seat)))
    if public.stage == FIRST_BETTING:
        paths *= THINNING / 2
    forecasts = {}
    for seen in dict.fromkeys(map(stand_in, held)):
        alike = np.mean([own for move, own in held.items() if stand_in(move) == seen], axis=0)
        # The same dice for every move, so that less of the noise is left in the gaps.
        forecasts[seen] = np.array(
            [
                Forecast(seat, random.Random(seed * _FORECASTS + number)).after(
                    public, seen, replaced(ranges, seat, alike), paths
                )
                for number in range(_FORECASTS)
            ]
        )
    results = {move: (forecasts[stand_in(move)] @ own).T for move, own in held.items()}
    return _ranked(results, _planned(view, public), view.pot)


def _planned(view: View, public: PublicState) -> set[Move]:
    """The moves that the blueprint often makes with this hand."""
    bucket = bucket_of(view.hand, public.has_drawn(public.seat))
    usual = [move for move, chances in public.policy.items() if chances[bucket] >= _OFTEN]
    return {drawing(view, len(move.cards)) if move.is_draw else move for move in usual}


def _ranked(results: dict[Move, Chances], planned: set[Move], pot: int) -> list[Appraisal]:
    """`results` holds the chips and the chance of winning that each forecast gave each move."""

    def error(move: Move, best: Move) -> float:
        noise = (results[move][0] - results[best][0]).std(ddof=1) / _FORECASTS**0.5
        return hypot(noise, _ROUGHNESS * (pot + best.amount)) * (move != best)

    values = {move: float(chips.mean()) for move, (chips, _) in results.items()}
    usual = max((move for move in values if move in planned), key=values.__getitem__)
    # Training saw far more hands than a forecast does, so a lead within the noise is not believed.
    for move, value in values.items():
        if move not in planned and 0 < value - values[usual] < _CONVINCING * error(move, usual):
            values[move] = values[usual]
    ranked = sorted(values, key=lambda move: (-values[move], move not in planned))
    return [
        Appraisal(m, values[m], error(m, ranked[0]), float(results[m][1].mean().clip(0, 1)))
        for m in ranked
    ]


def _outlook(hand: Cards, thrown: Cards, seed: int) -> Chances:
    """The chance of each final bucket after a draw."""
    if not thrown:
        return only(bucket_of(hand, drawn=True))
    unseen = np.array([card.index for card in DECK if card not in hand])
    drawn = unseen[_draws(len(thrown), seed)]
    kept = np.array([card.index for card in hand if card not in thrown], np.intp)
    hands = np.hstack([drawn, np.broadcast_to(kept, (len(drawn), len(kept)))])
    return np.bincount(buckets_by_place()[places(hands)], minlength=BUCKETS) / len(hands)


@lru_cache(maxsize=10)
def _draws(count: int, seed: int) -> Indices:
    """Ways to take `count` of the unseen cards: all of them, or else a sample."""
    if comb(_UNSEEN, count) <= _MOST_DRAWS:
        return np.array(list(combinations(range(_UNSEEN), count)))
    order = np.random.default_rng(abs(seed)).random((_MOST_DRAWS, _UNSEEN))
    return order.argpartition(count, axis=1)[:, :count].copy()
