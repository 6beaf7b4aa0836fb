"""One move at a puzzle, beside another as the judge sees them, and what is said of it."""

from typing import Any, NamedTuple

from cardnight.coach.advice import advice_on
from cardnight.coach.evaluation import JudgedMove, evaluate
from cardnight.game import View
from cardnight.table import Game, TableView
from cardnight.table.spec import Contrast
from cardnight.words import _, paragraph


class Gap(NamedTuple):
    better: JudgedMove
    worse: JudgedMove


class Try(NamedTuple):
    view: TableView[Any, View]  # just before it
    move: Any
    gap: Gap | None  # None if the judge is not ready, or does not bear the puzzle out

    @property
    def label(self) -> str:
        return self.view.game.coach.label(self.move, self.view.round)

    @property
    def cost(self) -> str:
        assert self.gap is not None
        return self.view.game.coach.amount(self.gap.worse.cost, "")

    @property
    def contrast(self) -> Contrast:
        assert self.gap is not None
        better, worse = self.gap
        return self.view.game.coach.contrast(better.appraisal, worse.appraisal, self.view)

    @property
    def figures(self) -> str:
        """What each of the two is expected to win."""
        both = (advice_on(each.appraisal, self.view) for each in self.gap or ())
        told = _("{move}: {expected}.")
        return paragraph(*(told.format(move=each.label, expected=each.expected) for each in both))


def are_wagers(move: Any, other: Any, game: Game, view: Any) -> bool:
    return all(game.preview(each, view).amount for each in (move, other))


def judged(view: TableView[Any, View], move: Any) -> JudgedMove:
    return evaluate(view, move).of(move)


def gap_between(view: TableView[Any, View], better: Any, worse: Any) -> Gap | None:
    gap = Gap(judged(view, better), judged(view, worse))
    return gap if gap.worse.verdict.is_mistake and gap.better.cost < gap.worse.cost else None
