"""The trained networks, and what the policy would play. This needs NumPy, but not Numba."""

import time
from collections.abc import Callable
from importlib.resources import files

import numpy as np

from cardnight.bigtwo.bots.core.lanes import aligned
from cardnight.bigtwo.bots.core.network import Desk, score_moves
from cardnight.bigtwo.bots.core.position import list_moves
from cardnight.bigtwo.bots.reading import Reading
from cardnight.bigtwo.moves import Move
from cardnight.bigtwo.view import View

with (files(__package__) / "weights.npz").open("rb") as _file, np.load(_file) as _weights:
    POLICY, CRITIC = aligned(_weights["policy"]), aligned(_weights["critic"])


def ranked(
    desk: Desk, moves: int, score: Callable[[int, int], None], step: int, deadline: float
) -> dict[int, float]:
    """The desk's moves with their scores, best first: those that there was time to `score`."""
    scored = 0
    while scored < moves and time.perf_counter() < deadline:
        start, scored = scored, min(scored + step, moves)
        score(start, scored)
    order = sorted(range(scored), key=lambda i: -desk.scores[i])
    return {int(desk.moves[i]): float(desk.scores[i]) for i in order}


def interpreted_move(view: View, deadline: float) -> Move | None:
    """The policy's choice, if there is time to weigh every move."""
    if time.perf_counter() > deadline:
        return None
    reading, desk = Reading(view), Desk()
    moves = list_moves(reading.laws, reading.now, True, desk.moves, 0)

    def score(start: int, stop: int) -> None:
        score_moves(reading.laws, reading.now, POLICY, desk, start, stop)

    scores = ranked(desk, moves, score, 1, deadline)
    return reading.move(next(iter(scores))) if len(scores) == moves else None
