"""The expert's best few moves, each with its expected result and a reason."""

from typing import Any

from msgspec import Struct

from cardnight import bigtwo, draw
from cardnight.coach import bigtwo_reasons, draw_reasons
from cardnight.game import Appraisal, check_has_moves
from cardnight.refusal import Reason, Refused
from cardnight.table import Game, TableView
from cardnight.words import _
from cardnight.words.cards import cards_label
from cardnight.words.table import move_label

BEST_FEW = 3


class Advice(Struct, frozen=True):
    move: Any
    label: str  # `Play pair of nines`
    expected: str  # `+3.2 points, wins 41%`
    reason: str  # `keeps your straight together`


def advise(view: TableView) -> list[Advice]:
    """For the seat on turn, best first. It takes a moment."""
    if view.round is None:
        raise Refused(Reason.NO_MOVE_TO_CHOOSE)
    check_has_moves(view.round)
    return [advice_on(appraisal, view) for appraisal in appraise(view)[:BEST_FEW]]


def appraise(view: TableView, seed: int = 0, include: Any = None) -> list[Appraisal]:
    bots = bigtwo.bots if view.game is Game.BIGTWO else draw.bots
    appraisals: list[Appraisal] = bots.appraise(view.round, seed, include=include)
    return appraisals


def advice_on(appraisal: Appraisal, view: TableView) -> Advice:
    reasons = bigtwo_reasons if view.game is Game.BIGTWO else draw_reasons
    expected = _("{result}, wins {chance:.0%}").format(
        result=in_units(appraisal.value, view.game, "+z"), chance=appraisal.chance
    )
    move = appraisal.move
    return Advice(move, label_in_full(move, view), expected, reasons.reason(move, view))


def label_in_full(move: Any, view: TableView) -> str:
    """Two discards of one size are told apart by their cards."""
    if view.game is Game.DRAW and move.cards:
        return _("Discard {cards}").format(cards=cards_label(move.cards))
    return move_label(move, view)


def in_units(amount: float, game: Game, sign: str = "") -> str:
    if game is Game.BIGTWO:
        return _("{amount} points").format(amount=f"{amount:{sign}.1f}")
    return _("{amount} chips").format(amount=f"{amount:{sign},.0f}")
