"""Gathering what has changed, to be saved in one transaction."""

from typing import TYPE_CHECKING

from cardnight.store import Store
from cardnight.store.clubs import Changes
from cardnight.store.people import SignOut
from cardnight.table import Person

if TYPE_CHECKING:
    from cardnight.live.table import LiveTable


class Saver:
    """Only the room's thread changes it."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.changes = Changes()  # all but the matches, which their tables give at the last moment
        self.tables: dict[int, LiveTable] = {}  # those touched since they were last published
        self.finished_with: list[str] = []  # the keys of matches to release after the save
        self._people_by_token: dict[str, Person] = {}

    def save(self) -> None:
        changes, self.changes = self.changes, Changes()
        changes.matches += filter(None, (table.take_unsaved() for table in self.tables.values()))
        if changes != self.changes:
            self.store.save(changes)
        if changes.people or changes.signed_out or changes.tokens:
            stale = {*changes.signed_out, *(person.id for person in changes.people)}
            self._people_by_token = {
                token: person
                for token, person in self._people_by_token.copy().items()
                if person.id not in stale and token not in changes.tokens
            }
        while self.finished_with:
            self.store.release(self.finished_with.pop())

    def sign_out(self, person: int, why: SignOut) -> None:
        """All of their tokens stop working, including any that is not saved yet."""
        tokens = self.changes.tokens.items()
        self.changes.tokens = {token: owner for token, owner in tokens if owner != person}
        self.changes.signed_out[person] = why

    def person_with_token(self, token: str) -> Person | None:
        """For any thread. An answer that a save overtakes goes into a cache no longer in use."""
        cache = self._people_by_token
        if token and token not in cache and (person := self.store.person_with_token(token)):
            cache[token] = person
        return cache.get(token)
