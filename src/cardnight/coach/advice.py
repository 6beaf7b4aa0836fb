"""The expert's best few moves, each with its expected result and what sets it apart."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from cardnight.game import Appraisal, View
from cardnight.refusal import Reason, Refused
from cardnight.scene import Advice, Remark, Tone
from cardnight.table import TableView
from cardnight.words import _

BEST_FEW = 3
_STANDARD_ERRORS = 2
_BAD = 2  # times the gap from which a move falls short


def advise(view: TableView[Any, View]) -> tuple[Advice, ...]:
    """For the seat on turn, best first. It takes a moment."""
    if view.round is None:
        raise Refused(Reason.NO_MOVE_TO_CHOOSE)
    return _best_few(view.game.coach.appraise(view.round, 0, None), view)


def first_advice(view: TableView[Any, View]) -> tuple[Advice, ...]:
    """To be going on with, if `advise` would keep the player waiting; otherwise nothing."""
    appraisals = view.game.coach.first_opinion(view.round)
    return _best_few(appraisals, view) if appraisals else ()


def advice_on(appraisal: Appraisal, view: TableView[Any, View]) -> Advice:
    """A move by itself. A reason and a verdict need another move to compare it with."""
    coach, move = view.game.coach, appraisal.move
    made = view.game.preview(move, view.round)
    label, expected = coach.label(move, view.round), coach.expected(appraisal, view.round)
    return Advice(made.move, made.cards, made.amount, label, expected)


def falls_short(appraisal: Appraisal, best: Appraisal, trifle: float, times: float = 1) -> bool:
    """By more than the noise, and by enough to matter; or by so many `times` that."""
    return best.value - appraisal.value > times * max(trifle, _STANDARD_ERRORS * appraisal.error)


def _best_few(appraisals: Sequence[Appraisal], view: TableView[Any, View]) -> tuple[Advice, ...]:
    best, trifle = appraisals[0], view.game.coach.trifle(view.next_rules)
    bad = [each for each in appraisals if falls_short(each, best, trifle, _BAD)]
    offered: list[Appraisal] = []
    for each in sorted(appraisals, key=lambda each: falls_short(each, best, trifle)):
        repeats = any(view.game.coach.alike(each.move, kept.move, view.round) for kept in offered)
        if each not in bad and not repeats and len(offered) < BEST_FEW:
            offered.append(each)

    advice: list[Advice] = []
    for each in offered:
        rivals = [rival for rival in offered if rival is not each]
        if each is best:
            verdict = Remark(_("Best"), Tone.GOOD)
            reasons = _for_the_best(best, [*rivals, *bad], view)
        elif falls_short(each, best, trifle):
            verdict, reasons = Remark(_("A little worse")), _against(each, rivals, view)
        else:
            verdict, reasons = Remark(_("As good"), Tone.GOOD), _for_an_equal(each, rivals, view)
        choices, given = list(reasons), {earlier.reason for earlier in advice}
        reason = next((reason for reason in choices if reason not in given), choices[-1])
        advice.append(replace(advice_on(each, view), reason=reason, verdict=verdict))
    if bad and len(advice) < BEST_FEW:
        advice[0].reason = _with_warning(advice[0].reason, bad[0], best, view)
    return tuple(advice)


def _for_the_best(
    best: Appraisal, rivals: Sequence[Appraisal], view: TableView[Any, View]
) -> Iterator[str]:
    assert view.round is not None
    yield from _merits(best, rivals, view)
    if len(view.round.moves) == 1:
        yield _("It is your only move.")
    else:
        yield _("It comes out best when the expert plays the round on.")


def _for_an_equal(
    equal: Appraisal, rivals: Sequence[Appraisal], view: TableView[Any, View]
) -> Iterator[str]:
    yield from _merits(equal, rivals, view)
    yield _("It is too close to the best to tell apart.")


def _merits(
    appraisal: Appraisal, rivals: Sequence[Appraisal], view: TableView[Any, View]
) -> Iterator[str]:
    for rival in rivals:
        contrast = view.game.coach.contrast(appraisal, rival, view.round, view.names)
        if contrast.ground:
            yield contrast.merit


def _against(
    worse: Appraisal, rivals: Sequence[Appraisal], view: TableView[Any, View]
) -> Iterator[str]:
    for rival in rivals:
        if rival.value > worse.value:
            yield view.game.coach.contrast(rival, worse, view.round, view.names).fault


def _with_warning(reason: str, bad: Appraisal, best: Appraisal, view: TableView[Any, View]) -> str:
    coach = view.game.coach
    return _('{reason} "{move}" is a bad move: it costs about {cost}.').format(
        reason=reason,
        move=coach.label(bad.move, view.round),
        cost=coach.amount(best.value - bad.value, ""),
    )
