"""The expert's opinion of a position, for the coach. It knows nothing of anyone's habits."""

import random
from functools import lru_cache
from itertools import combinations
from math import comb, hypot

import numpy as np

from cardnight.cards import DECK, Cards
from cardnight.draw.bots.blueprint import Chances
from cardnight.draw.bots.buckets import BUCKETS, bucket_of
from cardnight.draw.bots.discards import book_count, worst_cards
from cardnight.draw.bots.forecast import Forecast
from cardnight.draw.bots.glance import Glance
from cardnight.draw.bots.ranges import BY_THE_BLUEPRINT, only
from cardnight.draw.bots.scenes import replay, stand_in
from cardnight.draw.bots.values import Indices, buckets_by_place, places
from cardnight.draw.events import Phase
from cardnight.draw.moves import Move
from cardnight.draw.view import View
from cardnight.game import Appraisal, replaced

_UNSEEN = len(DECK) - 5
_MOST_DRAWS = comb(_UNSEEN, 3)  # a draw with more outcomes than this is sampled
_FORECASTS = 6
_PATHS = 32  # in each forecast, shared among the opponents
# Buckets and rounding make the blueprint itself a little wrong, by about this share of the stake.
_ROUGHNESS = 0.03


def appraisals(view: View, seed: int, effort: float, include: Move | None) -> list[Appraisal]:
    steps, scene = replay(view)
    seat = scene.seat
    ranges = BY_THE_BLUEPRINT.read(steps, len(view.stacks), seat)
    if view.phase is Phase.DRAW:
        held = {move: _outlook(view.hand, move.cards, seed) for move in view.moves}
    else:
        own = only(bucket_of(view.hand, scene.has_drawn(seat)))
        held = dict.fromkeys([*scene.policy, *([include] if include else [])], own)

    paths = max(1, _PATHS * effort / len(scene.opponents(seat)) ** 1.5)
    forecasts = {}
    for public in dict.fromkeys(map(stand_in, held)):
        alike = np.mean([own for move, own in held.items() if stand_in(move) == public], axis=0)
        # The same dice for every move, so that less of the noise is left in the gaps.
        forecasts[public] = np.array(
            [
                Forecast(seat, random.Random(seed * _FORECASTS + number)).outcome(
                    scene.after(public), replaced(ranges, seat, alike), paths
                )
                for number in range(_FORECASTS)
            ]
        )
    results = {move: (forecasts[stand_in(move)] @ own).T for move, own in held.items()}
    ranked = sorted(results, key=lambda move: -results[move][0].mean())

    def appraisal(move: Move) -> Appraisal:
        chips, chances = results[move]
        noise = (chips - results[ranked[0]][0]).std(ddof=1) / _FORECASTS**0.5
        roughness = _ROUGHNESS * (view.pot + ranked[0].amount) * (move != ranked[0])
        chance = float(chances.mean().clip(0, 1))
        return Appraisal(move, float(chips.mean()), hypot(noise, roughness), chance)

    return [appraisal(move) for move in ranked]


def equity(view: View, seed: int) -> float:
    steps, scene = replay(view)
    ranges = BY_THE_BLUEPRINT.read(steps, len(view.stacks), scene.seat)
    thrown = (
        ()
        if scene.has_drawn(scene.seat)
        else worst_cards(view.hand, min(book_count(view.hand), view.rules.max_draw))
    )
    chance = Glance(scene, ranges, _outlook(view.hand, thrown, seed), BY_THE_BLUEPRINT).chance()
    return min(chance, 1)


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
