"""The one judge. Advice, reviews, puzzles and the rating all take their figures from here."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from cardnight.game import Appraisal, View
from cardnight.refusal import Reason, Refused
from cardnight.table import TableView
from cardnight.table.judgements import Verdict

BLUNDER = 4  # times the cost from which a move is a mistake


class JudgedMove(Struct, frozen=True):
    appraisal: Appraisal
    cost: float  # how much less it is expected to win than the best move, in points or chips
    verdict: Verdict

    @property
    def move(self) -> Any:
        return self.appraisal.move


class Evaluation(Struct, frozen=True):
    moves: tuple[JudgedMove, ...]  # best first

    @property
    def best(self) -> JudgedMove:
        return self.moves[0]

    def of(self, move: Any) -> JudgedMove:
        return next(each for each in self.moves if each.move == move)


def evaluate(view: TableView[Any, View], move: Any = None) -> Evaluation:
    """The most promising moves of the seat on turn, and `move`. It takes a moment.

    The figures depend on the view alone: asking about a move changes no other move's.
    """
    if view.round is None:
        raise Refused(Reason.NO_MOVE_TO_CHOOSE)
    return evaluation_of(view.game.coach.appraise(view, move), view)


def evaluation_of(appraisals: Sequence[Appraisal], view: TableView[Any, View]) -> Evaluation:
    """The best is first. Only a move that was asked about can pass it, and then costs nothing."""
    best, least_cost = appraisals[0], view.game.coach.least_cost(view.next_rules)
    costs = (max(best.value - each.value, 0) for each in appraisals)
    return Evaluation(
        tuple(
            JudgedMove(each, cost, verdict_on(cost, least_cost))
            for each, cost in zip(appraisals, costs, strict=True)
        )
    )


def verdict_on(cost: float, least_cost: float) -> Verdict:
    if cost >= least_cost:
        return Verdict.BLUNDER if cost >= BLUNDER * least_cost else Verdict.MISTAKE
    return Verdict.GOOD if cost > 0 else Verdict.BEST
