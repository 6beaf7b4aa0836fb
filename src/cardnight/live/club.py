"""An open club: its tables, who sits at which, and its evenings."""

import secrets
from typing import Any

from msgspec.structs import replace

from cardnight.live import absence, ending, seating
from cardnight.live.club_state import ClubState
from cardnight.live.evenings import LastDeal
from cardnight.live.open_tables import OpenTables
from cardnight.live.state import TableState, Venue
from cardnight.live.table import LiveTable
from cardnight.refusal import Reason, Refused
from cardnight.store.clubs import Ending, NewEvening, OpenClub
from cardnight.table import Person, distinct_names
from cardnight.table.people import new_id

MAX_PEOPLE = 250
MAX_TABLES = 60

_SECONDS_WORTH_SAVING = 60  # of a change in the time of the last deal
_OLD_LINKS_KEPT = 20


class Club:
    """Only the room's thread comes here."""

    def __init__(self, opened: OpenClub, tables: OpenTables) -> None:
        self.state = ClubState(saved=opened.saved, people={p.id: p for p in opened.people})
        self.open_tables, self.saver = tables, tables.saver
        self.change(owner=self.saver.store.me().id, owner_code=new_token())
        self.pairing_codes: dict[str, tuple[Person, float]] = {}  # each with when it lapses
        self._news: dict[int, tuple[object, ...]] = {}  # what was last published of each table
        self._last_deal = LastDeal(opened.saved.last_played)
        self.save()
        self._relabel()
        self.end_stale_evening()
        self.count_connected()

    @property
    def tables(self) -> list[LiveTable]:
        return [table for table in self.open_tables.by_id.values() if table.state.is_hosted]

    def change(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def save(self, **changes: Any) -> None:
        """Change what is saved of the club."""
        self.change(saved=replace(self.state.saved, **changes))
        changed = self.saver.changes
        changed.clubs = [club for club in changed.clubs if club.id != self.state.saved.id]
        changed.clubs.append(self.state.saved)

    # Tables and seats.

    def add_table(self, state: TableState, key: str) -> LiveTable:
        """While a saved table was out of reach, its people may have gone or sat down elsewhere."""
        saved = self.state.saved
        gone = [
            person
            for person, seat in state.places.items()
            if not state.match.setup.players[seat].is_local
            and (person not in self.state.people or self.table_of(person))
        ]
        venue = Venue.SINGLE if saved.single else Venue.CLUB
        state = replace(state, club=saved.id, venue=venue, host_only=saved.host_only)
        table = self.open_tables.add(state, key)
        table.evening_for_deal = self._evening_for_deal
        self._relabel()
        if state.match.rounds and not saved.evening:
            self._leave_overnight(table)
        for person in gone:
            seating.leave(table, person)
        return table

    def table_of(self, person: int) -> LiveTable | None:
        return next((table for table in self.tables if person in table.state.places), None)

    def sit(self, table: LiveTable, person: Person, seat: int | None = None) -> None:
        """They give up any seat at another table."""
        self.end_stale_evening()
        last = self.table_of(person.id)
        person = self.state.people.get(person.id, person)  # who may just have been renamed
        self.add_member(person)
        seating.sit(table, self.state.labelled[person.id], seat)
        if last not in (None, table):
            seating.leave(last, person.id)

    def leave(self, person: int) -> None:
        """A seat at the host's own screen is kept."""
        self.end_stale_evening()
        table = self.table_of(person)
        if table and table.state.places[person] not in table.state.match.setup.local_seats:
            seating.leave(table, person)

    def add_member(self, person: Person) -> None:
        people = self.state.people
        if people.get(person.id) == person:
            return
        if person.id not in people and len(people) >= MAX_PEOPLE and not person.is_profile:
            raise Refused(Reason.TOO_MANY_PEOPLE, limit=MAX_PEOPLE)
        self.saver.changes.people.append(person)
        self.set_members(people | {person.id: person})

    def set_members(self, people: dict[int, Person]) -> None:
        self.change(people=people)
        self.save(members=tuple(people))
        self._relabel()

    def _relabel(self) -> None:
        """Whoever plays at a single table's own screen came first. The store numbers alike."""
        players = (player for table in self.tables for player in table.state.match.setup.players)
        names = {player.person: player.name for player in players if player.is_local}
        names |= {id: person.name for id, person in self.state.people.items()}
        labels = dict(zip(names, distinct_names(names.values()), strict=True))
        before, people = self.state.labelled, self.state.people
        self.change(labelled={id: replace(each, name=labels[id]) for id, each in people.items()})
        for id, person in self.state.labelled.items():
            if person != before.get(id, person) and (table := self.table_of(id)):
                seating.rename(table, person)

    def keep_control(self, wanted: bool) -> None:
        self.save(host_only=wanted)
        for table in self.tables:
            table.change(host_only=wanted)

    def renew_link(self) -> None:
        saved = self.state.saved
        self.save(link=new_token(), old_links=(*saved.old_links, saved.link)[-_OLD_LINKS_KEPT:])
        self.change(claims=(), owner_code=new_token())

    # Evenings.

    @property
    def is_ending(self) -> bool:
        """Whether its evening waits only for the rounds in progress."""
        return any(table.state.ending and table.state.ending.evening for table in self.tables)

    def end_evening(self, at_once: bool) -> None:
        for table in self.tables:
            if ending.ask(table, Ending(by_host=True, evening=True), at_once):
                self.open_tables.end(table)
        if not self.tables:
            self.save(evening=0)

    def call_off_ending(self) -> None:
        for table in self.tables if self.is_ending else ():
            ending.call_off(table)

    def end_stale_evening(self) -> None:
        if self.state.saved.evening and self._last_deal.is_long_ago:
            self.save(evening=0)
            for table in self.tables:
                self._leave_overnight(table)

    def _leave_overnight(self, table: LiveTable) -> None:
        """One that was to end after its round ends now."""
        if table.state.ending:
            table.change(ending=None)
            self.open_tables.end(table)
        else:
            absence.leave_overnight(table)

    def follow_clock(self) -> None:
        """A jump of the machine's clock is saved, or a restart would take it for a break."""
        self.end_stale_evening()
        saved, last_played = self.state.saved, self._last_deal.by_the_clock
        if saved.evening and abs(last_played - saved.last_played) > _SECONDS_WORTH_SAVING:
            self.save(last_played=last_played)

    def _evening_for_deal(self) -> int:
        """The one that a round dealt now belongs to. The first deal begins it."""
        self.end_stale_evening()
        self._last_deal.renew()
        saved, now = self.state.saved, self._last_deal.by_the_clock
        if not saved.evening:
            evening = NewEvening(new_id(), saved.id, now)
            self.saver.changes.evenings.append(evening)
            self.save(evening=evening.id, last_played=now)
        self.follow_clock()
        return self.state.saved.evening

    # Keeping its state up to date.

    def count_connected(self) -> None:
        here = [v for v in self.open_tables.viewers.values() if v.person and v.connected]
        connected, hosted = frozenset(v.identity for v in here), {table.id for table in self.tables}
        watching = {v.identity: table for v in here for table in v.tables & hosted}
        if (connected, watching) != (self.state.connected, self.state.watching):
            self.change(connected=connected, watching=watching)

    def follow(self) -> None:
        """After each batch of jobs. A move is no news, unless it ends a round."""
        places_changed = False
        for table in self.saver.tables.values():
            if table.state.club != self.state.saved.id:
                continue
            before, news = self._news.pop(table.id, ()), _news_of(table)
            if not table.closing:
                self._news[table.id] = news
            elif table.state.ending and table.state.ending.evening and not self.tables:
                self.save(evening=0)
            if news != before:
                places_changed |= news[:1] != before[:1]
                self.change()
        if places_changed:
            tables = self.tables
            places = {person: table.id for table in tables for person in table.state.places}
            self.change(tables=tuple(table.id for table in tables), places=places)


def new_token() -> str:
    return secrets.token_urlsafe(16)


def _news_of(table: LiveTable) -> tuple[object, ...]:
    """What the club's pages show of a table. Who is at it comes first."""
    now, match = table.state, table.state.match
    places = None if table.closing else now.places
    pacing = now.ending, match.turn is None
    return places, match.setup.players, match.finished_rounds, match.over, now.options, *pacing
