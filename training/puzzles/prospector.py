"""What the miner asks of a game, and the test that a searched answer must pass."""

import random
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import asdict, replace

from cardnight.cards import Cards
from cardnight.game import Appraisal
from cardnight.table import Game

Search = list[Appraisal]  # best first

TRIERS = ("easy", "normal", "hard")  # their mistakes show what is tempting, and what is hard

_STANDARD_ERRORS = 3
_AS_GOOD = 1 / 4  # of the margin


class Solution(NamedTuple):
    appraisals: Search
    sound: int  # how many of those solve the puzzle
    proved: bool = False


class Prospector:
    game: Game
    levels: Sequence[str] = ("normal", "hard", "hard")  # of the bots that play up to a position
    most_of_a_kind: int
    most_plain_of_a_kind: int  # of the puzzles that `normal` solves
    rough_errors: float  # standard errors, by which an answer must lead to be searched deeply

    def table(self, rng: random.Random) -> tuple[int, tuple[int, ...]]:
        """How many seats, and their wallets."""
        raise NotImplementedError

    def is_promising(self, hands: Sequence[Cards]) -> bool:
        """Whether a deal is worth playing."""
        return True

    def favourite(self, view: Any) -> Any:
        """The likely answer at a glance; None if it is no puzzle."""
        raise NotImplementedError

    def kind(self, view: Any, answer: Any) -> Hashable:
        """Only so many puzzles of each kind are kept, so that they are varied."""
        raise NotImplementedError

    def solution(self, view: Any, favourite: Any) -> Solution | None:
        """If a rough search and two deep ones all find the same answers, far ahead."""
        rough = self.screen(view, favourite)
        expected = answers(rough, self.margin(view, rough[0]), self.rough_errors)
        if not expected or not self.agrees(view, expected):
            return None
        searches = []
        for seed in (1, 2):
            deep = self.search(view, rough, seed)
            if not deep or not _alike(answers(deep, self.margin(view, deep[0])), expected):
                return None
            searches.append(deep)
        found = averaged(*searches)
        sound = answers(found, self.margin(view, found[0]))
        is_clear = _alike(sound, expected) and self.agrees(view, sound)
        return Solution(found, len(sound)) if is_clear else None

    def refutations(self, state: Any, wrong: Sequence[Any]) -> tuple[str, ...]:
        """The reply that is proved to beat each of those moves, where there are such proofs."""
        return ()

    def margin(self, view: Any, best: Appraisal) -> float:
        """The least by which an answer must lead."""
        raise NotImplementedError

    def screen(self, view: Any, favourite: Any) -> Search:
        """A rough search of every move."""
        raise NotImplementedError

    def search(self, view: Any, rough: Search, seed: int) -> Search:
        """A deep search, of the same moves."""
        raise NotImplementedError

    def agrees(self, view: Any, sound: set[Any]) -> bool:
        """Whether what else is known of the position bears these answers out."""
        raise NotImplementedError


def answers(search: Search, margin: float, errors: float = _STANDARD_ERRORS) -> set[Any]:
    """The best move and those as good, if it leads every other widely; otherwise nothing.

    Beside a bet, one of another size is an answer too, unless it trails widely.
    """
    best = search[0]
    sound = {each.move for each in search if best.value - each.value <= _AS_GOOD * margin}
    close = {
        each.move for each in search if best.value - each.value < max(margin, errors * each.error)
    }
    sizes = {move for move in close if is_wager(move) and is_wager(best.move)}
    is_clear = close <= sound | sizes and close == {each.move for each in search[: len(close)]}
    return close if is_clear and len(close) < len(search) else set()


def averaged(*searches: Search) -> Search:
    numbers = [{each.move: asdict(each) for each in search} for search in searches]

    def mean(each: Appraisal) -> Appraisal:
        names = [name for name, value in asdict(each).items() if isinstance(value, float)]
        totals = {name: sum(search[each.move][name] for search in numbers) for name in names}
        return replace(each, **{name: round(n / len(numbers), 3) for name, n in totals.items()})

    return sorted(map(mean, searches[0]), key=lambda each: -each.value)


def _alike(moves: set[Any], others: set[Any]) -> bool:
    """They may differ in the sizes of a bet."""
    return {is_wager(move) or move for move in moves} == {is_wager(move) or move for move in others}


def is_wager(move: Any) -> bool:
    return getattr(move, "is_wager", False)
