"""What every part of the store shares."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import Any, TypeVar

from cardnight.store import rows
from cardnight.store.database import Database
from cardnight.store.errors import Warn
from cardnight.store.home import home
from cardnight.words import Problem

T = TypeVar("T")


class Base:
    def __init__(self, warn: Warn) -> None:
        self._warn = warn
        self._database = Database(home(), warn)
        self._read, self._write = self._database.read, self._database.write

    @property
    def behind(self) -> bool:
        """Whether the file is out of reach, so that writes are waiting for `catch_up`."""
        return self._database.obstacle is not None

    def catch_up(self) -> None:
        """Try again to save what is waiting. It does not wait for another program's lock."""
        self._database.catch_up()

    def check_readable(self) -> None:
        """Refuse if there is a database that cannot be read, as when it is too new."""
        self._database.check_readable()

    def close(self) -> None:
        """Afterwards reads are refused, and writes are ignored."""
        self._database.close()

    def _find(self, work: Callable[[Connection], T]) -> T:
        """What is missing may be in a database that cannot be read, and then that is the reason."""
        try:
            return self._read(work)
        except Problem:
            self.check_readable()
            raise

    def _rows(self, query: str, *values: object) -> list[Any]:
        return self._read(lambda db: rows.select(db, query, *values))
