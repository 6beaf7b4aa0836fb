"""Whoever is learning, and what lessons and puzzles may know of them."""

from collections.abc import Callable

from msgspec import Struct

from cardnight.game import Rules
from cardnight.games import GAMES
from cardnight.store import Store
from cardnight.table import Game, Player


class Student(Struct, frozen=True, kw_only=True, eq=False):
    store: Store
    player: Player  # as they sit at an exercise's table
    name: str | None  # of their profile. A guest has none, and nothing is stored for them.
    rules_of: Callable[[Game], Rules]  # those in force
    changed: Callable[[], None]  # from any thread: have their page drawn again
    # Each by its game and key. They stand in for a guest's store, or for one that has failed.
    finished_lessons: set[tuple[Game, str]] = set()
    # What lasts only as long as their visit, under keys of its owner's choosing.
    memory: dict[object, object] = {}

    @property
    def last_played(self) -> Game:
        return next((summary.game for summary in self.store.history(1)), GAMES[0])
