"""The saved matches and profiles, and the tables that add to them."""

import os
import threading
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from msgspec.structs import replace

from cardnight.draw.rules import WALLET
from cardnight.store import matches, profiles, records, settings, statistics
from cardnight.store.claims import Claims
from cardnight.store.database import Database, Unavailable
from cardnight.store.endings import Ending, ending_of, free_wallets
from cardnight.store.files import write_whole
from cardnight.store.home import home, outside
from cardnight.store.journal import Journal
from cardnight.store.matches import Entry
from cardnight.store.notation import at
from cardnight.store.trouble import Warn, cause
from cardnight.table import Game, Match, Setup, Table, new_match
from cardnight.table.history import Profile, Statistics, Summary
from cardnight.words import Problem, _

T = TypeVar("T")


class Library:
    """Any thread may use it, and `warn` may be called on any. What it refuses is a `Problem`.

    A table of its own that holds a match or a wallet is closed when another needs it; one in
    another running copy is not, and the newcomer is refused.
    """

    def __init__(self, warn: Warn) -> None:
        self._warn = warn
        self._database = Database(home(), warn)
        self._tables: list[tuple[Table, Claims]] = []
        self._seating = threading.RLock()

    @property
    def saving(self) -> bool:
        """Whether the player may be told that their match is saved."""
        return not (self._database.obstacle or self._database.last_write_failed)

    def start(self, setup: Setup) -> Table:
        """A new match. At poker, the people here bring their wallets and leave any other table."""
        self._sweep()
        with self._seating, self._claims() as claims:
            names = _spenders(setup)
            endings = free_wallets(self._database, claims, names)
            if names:
                setup = replace(setup, wallets=self._wallets(setup, endings))
            table = self._begin(claims, new_match(setup), endings)
        self._tell_of(endings)
        return table

    def rematch(self, table: Table) -> Table:
        """A new match for the same players. The old table is closed, unless this is refused."""
        again = self.start(table.setup.rematch())
        table.close()
        return again

    def adopt(self, match: Match) -> Table:
        """A table for a practice match that has begun, as `Replay.play_from` makes."""
        if not match.setup.practice:
            raise ValueError("only practice can be adopted: other matches use wallets")
        with self._seating, self._claims() as claims:
            return self._begin(claims, match, [])

    def resume(self, id: int | None = None) -> Table:
        """That match, or else the last unfinished one, where it was left."""
        if id is None:
            if (latest := self.latest_unfinished()) is None:
                self.check_readable()
                raise Problem(_("There is no unfinished match to resume."))
            id = latest.id
        with self._seating, self._claims() as claims:
            entry = self._entry(id)
            claims.match(entry)
            match = self.load(id)
            if self.summary(id).imported:
                only = _("Match {id} was imported, so it can be replayed but not resumed.")
                raise Problem(only.format(id=id))
            if self.summary(id).finished:
                raise Problem(_("Match {id} is over. It can be replayed.").format(id=id))
            for name in _spenders(match.setup):
                claims.wallet(name)
            return self._table(Journal(self._database, claims, entry, match, []), match)

    def latest_unfinished(self, game: Game | None = None) -> Summary | None:
        return self._database.read(lambda db: matches.latest_unfinished(db, game))

    def history(self, limit: int | None = None, offset: int = 0) -> list[Summary]:
        """The last played or imported comes first."""
        most = -1 if limit is None else limit
        return self._database.read(lambda db: matches.history(db, most, offset))

    def count(self) -> int:
        return self._database.read(matches.count)

    def summary(self, id: int) -> Summary:
        return self._find(lambda db: matches.summary(db, id))

    def load(self, id: int) -> Match:
        return self._find(lambda db: matches.load(db, id))

    def open(self, id_or_file: str) -> Match:
        """A number is a match of the history; anything else is a record, which is not stored."""
        typed = unicodedata.normalize("NFKC", id_or_file).strip().removeprefix("#")
        if typed.isdecimal() and len(typed) < 20:
            return self.load(int(typed))
        return records.read_record(outside(id_or_file), self._warn)[0]

    def delete(self, id: int) -> None:
        """Its rounds leave the statistics. Wallets keep what was won and lost."""
        with self._brief_claims() as claims:
            entry = self._entry(id)
            claims.match(entry)
            at_stake = self._database.read(lambda db: matches.holds_wallets(db, id))
            endings = [ending_of(self._database, entry)] if at_stake else []
            self._remove(claims, endings, lambda db: matches.delete(db, entry.token))
            claims.discard(entry.token)
        self._tell_of(endings)

    def export(self, id: int, path: str | Path) -> None:
        """Write its finished rounds as a record, and warn if one in progress is left out."""
        target, match = outside(path), self.load(id)
        with at(_("Match {id}").format(id=id)):
            data = records.write_record(match, self.summary(id).when)
        try:
            write_whole(target, data)
        except (OSError, ValueError) as error:
            failed = _("Cannot write {file}: {cause}.")
            raise Problem(failed.format(file=target, cause=cause(error))) from error
        if match.turn is not None:
            self._warn(_("The round in progress is left out, so that its cards stay hidden."))

    def import_file(self, path: str | Path) -> int:
        """Add a record to the history, unless it is there. It changes no wallet or statistic."""
        match, played = records.read_record(outside(path), self._warn)
        token = records.fingerprint(match)
        return self._database.write_for_good(
            lambda db: (
                matches.numbered(db, token) or matches.save(db, token, match, played, imported=True)
            )
        )

    def profiles(self) -> list[Profile]:
        return self._database.read(profiles.every)

    def profile(self, name: str) -> Profile | None:
        return self._database.read(lambda db: profiles.find(db, name))

    def delete_profile(self, name: str) -> None:
        """Forget a person's wallet and statistics. Their matches stay in the history."""
        if (profile := self.profile(name)) is None:
            self.check_readable()
            raise statistics.no_profile(name)
        with self._brief_claims() as claims:
            endings = free_wallets(self._database, claims, [profile.name])
            self._remove(claims, endings, lambda db: profiles.delete(db, name))
        settings.forget_regular(self._warn, profile.name)
        self._tell_of(endings)

    def statistics(self, name: str) -> Statistics:
        return self._find(lambda db: statistics.statistics(db, name))

    def hosting(self, id: int) -> bytes | None:
        return self._database.read(lambda db: matches.hosting(db, id))

    def keep_hosting(self, id: int, data: bytes) -> None:
        """Keep the web host's private tokens with a match. They are never exported."""
        try:
            self._database.write(lambda db: matches.keep_hosting(db, id, data))
        except Unavailable as problem:
            self._database.warn_unsaved(str(problem))

    def check_readable(self) -> None:
        """Refuse if there is a database that cannot be read, as when it is too new."""
        if self._database.unreadable:
            raise Problem(self._database.obstacle)

    def close(self) -> None:
        with self._seating:
            while self._tables:
                self._tables.pop()[0].close()
            self._database.close()

    def _find(self, work: Callable[[Connection], T]) -> T:
        """What is missing may be in a database that cannot be read, and then that is the reason."""
        try:
            return self._database.read(work)
        except Problem:
            self.check_readable()
            raise

    def _claims(self) -> Claims:
        return Claims(self._database, self._vacate)

    @contextmanager
    def _brief_claims(self) -> Iterator[Claims]:
        with self._seating, self._claims() as claims:
            yield claims
            claims.release()

    def _entry(self, id: int) -> Entry:
        return self._find(lambda db: matches.entry(db, id))

    def _sweep(self) -> None:
        """Drop the matches that were never dealt, if whoever began them is gone."""
        with suppress(Unavailable):
            for entry in self._database.read(matches.undealt):
                with suppress(Problem), Claims(self._database, lambda lock: None) as claims:
                    claims.match(entry)
                    self._database.write(partial(matches.delete_undealt, token=entry.token))
                    claims.discard(entry.token)

    def _wallets(self, setup: Setup, endings: list[Ending]) -> tuple[int, ...]:
        wallets = list(setup.wallets or (WALLET,) * len(setup.players))
        freed = {key: chips for ending in endings for key, chips in ending.wallets().items()}
        for seat in setup.local_seats:
            if profile := self.profile(setup.players[seat].name):
                wallets[seat] = freed.get(profiles.key_of(profile.name), profile.wallet)
        return tuple(wallets)

    def _remove(
        self, claims: Claims, endings: list[Ending], remove: Callable[[Connection], None]
    ) -> None:
        def work(db: Connection) -> None:
            for ending in endings:
                ending.write(db)
            remove(db)

        self._database.write_for_good(work)
        for ending in endings:
            claims.discard(ending.entry.token)

    def _tell_of(self, endings: list[Ending]) -> None:
        for ending in endings:
            if ending.news:
                self._warn(ending.news)

    def _vacate(self, lock: str) -> None:
        for table, claims in self._tables:
            if lock in claims:
                table.close()

    def _begin(self, claims: Claims, match: Match, endings: list[Ending]) -> Table:
        entry = Entry(0, os.urandom(16).hex())
        claims.match(entry)
        journal = Journal(self._database, claims, entry, match, endings)
        journal.save(match)
        return self._table(journal, match)

    def _table(self, journal: Journal, match: Match) -> Table:
        table = Table(match, journal)
        self._tables = [held for held in self._tables if held[1].any] + [(table, journal.claims)]
        return table


def _spenders(setup: Setup) -> list[str]:
    """The people whose saved wallets are at stake."""
    if setup.game is Game.BIGTWO or setup.practice:
        return []
    return [setup.players[seat].name for seat in setup.local_seats]
