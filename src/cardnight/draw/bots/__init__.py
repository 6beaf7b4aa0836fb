"""Computer players."""

from collections.abc import Callable

from cardnight.draw.bots.baselines import AlwaysAllIn, AlwaysCall, Random, TightNeverBluffs
from cardnight.draw.bots.easy import Easy
from cardnight.draw.bots.normal import Normal
from cardnight.draw.moves import Move
from cardnight.draw.view import View
from cardnight.game import Bot, check_bot

_MAKERS: dict[str, Callable[[int | None], Bot[View, Move]]] = {
    "easy": Easy,
    "normal": Normal,
    "hard": Normal,
    "expert": Normal,
    "random": Random,
    "always-call": AlwaysCall,
    "always-all-in": AlwaysAllIn,
    "tight-never-bluffs": TightNeverBluffs,
}
NAMES = tuple(_MAKERS)


def bot(
    name: str = "normal", seed: int | None = None, seconds: float | None = None
) -> Bot[View, Move]:
    """A computer player for one seat. `seconds` caps its thinking for each move."""
    check_bot(name, NAMES, seconds)
    return _MAKERS[name](seed)
