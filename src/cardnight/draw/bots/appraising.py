"""The expert's opinion of a position, for the coach."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from cardnight.draw.bots import least_mistake
from cardnight.draw.bots.forecast import Outcome, of_bets, of_draws
from cardnight.draw.bots.habits import Habits
from cardnight.draw.bots.prize_worth import prize_risk
from cardnight.draw.bots.reads import Reads
from cardnight.draw.bots.situations import DRAW
from cardnight.draw.bots.solved_round import SolvedRound
from cardnight.draw.moves import FOLD, Move
from cardnight.draw.view import View
from cardnight.game import Appraisal

_FIRST_LOOK = 60  # iterations
# Work is counted and not timed, so that every computer gives the same figures.
_MOST_WORK, _OVERHEAD = 1_000_000, 400
_DOUBT = 0.2  # the share of the least mistake by which a wager must lead, to come first
_BRIEFLY = 30  # iterations, for a second look at a move that risks a prize
_MARGIN = 0.03  # the share of the pot that a safer move must gain, near the prizes


class _Search(NamedTuple):
    solved: SolvedRound
    outcomes: dict[Move, Outcome]
    errors: dict[Move, float]  # how far each cost moved in the second half of the search


def appraisals(reads: Reads, include: Move | None = None) -> list[Appraisal]:
    """Of every draw or of the usual bets, best first, and then of `include` if it is another."""
    usual = reads.view.moves if reads.public.stage == DRAW else reads.moves
    doubt = _DOUBT * least_mistake(reads.view.rules)

    def rank(each: Appraisal) -> float:
        # Sound play leaves a bluff as good as giving up, and the search may tip it either way.
        return (doubt if each.move.is_wager else 0) - each.value

    found = sorted((_appraisal(reads, move) for move in usual), key=rank)
    return found if include is None or include in usual else [*found, _appraisal(reads, include)]


def outcome_of(reads: Reads, move: Move) -> Outcome:
    return _of_draws(reads)[move] if move.is_draw else _search_with(reads, move).outcomes[move]


def solution_with(reads: Reads, move: Move) -> SolvedRound:
    return _search_with(reads, move).solved


def _appraisal(reads: Reads, move: Move) -> Appraisal:
    outcome = outcome_of(reads, move)
    error = 0 if move.is_draw else _search_with(reads, move).errors[move]
    least = 0 if move == FOLD else 1e-3  # a chance of 0 is shown as a certainty
    # Rounded, so that moves which are alike come out equal.
    return Appraisal(move, round(outcome.chips, 6), error, min(max(outcome.wins, least), 1))


_of_draws = lru_cache(maxsize=32)(of_draws)


def _search_with(reads: Reads, move: Move) -> _Search:
    """Any other amount has a search of its own, and so changes no other move's figures."""
    return _search(reads, None if move in reads.moves else move)


@lru_cache(maxsize=32)
def _search(reads: Reads, extra: Move | None) -> _Search:
    """It is doubled until each move is close to the best, or a mistake by more than its error."""
    solved = reads.rest_of_round([*reads.moves, extra] if extra else reads.moves)
    usual = _search(reads, None).outcomes if extra else {}
    least_cost = least_mistake(reads.view.rules)

    def look(iterations: int) -> tuple[dict[Move, Outcome], dict[Move, float]]:
        solved.solve(iterations)
        outcomes = of_bets(reads, solved, [extra] if extra else reads.moves)
        best = max(each.chips for each in (usual or outcomes).values())
        return outcomes, {move: best - each.chips for move, each in outcomes.items()}

    _, costs = look(_FIRST_LOOK)
    while True:
        earlier, (outcomes, costs) = costs, look(2 * solved.iterations)
        errors = {move: abs(cost - earlier[move]) for move, cost in costs.items()}
        is_sure = not any(least_cost <= costs[m] < least_cost + errors[m] for m in costs)
        if is_sure or 2 * solved.iterations * (solved.size + _OVERHEAD) > _MOST_WORK:
            return _Search(solved, outcomes, errors)


def for_the_prizes(view: View, planned: Move, habits: Habits, is_late: Callable[[], bool]) -> Move:
    """The planned move or, if that risks too much of a prize, a call, check or fold."""
    if prize_risk(view, view.cost_of(planned)) == 1 or is_late():
        return planned
    reads = Reads(view, habits)
    within_reach = view.betting.put_in[reads.seat] + view.stacks[reads.seat]
    margin = _MARGIN * sum(min(chips, within_reach) for chips in view.betting.put_in)
    moves = list(dict.fromkeys([planned, *reads.public.menu[:2]]))
    solved = reads.rest_of_round(moves)
    solved.solve(_BRIEFLY)
    if is_late():
        return planned
    outcomes = of_bets(reads, solved, moves)
    return max(moves, key=lambda move: outcomes[move].chips + margin * (move == planned))
