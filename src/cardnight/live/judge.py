"""The coach's evaluations of the position at a table, so that none is worked out twice."""

from typing import Any

from cardnight import coach
from cardnight.coach.evaluation import Evaluation
from cardnight.game import View
from cardnight.table import TableView


class Judge:
    """Of one moment, for advice, the tutor and their lines. Only the coach's thread adds to it."""

    def __init__(self, moment: str, view: TableView[Any, View]) -> None:
        self.moment, self.view = moment, view
        self._evaluations: dict[str, Evaluation] = {}  # by each move's text, and the first by ""

    def found(self, move: Any = None) -> Evaluation | None:
        """For any thread: the evaluation of that move, or of the best few, if it is known."""
        return self._evaluations.get("" if move is None else str(move))

    def evaluate(self, move: Any = None) -> Evaluation:
        """As `coach.evaluate`."""
        if (evaluation := self.found(move)) is None:
            evaluation = coach.evaluate(self.view, move)
            keys = [str(each.move) for each in evaluation.moves] + [""] * (move is None)
            self._evaluations = dict.fromkeys(keys, evaluation) | self._evaluations
        return evaluation
