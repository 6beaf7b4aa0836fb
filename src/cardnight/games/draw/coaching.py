"""Poker's coach. What needs NumPy is imported when first used, to keep it off the launch path."""

from collections.abc import Sequence

from cardnight import draw
from cardnight.draw.dealing import Deal
from cardnight.draw.hands import telling_cards, value_of
from cardnight.draw.moves import FOLD, Move
from cardnight.draw.rules import Rules
from cardnight.draw.view import View
from cardnight.game import Appraisal
from cardnight.games.draw.odds import chance_of_winning, draw_chances, pot_odds
from cardnight.games.draw.words import move_label
from cardnight.scene import Insight
from cardnight.table import TableView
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


def _appraise(table: TableView[Rules, View], include: Move | None) -> list[Appraisal]:
    assert table.round is not None
    return draw.bots.appraise(table.round, include=include)


def _contrast(better: Appraisal, worse: Appraisal, view: View, names: Sequence[str]) -> Contrast:
    from cardnight.games.draw import bet_reasons, draw_reasons

    reasons = draw_reasons if better.move.is_draw else bet_reasons
    contrast: Contrast = reasons.contrast(better.move, worse.move, view, names)
    return contrast


def _insights(view: View, names: Sequence[str]) -> tuple[Insight, ...]:
    from cardnight.games.draw.insights import insights

    return insights(view, names)


def _expected(appraisal: Appraisal, view: View) -> str:
    """The chance that they fold is kept apart from the chance of the best hand."""
    from cardnight.draw.bots.reads import reads_of
    from cardnight.games.draw.bet_facts import Purpose, all_can_fold, purpose_of

    move, result = appraisal.move, _amount(appraisal.value, "+z")
    if move == FOLD or (view.awaits_opener and not move.is_wager):  # there may be no showdown
        return result
    told = _("{result}, best hand {best}")
    if move.is_draw:
        chance = appraisal.chance
        best = chance_label(chance) if move.cards else chance_of_winning(chance, view)
        return told.format(result=result, best=best)
    answer = reads_of(view).answer_to(move)
    if purpose_of(move, view) is Purpose.BLUFF:
        told = _("{result}, a bluff: they fold {folds}, best hand if called {best}")
    elif move.is_wager and all_can_fold(view):
        told = _("{result}, they fold {folds}, best hand if called {best}")
    elif move.is_wager:
        told = _("{result}, best hand if called {best}")
    best = chance_of_winning(answer.best_if_called, view)
    return told.format(result=result, folds=chance_label(answer.all_fold), best=best)


def _alike(move: Move, better: Move, view: View) -> bool:
    """A second size is worth showing only beside a wager for value, and if it is far from it.

    Draws are alike if they differ only in which kickers they keep, or which one card.
    """
    from cardnight.games.draw.bet_facts import Purpose, purpose_of

    if move.is_wager and better.is_wager:
        smaller, larger = sorted((move.amount, better.amount))
        return larger <= 2 * smaller or purpose_of(better, view) is not Purpose.VALUE
    if not move.is_draw or len(move.cards) != len(better.cards):
        return False
    made = set(telling_cards(view.hand)) if value_of(view.hand).category else None
    keeps_one = len(move.cards) == len(view.hand) - 1
    return keeps_one or (made is not None and made.isdisjoint(move.cards + better.cards))


def _amount(chips: float, sign: str) -> str:
    return _("{amount} chips").format(amount=f"{chips:{sign},.0f}")


def _label(move: Move, view: View) -> str:
    """Two discards of one size are told apart by their cards."""
    if move.cards:
        return _("Discard {cards}").format(cards=cards_label(move.cards))
    return move_label(move, view)


def _quick_move(view: View) -> Move:
    from cardnight.draw.bots.lines import quick_move

    return quick_move(view)


def _imagine(view: View, seed: int) -> tuple[Deal, list[Move]]:
    from cardnight.draw.bots.lines import imagine

    return imagine(view, seed)


COACH: Coach[Rules, View, Move] = Coach(
    appraise=_appraise,
    label=_label,
    expected=lambda appraisal, table: _expected(appraisal, table.dealt_round),
    contrast=lambda better, worse, table: _contrast(better, worse, table.dealt_round, table.names),
    insights=lambda table: _insights(table.dealt_round, table.names),
    alike=_alike,
    themes=THEMES,
    quick_move=_quick_move,
    imagine=_imagine,
    amount=_amount,
    least_cost=lambda rules: max(1, rules.bet / 10),
    turn_note=lambda table: pot_odds(table.dealt_round),
    move_note=draw_chances,
)
