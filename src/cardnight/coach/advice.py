"""The expert's best few moves, each with its expected result and what sets it apart."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from cardnight.game import Appraisal, View
from cardnight.refusal import Reason, Refused
from cardnight.scene import Advice, Remark, Tone
from cardnight.table import TableView
from cardnight.table.spec import Contrast
from cardnight.words import _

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


def falls_short(appraisal: Appraisal, best: Appraisal, trifle: float, times: float = 1) -> bool:
    """By more than the noise, and by enough to matter; or by so many `times` that."""
    return best.value - appraisal.value > times * max(trifle, _STANDARD_ERRORS * appraisal.error)


class _Advising:
    """One position's appraisals, best first, sorted into those to offer and those that are bad."""

    def __init__(self, appraisals: Sequence[Appraisal], view: TableView[Any, View]) -> None:
        self._view, self._coach, self._best = view, view.game.coach, appraisals[0]
        self._trifle = self._coach.trifle(view.next_rules)
        self._given: list[Contrast] = []
        self._bad = [each for each in appraisals if self._falls_short(each, _BAD)]
        self._twins: list[Appraisal] = []  # of the best, and as good
        self._offered = [self._best]
        for each in sorted(appraisals[1:], key=self._falls_short):
            like = [o for o in self._offered if self._coach.alike(each.move, o.move, view.round)]
            if self._best in like and not self._falls_short(each):
                self._twins.append(each)
            elif not like and each not in self._bad and len(self._offered) < BEST_FEW:
                self._offered.append(each)

    def advice(self) -> tuple[Advice, ...]:
        return tuple(map(self._advice_on, self._offered))

    def _advice_on(self, appraisal: Appraisal) -> Advice:
        if appraisal is self._best:
            verdict, reason = Remark(_("Best"), Tone.GOOD), " ".join(self._for_the_best())
        elif self._falls_short(appraisal):
            verdict = Remark(_("A little worse"))
            reason = self._contrast(self._best, appraisal).fault
        else:
            verdict = Remark(_("As good"), Tone.GOOD)
            merit = self._merit(appraisal, self._offered)
            reason = merit or _("It is too close to the best to tell apart.")
        return replace(advice_on(appraisal, self._view), reason=reason, verdict=verdict)

    def _for_the_best(self) -> Iterator[str]:
        assert self._view.round is not None
        if len(self._view.round.moves) == 1:
            yield _("It is your only move.")
            return
        merit = self._merit(self._best, [*self._offered, *self._bad, *self._twins])
        yield merit or _("It comes out best when the expert plays the round on.")
        if self._twins:
            yield _('"{move}" is as good.').format(move=self._label(self._twins[0]))
        if self._bad and len(self._offered) < BEST_FEW:
            bad = self._bad[0]
            cost = self._coach.amount(self._best.value - bad.value, "")
            told = _('"{move}" is a bad move: it costs about {cost}.')
            yield told.format(move=self._label(bad), cost=cost)
            contrast = self._contrast(self._best, bad)
            if contrast.ground and contrast.merit != merit:
                yield contrast.fault

    def _merit(self, appraisal: Appraisal, rivals: Sequence[Appraisal]) -> str:
        """Over one of `rivals`. It is never one given already, nor on its ground if it can help."""
        contrasts = (self._contrast(appraisal, rival) for rival in rivals if rival is not appraisal)
        merits, grounds = {c.merit for c in self._given}, {c.ground for c in self._given}
        fresh = [each for each in contrasts if each.ground and each.merit not in merits]
        if not fresh:
            return ""
        self._given.append(min(fresh, key=lambda each: each.ground in grounds))
        return self._given[-1].merit

    def _contrast(self, better: Appraisal, worse: Appraisal) -> Contrast:
        return self._coach.contrast(better, worse, self._view.round, self._view.names)

    def _falls_short(self, appraisal: Appraisal, times: float = 1) -> bool:
        return falls_short(appraisal, self._best, self._trifle, times)

    def _label(self, appraisal: Appraisal) -> str:
        return self._coach.label(appraisal.move, self._view.round)
