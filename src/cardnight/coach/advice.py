"""An evaluation in words: the best few moves, each with its verdict and what sets it apart."""

from typing import Any

from msgspec.structs import replace

from cardnight.coach.evaluation import Evaluation, JudgedMove, evaluate, evaluation_of
from cardnight.game import Appraisal, View
from cardnight.scene import Advice, Remark, Tone
from cardnight.table import TableView
from cardnight.table.judgements import Verdict
from cardnight.words import _

BEST_FEW = 3


def advise(view: TableView[Any, View], evaluation: Evaluation | None = None) -> tuple[Advice, ...]:
    """For the seat on turn, best first. It takes a moment, unless given the view's evaluation."""
    return _best_few(evaluation or evaluate(view), view)


def first_advice(view: TableView[Any, View]) -> tuple[Advice, ...]:
    """To be going on with, if `advise` would keep the player waiting; otherwise nothing."""
    appraisals = view.game.coach.first_opinion(view.round)
    return _best_few(evaluation_of(appraisals, view), view) if appraisals else ()


def advice_on(appraisal: Appraisal, view: TableView[Any, View]) -> Advice:
    """A move by itself. A reason and a verdict need another move to compare it with."""
    coach, move = view.game.coach, appraisal.move
    made = view.game.preview(move, view.round)
    label, expected = coach.label(move, view.round), coach.expected(appraisal, view)
    left = coach.leaves(move, view.round)
    return Advice(made.move, made.cards, made.amount, label, expected, groups=left)


def explained(judged: JudgedMove, evaluation: Evaluation, view: TableView[Any, View]) -> Advice:
    """One move of an evaluation, with its verdict and its reason."""
    return replace(
        advice_on(judged.appraisal, view),
        verdict=verdict_remark(judged.verdict),
        reason=reason_for(judged, evaluation, view),
    )


def verdict_remark(verdict: Verdict) -> Remark:
    return {
        Verdict.BEST: Remark(_("Best"), Tone.GOOD),
        Verdict.GOOD: Remark(_("Good"), Tone.GOOD),
        Verdict.MISTAKE: Remark(_("Mistake"), Tone.BAD),
        Verdict.BLUNDER: Remark(_("Blunder"), Tone.BAD),
    }[verdict]


def reason_for(judged: JudgedMove, evaluation: Evaluation, view: TableView[Any, View]) -> str:
    """One sentence. The best move is compared with the next, and any other with the best."""
    best = evaluation.best
    if judged.verdict.is_mistake:
        return view.game.coach.contrast(best.appraisal, judged.appraisal, view).fault
    if judged is not best:
        return _("It is too close to the best to matter.")
    rivals = _distinct(evaluation, view)[1:]
    if not rivals:
        only = view.round is not None and len(view.round.moves) == 1
        return _("It is your only move.") if only else _("No other kind of move comes near it.")
    if rivals[0].verdict.is_mistake:
        return view.game.coach.contrast(best.appraisal, rivals[0].appraisal, view).merit
    label = view.game.coach.label(rivals[0].move, view.round)
    return _('It is a close choice between this and "{move}".').format(move=label)


def _best_few(evaluation: Evaluation, view: TableView[Any, View]) -> tuple[Advice, ...]:
    return tuple(explained(each, evaluation, view) for each in _distinct(evaluation, view))


def _distinct(evaluation: Evaluation, view: TableView[Any, View]) -> list[JudgedMove]:
    """The best few, leaving out any move that is much like a better one."""
    alike, kept = view.game.coach.alike, [evaluation.best]
    for each in evaluation.moves[1:]:
        if len(kept) < BEST_FEW and not any(alike(each.move, k.move, view.round) for k in kept):
            kept.append(each)
    return kept
