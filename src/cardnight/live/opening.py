"""Starting tables, and taking saved ones up again."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from cardnight.learn.exercise import Exercise
from cardnight.live import absence, dealing, ending, seating, setups
from cardnight.live.club import MAX_TABLES, new_token
from cardnight.live.commands import check_may_run
from cardnight.live.hosting import Hosting
from cardnight.live.reach import Host
from cardnight.live.setups import state_of
from cardnight.live.state import Message, Venue
from cardnight.live.table import LiveTable
from cardnight.live.viewer import Viewer
from cardnight.refusal import Reason, Refused
from cardnight.store import Store, notation
from cardnight.store.clubs import Ending, OpenClub, OpenMatch, SavedClub
from cardnight.store.errors import OpenHere, Warn
from cardnight.table import Match, Setup
from cardnight.table.people import new_id
from cardnight.words import N_, Problem, _

T = TypeVar("T")


class Opening(Hosting):
    """Its public methods wait, and return the id of an open table.

    They load matches and take locks on the caller's thread, so that no move waits for that.
    """

    def __init__(self, store: Store, warn: Warn, make_host: Callable[[], Host]) -> None:
        super().__init__(store, warn, make_host)
        self._tables.carry_out_ending = self._carry_out_ending

    def start(
        self,
        setup: Setup,
        viewer: Viewer,
        for_friends: bool = False,
        replacing: int = 0,
        at_once: bool = True,
    ) -> int:
        """A new match. With guests' seats or `for_friends` it is hosted: in the club, or alone.

        The table that it is `replacing` ends, and those who were at it sit down at the new one.
        If that must wait for the round in progress, the old table's id is returned.
        """
        old = self._table_for(replacing, viewer) if replacing else None
        if old is not None:
            check_may_run(old.now, viewer)
        if viewer.at_host:
            setup = self._store.with_people(setup)
        club = self.now.club
        must_wait = old and old.now.is_hosted and old.now.match.turn is not None and not at_once
        if not (for_friends or setup.has_guests or must_wait):
            setups.check_private(setup, viewer)
            if old and old.now.is_hosted and not viewer.at_host:
                raise Refused(Reason.HOST_ONLY)
            return self._open_private(self._begin(setup, viewer, old), viewer, old)
        if club and not club.saved.single:
            self._check_may_start(viewer, old)
        elif not viewer.at_host:
            raise Refused(Reason.HOST_ONLY)
        hosted = self._for_hosting(setup, viewer)
        if old and old.now.is_hosted:
            old.ask(partial(self._ask_to_end, old, viewer, at_once, setup)).result()
            return old.successor or old.id
        opened = self._begin(hosted, viewer, old)
        if club is None or club.saved.single:
            return self._host_alone(opened, old)
        return self._handing_over(opened, partial(self._start_in_club, opened, setup, viewer, old))

    def resume(self, match_id: int | None, viewer: Viewer) -> int:
        """That match, or else the viewer's latest unfinished one. A hosted one is hosted again."""
        if match_id is None:
            match_id = self._store.match_to_resume(None if viewer.at_host else viewer.identity)
        for table in self.now.tables.values():
            if table.match_id == match_id and self._may_see(viewer, table):
                return table.id
        if not (viewer.at_host or self._store.took_part(viewer.identity, match_id)):
            raise Refused(Reason.NO_SUCH_TABLE)
        if viewer.at_host and self._store.is_a_guests_own(match_id):
            told = _("Match {id} is a guest's own, so only their phone can resume it.")
            raise Problem(told.format(id=match_id))
        opened = self._store.resume(match_id)
        club = opened.table.club if opened.table else None
        if club is None and not opened.match.setup.has_guests:
            return self._open_private(opened, viewer)
        if viewer.at_host and (club is None or club != self._store.main_club()):
            return self._host_alone(opened)
        self._store.release(opened.key)  # the club takes it up with its other tables
        if viewer.at_host:
            self.open_club()
        return self._table_for(opened.table.id if opened.table else 0, viewer).id

    def reopen(self, table_id: int, viewer: Viewer) -> int:
        """Raises `Refused` unless the viewer may see it. A private one that has closed opens."""
        if table_id in self.now.tables or viewer.person is None:
            return self._table_for(table_id, viewer).id
        try:
            opened = self._store.open_table(table_id)
        except Problem as problem:
            if table_id in self.now.tables:  # another of their screens has just opened it
                return self._table_for(table_id, viewer).id
            raise Refused(Reason.NO_SUCH_TABLE) from problem
        return self._open_private(opened, viewer)

    def practise(self, match: Match, viewer: Viewer) -> int:
        """A practice match that has begun, as `Replay.play_from` makes."""
        setups.check_private(match.setup, viewer)
        return self._open_private(self._store.adopt(match), viewer)

    def start_exercise(self, exercise: Exercise, viewer: Viewer) -> int:
        """On a table that is not saved, and that only this viewer may see."""
        state = replace(
            state_of(OpenMatch("", exercise.start)), exercise=exercise, student=viewer.id
        )
        return self._loop.ask(lambda: self._tables.add(state, None, viewer).id).result()

    def making_way(self, work: Callable[[], T], viewer: Viewer) -> T:
        """Do something in the store, closing any private table that holds what it needs.

        The host's single table closes too. A table of the main club never does.
        """
        while True:
            try:
                return work()
            except OpenHere as problem:
                table = next((t for t in self.now.tables.values() if t.key == problem.key), None)
                if table and table.now.venue is Venue.SINGLE and viewer.at_host:
                    self.close_club()
                elif table and not table.now.is_hosted:
                    self._loop.ask(partial(self._tables.close, table)).result()
                else:
                    raise

    def _begin(self, setup: Setup, viewer: Viewer, old: LiveTable | None) -> OpenMatch:
        """A match that is being replaced ends first if the new one may need its wallets."""
        if old and old.now.match.uses_wallets and old.now.match.setup.local_seats:
            old.ask(partial(ending.end_match, old)).result()
        return self.making_way(partial(self._store.begin, setup), viewer)

    def _handing_over(self, opened: OpenMatch, job: Callable[[], LiveTable]) -> int:
        """The room's thread gives the match a table. If that is refused, it is released."""
        try:
            return self._loop.ask(job).result().id
        except (Refused, Problem):
            if not any(table.key == opened.key for table in self.now.tables.values()):
                self._store.release(opened.key)
            raise

    def _open_private(self, opened: OpenMatch, viewer: Viewer, old: LiveTable | None = None) -> int:
        state = state_of(opened)
        people = filter(None, map(self._store.person, state.places))
        state = replace(state, is_a_guests_own=any(not person.is_profile for person in people))

        def add() -> LiveTable:
            was_hosted = opened.table is not None and opened.table.club is not None
            if was_hosted or not (state.is_own_screen(viewer) or state.has_place(viewer)):
                raise Refused(Reason.NO_SUCH_TABLE)
            self._end_replaced(old)
            table = self._tables.add(state, opened.key, viewer)
            dealing.deal_unasked(table)
            return table

        return self._handing_over(opened, add)

    def _host_alone(self, opened: OpenMatch, old: LiveTable | None = None) -> int:
        """In the club that it had, or else in a new one, of which it is the only table."""
        state, known = state_of(opened), opened.table.club if opened.table else None

        def add() -> LiveTable:
            self._end_replaced(old)
            table = self._open_club().add_table(state, opened.key)
            dealing.deal_unasked(table)
            return table

        with self._hosting:
            try:
                if (club := self.now.club) and not club.saved.single:
                    raise Problem(_("That match has a link of its own. Close the club first."))
                self.close_club()
                fresh = OpenClub(SavedClub(new_id(), new_token(), single=True), [], [])
                claimed = self._store.claim_club(known) if known else fresh
            except Problem:
                self._store.release(opened.key)
                raise
            self._host_club(claimed, partial(self._handing_over, opened, add))
        return state.id

    def _for_hosting(self, setup: Setup, viewer: Viewer) -> Setup:
        if (club := self.now.club) and not club.saved.single:
            return setups.for_the_club(setup, viewer)
        return setups.for_a_single_table(setup, viewer)

    def _ask_to_end(
        self, table: LiveTable, viewer: Viewer, at_once: bool, setup: Setup | None = None
    ) -> None:
        """`setup` is of the game that is to follow."""
        check_may_run(table.state, viewer)
        asked = Ending(viewer.person_id, viewer.runs_club)
        if setup is not None:
            people = tuple(player.person for player in setup.players)
            asked = replace(asked, setup=notation.write_setup(setup), people=people)
        if ending.ask(table, asked, at_once):
            self._carry_out_ending(table)

    def _carry_out_ending(self, old: LiveTable) -> None:
        """If the game that was to follow cannot begin, the table stays."""
        asked = old.state.ending
        if asked is None or asked.setup is None:
            self._tables.end(old)
            return
        old.change(ending=None)
        if not (asked.by_host or asked.asker in old.state.places):
            raise Problem(_("Whoever chose the next game has left, so this one goes on."))
        person = self._store.me() if asked.by_host else self._store.person(asked.asker or 0)
        viewer = Viewer(id=0, person=person, at_host=asked.by_host)
        setup = notation.with_people(notation.read_setup(asked.setup), asked.people)
        if old.state.match.uses_wallets and old.state.match.setup.local_seats:
            ending.end_match(old)  # the new match may need them
            self._saver.save()
        opened = self._store.begin(self._for_hosting(setup, viewer))
        self._start_in_club(opened, setup, viewer, old)

    def _check_may_start(self, viewer: Viewer, old: LiveTable | None) -> None:
        club = self._open_club().state
        if viewer.person is None:
            raise Refused(Reason.NAME_NEEDED)
        if not club.may_start(viewer):
            raise Refused(Reason.HOST_ONLY)
        if old is None and len(club.tables) >= MAX_TABLES:
            raise Refused(Reason.TOO_MANY_TABLES, limit=MAX_TABLES)
        self._store.check_storage(viewer.person.id)

    def _start_in_club(
        self, opened: OpenMatch, asked: Setup, viewer: Viewer, old: LiveTable | None
    ) -> LiveTable:
        """People take the seats that `asked` gave them, or else open ones, or else watch."""
        club = self._open_club()
        if club.is_ending:
            raise ending.evening_is_ending()
        state = replace(state_of(opened), options=setups.options_for_the_club(asked, viewer))
        wanted = {player.person: seat for seat, player in enumerate(asked.players)}
        sits = viewer.person and (viewer.person_id in wanted or not viewer.at_host)
        company = [viewer.person] if viewer.person and sits else []
        if old is not None and old.state.is_hosted:
            options = replace(old.state.options, bot_level=state.options.bot_level)
            # Its moments go on from the old table's, so that no late move counts at this one.
            state = replace(state, options=options, rematches=old.state.rematches + 1)
            members = club.state.people
            here_first = sorted(old.state.places, key=lambda id: id not in old.state.connected)
            company += [
                members[id] for id in here_first if id in members.keys() - {viewer.identity}
            ]
        self._end_replaced(old)
        table = club.add_table(state, opened.key)
        for person in sorted(company, key=lambda person: person.id not in wanted):
            seat = wanted.get(person.id, seating.seat_for(table.state, person))
            if seat in table.state.open_seats:
                club.sit(table, person, seat)
        if old is not None and old.state.is_hosted:
            old.successor = table.id
            absence.carry_over(old, table)
            unseated = old.state.places.keys() - table.state.places
            told = Message(N_("The new game has no seat for you, so you are watching."))
            old.tell_screens((v for v in old.state.viewers if v.person_id in unseated), told)
        if table.state.has_place(viewer):
            table.change(starter=viewer.person_id)
        is_alone = len(table.state.people) < 2 and not table.state.open_seats
        if is_alone and table.state.venue is Venue.CLUB:
            dealing.deal(table, asking=table.state.people)
        else:
            dealing.deal_unasked(table)
        return table

    def _end_replaced(self, old: LiveTable | None) -> None:
        if old is not None and not old.closing:
            self._tables.end(old)
