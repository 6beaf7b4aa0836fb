"""Two moves from one position, each played out on the table, a move at a time."""

from typing import Any, NamedTuple

from cardnight.coach.advice import verdict_remark
from cardnight.coach.lines import Line, line_of, typical_lines
from cardnight.game import Appraisal, View
from cardnight.learn.reviews.limit import count_review
from cardnight.pages.presenter import Context, Outcome, Presenter, R
from cardnight.pages.replay import steps_through, told_at
from cardnight.pages.studying import gain
from cardnight.refusal import Reason, Refused
from cardnight.scene import Remark, Scene, Tone, routes
from cardnight.scene.fields import Choice, Option
from cardnight.scene.pages import Page
from cardnight.table import Match, TableView
from cardnight.words import _, paragraph, pgettext


class Comparison(NamedTuple):
    view: TableView[Any, View]
    better: Appraisal
    worse: Appraisal
    worse_is: str  # a word for it, such as `Played`
    true_cards: Match | None = None  # only for a finished round of which the viewer may see all

    @property
    def cost(self) -> float:
        return self.better.value - self.worse.value


class LinesPresenter(Presenter[R]):
    """It serves any position. A subclass finds the two moves, and checks who may see them."""

    def __init__(self, route: R, context: Context, compared: Comparison) -> None:
        super().__init__(route, context)
        count_review(context.person)
        better, worse = compared.better.move, compared.worse.move
        self._compared, self._side, self._step = compared, 0, 0
        if match := compared.true_cards:
            self._lines = line_of(match, better), line_of(match, worse)
        else:
            self._lines = typical_lines(compared.view, better, worse, compared.cost)

    def page(self) -> Page:
        line, step, is_true = self._line, self._step, self._compared.true_cards is not None
        replay, position, last = line.replay, line.start + step, len(line.moves)
        scene = replay.scene(position, line.seat, all_open=True)
        scene.title = self._compared.view.game.round_name(self._compared.view.number)
        scene.highlights = ()
        page = Page(
            name="lines",
            title=_("What would have happened") if is_true else _("On imagined cards"),
            scene=scene,
            steps=steps_through(step, last, self.context),
            fields=(self._sides(),),
        )
        if 0 < step < last:
            page.detail = told_at(replay, position, line.seat)
        else:
            page.remark = Remark(self._moral() if step else self._introduction(), Tone.STRONG)
        return page

    def edit(self, key: str, value: Any) -> Outcome:
        """The other line opens at the same step, or at its end, so that the two can be compared."""
        if key == "side":
            at_end, self._side = self._step == len(self._line.moves), int(value)
            value = len(self._line.moves) if at_end else self._step
        self._step = min(max(value, 0), len(self._line.moves))
        return None

    @property
    def _line(self) -> Line:
        return self._lines[self._side]

    @property
    def _gap(self) -> int:
        return self._lines[0].result - self._lines[1].result

    def _sides(self) -> Choice:
        names, told = (_("Better"), self._compared.worse_is), _("{name}: {status}")
        options = tuple(
            Option(str(side), told.format(name=names[side], status=gain(line.result).text))
            for side, line in enumerate(self._lines)
        )
        label = pgettext("two lines", "Compare")
        return Choice(str(self._side), options, spread=True, key="side", label=label, letter="c")

    def _introduction(self) -> str:
        """A better move that ends worse is explained at once, since both results are in view."""
        view = self._compared.view
        if self._compared.true_cards:
            told = _("{move}, and then experts play on.")
        else:
            told = _("{move}, and then experts play on. The hidden cards are guessed.")
        move = view.game.coach.label(self._line.moves[0], view.round)
        return paragraph(told.format(move=move), self._moral() if self._gap < 0 else "")

    def _moral(self) -> str:
        """One deal proves nothing, so its result always stands beside the average."""
        amount = self._compared.view.game.coach.amount
        if self._gap > 0:
            told = _("The better move gains {cost} on average, and {gap} here.")
        elif self._gap < 0:
            told = _("The better move gains {cost} on average, but loses {gap} here.")
        else:
            told = _("The better move gains {cost} on average, but nothing here.")
        return told.format(cost=amount(self._compared.cost, ""), gap=amount(abs(self._gap), ""))


class AdvisedLinesPage(LinesPresenter[routes.AdvisedLines]):
    """The coach's best move and another, on the viewer's turn. The turn is still theirs."""

    def __init__(self, route: routes.AdvisedLines, context: Context) -> None:
        table = context.room.now.tables.get(route.table)
        judge = table.now.judge if table else None
        evaluation = judge and judge.found(route.move)
        # Only what the table offers, which it has counted as help, and only to that seat.
        if not (table and judge and evaluation and route in _offered(table.scene(context.viewer))):
            raise Refused(Reason.TOO_LATE)
        other = next(each for each in evaluation.moves if str(each.move) == route.move)
        first, second = sorted((evaluation.best, other), key=lambda each: -each.appraisal.value)
        name = verdict_remark(second.verdict).text if second is other else _("Good")
        compared = Comparison(judge.view, first.appraisal, second.appraisal, name)
        super().__init__(route, context, compared)


def _offered(scene: Scene) -> list[routes.Route | None]:
    advice = (*scene.coaching.advice, scene.coaching.raised) if scene.coaching else ()
    offers = (*scene.offers, *(each.lines for each in advice if each))
    return [offer.route for offer in offers if offer]
