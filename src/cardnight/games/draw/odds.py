"""Poker's odds, ready to show."""

from contextlib import suppress

from cardnight import draw
from cardnight.cards import Rank
from cardnight.draw.events import Phase
from cardnight.draw.hands import Category, Value, value_of
from cardnight.draw.moves import CALL, read_move
from cardnight.draw.pots import build_pots
from cardnight.draw.view import View
from cardnight.game import replaced
from cardnight.games.draw.words import category_name
from cardnight.refusal import Refused
from cardnight.scene import Figure, Note
from cardnight.words import _
from cardnight.words.cards import capitalised
from cardnight.words.numbers import chance_label

_LONG_SHOT = 0.001


def draw_chances(view: View, move: str) -> Note | None:
    """The exact chance of each final hand that a discard can bring, best first."""
    with suppress(Refused):  # the move's own preview says why
        if view.phase is Phase.DRAW and (thrown := read_move(move).cards):
            odds = draw.odds(view.hand, thrown)
            figures = (
                _chance(capitalised(category_name(category)), count / sum(odds.values()))
                for category, count in reversed(odds.items())
            )
            return Note(title=_("Your chances"), figures=tuple(figures))
    return None


def pot_odds(view: View) -> Note | None:
    """What a call must win to break even, and what it wins against the others' likely hands."""
    if CALL not in view.moves or not view.to_call:
        return None
    price, equity = price_of_calling(view), draw.bots.equity(view)
    figures = (
        Figure(label=_("A call must win"), value=chance_label(price), share=price),
        Figure(label=_("You win about"), value=chance_of_winning(equity, view), share=equity),
    )
    return Note(title=_("Pot odds"), figures=figures)


def chance_of_winning(estimate: float, view: View) -> str:
    """Only a royal flush is sure not to be beaten."""
    proved = value_of(view.hand) == Value(Category.STRAIGHT_FLUSH, (Rank.ACE,))
    return chance_label(1 if proved else estimate, proved)


def price_of_calling(view: View) -> float:
    """The call as a share of the pots that the caller could then win."""
    seat, call, put_in = view.turn, view.to_call, view.betting.put_in
    if seat is None or not call:
        return 0
    pots = build_pots(replaced(put_in, seat, put_in[seat] + call), view.folded)
    return call / sum(pot.amount for pot in pots if seat in pot.seats)


def _chance(label: str, share: float) -> Figure:
    """A long shot is given as `1 in 16,215`, never rounded to nothing."""
    one_in = _("1 in {count:,}").format(count=round(1 / share))
    return Figure(label=label, value=f"{share:.1%}" if share >= _LONG_SHOT else one_in, share=share)
