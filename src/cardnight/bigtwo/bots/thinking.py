"""How `hard` and `expert` choose, once their code is compiled."""

import numpy as np
from numpy.typing import NDArray

from cardnight.bigtwo.bots.study import Study
from cardnight.bigtwo.moves import Move
from cardnight.bigtwo.view import View

_CONTENDERS = 5
_MARGIN = 6.0  # how far below the policy's best score a move may be, and still be tried

_HARD_CONTENDERS = 3
_HARD_DEALS = 50

_BLIND_DEALS = 50  # a batch
_BLIND_BATCHES = 16
_BLIND_WEIGHT = 0.6  # beside the networks' 1

_SOLVING_WORK = 30_000  # work is counted in about microseconds
_SOLVABLE_CARDS = 36

_WORK = 50_000
_DEALS_A_BATCH = 8
_LEAST_BATCHES = 4
_MOST_BATCHES = 100
_TRUST = 2.0  # one unit of the policy's score weighs as much as so many points in one batch
_CLEAR_LEAD = 1.5  # standard errors


def hard_move(view: View, dice: int, deadline: float) -> Move:
    """Of the policy's first few moves, the one that does best in a few blind play-outs."""
    study = Study(view, dice, deadline)
    instincts = study.instincts()
    if not instincts:
        return view.moves[0]
    moves = list(instincts)[:_HARD_CONTENDERS]
    points, _ = study.play_out(moves, _HARD_DEALS)
    return study.reading.move(moves[points.argmax()])


def expert_move(view: View, dice: int, deadline: float) -> Move:
    study = Study(view, dice, deadline)
    instincts = study.instincts()
    if not instincts:
        return view.moves[0]
    move = None
    if study.reading.sees_all and sum(view.counts) <= _SOLVABLE_CARDS:
        move = _surest_win(study, list(instincts))
    return study.reading.move(_race(study, instincts) if move is None else move)


def _favourites(instincts: dict[int, float]) -> list[int]:
    bar = max(instincts.values()) - _MARGIN
    return [move for move, score in instincts.items() if score > bar][:_CONTENDERS]


def _surest_win(study: Study, moves: list[int]) -> int | None:
    """The move proved to win the most points, if any is proved to win."""
    best, target = None, 1
    for move in moves:
        while wins := study.can_force(move, target, _SOLVING_WORK):
            best, target = move, target + 1
        if wins is None:
            break
    return best


def _blind_merits(study: Study, moves: list[int]) -> NDArray[np.float64]:
    batches = [study.play_out(moves, _BLIND_DEALS)]
    while len(batches) < _BLIND_BATCHES and study.has_time:
        batches.append(study.play_out(moves, _BLIND_DEALS))
    return study.merit(np.mean(batches, axis=0))


def _race(study: Study, instincts: dict[int, float]) -> int:
    """Try the policy's favourites on batch after batch of deals, dropping those that fall behind.

    The policy's scores count as a head start, so it takes evidence to overrule them. Blind
    play-outs have a say too: they are cruder than the networks, but go wrong in other places.
    """
    moves = np.array(_favourites(instincts))
    if len(moves) == 1:
        return int(moves[0])
    blind = _BLIND_WEIGHT * _blind_merits(study, moves.tolist())
    totals = blind + _TRUST * np.array([instincts[move] for move in moves])
    merits = np.empty((0, len(moves)))
    most_work = study.work + _WORK
    study.guess_afresh()
    while len(moves) > 1 and study.work < most_work and len(merits) < _MOST_BATCHES:
        results = study.try_out(moves.tolist(), _DEALS_A_BATCH)
        if results is None:
            break
        merits = np.vstack([merits, study.merit(results) + blind])
        totals += merits[-1]
        if len(merits) >= _LEAST_BATCHES:
            leader = totals.argmax()
            noise = (merits - merits[:, [leader]]).std(axis=0, ddof=1) * len(merits) ** 0.5
            close = totals[leader] - totals < _CLEAR_LEAD * noise
            close[leader] = True
            moves, totals, blind = moves[close], totals[close], blind[close]
            merits = merits[:, close]
    return int(moves[totals.argmax()])
