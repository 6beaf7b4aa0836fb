"""Poker's computer players. docs/draw-bots.md tells how they work and how strong they are.

What needs NumPy is imported when it is first used, to keep it off the launch path.
"""

from collections.abc import Callable

from cardnight.draw.bots.baselines import AlwaysAllIn, AlwaysCall, Random, TightNeverBluffs
from cardnight.draw.bots.characters import CHARACTERS, PLAIN, Character
from cardnight.draw.bots.easy import Easy
from cardnight.draw.bots.normal import Normal
from cardnight.draw.moves import Move
from cardnight.draw.rules import Rules
from cardnight.draw.view import View
from cardnight.game import LEVELS, Bot, check_bot, without_numpy

_SIMPLE: dict[str, Callable[[int | None, Character], Bot[View, Move]]] = {
    "easy": Easy,
    "normal": Normal,
    "random": Random,
    "always-call": AlwaysCall,
    "always-all-in": AlwaysAllIn,
    "tight-never-bluffs": TightNeverBluffs,
}
NAMES = tuple(dict.fromkeys([*LEVELS, *_SIMPLE]))


def bot(
    name: str = "normal", seed: int | None = None, seconds: float | None = None
) -> Bot[View, Move]:
    """A computer player for one seat. `seconds` caps its thinking for each move."""
    return bot_in_character(name, None, seed, seconds)


def bot_in_character(
    level: str, character: str | None, seed: int | None = None, seconds: float | None = None
) -> Bot[View, Move]:
    """As `bot`, with one of `CHARACTERS`. The baselines take no notice of it."""
    leaning = CHARACTERS[character] if character else PLAIN
    seed, seconds = without_numpy((seed, seconds))
    check_bot(level, NAMES, seed, seconds)
    if level in _SIMPLE:
        return _SIMPLE[level](seed, leaning)
    from cardnight.draw.bots.learners import Expert, Hard

    return (Hard if level == "hard" else Expert)(seed, leaning, seconds)


def least_mistake(rules: Rules) -> float:
    """In chips. The judge cannot tell moves apart more finely than this."""
    return max(1, rules.bet / 4)
