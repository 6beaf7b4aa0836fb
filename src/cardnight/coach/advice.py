"""The expert's best few moves, each with its expected result and a reason."""

from typing import Any

from cardnight.game import Appraisal, View
from cardnight.refusal import Reason, Refused
from cardnight.scene import Advice
from cardnight.table import TableView
from cardnight.words import _

BEST_FEW = 3


def advise(view: TableView[Any, View]) -> tuple[Advice, ...]:
    """For the seat on turn, best first. It takes a moment."""
    if view.round is None:
        raise Refused(Reason.NO_MOVE_TO_CHOOSE)
    return _best_few(view.game.coach.appraise(view.round, 0, None), view)


def first_advice(view: TableView[Any, View]) -> tuple[Advice, ...]:
    """To be going on with, if `advise` would keep the player waiting; otherwise nothing."""
    return _best_few(view.game.coach.first_opinion(view.round) or [], view)


def _best_few(appraisals: list[Appraisal], view: TableView[Any, View]) -> tuple[Advice, ...]:
    return tuple(advice_on(appraisal, view) for appraisal in appraisals[:BEST_FEW])


def advice_on(appraisal: Appraisal, view: TableView[Any, View]) -> Advice:
    coach, move = view.game.coach, appraisal.move
    made = view.game.preview(move, view.round)
    expected = _("{result}, wins {chance:.0%}")
    return Advice(
        move=made.move,
        cards=made.cards,
        amount=made.amount,
        label=coach.label(move, view.round),
        expected=expected.format(
            result=coach.amount(appraisal.value, "+z"), chance=appraisal.chance
        ),
        reason=coach.reason(move, view.round, view.names),
    )
