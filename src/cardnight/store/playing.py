"""Taking up matches and clubs, saving them as they change, and deleting what is not in use."""

import secrets
import threading
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from datetime import UTC, datetime
from functools import partial
from sqlite3 import Connection
from typing import TypeAlias

from msgspec.structs import astuple, replace

from cardnight.store import clubs, evenings, loading, matches, people
from cardnight.store.archive import Archive
from cardnight.store.clubs import Changes, OpenClub, OpenMatch, SavedClub
from cardnight.store.database import Write
from cardnight.store.errors import HeldElsewhere, OpenHere, Warn
from cardnight.store.loading import StoredMatch
from cardnight.store.people import People
from cardnight.store.rows import encoded, sound
from cardnight.store.settlement import Settlement
from cardnight.table import Match, Person, Setup
from cardnight.table.people import new_id
from cardnight.words import Problem, _

Writer: TypeAlias = Callable[[Write], object]

# What one guest's history may hold. Deleting matches makes room.
GUEST_MATCHES = 5_000
GUEST_ROUNDS = 50_000

# The club keeps its tables until they end. Any other match is kept only once it has been dealt.
_UNWANTED = """NOT dealt AND NOT EXISTS (SELECT 1 FROM tables JOIN clubs ON clubs.id = club
    WHERE match = matches.id AND NOT ended AND NOT single)"""


class Playing(People, Archive):
    """What is taken up here is this copy's alone, until it is released."""

    def __init__(self, warn: Warn) -> None:
        super().__init__(warn)
        self._claims = self._database.claims
        self._seating = threading.RLock()
        # By key. The people are kept in case the database is set aside in mid-match.
        self._open: dict[str, list[Person]] = {}
        self._numbers: dict[str, int] = {}  # by key, as each was last written or read

    def begin(self, setup: Setup) -> OpenMatch:
        """A new match. At poker, its people bring their wallets and leave any other table."""
        key = secrets.token_hex(16)
        with self._claiming(key):
            setup = self.with_people(setup)
            match = setup.game.new_match(setup)
            seated = self._seated(match)
            self._sweep()
            if match.uses_wallets and seated:
                self._free_wallets(key, seated, self._write)
                wallets = list(match.scores)
                for seat, person in zip(setup.local_seats, seated, strict=True):
                    wallets[seat] = self.wallet(person.id).chips
                match = setup.game.new_match(replace(setup, wallets=tuple(wallets)))
            return self._add(key, match, seated)

    def adopt(self, match: Match) -> OpenMatch:
        """A practice match that has begun, as `Replay.play_from` makes."""
        if not match.setup.practice:
            raise ValueError("only practice can be adopted: other matches use wallets")
        key = secrets.token_hex(16)
        with self._claiming(key):
            return self._add(key, match, self._seated(match))

    def match_to_resume(self, person: int | None = None) -> int:
        """The number of their `latest_unfinished`. Raises `Problem` if there is none."""
        if (latest := self.latest_unfinished(person=person)) is None:
            self.check_readable()
            raise Problem(_("There is no unfinished match to resume."))
        return latest.id

    def resume(self, id: int) -> OpenMatch:
        """An unfinished match, where it was left."""
        return self._take_up(id, even_if_over=False)

    def open_table(self, id: int) -> OpenMatch:
        """A table's latest match, even if that is over or not yet dealt."""
        for (match,) in self._rows("SELECT match FROM tables WHERE id = ? AND match NOT NULL", id):
            return self._take_up(match, even_if_over=True)
        self.check_readable()
        raise Problem(_("That table's match has been deleted."))

    def release(self, key: str) -> None:
        """After its last save. An unfinished match can then be resumed, by any copy."""
        if self._open.pop(key, None) is None:
            return
        query = f"SELECT finished, {_UNWANTED} FROM matches WHERE key = ?"
        with suppress(Problem):
            for finished, unwanted in self._rows(query, key):
                if finished or unwanted:
                    self._claims.spend("match", key)
                if unwanted:
                    self._write(lambda db: matches.delete(db, key))
        self._database.release(key)

    def number_of(self, key: str) -> int | None:
        """In the history. It may change when a store that is behind catches up."""
        with suppress(Problem):
            return self._numbers.get(key) or self._read(lambda db: matches.numbered(db, key))
        return None

    def main_club(self) -> int | None:
        return self._read(clubs.main_club)

    def claim_club(self, id: int | None = None) -> OpenClub:
        """With no id it is the main club, which is made if there is none."""
        with self._seating:
            self._database.check_not_shared()
            self.check_readable()
            is_main = id in (None, self.main_club())
            # There is one lock for the main club, so that two copies cannot each make one.
            name = "main" if is_main else id
            if not self._claims.take(("club", name), "club", name):
                busy = _("Another copy of Card Night is hosting the club. Close it there first.")
                raise HeldElsewhere(busy)
            if (number := id or self.main_club()) is None:
                new = SavedClub(number := new_id(), secrets.token_urlsafe(16))
                self._write(lambda db: clubs.save_club(db, new))
            if found := self._read(lambda db: clubs.read_club(db, number)):
                return found
            self._database.release(("club", name))
            raise Problem(_("That club is no longer saved."))

    def release_club(self, id: int) -> None:
        with suppress(Problem):
            self._database.release(("club", "main" if id == self.main_club() else id))

    def save(self, changes: Changes) -> None:
        """All of it in one transaction, now or when the file can take it. It never raises."""
        changes = Changes(*map(copy, astuple(changes)))  # the caller may use its lists again
        when = datetime.now(UTC)
        seated = {change.key: self._open.get(change.key, []) for change in changes.matches}

        def work(db: Connection) -> None:
            for person in changes.people:
                people.save(db, person)
            for id, why in changes.signed_out.items():
                people.sign_out(db, id, why)
            for token, id in changes.tokens.items():
                people.add_token(db, token, id)
            for evening in changes.evenings:
                evenings.begin(db, evening)
            for change in changes.matches:
                if matches.numbered(db, change.key) is None:
                    for person in seated[change.key]:
                        people.add(db, person)
                table = change.table
                number = matches.save(db, change.key, change.match, when, table.id, change.evening)
                clubs.save_table(db, table, number)
                self._numbers[change.key] = number
            for id in changes.ended_tables:
                clubs.end_table(db, id)
            for club in changes.clubs:
                clubs.save_club(db, club)

        self._write(work, _round_in_progress(changes))

    def check_storage(self, person: int) -> None:
        """Refuse if this is a guest whose history is full."""
        query = """SELECT (SELECT count(*) FROM seats WHERE person = ?1),
            (SELECT count(*) FROM hands WHERE person = ?1) FROM people WHERE id = ?1
            AND NOT is_profile"""
        for played, rounds in self._rows(query, person):
            if played >= GUEST_MATCHES or rounds >= GUEST_ROUNDS:
                full = _(
                    "A guest's history holds {matches:,} matches and {rounds:,} rounds, and yours"
                    " is full. Delete some matches, or ask the host to."
                )
                raise Problem(full.format(matches=GUEST_MATCHES, rounds=GUEST_ROUNDS))

    def delete(self, id: int) -> None:
        """Its rounds leave the statistics. Wallets and standings keep what was won and lost."""
        self._wait_until_writable()
        with self._claiming(owner := object()):
            key = self._claim_match(owner, id)
            finished, uses_wallets = self._read(
                lambda db: loading.row(db, id, "finished, uses_wallets")
            )
            if uses_wallets and not finished:
                self._settle(id, key, self._database.write_now)
            self._database.write_now(lambda db: matches.delete(db, key))
            self._claims.spend("match", key)

    def delete_person(self, id: int) -> None:
        """Forget their wallet, statistics and learning. Their matches and results stay."""
        self._wait_until_writable()
        with self._claiming(owner := object()):
            if person := self.person(id):
                self._free_wallets(owner, [person], self._database.write_now)
            self._database.write_now(lambda db: people.delete(db, id))

    def close(self) -> None:
        for key in list(self._open):
            self.release(key)
        super().close()

    def _wait_until_writable(self) -> None:
        """Waiting inside `_claiming` would hold up a rematch, and with it every table."""
        self._database.check_not_shared()
        self._database.write_now(lambda db: None)

    @contextmanager
    def _claiming(self, owner: Hashable) -> Iterator[None]:
        """What `owner` claims inside is released afterwards, unless it is an open match's key."""
        with self._seating:
            self._database.check_not_shared()
            try:
                yield
            finally:
                if owner not in self._open:
                    self._database.release(owner)

    def _seated(self, match: Match) -> list[Person]:
        """The people at the table's own screen. Those who are not yet saved are new profiles.

        It refuses a guest whose history is full.
        """
        players = [player for player in match.setup.players if player.is_local and player.person]
        known = self._read(lambda db: people.with_ids(db, (player.person for player in players)))
        seated = [known.get(player.person) or people.as_profile(player) for player in players]
        for person in seated:
            self.check_storage(person.id)
        return seated

    def _add(self, key: str, match: Match, seated: list[Person]) -> OpenMatch:
        when = datetime.now(UTC)

        def work(db: Connection) -> None:
            for person in seated:
                people.add(db, person)
            people.put_first(db, [person.id for person in seated if person.is_profile])
            self._numbers[key] = matches.save(db, key, match, when)

        self._claims.take(key, "match", key)
        self._write(work)
        self._open[key] = seated
        return OpenMatch(key, match)

    def _take_up(self, id: int, even_if_over: bool) -> OpenMatch:
        key = self._key_of(id)
        with self._claiming(key):
            self._claim_match(key, id)
            imported, finished = self._read(lambda db: loading.row(db, id, "imported, finished"))
            if imported:
                only = _("Match {id} was imported, so it can be replayed but not resumed.")
                raise Problem(only.format(id=id))
            stored, table = self._read(
                lambda db: (StoredMatch.read(db, id), clubs.read_table(db, id))
            )
            match = stored.to_play_on()
            if (match.over or finished) and not even_if_over:
                raise Problem(_("Match {id} is over. It can be replayed.").format(id=id))
            seated = self._seated(match)
            if match.uses_wallets and not match.over:
                self._claim_wallets(key, seated)
            if table and len(table.seats) != len(match.scores):  # its row is garbled
                seats = (clubs.SavedSeat(player.person) for player in match.setup.players)
                table = replace(table, seats=tuple(seats))
            self._open[key], self._numbers[key] = seated, id
            return OpenMatch(key, match, table)

    def _key_of(self, id: int) -> str:
        (key,) = self._find(lambda db: loading.row(db, id, "key"))
        if not isinstance(key, str):
            raise loading.unreadable(id)
        return key

    def _claim_match(self, owner: Hashable, id: int) -> str:
        """Returns its key."""
        if (key := self._key_of(id)) in self._open:
            raise OpenHere(key, id)
        if not self._claims.take(owner, "match", key):
            busy = _("Match {id} is open in another copy of Card Night. Close it there first.")
            raise HeldElsewhere(busy.format(id=id))
        return key

    def _claim_wallets(self, owner: Hashable, spenders: Sequence[Person]) -> None:
        for person in spenders:
            if not self._claims.take(owner, "wallet", person.id):
                busy = _(
                    "{name}'s wallet is in use in another copy of Card Night. Close it there first."
                )
                raise HeldElsewhere(busy.format(name=person.name))

    def _free_wallets(self, owner: Hashable, spenders: Sequence[Person], write: Writer) -> None:
        """Claim their wallets, and end the unfinished matches that hold them."""
        self._claim_wallets(owner, spenders)
        query = """SELECT id FROM matches m INDEXED BY matches_open
            WHERE NOT finished AND NOT imported AND uses_wallets AND EXISTS (
                SELECT 1 FROM seats WHERE match = m.id AND at_the_screen
                AND person IN (SELECT value FROM json_each(?)))"""
        ids = encoded([person.id for person in spenders])
        with self._claiming(brief := object()):
            keys = {id: self._claim_match(brief, id) for (id,) in self._rows(query, ids)}
            # Until it was claimed, another copy could end one for somebody else who sat there.
            for (id,) in self._rows(query, ids):
                self._settle(id, keys[id], write)

    def _settle(self, id: int, key: str, write: Writer) -> None:
        settlement = Settlement.of(key, self._read(lambda db: StoredMatch.read(db, id)))
        when = datetime.now(UTC)
        write(lambda db: settlement.write(db, when))
        self._claims.spend("match", key)
        if settlement.news:
            self._warn(settlement.news)

    def _sweep(self) -> None:
        """Drop the matches that were never dealt, if whoever began them is gone."""
        query = f"SELECT key FROM matches WHERE {_UNWANTED}"
        with self._claiming(brief := object()):
            for (key,) in sound(self._rows(query), tuple[str]):
                # Until it was claimed, another copy could deal it.
                if (
                    key not in self._open
                    and self._claims.take(brief, "match", key)
                    and self._rows(f"{query} AND key = ?", key)
                ):
                    self._write(partial(matches.delete, key=key))
                    self._claims.spend("match", key)


def _round_in_progress(changes: Changes) -> Hashable:
    """A save of nothing but moves is made needless by the next in the same rounds."""
    if changes != Changes(changes.matches) or any(c.match.turn is None for c in changes.matches):
        return None
    return tuple((c.key, len(c.match.rounds), c.evening) for c in changes.matches)
