"""The expert's best few moves, each with its expected result and what sets it apart."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from cardnight.game import Appraisal, View
from cardnight.refusal import Reason, Refused
from cardnight.scene import Advice, Remark, Tone
from cardnight.table import TableView
from cardnight.table.spec import Contrast
from cardnight.words import _, paragraph

BEST_FEW = 3
_STANDARD_ERRORS = 2
_BAD = 2  # times the gap from which a move falls short


def advise(view: TableView[Any, View]) -> tuple[Advice, ...]:
    """For the seat on turn, best first. It takes a moment."""
    if view.round is None:
        raise Refused(Reason.NO_MOVE_TO_CHOOSE)
    return _Advising(view.game.coach.appraise(view.round, 0, None), view).advice()


def first_advice(view: TableView[Any, View]) -> tuple[Advice, ...]:
    """To be going on with, if `advise` would keep the player waiting; otherwise nothing."""
    appraisals = view.game.coach.first_opinion(view.round)
    return _Advising(appraisals, view).advice() if appraisals else ()


def advice_on(appraisal: Appraisal, view: TableView[Any, View]) -> Advice:
    """A move by itself. A reason and a verdict need another move to compare it with."""
    coach, move = view.game.coach, appraisal.move
    made = view.game.preview(move, view.round)
    label, expected = coach.label(move, view.round), coach.expected(appraisal, view.round)
    return Advice(made.move, made.cards, made.amount, label, expected)


def falls_short(appraisal: Appraisal, best: Appraisal, least_cost: float, times: float = 1) -> bool:
    """By more than the noise, and by enough to matter; or by so many `times` that."""
    margin = max(least_cost, _STANDARD_ERRORS * appraisal.error)
    return best.value - appraisal.value > times * margin


class _Advising:
    """One position's appraisals, best first, sorted into those to offer and those that are bad.

    The best move is compared with the next one offered, and each of the others with the best. A
    reason that compares a move with any other names that one.
    """

    def __init__(self, appraisals: Sequence[Appraisal], view: TableView[Any, View]) -> None:
        self._view, self._coach, self._best = view, view.game.coach, appraisals[0]
        self._least_cost = self._coach.least_cost(view.next_rules)
        self._given: list[tuple[str, Appraisal]] = []  # each merit's ground and rival
        self._offered = [self._best]
        self._twins: list[Appraisal] = []  # of the best, and as good
        self._bad: list[Appraisal] = []
        for each in sorted(appraisals[1:], key=self._shortfall):
            like = [o for o in self._offered if self._coach.alike(each.move, o.move, view.round)]
            if like:
                if self._best in like and not self._shortfall(each):
                    self._twins.append(each)
            elif self._shortfall(each) == _BAD:
                self._bad.append(each)
            elif len(self._offered) < BEST_FEW:
                self._offered.append(each)

    def advice(self) -> tuple[Advice, ...]:
        return tuple(map(self._advice_on, self._offered))

    def _advice_on(self, appraisal: Appraisal) -> Advice:
        if appraisal is self._best:
            verdict, reason = Remark(_("Best"), Tone.GOOD), paragraph(*self._for_the_best())
        elif self._shortfall(appraisal):
            verdict = Remark(_("A little worse"))
            reason = self._contrast(self._best, appraisal).fault
        else:
            verdict, reason = Remark(_("As good"), Tone.GOOD), self._for_an_equal(appraisal)
        return replace(advice_on(appraisal, self._view), reason=reason, verdict=verdict)

    def _for_the_best(self) -> Iterator[str]:
        assert self._view.round is not None
        if len(self._view.round.moves) == 1:
            yield _("It is your only move.")
            return
        rivals = [*self._offered[1:], *self._bad, *self._twins]
        rival, merit = self._merit(self._best, rivals)
        bad = self._bad[0] if self._bad and len(self._offered) < BEST_FEW else None
        if rival is None:
            yield _("It comes out best when the expert plays the round on.")
        elif rival is rivals[0]:  # it is offered next, or else named in the next sentence
            yield merit
        elif rival is bad:
            told = _('Compared with "{move}", a bad move that costs about {cost}: {merit}')
            yield told.format(move=self._label(rival), cost=self._cost(rival), merit=merit)
            bad = None
        else:
            yield self._beside(rival, merit)
        if bad:
            told = _('"{move}" is a bad move: it costs about {cost}.')
            yield told.format(move=self._label(bad), cost=self._cost(bad))
            contrast = self._contrast(self._best, bad)
            if contrast.ground and (contrast.ground, bad) not in self._given:
                yield contrast.fault
        if self._twins:
            yield _('"{move}" is as good.').format(move=self._label(self._twins[0]))

    def _for_an_equal(self, appraisal: Appraisal) -> str:
        rival, merit = self._merit(appraisal, [o for o in self._offered if o is not appraisal])
        if rival:
            return merit if rival is self._best else self._beside(rival, merit)
        contrast = self._contrast(self._best, appraisal)
        if not contrast.ground:
            return _("It is too close to the best to tell apart.")
        return paragraph(contrast.fault, _("The gap is too small to be sure of."))

    def _merit(self, one: Appraisal, rivals: Sequence[Appraisal]) -> tuple[Appraisal | None, str]:
        """The first rival that it beats in a way that no other move is said to, and how."""
        for rival in rivals:
            contrast = self._contrast(one, rival)
            if contrast.ground and (contrast.ground, rival) not in self._given:
                self._given.append((contrast.ground, rival))
                return rival, contrast.merit
        return None, ""

    def _beside(self, rival: Appraisal, merit: str) -> str:
        return _('Compared with "{move}": {merit}').format(move=self._label(rival), merit=merit)

    def _cost(self, appraisal: Appraisal) -> str:
        return self._coach.amount(self._best.value - appraisal.value, "")

    def _contrast(self, better: Appraisal, worse: Appraisal) -> Contrast:
        return self._coach.contrast(better, worse, self._view.round, self._view.names)

    def _shortfall(self, appraisal: Appraisal) -> int:
        """By how many whole margins it is behind the best, up to the number that makes it bad."""
        times = range(1, _BAD + 1)
        return sum(falls_short(appraisal, self._best, self._least_cost, each) for each in times)

    def _label(self, appraisal: Appraisal) -> str:
        return self._coach.label(appraisal.move, self._view.round)
