"""What speaks for a move in poker, from the cards, the price and the estimated equity."""

from collections.abc import Sequence

from cardnight import draw
from cardnight.draw.moves import Move
from cardnight.draw.rules import Rules
from cardnight.draw.view import View
from cardnight.game import Appraisal
from cardnight.games.draw.odds import draw_chances, pot_odds
from cardnight.games.draw.words import move_label
from cardnight.table.spec import Coach, Contrast
from cardnight.words import N_, _
from cardnight.words.cards import cards_label
from cardnight.words.numbers import chance_label

THEMES = {
    "drawing": N_("What to draw"),
    "position": N_("Position"),
    "pot-odds": N_("Pot odds"),
    "reading-draws": N_("Reading draws"),
    "bluffing": N_("Bluffing"),
    "value": N_("Betting for value"),
}


def _contrast(better: Appraisal, worse: Appraisal, view: View, names: Sequence[str]) -> Contrast:
    return Contrast.general("drawing" if better.move.is_draw else "pot-odds")


def _expected(appraisal: Appraisal, view: View) -> str:
    return _("{result}, wins {chance}").format(
        result=_amount(appraisal.value, "+z"), chance=chance_label(appraisal.chance)
    )


def _amount(chips: float, sign: str) -> str:
    return _("{amount} chips").format(amount=f"{chips:{sign},.0f}")


def _label(move: Move, view: View) -> str:
    """Two discards of one size are told apart by their cards."""
    if move.cards:
        return _("Discard {cards}").format(cards=cards_label(move.cards))
    return move_label(move, view)


COACH: Coach[Rules, View, Move] = Coach(
    appraise=lambda view, seed, include: draw.bots.appraise(view, seed, include=include),
    label=_label,
    expected=_expected,
    contrast=_contrast,
    insights=lambda view, names: (),
    themes=THEMES,
    amount=_amount,
    trifle=lambda rules: max(1, rules.bet / 10),
    turn_note=pot_odds,
    move_note=draw_chances,
)
