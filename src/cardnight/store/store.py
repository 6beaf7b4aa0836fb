"""The saved matches and profiles, and the tables that add to them."""

import os
import threading
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from msgspec.structs import replace

from cardnight.store import (
    lessons,
    matches,
    profiles,
    puzzles,
    records,
    reviews,
    settings,
    statistics,
)
from cardnight.store.claims import Claims
from cardnight.store.database import Database, Unavailable
from cardnight.store.errors import Warn, cause
from cardnight.store.files import write_whole
from cardnight.store.history import KeptReview, Mistake, Profile, Statistics, Summary
from cardnight.store.home import home, outside
from cardnight.store.journal import Journal
from cardnight.store.matches import Entry
from cardnight.store.notation import at
from cardnight.store.puzzles import Attempt, FirstTry
from cardnight.store.settlement import Settlement, free_wallets, settled, settlement_of
from cardnight.table import Game, Match, Player, Setup, Table
from cardnight.table.judgements import RoundReview
from cardnight.table.rounds import Rounds
from cardnight.words import Problem, _

T = TypeVar("T")

RECENT_ROUNDS = 1000  # of a profile, whose reviews are read
RECENT_MATCHES = 10  # of a profile, which are reviewed without being opened


class Store:
    """Any thread may use it, and `warn` may be called on any. What it refuses is a `Problem`.

    A table of its own that holds a match or a wallet is closed when another needs it; one in
    another running copy is not, and the newcomer is refused.
    """

    def __init__(self, warn: Warn) -> None:
        self._warn = warn
        self._database = Database(home(), warn)
        self._tables: list[tuple[Table, Journal]] = []
        self._seating = threading.RLock()
        self.closed = False

    @property
    def saving(self) -> bool:
        """Whether the player may be told that their match is saved."""
        return not (self._database.obstacle or self._database.last_write_failed)

    @property
    def in_play(self) -> bool:
        """Whether a match is under way at any of its tables."""
        return any(not (table.closed or table.match.over) for table, _journal in self._tables)

    @contextmanager
    def still_open(self) -> Iterator[None]:
        """For a thread that may outlast it, and must not open the database again."""
        with self._seating:
            if self.closed:
                raise Unavailable(_("Card Night is closing."))
            yield

    def start(self, setup: Setup) -> Table:
        """A new match. At poker, the people here bring their wallets and leave any other table."""
        self._catch_up()
        self._sweep()
        with self._seating, self._claims() as claims:
            match = setup.game.new_match(setup)
            settlements = self._free_wallets(claims, _spenders(match))
            if _spenders(match):
                match = setup.game.new_match(
                    replace(setup, wallets=self._wallets(match, settlements))
                )
            table = self._begin(claims, match, settlements)
        self._tell_of(settlements)
        return table

    def rematch(self, table: Table) -> Table:
        """A new match for the same players. The old table is closed, unless this is refused."""
        again = self.start(table.setup.rematch())
        again.in_a_club = table.in_a_club
        table.close()
        return again

    def adopt(self, match: Match) -> Table:
        """A table for a practice match that has begun, as `Replay.play_from` makes."""
        if not match.setup.practice:
            raise ValueError("only practice can be adopted: other matches use wallets")
        with self._seating, self._claims() as claims:
            return self._begin(claims, match, [])

    def resume(self, id: int | None = None, even_if_over: bool = False) -> Table:
        """That match, or else the last unfinished one, where it was left."""
        if id is None:
            if (latest := self.latest_unfinished()) is None:
                self.check_readable()
                raise Problem(_("There is no unfinished match to resume."))
            id = latest.id
        with self._seating, self._claims() as claims:
            entry = self._entry(id)
            claims.match(entry)
            unsaved = next((j for j in self._unsaved() if j.entry.token == entry.token), None)
            match = unsaved.match if unsaved else self.load(id)
            if self.summary(id).imported:
                only = _("Match {id} was imported, so it can be replayed but not resumed.")
                raise Problem(only.format(id=id))
            if (match.over or self.summary(id).finished) and not even_if_over:
                raise Problem(_("Match {id} is over. It can be replayed.").format(id=id))
            for name in _spenders(match):
                claims.wallet(name)
            journal = Journal(self._database, claims, entry, match, [])
            journal.hosting = self._read(lambda db: matches.hosting(db, id))
            if unsaved:
                journal.settlements, journal.hosting = unsaved.settlements, unsaved.hosting
                unsaved.behind, journal.behind = False, True
            return self._table(journal)

    def latest_unfinished(self, game: Game | None = None) -> Summary | None:
        return self._read(lambda db: matches.latest_unfinished(db, game))

    def history(self, limit: int | None = None, offset: int = 0) -> list[Summary]:
        """The last played or imported comes first."""
        most = -1 if limit is None else limit
        return self._read(lambda db: matches.history(db, most, offset))

    def count(self) -> int:
        return self._read(matches.count)

    def summary(self, id: int) -> Summary:
        return self._find(lambda db: matches.summary(db, id))

    def load(self, id: int) -> Match:
        return self._find(lambda db: matches.load(db, id))

    def open(self, id_or_file: str) -> Match:
        """A number is a match of the history; anything else is a record, which is not stored."""
        if (id := _as_id(id_or_file)) is not None:
            return self.load(id)
        return records.read_record(outside(id_or_file), self._warn)[0]

    def rounds(self, id_or_file: str | int) -> Rounds:
        """Raises `Refused` if none is finished."""
        return Rounds(self.open(str(id_or_file)), _as_id(str(id_or_file)))

    def delete(self, id: int) -> None:
        """Its rounds leave the statistics. Wallets keep what was won and lost."""
        with self._brief_claims() as claims:
            entry = self._entry(id)
            claims.match(entry)
            at_stake = self._read(lambda db: matches.holds_wallets(db, id))
            settlements = [settlement_of(self._database, entry)] if at_stake else []
            self._remove(claims, settlements, lambda db: matches.delete(db, entry.token))
            claims.discard(entry.token)
        self._tell_of(settlements)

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
        return self._read(profiles.every)

    def profile(self, name: str) -> Profile | None:
        return self._read(lambda db: profiles.find(db, name))

    def delete_profile(self, name: str) -> None:
        """Forget a person's wallet and statistics. Their matches stay in the history."""
        if (profile := self.profile(name)) is None:
            self.check_readable()
            raise statistics.no_profile(name)
        with self._brief_claims() as claims:
            settlements = free_wallets(self._database, claims, [profile.name])
            self._remove(claims, settlements, lambda db: profiles.delete(db, name))
        settings.forget_regular(self._warn, profile.name)
        self._tell_of(settlements)

    def statistics(self, name: str) -> Statistics:
        return self._find(lambda db: statistics.statistics(db, name))

    def keep_review(self, id: int, match: Match, review: RoundReview) -> None:
        """Of a round of `match`. It waits for no lock: what is not kept is worked out again."""
        with suppress(Unavailable), self.still_open():
            self._database.write(lambda db: reviews.keep(db, id, match, review), 0)

    def reviews(self, id: int) -> list[RoundReview]:
        return self._read(lambda db: reviews.of_match(db, id))

    def reviews_of(self, name: str, game: Game) -> list[KeptReview]:
        """Of a profile's recent rounds that count, the oldest first."""
        return self._read(lambda db: reviews.of_profile(db, name, game, RECENT_ROUNDS))

    def mistakes(self, name: str, game: Game) -> list[Mistake]:
        """Those in `reviews_of`."""
        return [
            Mistake(kept.match, kept.review.index, kept.review.seat, judgement)
            for kept in self.reviews_of(name, game)
            for judgement in kept.review.mistakes
        ]

    def unreviewed(self, name: str, game: Game) -> list[tuple[int, int]]:
        """A profile's recent matches with rounds still to review, and its seat at each."""
        return self._read(lambda db: reviews.lacking(db, name, game, RECENT_MATCHES))

    def finished_lessons(self, name: str, game: Game) -> frozenset[str]:
        return self._read(lambda db: lessons.finished(db, name, game))

    def finish_lesson(self, player: Player, game: Game, lesson: str) -> None:
        """A newcomer gets a profile by it."""
        self._database.write(lambda db: lessons.finish(db, player, game, lesson, datetime.now(UTC)))

    def attempts(self, name: str, game: Game) -> list[Attempt]:
        """At puzzles, the oldest first."""
        return self._read(lambda db: puzzles.attempts(db, name, game))

    def add_attempt(self, player: Player, game: Game, attempt: Attempt) -> None:
        self._database.write(lambda db: puzzles.add_attempt(db, player, game, attempt))

    def first_try(self, name: str, game: Game, day: date) -> FirstTry:
        """At that day's deal."""
        return self._read(lambda db: puzzles.first_try(db, name, game, day))

    def keep_first_try(self, player: Player, game: Game, day: date, kept: FirstTry) -> None:
        self._database.write(lambda db: puzzles.keep_first_try(db, player, game, day, kept))

    def check_readable(self) -> None:
        """Refuse if there is a database that cannot be read, as when it is too new."""
        if self._database.unreadable:
            raise Problem(self._database.obstacle)

    def close(self) -> None:
        with self._seating:
            self.closed = True
            while self._tables:
                table, journal = self._tables.pop()
                table.close()
                if journal.behind:
                    journal.close(patient=True)
                journal.claims.release()
            self._database.close()

    def _read(self, work: Callable[[Connection], T]) -> T:
        self._catch_up()
        return self._database.read(work)

    def _unsaved(self) -> list[Journal]:
        """Of the tables that were put away while they could not be saved."""
        return [journal for table, journal in self._tables if table.closed and journal.behind]

    def _catch_up(self) -> None:
        with self._seating:
            for journal in self._unsaved():
                journal.close()

    def _free_wallets(self, claims: Claims, names: list[str]) -> list[Settlement]:
        """Where a table is still unsaved, its settlement goes by the match, not the database."""
        stored = free_wallets(self._database, claims, names)
        found = {settlement.entry.token: settlement for settlement in stored}
        keys = set(map(profiles.key_of, names))
        for journal in self._unsaved():
            if not keys.isdisjoint(map(profiles.key_of, _spenders(journal.match))):
                for each in (*journal.settlements, settled(journal.entry, journal.match)):
                    found.pop(each.entry.token, None)  # the later must be written later
                    found[each.entry.token] = each
                journal.behind = False
        return list(found.values())

    def _find(self, work: Callable[[Connection], T]) -> T:
        """What is missing may be in a database that cannot be read, and then that is the reason."""
        try:
            return self._read(work)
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
            for entry in self._read(matches.undealt):
                with suppress(Problem), Claims(self._database, lambda lock: None) as claims:
                    claims.match(entry)
                    # With no waiting: the next start sweeps again.
                    self._database.write(partial(matches.delete_undealt, token=entry.token), 0)
                    claims.discard(entry.token)

    def _wallets(self, match: Match, settlements: list[Settlement]) -> tuple[int, ...]:
        setup, wallets = match.setup, list(match.scores)
        freed = {
            key: chips for settlement in settlements for key, chips in settlement.wallets().items()
        }
        for seat in setup.local_seats:
            name = setup.players[seat].name
            profile = self.profile(name)
            kept = profile.wallet if profile else wallets[seat]
            wallets[seat] = freed.get(profiles.key_of(name), kept)
        return tuple(wallets)

    def _remove(
        self, claims: Claims, settlements: list[Settlement], remove: Callable[[Connection], None]
    ) -> None:
        def work(db: Connection) -> None:
            for settlement in settlements:
                settlement.write(db)
            remove(db)

        self._database.write_for_good(work)
        for settlement in settlements:
            claims.discard(settlement.entry.token)

    def _tell_of(self, settlements: list[Settlement]) -> None:
        for settlement in settlements:
            if settlement.news:
                self._warn(settlement.news)

    def _vacate(self, lock: str) -> None:
        for table, journal in self._tables:
            if lock in journal.claims and not table.in_a_club:
                table.close()
                journal.claims.release()

    def _begin(self, claims: Claims, match: Match, settlements: list[Settlement]) -> Table:
        entry = Entry(0, os.urandom(16).hex())
        claims.match(entry)
        journal = Journal(self._database, claims, entry, match, settlements)
        journal.save(match)
        return self._table(journal)

    def _table(self, journal: Journal) -> Table:
        table = Table(journal.match, journal)
        self._tables = [(t, j) for t, j in self._tables if j.claims.any or j.behind]
        self._tables.append((table, journal))
        return table


def _as_id(id_or_file: str) -> int | None:
    typed = unicodedata.normalize("NFKC", id_or_file).strip().removeprefix("#")
    return int(typed) if typed.isdecimal() and len(typed) < 20 else None


def _spenders(match: Match) -> list[str]:
    """The people whose saved wallets are at stake."""
    setup = match.setup
    return [setup.players[seat].name for seat in setup.local_seats if match.uses_wallets]
