"""What the miner asks of a game, and the test that a puzzle's answer must pass."""

import random
from collections.abc import Hashable, Sequence
from typing import Any, Protocol

from cardnight.game import Appraisal
from cardnight.table import Game

Search = list[Appraisal]  # best first

_STANDARD_ERRORS = 3
_AS_GOOD = 1 / 4  # of the margin


class Prospector(Protocol):
    game: Game
    levels: Sequence[str]  # of the bots that play up to a position
    most_of_a_kind: int

    def table(self, rng: random.Random) -> tuple[int, tuple[int, ...]]:
        """How many seats, and their wallets."""

    def favourite(self, view: Any, tries: Sequence[Any]) -> Any:
        """The likely answer at a glance, given the levels' tries; None if it is no puzzle."""

    def kind(self, view: Any, answer: Any) -> Hashable:
        """Only so many puzzles of each kind are kept, so that they are varied."""

    def margin(self, view: Any, best: Appraisal) -> float:
        """The least by which an answer must lead."""

    def screen(self, view: Any, answer: Any) -> Search:
        """A rough search of every move."""

    def search(self, view: Any, rough: Search, seed: int) -> Search:
        """A deep search, of the same moves."""

    def agrees(self, view: Any, sound: Sequence[Any]) -> bool:
        """Whether what else is known of the position bears these answers out."""

    def is_proved(self, view: Any, move: Any) -> bool: ...


def answers(search: Search, margin: float, errors: float = _STANDARD_ERRORS) -> set[Any]:
    """The best move and those as good, if they lead every other widely; otherwise nothing.

    A bet of another size is neither an answer nor a rival, unless it trails widely.
    """
    best = search[0]
    sound = {each.move for each in search if best.value - each.value <= _AS_GOOD * margin}
    close = {
        each.move for each in search if best.value - each.value < max(margin, errors * each.error)
    }
    sizes = {move for move in close if _is_wager(move) and _is_wager(best.move)}
    return close if close <= sound | sizes and len(close) < len(search) else set()


def _is_wager(move: Any) -> bool:
    return getattr(move, "is_wager", False)
