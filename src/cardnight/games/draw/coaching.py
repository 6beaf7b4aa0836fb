"""Poker's coach. What needs NumPy is imported when first used, to keep it off the launch path."""

from typing import TYPE_CHECKING

from cardnight.draw.bots import least_mistake
from cardnight.draw.dealing import Deal
from cardnight.draw.hands import Category, telling_cards, value_of
from cardnight.draw.moves import FOLD, Move
from cardnight.draw.rules import Rules
from cardnight.draw.view import View
from cardnight.game import Appraisal
from cardnight.games.draw.odds import chance_of_winning, draw_chances
from cardnight.games.draw.words import advice_label
from cardnight.scene import Insight, Note
from cardnight.table import TableView
from cardnight.table.spec import Coach, Contrast
from cardnight.words import N_, _, ngettext
from cardnight.words.numbers import chance_label

if TYPE_CHECKING:
    from cardnight.draw.bots.reads import Reads

THEMES = {
    "drawing": N_("What to draw"),
    "position": N_("Position"),
    "pot-odds": N_("Pot odds"),
    "reading-draws": N_("Reading draws"),
    "bluffing": N_("Bluffing"),
    "value": N_("Betting for value"),
}


def _reads(table: TableView[Rules, View]) -> "Reads":
    from cardnight.games.draw.opponents import reads_at

    return reads_at(table)


def _appraise(table: TableView[Rules, View], include: Move | None) -> list[Appraisal]:
    from cardnight.draw.bots.appraising import appraisals

    return appraisals(_reads(table), include)


def _contrast(better: Appraisal, worse: Appraisal, table: TableView[Rules, View]) -> Contrast:
    from cardnight.games.draw import bet_reasons, draw_reasons

    reasons = draw_reasons if better.move.is_draw else bet_reasons
    contrast: Contrast = reasons.contrast(better.move, worse.move, _reads(table), table.names)
    return contrast


def _insights(table: TableView[Rules, View]) -> tuple[Insight, ...]:
    from cardnight.games.draw.insights import insights

    return insights(_reads(table), table.names)


def _pot_odds(table: TableView[Rules, View]) -> Note | None:
    from cardnight.games.draw.pot_odds import pot_odds

    return pot_odds(_reads(table)) if table.dealt_round.to_call else None


def _expected(appraisal: Appraisal, table: TableView[Rules, View]) -> str:
    """The chance that they fold is kept apart from the chance of the best hand."""
    from cardnight.draw.bots.answers import answer_to
    from cardnight.games.draw.bet_facts import Purpose, all_can_fold, purpose_of

    reads, view = _reads(table), table.dealt_round
    move, result = appraisal.move, _amount(appraisal.value, "+z")
    if move == FOLD or (view.awaits_opener and not move.is_wager):  # there may be no showdown
        return result
    told = _("{result}, best hand {best}")
    if move.is_draw:
        chance = appraisal.chance
        best = chance_label(chance) if move.cards else chance_of_winning(chance, view)
        return told.format(result=result, best=best)
    answer = answer_to(reads, move)
    if purpose_of(move, reads) is Purpose.BLUFF:
        told = _("{result}, a bluff: they fold {folds}, best hand if called {best}")
    elif move.is_wager and all_can_fold(reads):
        told = _("{result}, they fold {folds}, best hand if called {best}")
    elif move.is_wager:
        told = _("{result}, best hand if called {best}")
    best = chance_of_winning(answer.best_if_called, view)
    return told.format(result=result, folds=chance_label(answer.all_fold), best=best)


def _alike(move: Move, better: Move, view: View) -> bool:
    """A second size is worth showing only with a strong hand, and if it is far from it.

    Draws are alike if they differ only in which kickers they keep, or which one card.
    """
    if move.is_wager and better.is_wager:
        smaller, larger = sorted((move.amount, better.amount))
        return larger <= 2 * smaller or value_of(view.hand).category < Category.TWO_PAIR
    if not move.is_draw or len(move.cards) != len(better.cards):
        return False
    made = set(telling_cards(view.hand)) if value_of(view.hand).category else None
    keeps_one = len(move.cards) == len(view.hand) - 1
    return keeps_one or (made is not None and made.isdisjoint(move.cards + better.cards))


def _amount(chips: float, sign: str) -> str:
    told = ngettext("{amount} chip", "{amount} chips", abs(round(chips)))
    return told.format(amount=f"{chips:{sign},.0f}")


def _quick_move(view: View) -> Move:
    from cardnight.draw.bots.lines import quick_move

    return quick_move(view)


def _imagine(view: View, seed: int) -> tuple[Deal, list[Move]]:
    from cardnight.draw.bots.lines import imagine

    return imagine(view, seed)


COACH: Coach[Rules, View, Move] = Coach(
    appraise=_appraise,
    label=advice_label,
    expected=_expected,
    contrast=_contrast,
    insights=_insights,
    alike=_alike,
    themes=THEMES,
    quick_move=_quick_move,
    imagine=_imagine,
    amount=_amount,
    least_cost=least_mistake,
    turn_note=_pot_odds,
    move_note=draw_chances,
)
