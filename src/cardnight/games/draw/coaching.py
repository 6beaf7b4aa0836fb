"""What speaks for a move in poker, from the cards, the price and the estimated equity."""

from collections.abc import Sequence

from cardnight import draw
from cardnight.draw.events import Phase
from cardnight.draw.hands import Category, telling_cards, value_of
from cardnight.draw.moves import Action, Move
from cardnight.draw.rules import Rules
from cardnight.draw.view import View
from cardnight.games.draw.odds import draw_chances, pot_odds, price_of_calling
from cardnight.games.draw.words import category_name, hand_name, move_label
from cardnight.table.spec import Coach
from cardnight.words import _
from cardnight.words.cards import cards_label

_LIVE_DRAW = 0.08  # filling an inside straight


def reason(move: Move, view: View, names: Sequence[str]) -> str:
    return _for_drawing(move, view) if move.is_draw else _for_betting(move, view)


def _for_drawing(move: Move, view: View) -> str:
    value = value_of(view.hand)
    if not move.cards:
        if value.category >= Category.STRAIGHT:
            return _("your {hand} is already made").format(hand=category_name(value.category))
        return _("standing pat suggests a straight or better")
    odds = draw.odds(view.hand, move.cards)

    def chance_of(least: int) -> float:
        return sum(n for category, n in odds.items() if category >= least) / sum(odds.values())

    improves = chance_of(value.category + 1)
    if value.category and not set(move.cards).intersection(telling_cards(view.hand)):
        return _("keeps your {hand}, and improves {chance:.0%} of the time").format(
            hand=hand_name(value), chance=improves
        )
    if (fills := chance_of(Category.STRAIGHT)) >= _LIVE_DRAW:
        return _("makes a straight or better {chance:.0%} of the time").format(chance=fills)
    return _("makes a pair or better {chance:.0%} of the time").format(
        chance=chance_of(Category.ONE_PAIR)
    )


def _for_betting(move: Move, view: View) -> str:
    equity = draw.bots.equity(view)
    ahead = equity > 1 / view.folded.count(False)
    before_the_draw = view.phase is Phase.FIRST_BETTING
    needed = price_of_calling(view)
    match move.action:
        case Action.FOLD if equity < needed:
            told = _("calling needs {needed:.0%}, and you have about {equity:.0%}")
        case Action.FOLD:
            told = _("risks no more chips")
        case Action.CALL if equity >= needed:
            told = _("the price is {needed:.0%}, and you have about {equity:.0%}")
        case Action.CALL if before_the_draw:
            told = _("pays to draw, to win more later if you improve")
        case Action.CALL:
            told = _("catches a bluff")
        case Action.CHECK if ahead:
            told = _("keeps the pot small and lets weaker hands bet")
        case Action.CHECK if before_the_draw:
            told = _("tries to reach the draw for nothing")
        case Action.CHECK:
            told = _("with about {equity:.0%}, a bet is mostly called by better hands")
        case _wager if ahead:
            told = _("your {hand} wins about {equity:.0%} of the time, so make them pay")
        case _wager if before_the_draw:
            told = _("a bluff: they may fold, and you may still improve")
        case _wager:
            told = _("a bluff: better hands may fold")
    return told.format(needed=needed, equity=equity, hand=hand_name(value_of(view.hand)))


def _label(move: Move, view: View) -> str:
    """Two discards of one size are told apart by their cards."""
    if move.cards:
        return _("Discard {cards}").format(cards=cards_label(move.cards))
    return move_label(move, view)


COACH: Coach[Rules, View, Move] = Coach(
    appraise=lambda view, seed, include: draw.bots.appraise(view, seed, include=include),
    label=_label,
    reason=reason,
    amount=lambda chips, sign: _("{amount} chips").format(amount=f"{chips:{sign},.0f}"),
    trifle=lambda rules: max(1, rules.bet / 10),
    turn_note=pot_odds,
    move_note=draw_chances,
)
