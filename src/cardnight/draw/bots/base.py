"""What every computer player shares."""

import random
from abc import ABC, abstractmethod

from cardnight.draw.bots.characters import PLAIN, Character
from cardnight.draw.bots.discards import book_draw
from cardnight.draw.events import Phase
from cardnight.draw.moves import CALL, CHECK, FOLD, Move
from cardnight.draw.opening import can_open
from cardnight.draw.view import View
from cardnight.game import check_has_moves


class BaseBot(ABC):
    """Draws by the book unless it knows better."""

    def __init__(self, seed: int | None = None, character: Character = PLAIN) -> None:
        self._rng = random.Random(seed)
        self._character = character

    def choose(self, view: View) -> Move:
        check_has_moves(view, View)
        if view.phase is Phase.DRAW:
            return self._draw(view)
        return CHECK if view.awaits_opener and not view.wagers else self._bet(view)

    def _draw(self, view: View) -> Move:
        return book_draw(view)

    @abstractmethod
    def _bet(self, view: View) -> Move: ...


def is_behind_opener(view: View) -> bool:
    """Whether a player who opened with jacks or better is still in, and this hand is less."""
    opener = view.opener
    if opener is None or opener == view.seat:
        return False
    return not (view.folded[opener] or can_open(view.hand))


def check_or_call(view: View) -> Move:
    return CALL if CALL in view.moves else CHECK


def check_or_fold(view: View) -> Move:
    return FOLD if view.to_call else check_or_call(view)


def wager_or_call(view: View, fraction_of_pot: float) -> Move:
    return view.wager(fraction_of_pot) or check_or_call(view)
