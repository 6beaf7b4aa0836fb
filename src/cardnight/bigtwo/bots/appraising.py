"""The expert's opinion of several moves, with its own uncertainty, for the coach."""

import random

import numpy as np

from cardnight.bigtwo.bots.certainty import certain_wins
from cardnight.bigtwo.bots.core.network import PAYOFF, WIN
from cardnight.bigtwo.bots.core.scoring import most_owed
from cardnight.bigtwo.bots.objective import Numbers
from cardnight.bigtwo.bots.planners import obvious_move
from cardnight.bigtwo.bots.search_context import INTERPRETED, Backend, SearchContext, compiled
from cardnight.bigtwo.moves import Move
from cardnight.bigtwo.view import View
from cardnight.game import Appraisal

_CANDIDATES = 6
_SOLVING_WORK = 100_000
_WORK = 200_000
_DEALS_A_BATCH = 8
_LEAST_BATCHES = 8
_MOST_BATCHES = 64
_LEAST_DOUBT = 0.001  # in a chance that is not proved, so that 0 and 1 always are

_QUICKLY_SCORED = 150  # moves: a hand of 26 can have more
_QUICK_CANDIDATES = 4
_QUICK_DEALS = 24


def appraisals(view: View, seed: int, effort: float, include: Move | None) -> list[Appraisal]:
    appraiser = Appraiser(view, compiled(), seed)
    moves = appraiser.candidates(appraiser.context.moves(), _CANDIDATES, include)
    return _best_first(appraiser.solved(moves, effort) or appraiser.sampled(moves, effort))


def quick_appraisals(view: View, seed: int, include: Move | None) -> list[Appraisal]:
    """With no compiled code: the critic's word on a few blind deals, and no look ahead."""
    appraiser = Appraiser(view, INTERPRETED, seed)
    legal = appraiser.context.moves()
    spread = legal[:: -(-len(legal) // _QUICKLY_SCORED)]
    moves = appraiser.candidates(spread, _QUICK_CANDIDATES, include)
    outcomes = appraiser.context.ask_critic(
        moves, 1 if appraiser.context.encoded.sees_all else _QUICK_DEALS
    )
    assert outcomes is not None  # there is no deadline
    return _best_first(appraiser.summed_up(moves, outcomes))


def _best_first(found: list[Appraisal]) -> list[Appraisal]:
    return sorted(found, key=lambda each: -each.value)


class Appraiser:
    def __init__(self, view: View, backend: Backend, seed: int) -> None:
        self._view = view
        self.context = SearchContext(view, backend, random.Random(seed).getrandbits(63))
        self._encoded = self.context.encoded
        self.certain = certain_wins(view, self._encoded)

    def candidates(self, legal: list[int], how_many: int, include: Move | None) -> list[int]:
        """The best certain win, the policy's favourites, and any move that must not be missed."""
        certain = list(self.context.scores(self.certain))[:1]
        favourites = list(self.context.scores(legal))[:how_many]
        wanted = [move for move in (include, obvious_move(self._view)) if move in self._view.moves]
        return list(dict.fromkeys([*certain, *favourites, *map(self._encoded.number, wanted)]))

    def solved(self, moves: list[int], effort: float) -> list[Appraisal]:
        """With best play on both sides; or nothing, if the hands are hidden or too long."""
        encoded = self._encoded
        if not encoded.sees_all:
            return []
        own, other = (encoded.now.hands[seat] for seat in (encoded.now.turn, 1 - encoded.now.turn))
        found = []
        for move in moves:
            sure, most = -most_owed(encoded.rules, own), most_owed(encoded.rules, other)
            while sure < most:
                target = (sure + most + 1) // 2
                forced = self.context.can_force(move, target, int(effort * _SOLVING_WORK))
                if forced is None:
                    return []
                sure, most = (target, most) if forced else (sure, target - 1)
            found.append(Appraisal(encoded.move(move), float(sure), 0.0, float(sure > 0)))
        return found

    def sampled(self, moves: list[int], effort: float) -> list[Appraisal]:
        """Each batch has a chain of guesses to itself, so their spread is the true noise."""
        context = self.context
        most_work = context.work + effort * _WORK
        batches: list[Numbers] = []
        while len(batches) < _LEAST_BATCHES or (
            context.work < most_work and len(batches) < effort * _MOST_BATCHES
        ):
            context.guess_afresh()
            outcomes = context.try_out(moves, _DEALS_A_BATCH)
            assert outcomes is not None  # there is no deadline
            batches.append(outcomes.mean(axis=0))
        return self.summed_up(moves, np.stack(batches))

    def summed_up(self, moves: list[int], samples: Numbers) -> list[Appraisal]:
        """From independent samples of the outcomes."""
        own = samples[..., self._encoded.now.turn]
        points, chances = own[..., PAYOFF], own[..., WIN].mean(axis=0)
        chances = chances.clip(_LEAST_DOUBT, 1 - _LEAST_DOUBT)
        values = points.mean(axis=0)
        gaps = points - points[:, [values.argmax()]]
        errors = gaps.std(axis=0) / max(len(samples) - 1, 1) ** 0.5
        if not self._view.places:
            chances[[move in self.certain for move in moves]] = 1.0
        return [
            Appraisal(self._encoded.move(move), float(value), float(error), float(chance))
            for move, value, error, chance in zip(moves, values, errors, chances, strict=True)
        ]
