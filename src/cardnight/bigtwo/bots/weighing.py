"""How a move that was made compares with the best, for a review, in as few samples as will tell."""

import numpy as np

from cardnight.bigtwo.bots.appraising import Appraiser
from cardnight.bigtwo.bots.choosing import POINTS_A_UNIT, estimates, to_usual_points
from cardnight.bigtwo.bots.core.network import PAYOFF
from cardnight.bigtwo.bots.search_context import compiled
from cardnight.bigtwo.moves import Move
from cardnight.bigtwo.view import View
from cardnight.game import Appraisal

_RIVALS = 4
_MARGIN = 15.0  # how far below the policy's best score a rival may be, and still be tried
_DEALS_A_BATCH = 8
_LEAST_BATCHES = 3
_WORK = 120_000
_BEHIND = 1.0  # standard errors, at which a rival is given up
_CLEAR = 4.0  # standard errors, at which the size of a mistake is known well enough
# The policy's opinion counts for so many batches, too few for it alone to make a move a mistake.
_HEAD_START = 1
_SURPRISE, _NEGLIGIBLE = 1.0, 0.3  # points, as under the default rules at four seats


def weighed(view: View, played: Move, seed: int) -> list[Appraisal]:
    """As in the expert's own search, the policy's scores count as a head start."""
    appraiser = Appraiser(view, compiled(), seed)
    context = appraiser.context
    moves = appraiser.candidates(context.moves(), _RIVALS, played)
    if solved := appraiser.solved(moves, effort=0.25):
        return sorted(solved, key=lambda each: (-each.value, each.move != played))
    own, scores = context.encoded.number(played), context.scores(moves)
    top = max(scores.values())
    scores |= {move: top for move in moves if move in appraiser.certain}
    scores[own] = max(scores[own], top - _MARGIN)
    moves = [own, *(move for move in moves if move != own and scores[move] > top - _MARGIN)]

    seat, most_work = context.encoded.now.turn, context.work + _WORK
    point = 1 / to_usual_points(context)
    samples = None  # by batch, move, head and seat
    while True:
        context.guess_afresh()
        outcomes = context.try_out(moves, _DEALS_A_BATCH)
        assert outcomes is not None  # there is no deadline
        batch = outcomes.mean(axis=0, keepdims=True)
        samples = batch if samples is None else np.vstack([samples, batch])
        if len(samples) < _LEAST_BATCHES:
            continue
        points = samples[:, :, PAYOFF, seat]
        expected = point * POINTS_A_UNIT * np.array([scores[move] for move in moves])
        values, errors = estimates(expected, _HEAD_START, points, point * _SURPRISE)
        behind = values.max() - values
        # It is in doubt while it may be a mistake, and may not.
        doubt = behind[0] < _CLEAR * errors[0] and (
            behind[0] > 0 or any(_BEHIND * errors[1:] - behind[1:] > point * _NEGLIGIBLE)
        )
        if not doubt or context.work >= most_work:
            break
        kept = behind < _BEHIND * errors
        kept[0] = True
        moves, samples = [m for m, keep in zip(moves, kept, strict=True) if keep], samples[:, kept]

    values += points.mean() - values.mean()
    errors[values.argmax()] = 0
    found = (
        Appraisal(each.move, float(value), float(error), each.chance)
        for each, value, error in zip(
            appraiser.summed_up(moves, samples), values, errors, strict=True
        )
    )
    return sorted(found, key=lambda each: -each.value)
