"""How `hard` and `expert` spend their effort on a move."""

import numpy as np

from cardnight.bigtwo.bots.certainty import certain_wins
from cardnight.bigtwo.bots.core.position import is_careless
from cardnight.bigtwo.bots.objective import Numbers, Objective
from cardnight.bigtwo.bots.search_context import SearchContext
from cardnight.bigtwo.view import View

_HARD_CONTENDERS = 3
_HARD_DEALS = 50

_SOLVING_WORK = 50_000  # work is counted in about microseconds
_SOLVABLE_CARDS = 36

_CONTENDERS = 8
# How far below the policy's best score a move may be, and still be tried. It is wide, for much of
# what search gains is where the policy is sure and wrong.
_MARGIN = 35.0
_WORK = 85_000
_DEALS_A_BATCH = 8
_LEAST_BATCHES = 3
_MOST_BATCHES = 20
_HEAD_START = 4  # the batches that the policy's opinion counts for
# The points below are those of the default rules at four seats. Others are scaled to match.
# Long searches find a move worth about so many points for each unit of the policy's score.
_POINTS_A_UNIT = 0.1
_SURPRISE = 8.0  # points: what one batch of rarer deals may yet show, at an effort of 1
_CLEAR_LEAD = 2.0  # standard errors
_NEGLIGIBLE = 0.05  # points


def options(view: View, context: SearchContext) -> dict[int, float]:
    """The moves worth a thought, with the policy's scores, best first.

    If some are certain to win, there are no others. If time is short there may be none at all.
    """
    certain = certain_wins(view, context.encoded)
    scores = context.scores(certain or context.moves()) or dict.fromkeys(certain, 0.0)
    rules, now = context.encoded.rules, context.encoded.now
    if rules.feeder_pays:
        # The policy has met few such tables, so a move that cannot be blamed always comes first.
        for move in scores:
            if not is_careless(rules, now, move):
                return {move: 0.0} | scores | {move: max(scores.values())}
    return scores


def hard_move(context: SearchContext, scores: dict[int, float], objective: Objective) -> int:
    """Of the policy's first few moves, the one that does best in a few blind play-outs."""
    moves = list(scores)[:_HARD_CONTENDERS]
    outcomes = context.play_out(moves, _HARD_DEALS)
    return moves[0 if outcomes is None else objective.merit(outcomes).mean(axis=0).argmax()]


def expert_move(
    context: SearchContext, scores: dict[int, float], objective: Objective, effort: float
) -> int:
    encoded = context.encoded
    if encoded.sees_all and sum(encoded.now.hands).bit_count() <= _SOLVABLE_CARDS:
        move = _surest_win(context, list(scores), int(effort * _SOLVING_WORK))
        if move is not None:
            return move
    return _race(context, scores, objective, effort)


def _surest_win(context: SearchContext, moves: list[int], most_work: int) -> int | None:
    """The move proved to win the most points, if any is proved to win."""
    best, target = None, 1
    for move in moves:
        while wins := context.can_force(move, target, most_work):
            best, target = move, target + 1
        if wins is None:
            break
    return best


def _race(
    context: SearchContext, scores: dict[int, float], objective: Objective, effort: float
) -> int:
    """Try the policy's favourites on batch after batch of deals, dropping those that fall behind.

    A chain of guesses moves slowly, so a few batches that agree prove little. The more effort there
    is to spend, the longer a move is kept in case of a surprise.
    """
    bar = max(scores.values()) - _MARGIN
    moves = np.array([move for move, score in scores.items() if score > bar][:_CONTENDERS])
    if len(moves) == 1:
        return int(moves[0])
    expected = values = _POINTS_A_UNIT * np.array([scores[move] for move in moves])
    merits = np.empty((0, len(moves)))
    most_work = context.work + effort * _WORK
    context.guess_afresh()
    for batch in range(max(int(effort * _MOST_BATCHES), _LEAST_BATCHES)):
        if len(moves) == 1 or (batch >= _LEAST_BATCHES and context.work >= most_work):
            break
        outcomes = context.try_out(moves.tolist(), _DEALS_A_BATCH)
        if outcomes is None:
            break
        merits = np.vstack(
            [merits, objective.merit(outcomes).mean(axis=0) / objective.relative_stake]
        )
        if len(merits) < _LEAST_BATCHES:
            continue
        values, errors = _estimates(expected, _HEAD_START, merits, _SURPRISE * effort**0.5)
        behind = values.max() - values
        close = _CLEAR_LEAD * errors - behind > _NEGLIGIBLE
        close[values.argmax()] = True
        moves, expected, values, merits = (
            each[..., close] for each in (moves, expected, values, merits)
        )
    return int(moves[values.argmax()])


def _estimates(
    expected: Numbers, head_start: int, merits: Numbers, surprise: float
) -> tuple[Numbers, Numbers]:
    """Each move's value, and the standard error of its gap to the best.

    `merits` are by batch and move, and `expected` counts as `head_start` batches more. Moves that
    have not differed yet may still do so, so the error allows for one batch in which they differ
    by `surprise`.
    """
    batches = len(merits)
    relative = merits - merits.mean(axis=1, keepdims=True)
    values = (head_start * expected + relative.sum(axis=0)) / (head_start + batches)
    noise = (merits - merits[:, [values.argmax()]]).var(axis=0, ddof=1) + surprise**2 / batches
    return values, np.sqrt(noise / (head_start + batches))
