"""Poker's odds, ready to show."""

from contextlib import suppress

from cardnight import draw
from cardnight.draw.events import Phase
from cardnight.draw.moves import CALL, read_move
from cardnight.draw.pots import build_pots
from cardnight.draw.view import View
from cardnight.game import replaced
from cardnight.games.draw.words import category_name
from cardnight.refusal import Refused
from cardnight.scene import Figure, Note
from cardnight.words import _
from cardnight.words.cards import capitalised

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
    shares = (
        (_("A call must win"), price_of_calling(view)),
        (_("You win about"), draw.bots.equity(view)),
    )
    figures = (Figure(label=label, value=f"{share:.0%}", share=share) for label, share in shares)
    return Note(title=_("Pot odds"), figures=tuple(figures))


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
