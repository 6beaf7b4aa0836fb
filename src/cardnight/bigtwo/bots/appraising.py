"""The expert's opinion of several moves, with its own uncertainty, for the coach."""

import random

import numpy as np

from cardnight.bigtwo.bots.core.position import penalty
from cardnight.bigtwo.bots.planners import obvious_move
from cardnight.bigtwo.bots.study import Study
from cardnight.bigtwo.moves import Move
from cardnight.bigtwo.view import View
from cardnight.game import Appraisal

_CANDIDATES = 6
_SOLVING_WORK = 100_000
_WORK = 200_000
_DEALS_A_BATCH = 16
_LEAST_BATCHES = 8
_MOST_BATCHES = 64


def appraisals(view: View, seed: int, effort: float, include: Move | None) -> list[Appraisal]:
    study = Study(view, random.Random(seed).getrandbits(63))
    moves = list(study.instincts())[:_CANDIDATES]
    for wanted in (include, obvious_move(view)):
        if wanted in view.moves and (number := study.reading.number(wanted)) not in moves:
            moves.append(number)
    found = _solved(study, moves, effort) or _sampled(study, moves, effort)
    return sorted(found, key=lambda each: -each.value)


def _solved(study: Study, moves: list[int], effort: float) -> list[Appraisal]:
    """With best play on both sides; or nothing, if the hands are hidden or too long for that."""
    reading = study.reading
    if not reading.sees_all:
        return []
    hands, seat = reading.now.hands, reading.now.turn
    found = []
    for move in moves:
        sure, most = -penalty(reading.laws, hands[seat]), penalty(reading.laws, hands[1 - seat])
        while sure < most:
            target = (sure + most + 1) // 2
            forced = study.can_force(move, target, int(effort * _SOLVING_WORK))
            if forced is None:
                return []
            sure, most = (target, most) if forced else (sure, target - 1)
        found.append(Appraisal(reading.move(move), float(sure), 0.0, float(sure > 0)))
    return found


def _sampled(study: Study, moves: list[int], effort: float) -> list[Appraisal]:
    """Each batch has a chain of guesses to itself, so the spread of batches is the true noise."""
    most_work = study.work + effort * _WORK
    batches: list[np.ndarray] = []
    while len(batches) < _LEAST_BATCHES or (
        study.work < most_work and len(batches) < effort * _MOST_BATCHES
    ):
        study.guess_afresh()
        results = study.try_out(moves, _DEALS_A_BATCH)
        assert results is not None  # there is no deadline
        batches.append(results)
    points, wins = np.stack(batches, axis=1)
    values = points.mean(axis=0)
    errors = (points - points[:, [values.argmax()]]).std(axis=0, ddof=1) / len(batches) ** 0.5
    return [
        Appraisal(study.reading.move(move), float(value), float(error), float(chance))
        for move, value, error, chance in zip(moves, values, errors, wins.mean(axis=0), strict=True)
    ]
