"""A club at one moment. It never changes, so any thread may read it."""

from typing import NamedTuple

from msgspec import Struct

from cardnight.live.reach import Reach
from cardnight.live.state import TableState
from cardnight.live.viewer import Viewer
from cardnight.store.clubs import SavedClub
from cardnight.table import Person, name_key


class Claim(NamedTuple):
    """A new phone's request to be one of the members or, on a shared link, to become one."""

    id: int
    person: Person
    token: str
    number: int  # the phone shows it, which tells it from any other that is asking
    replaces: bool = False  # the person's other phones, which a yes then signs out
    is_away: bool = False  # its page has closed, so it waits behind the others


class ClubState(Struct, frozen=True, kw_only=True):
    saved: SavedClub
    reach: Reach = Reach()
    owner: int = 0  # the profile at the host's screen, whose phones run the club too
    owner_code: str = ""  # it makes one phone the owner's, and then another takes its place
    people: dict[int, Person]  # its members, by id
    labelled: dict[int, Person] = {}  # the same as they are shown: a later namesake is numbered
    tables: tuple[int, ...] = ()  # the oldest first
    claims: tuple[Claim, ...] = ()
    places: dict[int, int] = {}  # by person: the table at which they hold or are promised a seat
    connected: frozenset[int] = frozenset()  # people
    watching: dict[int, int] = {}  # by person: a table that they have open, seated or not

    @property
    def link(self) -> str:
        """The whole address, once the club is served."""
        return f"{self.reach.site}/{self.saved.link}/" if self.reach.site else ""

    @property
    def has_open_table(self) -> bool:
        """Whether anybody with the link may watch."""
        return self.saved.single and not self.reach.is_shared

    def is_owner(self, person: Person | None) -> bool:
        return person is not None and person.id == self.owner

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

        Any member may let in a newcomer. Whoever runs a table may answer for its people, but not
        in mid-round, as a yes would show the new phone a rival's cards.
        """
        people = {viewer.person_id}
        if own_table and own_table.match.turn is None and own_table.may_run(viewer):
            people.update(own_table.places)
        is_member = viewer.person_id in self.people
        return [
            claim
            for claim in sorted(self.claims, key=lambda claim: claim.is_away)
            if viewer.runs_club
            or (claim.person.id in people if claim.person.id in self.people else is_member)
        ]

    def claim_by(self, token: str) -> Claim | None:
        return next((claim for claim in self.claims if claim.token == token), None)

    def may_start(self, viewer: Viewer) -> bool:
        """Whether they may start a table of the club's."""
        is_open_to_all = not (self.saved.host_only or self.saved.single)
        return viewer.runs_club or (is_open_to_all and viewer.person_id in self.people)
