"""The shorter ways of typing a move of poker, beside the text that the engine reads."""

from cardnight.cards import plain_text
from cardnight.draw.events import Phase
from cardnight.draw.view import View
from cardnight.games.draw.typed_bets import read_bet
from cardnight.games.draw.typed_draws import read_draw
from cardnight.table.spec import Typed
from cardnight.words import _


def read_typed(typed: str, view: View) -> Typed:
    return (read_draw if view.phase is Phase.DRAW else read_bet)(plain_text(typed), view)


def typing_help() -> list[tuple[str, str]]:
    return [
        ("c, call, check", _("Call, or check if there is no bet.")),
        ("b 20, bet 20", _("Bet that much. half, pot and all are amounts too.")),
        ("r 60, raise by 40", _("Raise to that much in all, or by that much.")),
        ("f, fold", _("Fold.")),
        ("1 2, 7c 4h, K Q", _("Mark cards and see your chances. Enter discards them.")),
        ("d 1 2, keep 3 4 5", _("Discard at once, unless it could mean other cards.")),
        ("s, stand", _("Keep all five cards.")),
    ]
