"""Opening the club to guests, and closing it."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from math import inf
from typing import Protocol

from cardnight import scheduler
from cardnight.live.club import Club
from cardnight.live.core import Core
from cardnight.live.setups import state_of
from cardnight.refusal import Refused
from cardnight.store import Store
from cardnight.store.clubs import OpenClub, OpenMatch
from cardnight.store.errors import HeldElsewhere, Warn
from cardnight.words import Problem, _

SECONDS_BETWEEN_TRIES = 2.0  # at a table whose match another copy has open


class Host(Protocol):
    """The server that guests connect to."""

    site: str  # what the link begins with
    warnings: list[str]  # to show beside the link

    def start(
        self, bind: str | None, port: int | None, last: tuple[str | None, int | None]
    ) -> tuple[str, int]:
        """Returns the address and the port once guests can join. `last` are the club's last."""

    def stop(self) -> None: ...

    def addresses(self) -> list[str]:
        """Those of this machine that it could listen on."""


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

    @property
    def link(self) -> str:
        """The whole address, or nothing while no club is hosted."""
        host, club = self.host, self.now.club
        return f"{host.site}/{club.saved.link}/" if host and club else ""

    def open_club(self, bind: str | None = None, port: int | None = None) -> None:
        """The main club, as it was left. A single hosted table closes, and can be resumed."""
        with self._hosting:
            if (club := self.now.club) and not club.saved.single:
                return
            self.close_club()
            opened = self._store.claim_club()
            self._host_club(opened, lambda: self._restore(opened.tables, quietly=False), bind, port)

    def listen_on(self, address: str) -> None:
        """Move to another of the machine's addresses. If that fails, it stays where it was."""
        with self._hosting:
            last = self._ask_club(lambda club: club.state.saved).result()
            self._stop_listening()
            try:
                self._listen(address, None)
            except (Problem, Refused):
                self._listen(last.address, None)
                raise

    def close_club(self) -> None:
        """Its tables wait until it is opened again."""
        with self._hosting:
            if club := self.now.club:
                self._ask_club(_hold_tables).result()
                self._stop_listening()
                self._ask_club(self._put_away).result()
                self._store.release_club(club.saved.id)

    def _host_club(
        self,
        opened: OpenClub,
        set_tables: Callable[[], object],
        bind: str | None = None,
        port: int | None = None,
    ) -> None:
        """Its tables are set before it listens, so that returning guests find their seats."""
        self._loop.ask(lambda: setattr(self, "_club", Club(opened, self._tables))).result()
        try:
            set_tables()
            self._listen(bind, port)
        except BaseException:
            self.close_club()
            raise

    def _listen(self, bind: str | None, port: int | None) -> None:
        last, host = self._ask_club(lambda club: club.state.saved).result(), self._make_host()
        asked = bind or self.bind, self.port if port is None else port
        address, port = host.start(*asked, (last.address, last.port))
        self.host = host
        self._ask_club(lambda club: club.save(address=address, port=port)).result()

    def _stop_listening(self) -> None:
        host, self.host = self.host, None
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


def _add_tables(found: list[OpenMatch], club: Club) -> None:
    for opened in found:
        club.add_table(state_of(opened), opened.key)


def _hold_tables(club: Club) -> None:
    """So that nothing is dealt to those who happen to be disconnected last."""
    for table in club.tables:
        table.held_until = inf
        table.touch()
