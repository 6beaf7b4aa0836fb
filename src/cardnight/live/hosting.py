"""Opening the club to guests, and closing it."""

import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from math import inf

from cardnight import scheduler
from cardnight.live.awake import Awake
from cardnight.live.club import Club
from cardnight.live.core import Core
from cardnight.live.reach import Host, Place, Reach, Way
from cardnight.live.setups import state_of
from cardnight.refusal import Refused
from cardnight.store import Store
from cardnight.store.clubs import OpenClub, OpenMatch
from cardnight.store.errors import HeldElsewhere, Warn
from cardnight.words import Problem, _

SECONDS_BETWEEN_TRIES = 2.0  # at a table whose match another copy has open
SECONDS_BETWEEN_LOOKS = 2.0  # at the machine's addresses, the tunnel, and who is playing


def before_sharing() -> str:
    """What the host must be told before a tunnel starts."""
    return _(
        "The link will work from anywhere. Everybody who uses it plays through the servers of "
        "Cloudflare, which can read their names and cards, and whose terms apply."
    )


class Hosting(Core):
    """Its public methods wait, so they are not for the room's thread or its listeners."""

    def __init__(self, store: Store, warn: Warn, make_host: Callable[[], Host]) -> None:
        super().__init__(store, warn)
        self.host: Host | None = None
        # What the command line asked for. They are used whenever hosting starts.
        self.bind: str | None = None
        self.port: int | None = None
        self._make_host = make_host
        self._hosting = threading.RLock()  # no guest's request takes it, as `stop` waits for those
        self._stopped = threading.Event()  # each host has its own

    @property
    def link(self) -> str:
        """The whole address, or nothing while no club is hosted."""
        return club.link if (club := self.now.club) else ""

    def open_club(self) -> None:
        """The main club, as it was left. A single hosted table closes, and can be resumed."""
        with self._hosting:
            if (club := self.now.club) and not club.saved.single:
                return
            self.close_club()
            opened = self._store.claim_club()
            self._host_club(opened, lambda: self._restore(opened.tables, quietly=False))

    def listen_on(self, address: str) -> None:
        """Move to another of the machine's addresses. If that fails, it stays where it was."""
        with self._hosting:
            if self.host:
                self.host.move(address)
                self._follow_host()

    def share(self, wanted: bool) -> None:
        """Start or stop the tunnel for friends elsewhere. The club's `reach` shows how it goes."""
        with self._hosting:
            if self.host:
                self.host.share(wanted)
                self._follow_host()

    def share_and_wait(self) -> None:
        """Until the tunnel is open. Raises `Problem` if it fails."""
        self.share(True)
        while (reach := self._follow_host()) and reach.way is Way.OPENING:
            time.sleep(0.1)
        if reach and reach.failure:
            raise Problem(reach.failure)

    def close_club(self) -> None:
        """Its tables wait until it is opened again."""
        with self._hosting:
            if club := self.now.club:
                self._ask_club(_hold_tables).result()
                self._stop_listening()
                self._ask_club(self._put_away).result()
                self._store.release_club(club.saved.id)

    def _host_club(self, opened: OpenClub, set_tables: Callable[[], object]) -> None:
        """Its tables are set before it listens, so that returning guests find their seats."""
        self._loop.ask(lambda: setattr(self, "_club", Club(opened, self._tables))).result()
        try:
            set_tables()
            host = self._make_host()
            host.start(self.bind, self.port, Place(opened.saved.address, opened.saved.port))
            self.host, self._stopped = host, threading.Event()
            self._follow_host()
        except BaseException:
            self.close_club()
            raise
        scheduler.start_thread("watch", partial(self._watch, self._stopped))

    def _watch(self, stopped: threading.Event) -> None:
        awake = Awake()
        while not stopped.wait(SECONDS_BETWEEN_LOOKS):
            self._attempt(self._look_at_host)
            self._attempt(lambda: awake.follow(self.now))
        awake.release()

    def _look_at_host(self) -> None:
        """The host may be at a table, and is told there of what they did not bring about."""
        with self._hosting:
            before, reach = self.now.club, self._follow_host()
        if not (before and reach):
            return
        if reach.failure and not before.reach.failure:
            self._warn(reach.failure)
        elif reach.way is Way.NETWORK and reach.site != before.reach.site:
            self._warn(_("This machine has a new address, so the link has changed."))

    def _follow_host(self) -> Reach | None:
        with self._hosting:
            if self.host is None or (club := self.now.club) is None:
                return None
            if (reach := self.host.follow()) != club.reach:
                self._ask_club(partial(_reach_by, reach)).result()
            return reach

    def _stop_listening(self) -> None:
        host, self.host = self.host, None
        self._stopped.set()
        if host is not None:
            host.stop()

    def _put_away(self, club: Club) -> None:
        club.follow_clock()
        for table in club.tables:
            self._tables.close(table)
        self._club = None

    def _restore(self, tables: Iterable[int], quietly: bool) -> None:
        """One whose match another copy has open is tried again, for as long as the club is open."""
        club, found, busy = self._club, [], []
        for table in tables:
            try:
                found.append(self._store.open_table(table))
            except HeldElsewhere as problem:
                busy.append(table)
                if not quietly:
                    told = _("One of the club's tables will return later. {problem}")
                    self._warn(told.format(problem=problem))
            except (Problem, Refused) as problem:
                told = _("One of the club's tables is gone. {problem}")
                self._warn(told.format(problem=problem))
        self._ask_club(partial(_add_tables, found)).result()
        if busy:
            again = partial(scheduler.PAGES.submit, self, partial(self._restore_later, club, busy))
            scheduler.call_later(SECONDS_BETWEEN_TRIES, again)

    def _restore_later(self, club: Club | None, tables: list[int]) -> None:
        with self._hosting, suppress(Refused):  # the room has closed
            if self._club is club:
                self._restore(tables, quietly=True)


def _reach_by(reach: Reach, club: Club) -> None:
    if reach.way is Way.NETWORK and reach.site != club.state.reach.site:
        club.change(claims=())  # a yes would give somebody's place to a page that is cut off
    club.change(reach=reach)
    club.save(address=reach.place.address, port=reach.place.port)


def _add_tables(found: list[OpenMatch], club: Club) -> None:
    for opened in found:
        club.add_table(state_of(opened), opened.key)


def _hold_tables(club: Club) -> None:
    """So that nothing is dealt to those who happen to be disconnected last."""
    for table in club.tables:
        table.held_until = inf
        table.touch()
