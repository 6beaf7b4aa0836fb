"""What keeps one live table's match in the database."""

from contextlib import suppress
from datetime import UTC, datetime
from sqlite3 import Connection

from cardnight.store import matches
from cardnight.store.claims import Claims
from cardnight.store.database import Database, Unavailable
from cardnight.store.endings import Ending
from cardnight.store.matches import Entry
from cardnight.table import Match


class Journal:
    """After a save that failed, the next one that succeeds makes up for it."""

    def __init__(
        self, database: Database, claims: Claims, entry: Entry, match: Match, endings: list[Ending]
    ) -> None:
        self.id = entry.id or None
        self.claims = claims
        self._database = database
        self._token = entry.token
        self._match = match
        self._endings = endings
        self._behind = False

    def save(self, match: Match) -> None:
        self._match, self._behind = match, True
        try:
            self.id = self._database.write(self._write)
        except Unavailable as problem:
            self._database.warn_unsaved(str(problem))
            return
        for ending in self._endings:
            self.claims.discard(ending.entry.token)
        self._endings, self._behind = [], False

    def close(self) -> None:
        with suppress(Unavailable):
            # It is missing if the database was set aside since the last move.
            if self._behind or not self._database.read(
                lambda db: matches.numbered(db, self._token)
            ):
                self.save(self._match)
            if not self._match.rounds:
                self._database.write(lambda db: matches.delete(db, self._token))
            if not self._match.rounds or (self._match.over and not self._behind):
                self.claims.discard(self._token)
        self.claims.release()

    def _write(self, db: Connection) -> int:
        for ending in self._endings:
            ending.write(db)
        return matches.save(db, self._token, self._match, datetime.now(UTC))
