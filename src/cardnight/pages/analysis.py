"""The coach's word on one position: the best move beside another, and any that is asked about."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cardnight.coach.advice import explained
from cardnight.coach.analysis import Position, replayed
from cardnight.coach.evaluation import JudgedMove
from cardnight.learn.reviews.limit import count_review
from cardnight.live.judge import Judge
from cardnight.pages.answer import position_item
from cardnight.pages.lines import Comparison, LinesPresenter
from cardnight.pages.past_match import PastMatch, not_yours
from cardnight.pages.presenter import Context, Outcome
from cardnight.pages.studying import StudyPresenter
from cardnight.refusal import Refused
from cardnight.scene import Advice, Offer, Remark, routes
from cardnight.scene.commands import Press
from cardnight.scene.fields import Text
from cardnight.scene.pages import Item, Page, Section, Style
from cardnight.table.scenes import scene_of
from cardnight.words import Problem, _

_LONGEST_MOVE = 60


class _Answer(NamedTuple):
    judged: JudgedMove
    advice: Advice


class AnalysisPage(StudyPresenter[routes.Analysis]):
    def __init__(
        self, route: routes.Analysis, context: Context, typed_in: Position | None = None
    ) -> None:
        super().__init__(route, context)
        self._position, self._sees_all = (typed_in, False) if typed_in else self._from_replay()
        count_review(context.person)
        self._judge = Judge("", self._position.view)
        self._asked = self._position.played  # the move to stand beside the best
        self._answers: dict[Any, _Answer] = {}  # by move, the best first
        self._typed = self._problem = ""

    def page(self) -> Page:
        view = self._position.view
        page = Page("analysis", _("Analysis"), columns=(1,))
        if self.route.of:
            page.detail = f"{view.game.round_name(view.number)} · {view.names[view.seat or 0]}"
        self.work_on(page, self._think(self._asked), 0)
        page.sections = (Section(items=(position_item(scene_of(view)),), column=0),)
        if not (pair := self._pair()):
            return page
        compared = tuple(map(self._in_full, pair))
        page.sections += (Section(items=compared, style=Style.ABREAST, column=0),)
        if len(pair) > 1:
            page.columns = (7, 3)
            page.sections += (self._other_moves(pair),)
            page.offers = (Offer(_("What follows"), Press("lines"), main=True),)
            if self._typed.strip():
                page.offers = (Offer(_("Judge it"), Press("judge"), main=True),)
        return page

    def edit(self, key: str, value: Any) -> None:
        self._typed, self._problem = value, ""
        if self.context.face == "terminal" and value:  # where a move arrives whole
            self._judge_typed()

    def press(self, key: str, value: Any) -> Outcome:
        if key == "lines":
            return AnalysisLinesPage(routes.AnalysisLines(), self.context, self._comparison())
        if key == "judge":
            self._judge_typed()
        else:
            self._asked = next(move for move in self._answers if str(move) == value)
        return None

    def _from_replay(self) -> tuple[Position, bool]:
        if (place := self.route.of) is None:
            raise _needs_a_position()
        past = PastMatch(place.match, self.student)
        index, _seat = past.find(place, past.rounds[-1])
        position = replayed(past.findings.replay(index), place.position)
        if position.view.seat not in past.seats_in(index):
            raise not_yours()
        return position, past.sees_all

    def _think(self, move: Any) -> Iterator[None]:
        """On the coach's thread. All is worded afresh, since the language may have changed."""
        evaluations = [self._judge.evaluate(each) for each in (move, *self._answers)]
        self._answers = {
            each.move: _Answer(each, explained(each, evaluation, self._position.view))
            for evaluation in {id(each): each for each in evaluations}.values()
            for each in evaluation.moves
        }
        yield

    def _judge_typed(self) -> None:
        match, view, _played = self._position
        try:
            meant = view.game.read_typed(self._typed, view.round).moves
            self._asked = match.dealt_state.check(meant[0] if meant else self._typed)
        except (Problem, Refused) as problem:
            self._problem = str(problem)
            return
        self._typed = ""
        if self._asked not in self._answers:
            count_review(self.context.person)
            self.cover()  # so that the work begins again

    def _pair(self) -> list[_Answer]:
        """The best move, and the one asked about or else the next best."""
        answers = self._answers
        asked = [answers[self._asked]] if self._asked in answers else []
        best, *others = answers.values() or [None]
        return [best, *[each for each in (*asked, *others) if each is not best][:1]] if best else []

    def _comparison(self) -> Comparison:
        match, view, played = self._position
        better, worse = sorted(self._pair(), key=lambda each: -each.judged.appraisal.value)
        assert worse.advice.verdict is not None
        name = _("Played") if worse.judged.move == played else worse.advice.verdict.text
        true_cards = match if self._sees_all else None
        return Comparison(view, better.judged.appraisal, worse.judged.appraisal, name, true_cards)

    def _other_moves(self, pair: list[_Answer]) -> Section:
        others = sorted(self._answers.values(), key=lambda each: each.judged.cost)
        rows = (self._in_brief(each) for each in others if each not in pair)
        label = _("Try another move")
        typed = Text(self._typed, _LONGEST_MOVE, key="move", label=label, problem=self._problem)
        return Section(_("Other moves"), (*rows, Item(label, fields=(typed,))), column=1)

    def _in_brief(self, answer: _Answer) -> Item:
        advice, verdict = answer.advice, answer.advice.verdict
        if verdict and answer.judged.move == self._position.played:
            told = _("{name}: {status}").format(name=_("Played"), status=verdict.text)
            verdict = Remark(told, verdict.tone)
        compare = Offer(advice.label, Press("compare", advice.move))
        return Item(advice.label, advice.expected, figure=verdict, opens=compare)

    def _in_full(self, answer: _Answer) -> Item:
        advice, item, view = answer.advice, self._in_brief(answer), self._position.view.round
        assert view is not None
        (best, *others), reason = self._pair(), advice.reason
        if answer is best and others and others[0].judged.verdict.is_mistake:
            rival = others[0].judged.appraisal
            table = self._position.view
            reason = table.game.coach.contrast(best.judged.appraisal, rival, table).merit
        item.detail, item.opens = f"{advice.expected}\n{reason}", None
        item.cards, item.raised = (advice.cards, ()) if advice.groups else (view.hand, advice.cards)
        item.groups, item.marked = advice.groups, answer is best
        return item


class AnalysisLinesPage(LinesPresenter[routes.AnalysisLines]):
    def __init__(
        self, route: routes.AnalysisLines, context: Context, compared: Comparison | None = None
    ) -> None:
        if compared is None:
            raise _needs_a_position()
        super().__init__(route, context, compared)


def _needs_a_position() -> Problem:
    return Problem(_("Enter a position, with as much of it as you remember."))
