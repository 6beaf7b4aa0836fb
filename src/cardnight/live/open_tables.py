"""All the tables that are open, and who is looking at each."""

import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

from cardnight.live import absence, ending
from cardnight.live.coaching import AdviceLimit
from cardnight.live.loop import Loop
from cardnight.live.saving import Saver
from cardnight.live.state import TableState, Venue
from cardnight.live.table import LiveTable
from cardnight.live.timers import Timers
from cardnight.live.viewer import Viewer
from cardnight.scene.settings import Settings

MAX_PRIVATE_TABLES = 8  # of one person, exercises included; one more closes their oldest


class OpenTables:
    """Only the room's thread comes here. `by_id` and `viewers` are replaced, never changed."""

    def __init__(self, loop: Loop, saver: Saver) -> None:
        self.saver = saver
        self.by_id: dict[int, LiveTable] = {}
        self.viewers: dict[int, Viewer] = {}
        self._loop = loop
        self.carry_out_ending: Callable[[LiveTable], None] = self.end  # the room can change games
        self._timers: dict[int, Timers] = {}
        self._openers: dict[int, int] = {}  # of private tables, the oldest first
        self._viewers_at: defaultdict[int, set[int]] = defaultdict(set)  # by table
        self._screens_of: defaultdict[int, set[int]] = defaultdict(set)  # by person
        self._advice_limit = AdviceLimit()
        self._hosts_pause = Settings().pause

    def add(self, state: TableState, key: str | None, opener: Viewer | None = None) -> LiveTable:
        """`opener` is given for a private table."""
        table = LiveTable(state, key, self._loop, self.saver)
        table.change(since=time.monotonic())
        table.visited = state.venue is Venue.CLUB and bool(state.places)
        end_table = partial(self.carry_out_ending, table)
        self._timers[table.id] = Timers(table, self._advice_limit, end_table)
        self.by_id = self.by_id | {table.id: table}
        if opener is not None:
            self._openers[table.id] = opener.identity
            own = [id for id, who in self._openers.items() if who == opener.identity]
            if len(own) > MAX_PRIVATE_TABLES:
                self.close(self.by_id[own[0]])
        return table

    def close(self, table: LiveTable) -> None:
        """Its match can be resumed."""
        if not table.closing:
            table.closing = True
            table.touch()
            self.saver.finished_with += filter(None, [table.key])
            self.by_id = {id: each for id, each in self.by_id.items() if each is not table}
            self._openers.pop(table.id, None)
            self._timers.pop(table.id).follow()  # which stops its bots and its coach
            self._loop.set_timer(table.id, None)

    def close_all(self) -> None:
        for table in self.by_id.values():
            self.close(table)

    def end(self, table: LiveTable) -> None:
        """End its match for good, and clear it away."""
        if table.state.ending:
            ending.tell_of_end(table, table.state.ending)
        ending.end_match(table)
        self.saver.changes.ended_tables.append(table.id)
        self.close(table)

    def set_viewer(self, id: int, viewer: Viewer | None) -> None:
        """With None, it has gone. The caller touches any club table at which it has a seat."""
        before = self.viewers.get(id)
        self.viewers = _with(self.viewers, id, viewer)
        for each, wanted in ((before, False), (viewer, True)):
            if each is not None:
                _mark(self._screens_of, each.identity, id, wanted)
                for table in each.tables:
                    _mark(self._viewers_at, table, id, wanted)
                    self.touch(table)
        if viewer is None:
            return
        for table in viewer.tables & self.by_id.keys():
            self.by_id[table].visited = True
        if viewer.at_host and viewer.settings.pause != self._hosts_pause:
            self._hosts_pause = viewer.settings.pause
            self.touch(*self.by_id)

    def touch(self, *tables: int) -> None:
        for table in tables:
            if table in self.by_id:
                self.by_id[table].touch()

    def follow(self) -> None:
        """After each batch of jobs, for the tables that it has touched and no others."""
        for table in list(self.saver.tables.values()):
            if not table.closing:
                self._loop.set_timer(table.id, None)
                table.attempt(partial(self._follow, table))

    def _follow(self, table: LiveTable) -> None:
        self._find_viewers(table)
        if ending.is_given_up(table.state):
            ending.end_match(table)
        now = table.state
        in_view = [viewer for viewer in now.viewers if table.id in viewer.tables]
        if now.venue is Venue.PRIVATE and table.visited and not in_view:
            self.close(table)
        elif table.visited and _is_abandoned(now) and not any(v.connected for v in in_view):
            self.end(table)
        else:
            pauses = (viewer.settings.pause for viewer in in_view if not viewer.instant)
            table.pause = self._hosts_pause if now.is_hosted else max(pauses, default=0)
            self._loop.set_timer(table.id, self._timers[table.id].follow())

    def _find_viewers(self, table: LiveTable) -> None:
        now = table.state
        ids = set(self._viewers_at.get(table.id, ()))
        for person in now.places if now.is_hosted else ():
            ids.update(self._screens_of.get(person, ()))
        if (viewers := tuple(self.viewers[id] for id in sorted(ids))) != now.viewers:
            table.change(viewers=viewers)
            if now.is_deserted:  # nobody has been waiting
                table.change(since=time.monotonic())
            for seat in now.people:
                if table.state.is_watching(seat) and not now.is_watching(seat):
                    absence.tell_what_was_missed(table, seat)


def _is_abandoned(now: TableState) -> bool:
    """Whether its last player has left. One that the host has set up for others waits for them."""
    was_used = now.starter or now.match.rounds or now.rematches
    return now.venue is Venue.CLUB and bool(was_used) and not now.places


def _with(before: dict[int, Any], key: int, value: Any) -> dict[int, Any]:
    after = before | {key: value}
    if value is None:
        del after[key]
    return after


def _mark(index: defaultdict[int, set[int]], key: int, member: int, wanted: bool) -> None:
    (index[key].add if wanted else index[key].discard)(member)
    if not index[key]:
        del index[key]
