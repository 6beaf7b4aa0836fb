"""What speaks for a move in poker, from the cards, the price and the estimated equity."""

from cardnight import draw
from cardnight.coach.odds import price_of_calling
from cardnight.draw.events import Phase
from cardnight.draw.hands import Category, telling_cards, value_of
from cardnight.draw.moves import Action, Move
from cardnight.draw.view import View
from cardnight.table import TableView
from cardnight.words import _
from cardnight.words.draw import category_name, hand_name

_LIVE_DRAW = 0.08  # filling an inside straight


def reason(move: Move, table: TableView) -> str:
    view: View = table.round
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
