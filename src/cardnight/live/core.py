"""The room's thread at work: after each batch of jobs it saves, and only then publishes."""

import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from cardnight.live.club import Club
from cardnight.live.club_state import ClubState
from cardnight.live.loop import Job, Loop, Timer, message_about
from cardnight.live.open_tables import OpenTables
from cardnight.live.saving import Saver
from cardnight.live.table import LiveTable
from cardnight.live.timers import wake
from cardnight.live.viewer import Viewer
from cardnight.refusal import Reason, Refused
from cardnight.store import Store
from cardnight.store.errors import Warn
from cardnight.table import Match, Person
from cardnight.words import Problem, _

T = TypeVar("T")

SECONDS_BETWEEN_SAVES = 1.0  # while the store is behind

_CATCHING_UP = 0  # the key of that timer, which is no table's id


class RoomState(NamedTuple):
    club: ClubState | None
    tables: Mapping[int, LiveTable]  # all that are open, private ones included
    viewers: Mapping[int, Viewer]


class Core:
    """What every part of the room shares."""

    def __init__(self, store: Store, warn: Warn) -> None:
        self.now = RoomState(None, {}, {})  # as it was last saved and published
        # It is called on the room's thread, so it must only hand work on. Practice is left out.
        self.on_match_end: Callable[[Match], object] = lambda match: None
        self._store, self._warn = store, warn
        self._listeners: list[Callable[[], None]] = []
        self._club: Club | None = None
        self._saver = Saver(store)
        self._was_behind = False
        self._loop = Loop(partial(self._attempt, self._commit), self._wake)
        self._tables = OpenTables(self._loop, self._saver)
        self._loop.ask(self._catch_up)

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` on the room's thread at the club's news. The result stops that.

        That is any change of its people, places, tables or claims, and each finished round.
        """
        self._listeners.append(listener)
        return partial(self._listeners.remove, listener)

    def person_with_token(self, token: str) -> Person | None:
        """It is quick, and any thread may ask."""
        with suppress(Problem):  # the store has closed
            return self._saver.person_with_token(token)
        return None

    def _may_see(self, viewer: Viewer, table: LiveTable) -> bool:
        """A single table may be watched without giving a name, unless its link is shared."""
        now, club = table.now, self.now.club
        if viewer.token and viewer.person:
            signed_in = self.person_with_token(viewer.token)
            if signed_in is None or signed_in.id != viewer.person.id:
                return False
        if not now.is_hosted:
            return now.is_own_screen(viewer) or (now.has_place(viewer) and not now.exercise)
        if club is None:
            return False
        return viewer.at_host or club.has_open_table or viewer.person_id in club.people

    def _table_for(self, id: int, viewer: Viewer) -> LiveTable:
        """Raises `Refused` unless it is open and the viewer may see it."""
        table = self.now.tables.get(id)
        if table is None or not self._may_see(viewer, table):
            raise Refused(Reason.NO_SUCH_TABLE)
        return table

    def _ask_club(self, job: Callable[[Club], T]) -> Future[T]:
        return self._loop.ask(lambda: job(self._open_club()))

    def _open_club(self) -> Club:
        if self._club is None:
            raise Problem(_("The club is closed."))
        return self._club

    def _commit(self) -> None:
        """It goes round again only if a listener's fault must be told at its table."""
        while True:
            self._tables.follow()
            if self._club:
                self._attempt(self._club.follow)
            self._attempt(self._saver.save)
            self._publish()
            if not self._saver.tables:
                return

    def _publish(self) -> None:
        touched, self._saver.tables = self._saver.tables, {}
        ended = [table.state.match for table in touched.values() if table.has_just_ended]
        changed = [table for table in touched.values() if table.publish()]
        before, club = self.now.club, self._club.state if self._club else None
        self.now = RoomState(club, self._tables.by_id, self._tables.viewers)
        for table in changed:  # only now, so that whoever finds one closed finds its successor too
            table.closed = table.closing
        for listener in list(self._listeners) if club is not before else ():
            self._attempt(listener)
        for table in changed:
            table.call_listeners()
        for match in ended:
            if match.rounds and not match.setup.practice:
                self._attempt(partial(self.on_match_end, match))

    def _wake(self, slept: float) -> None:
        for table in self._tables.by_id.values():
            self._attempt(partial(wake, table, slept))

    def _catch_up(self) -> None:
        """A match that began while the store was behind may have another number afterwards."""
        timer = Timer(time.monotonic() + SECONDS_BETWEEN_SAVES, self._catch_up)
        self._loop.set_timer(_CATCHING_UP, timer)
        if self._club:
            self._attempt(self._club.follow_clock)
        was_behind, self._was_behind = self._was_behind, self._store.behind
        if self._was_behind:
            self._attempt(self._store.catch_up)
        if was_behind or self._was_behind:
            self._tables.touch(*self._tables.by_id)

    def _attempt(self, job: Job) -> None:
        """A fault is told to the host. If this thread died, its futures would never be settled."""
        try:
            job()
        except Exception as error:
            with suppress(Exception):
                self._warn(str(message_about(error)))
