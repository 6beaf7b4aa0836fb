"""What keeps one live table's match in the database."""

import time
from contextlib import suppress
from datetime import UTC, datetime
from sqlite3 import Connection

from cardnight.store import locks, matches
from cardnight.store.claims import Claims
from cardnight.store.database import Database, Locked, Unavailable
from cardnight.store.matches import Entry
from cardnight.store.settlement import Settlement
from cardnight.table import Match

# How long a move waits for another program's lock. After that, play goes on and saving catches up.
_BRIEF_SECONDS = 0.2


class Journal:
    """After a save that failed, the next one that succeeds makes up for it."""

    def __init__(
        self,
        database: Database,
        claims: Claims,
        entry: Entry,
        match: Match,
        settlements: list[Settlement],
    ) -> None:
        """`settlements` are of the tables that this one ends, and are saved with its first move."""
        self.id = entry.id or None
        self.entry = entry
        self.claims = claims
        self.settlements = settlements
        self.match = match
        self.hosting: bytes | None = None
        self.behind = False
        self._database = database
        self._behind_since = 0.0

    def save(self, match: Match, patient: bool = False) -> None:
        seconds = None if patient else 0 if self.behind else _BRIEF_SECONDS
        if not self.behind:
            self._behind_since = time.monotonic()
        self.match, self.behind = match, True
        try:
            self.id = self._database.write(lambda db: self._write(db, match), seconds)
        except Unavailable as problem:
            # Another copy's lock passes, and is not worth a word.
            passing = time.monotonic() - self._behind_since < locks.PATIENCE
            if patient or not (passing and isinstance(problem, Locked)):
                self._database.warn_unsaved(str(problem))
            return
        for settlement in self.settlements:
            self.claims.discard(settlement.entry.token)
        self.settlements, self.behind = [], False

    def close(self, patient: bool = False) -> None:
        """While it is behind it keeps its claims, and can be closed again."""
        match, token = self.match, self.entry.token
        with suppress(Unavailable):
            # It is missing if the database was set aside since the last move.
            if self.behind or not self._database.read(lambda db: matches.numbered(db, token)):
                self.save(match, patient)
            if not (match.rounds or self.behind):
                self._database.write(lambda db: matches.delete(db, token), _BRIEF_SECONDS)
            if (match.over or not match.rounds) and not self.behind:
                self.claims.discard(token)
        if not self.behind:
            self.claims.release()

    def _write(self, db: Connection, match: Match) -> int:
        for settlement in self.settlements:
            settlement.write(db)
        number = matches.save(db, self.entry.token, match, datetime.now(UTC))
        if self.hosting is not None:
            matches.keep_hosting(db, number, self.hosting)
        return number
