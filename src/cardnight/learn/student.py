"""Whoever is learning, and which cards they may see."""

from msgspec import Struct

from cardnight.store import Store
from cardnight.table import Match, NewPlayer
from cardnight.table.people import Person


class Student(Struct, frozen=True):
    store: Store
    person: Person
    at_host: bool = False  # they are at the host's own screen, and not on a phone

    def may_see_all(self, match: Match) -> bool:
        """The host's screen may see every hand. A phone may only if nobody else was a person."""
        later = (change.player for change in match.changes if isinstance(change, NewPlayer))
        people = {each.person for each in (*match.first_setup.players, *later) if not each.is_bot}
        return self.at_host or people == {self.person.id}
