"""A club's tables, and who is at which. Only the club's thread comes here."""

import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from cardnight.control.actor import Job
from cardnight.control.club.state import (
    HOURS_BETWEEN_EVENINGS,
    MAX_TABLES,
    ClubState,
    ClubTable,
    Register,
    SavedClub,
    SavedTable,
)
from cardnight.control.controller import Controller
from cardnight.control.guests import Guests, Visitor
from cardnight.control.kept import Kept
from cardnight.control.keys import Keys, new_token
from cardnight.games import GAMES
from cardnight.refusal import Refused
from cardnight.scene import commands
from cardnight.store import Store, notation
from cardnight.store.club_file import ClubFile
from cardnight.store.errors import Warn
from cardnight.store.settings import saved_rules
from cardnight.table import Setup, Table
from cardnight.words import Problem, _

_SECONDS_WORTH_SAVING = 600  # of `Register.last_played`
_written = lru_cache(MAX_TABLES)(notation.write_setup)  # asked of every table after every job


class LiveClub:
    def __init__(
        self, store: Store, warn: Warn, pause: float, post: Callable[[Job], object]
    ) -> None:
        self._store, self._pause, self._post = store, pause, post
        # While the database is out of reach, the tables would seem gone, and be dropped for good.
        store.count()
        store.check_readable()
        self._file = ClubFile(SavedClub, warn)
        self._present: dict[Visitor, Controller] = {}
        saved = self._file.saved or SavedClub(Keys(new_token()), Register())
        self.now = ClubState(guests=Guests(saved.keys), register=saved.register)
        for each in saved.tables:
            try:
                self._add(each.number, self._restored(each), each.skipped)
            except (Problem, Refused) as problem:
                warn(_("One of the club's tables is gone. {problem}").format(problem=problem))
        self._send_to_lobby(lambda number: number not in self.now.tables)
        self.freshen()

    def change(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)

    def register(self, **changes: Any) -> None:
        self.change(register=replace(self.now.register, **changes))

    def change_keys(self, **changes: Any) -> None:
        self.change(guests=self.now.guests.with_keys(**changes))

    def open_table(self, setup: Setup, kept: Kept) -> int:
        table = self._store.start(setup)
        table.keep_hosting(kept.written_with(Keys(new_token())))
        number = self.now.register.tables_ever + 1
        self.register(tables_ever=number)
        self._add(number, table)
        return number

    def end_table(self, number: int) -> None:
        table = self.now.tables[number]
        table.controller.send(commands.End()).result()
        table.controller.close()
        self.register(lines=self.now.register.lines + table.lines)
        self.change(tables={n: each for n, each in self.now.tables.items() if n != number})
        self._send_to_lobby(lambda at: at == number)

    def end_evening(self) -> None:
        for number in list(self.now.tables):
            self.end_table(number)
        self._begin_evening()

    def keep_control(self, wanted: bool) -> None:
        self.register(host_only=wanted)
        for table in self.now.tables.values():
            table.controller.let_run(None if wanted else "").result()

    def move(self, token: str, number: int | None) -> None:
        """To a table, or with None to the lobby. A table ends when its last player leaves."""
        whereabouts = self.now.register.whereabouts
        if (last := whereabouts.get(token)) == number:
            return
        others = {other: at for other, at in whereabouts.items() if other != token}
        self.register(whereabouts=others if number is None else others | {token: number})
        if last is not None:
            table = self.now.tables[last].controller
            # The host may set up tables for others, one after another.
            set_up = token == self.now.register.host_token and table.now.is_untouched
            table.replace_token(token, None).result()
            if not (table.now.tokens or last in others.values() or set_up):
                self.end_table(last)
        self.bring_in_visitors()

    def seat(self, token: str) -> None:
        """At the table that they are at, even if their phone is not connected just now."""
        club = self.now
        table, number = club.table_of(token), club.guests.keys.seat_of(token)
        if table is not None and number is not None:
            table.seat(token, club.register.people[number]).result()

    def bring_in_visitors(self, insisting: bool = True) -> None:
        """Have every table know of the pages that are at it, and of no others."""
        club = self.now
        due = {v: table for v in club.guests.visitors if (table := club.table_of(v.token))}
        for visitor, table in self._present.items():
            if due.get(visitor) is not table:
                table.see_out(visitor)
        for visitor, table in due.items():
            if self._present.get(visitor) is not table:
                table.welcome(visitor, insisting).result()
        self._present = due

    def close_to_guests(self) -> None:
        """The host's own screen stays."""
        for table in self.now.tables.values():
            table.controller.close_to_guests().result()
        self._present = {}
        staying = tuple(visitor for visitor in self.now.guests.visitors if visitor.is_host)
        self.change(guests=replace(self.now.guests, visitors=staying))

    def freshen(self) -> None:
        """When somebody comes in: rules may have been saved, and it may be another evening."""
        rules = {
            game.key: [
                *((preset, "") for preset in game.presets.values()),
                *((each, name) for name, each in saved_rules(game).items()),
            ]
            for game in GAMES
        }
        self.change(rules=rules)
        if time.time() - self.now.register.last_played > HOURS_BETWEEN_EVENINGS * 3600:
            self._begin_evening()

    def tidy(self) -> None:
        """After every job."""
        self.bring_in_visitors()
        club = self.now
        claims = {
            number: by
            for number, by in club.claims.items()
            if by in club.guests.visitors and number in club.register.people
        }
        if claims != club.claims:
            self.change(claims=claims)
        tables = tuple(_saved(number, table) for number, table in club.tables.items())
        self._file.write(SavedClub(club.guests.keys, club.register, tables))

    def close(self) -> None:
        self.tidy()
        for table in self.now.tables.values():
            table.controller.close()
        self._file.close()

    def _add(self, number: int, table: Table, skipped: int = 0) -> None:
        table.in_a_club = True
        controller = Controller(table, self._store, self._pause)
        self.change(tables=self.now.tables | {number: ClubTable(controller, skipped)})
        last = _news(controller)

        def follow() -> None:
            """On the table's thread."""
            nonlocal last
            if (news := _news(controller)) != last:
                played, last = news[0] != last[0], news
                self._post(lambda: self._take_news(played))

        controller.subscribe(follow)

    def _take_news(self, played: bool) -> None:
        if played and time.time() - self.now.register.last_played > _SECONDS_WORTH_SAVING:
            self.register(last_played=time.time())
        self.change()  # a new state, so that the lobby is drawn again

    def _begin_evening(self) -> None:
        club = self.now
        tables = {
            number: replace(table, skipped=len(table.controller.now.ledger))
            for number, table in club.tables.items()
        }
        self.register(lines=(), last_evening=club.ledger, last_played=time.time())
        self.change(tables=tables)

    def _restored(self, saved: SavedTable) -> Table:
        with suppress(Problem) if saved.setup else nullcontext():
            table = self._store.resume(saved.match or 0, even_if_over=True)
            if Keys.read(table.journal.hosting).link == saved.link:
                return table
            table.close()
        if saved.setup is None:
            raise Problem(_("There is no match {id} in the history.").format(id=saved.match))
        table = self._store.start(notation.read_setup(saved.setup))
        table.keep_hosting(saved.hosting.encode())
        return table

    def _send_to_lobby(self, leaving: Callable[[int], bool]) -> None:
        whereabouts = self.now.register.whereabouts.items()
        self.register(whereabouts={token: at for token, at in whereabouts if not leaving(at)})


def _news(table: Controller) -> tuple[object, ...]:
    """What the lobby shows of a table, and what is saved of it. The rounds played come first."""
    now = table.now
    return len(now.ledger), table.id, table.keys, now.kept, table.setup


def _saved(number: int, table: ClubTable) -> SavedTable:
    controller, now = table.controller, table.controller.now
    saved = SavedTable(number, controller.id, controller.keys.link, table.skipped)
    if now.match.rounds:
        return saved
    hosting = now.kept.written_with(controller.keys).decode()
    return replace(saved, setup=_written(controller.setup), hosting=hosting)
