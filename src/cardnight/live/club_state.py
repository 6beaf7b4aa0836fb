"""A club at one moment. It never changes, so any thread may read it."""

from typing import NamedTuple

from msgspec import Struct

from cardnight.live.state import TableState
from cardnight.live.viewer import Viewer
from cardnight.store.clubs import SavedClub
from cardnight.table import Person, name_key


class Claim(NamedTuple):
    """A new phone's request to be somebody who is a member already."""

    id: int
    person: int
    token: str
    number: int  # the phone shows it, which tells it from any other that is asking


class ClubState(Struct, frozen=True, kw_only=True):
    saved: SavedClub
    people: dict[int, Person]  # its members, by id
    labelled: dict[int, Person] = {}  # the same as they are shown: a later namesake is numbered
    tables: tuple[int, ...] = ()  # the oldest first
    claims: tuple[Claim, ...] = ()
    places: dict[int, int] = {}  # by person: the table at which they hold or are promised a seat
    connected: frozenset[int] = frozenset()  # people
    watching: dict[int, int] = {}  # by person: a table that they have open, seated or not

    def table_of(self, person: int) -> int | None:
        return self.places.get(person)

    def is_here(self, person: int) -> bool:
        return person in self.connected

    def member_named(self, name: str) -> Person | None:
        """One whose name looks like that. A guest comes first, as a newcomer might be them."""
        alike = (p for p in self.people.values() if name_key(p.name) == name_key(name))
        return min(alike, key=lambda person: person.is_profile, default=None)

    def claims_for(self, viewer: Viewer, own_table: TableState | None) -> list[Claim]:
        """Those that this viewer may answer, given the table at which they have a seat.

        Whoever runs it may not in mid-round, as a yes would show the new phone a rival's cards.
        """
        people = {viewer.person_id}
        if own_table and own_table.match.turn is None and own_table.may_run(viewer):
            people.update(own_table.places)
        return [claim for claim in self.claims if viewer.at_host or claim.person in people]

    def claim_by(self, token: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.token == token), None)

    def may_start(self, viewer: Viewer) -> bool:
        """Whether they may start a table of the club's."""
        is_open_to_all = not (self.saved.host_only or self.saved.single)
        return viewer.at_host or (is_open_to_all and viewer.person_id in self.people)
