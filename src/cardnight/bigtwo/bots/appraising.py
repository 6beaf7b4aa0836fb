"""The expert's opinion of several moves, with its own uncertainty, for the coach."""

import random
from functools import lru_cache

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from cardnight.bigtwo.bots.certainty import certain_wins
from cardnight.bigtwo.bots.core.network import PAYOFF, WIN
from cardnight.bigtwo.bots.core.scoring import most_owed
from cardnight.bigtwo.bots.objective import Numbers
from cardnight.bigtwo.bots.planners import obvious_move
from cardnight.bigtwo.bots.search_context import INTERPRETED, Backend, SearchContext, compiled
from cardnight.bigtwo.bots.stakes import least_cost
from cardnight.bigtwo.moves import Move
from cardnight.bigtwo.view import View
from cardnight.game import Appraisal

_FAVOURITES = 6
_SOLVING_WORK = 100_000
_WORK = 250_000  # after so much, only a mistake that may be noise is searched further
_DEALS_A_BATCH = 8
_LEAST_BATCHES, _MOST_BATCHES = 8, 160
_SURE = 2  # standard errors
# These two are in units of the least cost of a mistake.
_PRECISE = 0.2  # an error that is small enough, whatever the gap
_SURPRISE = 2.0  # what one batch may yet show between moves that have not differed so far
_LEAST_DOUBT = 0.001  # in a chance that is not proved, so that 0 and 1 always are

_QUICKLY_SCORED = 150  # moves: a hand of 26 can have more
_QUICK_FAVOURITES = 4
_QUICK_DEALS = 24


@lru_cache(maxsize=256)
def appraisals(
    view: View, seed: int, effort: float, include: Move | None, quick: bool
) -> tuple[Appraisal, ...]:
    """The best first. `quick` needs no compiled code.

    A move that is asked about is measured against the best by itself, so that the others' figures
    stay as they were.
    """
    if include is None:
        appraiser = _Appraiser(view, seed, effort, quick)
        found = appraiser.appraise(appraiser.promising())
        return tuple(sorted(found, key=lambda each: -each.value))
    best, *others = appraisals(view, seed, effort, None, quick)
    if all(each.move != include for each in (best, *others)):
        others.append(_Appraiser(view, seed, effort, quick).beside(best, include))
    return best, *sorted(others, key=lambda each: -each.value)


class _Appraiser:
    def __init__(self, view: View, seed: int, effort: float, quick: bool) -> None:
        backend: Backend = INTERPRETED if quick else compiled()
        self._view, self._effort, self._quick = view, effort, quick
        self._context = SearchContext(view, backend, random.Random(seed).getrandbits(63))
        self._encoded = self._context.encoded
        self._certain = certain_wins(view, self._encoded)

    def promising(self) -> list[int]:
        """The best certain win, the policy's favourites, and any move that must not be missed."""
        legal, how_many = self._context.moves(), _FAVOURITES
        if self._quick:
            legal, how_many = legal[:: -(-len(legal) // _QUICKLY_SCORED)], _QUICK_FAVOURITES
        moves = [*self._context.scores(self._certain)][:1]
        moves += [*self._context.scores(legal)][:how_many]
        if (obvious := obvious_move(self._view)) in self._view.moves:
            moves.append(self._encoded.number(obvious))
        return list(dict.fromkeys(moves))

    def beside(self, best: Appraisal, move: Move) -> Appraisal:
        again, found = self.appraise([self._encoded.number(each) for each in (best.move, move)])
        chance = found.chance
        if 0 < chance < 1 and 0 < best.chance < 1:
            chance = _unproved(chance + best.chance - again.chance)
        value, error = found.value + best.value - again.value, max(found.error, again.error)
        return replace(found, move=move, value=value, error=error, chance=chance)

    def appraise(self, moves: list[int]) -> list[Appraisal]:
        if not self._quick:
            return self._solved(moves) or self._raced(moves)
        deals = 1 if self._encoded.sees_all else _QUICK_DEALS
        return self._summed_up(moves, self._own(self._context.ask_critic(moves, deals)), None)

    def _solved(self, moves: list[int]) -> list[Appraisal]:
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
                forced = self._context.can_force(move, target, int(self._effort * _SOLVING_WORK))
                if forced is None:
                    return []
                sure, most = (target, most) if forced else (sure, target - 1)
            found.append(Appraisal(encoded.move(move), float(sure), 0.0, float(sure > 0)))
        return found

    def _raced(self, moves: list[int]) -> list[Appraisal]:
        """Batch after batch tries the leader, and each move whose verdict is still in doubt.

        A batch has a chain of guesses to itself, so their spread is the true noise.
        """
        context, unit = self._context, least_cost(self._view.rules)
        most_work = context.work + self._effort * _WORK
        samples = np.full((_MOST_BATCHES, len(moves), 2), np.nan)
        tried, leader = np.arange(len(moves)), 0
        for count in range(1, _MOST_BATCHES + 1):
            context.guess_afresh()
            outcomes = context.try_out([moves[each] for each in tried], _DEALS_A_BATCH)
            samples[count - 1, tried] = self._own(outcomes).mean(axis=0)
            if count < _LEAST_BATCHES:
                continue
            points = samples[:count, :, 0] / unit
            leader = int(_gaps(points, leader)[0].argmin())
            doubtful = _in_doubt(*_gaps(points, leader), hurried=context.work > most_work)
            doubtful[leader] = True
            if len(tried := np.flatnonzero(doubtful)) == 1:
                break
        return self._summed_up(moves, samples[:count], leader)

    def _own(self, outcomes: Numbers | None) -> Numbers:
        """By deal and move: the seat's points, and whether it wins."""
        assert outcomes is not None  # there is no deadline
        return outcomes[..., self._encoded.now.turn][..., [PAYOFF, WIN]]

    def _summed_up(self, moves: list[int], samples: Numbers, leader: int | None) -> list[Appraisal]:
        """Each move's figures are the leader's, less its gap on the samples that they share."""
        points, wins = samples[..., 0], samples[..., 1]
        leader = int(points.mean(axis=0).argmax()) if leader is None else leader
        unit = least_cost(self._view.rules)
        gaps, errors = _gaps(points / unit, leader)
        errors[leader] = 0
        values = np.nanmean(points[:, leader]) - unit * gaps
        chances = np.nanmean(wins[:, leader]) - _gaps(wins, leader)[0]
        certain = () if self._view.places else self._certain
        return [
            Appraisal(
                self._encoded.move(move),
                float(value),
                float(unit * error),
                1.0 if move in certain else _unproved(chance),
            )
            for move, value, error, chance in zip(moves, values, errors, chances, strict=True)
        ]


def _gaps(samples: Numbers, leader: int) -> tuple[Numbers, Numbers]:
    """How far each move is behind the leader where both were tried, and the standard error."""
    behind = samples[:, [leader]] - samples
    counts = np.isfinite(behind).sum(axis=0)
    variances = np.nanvar(behind, axis=0) + _SURPRISE**2 / counts
    return np.nanmean(behind, axis=0), np.sqrt(variances / np.maximum(counts - 1, 1))


def _in_doubt(gaps: Numbers, errors: Numbers, hurried: bool) -> NDArray[np.bool]:
    """Of each move, whether to search on. A gap of 1 is the least that is a mistake."""
    if hurried:
        return (gaps >= 1) & (gaps < _SURE * errors)
    surely_a_mistake = (gaps - _SURE * errors > 1) & (errors < gaps / 4)
    surely_second = (gaps + _SURE * errors < 1) & (gaps > errors)
    return ~(surely_a_mistake | surely_second | (errors < _PRECISE))


def _unproved(chance: float) -> float:
    return min(max(float(chance), _LEAST_DOUBT), 1 - _LEAST_DOUBT)
