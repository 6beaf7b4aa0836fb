"""How `hard` and `expert` spend their effort on a move."""

import numpy as np

from cardnight.bigtwo.bots.certainty import certain_wins
from cardnight.bigtwo.bots.core.packed_rules import pack
from cardnight.bigtwo.bots.core.position import SEATS, is_careless
from cardnight.bigtwo.bots.objective import Numbers, Objective
from cardnight.bigtwo.bots.search_context import SearchContext
from cardnight.bigtwo.rules import DEFAULT
from cardnight.bigtwo.view import View

_HARD_CONTENDERS = 3
_HARD_DEALS = 50

_SOLVING_WORK = 50_000  # work is counted in about microseconds
_SOLVABLE_CARDS = 36

_CONTENDERS = 5
_MARGIN = 8.0  # how far below the policy's best score a move may be, and still be tried
_WORK = 60_000
_DEALS_A_BATCH = 8
_LEAST_BATCHES = 3
_MOST_BATCHES = 200
# The points below are those of the default rules at four seats. Others are scaled to match.
_USUAL_STAKE = pack(DEFAULT, SEATS).stake
# Long searches find a move worth about so many points for each unit of the policy's score,
POINTS_A_UNIT = 0.15
_POLICY_ERROR = 0.7  # give or take this many
_CLEAR_LEAD = 1.5  # standard errors at an effort of 1
_CAUTION = 1 / 8  # the power of the effort with which that lead grows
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

    The policy's scores count as a head start, which is the greater the noisier the batches are.
    """
    bar = max(scores.values()) - _MARGIN
    moves = np.array([move for move, score in scores.items() if score > bar][:_CONTENDERS])
    if len(moves) == 1:
        return int(moves[0])
    expected = values = POINTS_A_UNIT * np.array([scores[move] for move in moves])
    merits = np.empty((0, len(moves)))
    scale = _USUAL_STAKE / context.encoded.rules.stake
    most_work = context.work + effort * _WORK
    clear_lead = _CLEAR_LEAD * effort**_CAUTION
    context.guess_afresh()
    for batch in range(max(int(effort * _MOST_BATCHES), _LEAST_BATCHES)):
        if len(moves) == 1 or (batch >= _LEAST_BATCHES and context.work >= most_work):
            break
        outcomes = context.try_out(moves.tolist(), _DEALS_A_BATCH)
        if outcomes is None:
            break
        merits = np.vstack([merits, scale * objective.merit(outcomes).mean(axis=0)])
        if len(merits) < _LEAST_BATCHES:
            continue
        values, errors = estimates(expected, merits)
        behind = values.max() - values
        close = clear_lead * errors - behind > _NEGLIGIBLE
        close[values.argmax()] = True
        moves, expected, values, merits = (
            each[..., close] for each in (moves, expected, values, merits)
        )
    return int(moves[values.argmax()])


def estimates(expected: Numbers, merits: Numbers) -> tuple[Numbers, Numbers]:
    """Each move's value, and the standard error of its gap to the best."""
    batches = len(merits)
    relative = merits - merits.mean(axis=1, keepdims=True)
    head_start = 1 + 2 * relative.var(axis=0, ddof=1).mean() / _POLICY_ERROR**2  # in batches
    values = (head_start * expected + relative.sum(axis=0)) / (head_start + batches)
    noise = (merits - merits[:, [values.argmax()]]).var(axis=0, ddof=1)
    # Moves that have not differed yet may still do so, on a rarer deal.
    noise += _POLICY_ERROR**2 / batches
    return values, np.sqrt(noise / (head_start + batches))
