"""Poker's odds, ready to show."""

from contextlib import suppress

from cardnight import draw
from cardnight.cards import Rank
from cardnight.draw.events import Phase
from cardnight.draw.hands import Category, Value, value_of
from cardnight.draw.moves import read_move
from cardnight.draw.view import View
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


def chance_of_winning(estimate: float, view: View) -> str:
    """Only a royal flush is sure not to be beaten."""
    proved = value_of(view.hand) == Value(Category.STRAIGHT_FLUSH, (Rank.ACE,))
    return chance_label(1 if proved else estimate, proved)


def _chance(label: str, share: float) -> Figure:
    """A long shot is given as `1 in 16,215`, never rounded to nothing."""
    one_in = _("1 in {count:,}").format(count=round(1 / share))
    return Figure(label=label, value=f"{share:.1%}" if share >= _LONG_SHOT else one_in, share=share)
