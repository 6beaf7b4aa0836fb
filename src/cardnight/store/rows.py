"""Values on their way into rows and out of them."""

from collections.abc import Iterable
from contextlib import suppress
from sqlite3 import Connection
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta

T = TypeVar("T")

Id = Annotated[int, Meta(ge=0, le=2**63 - 1)]
Time = Annotated[float, Meta(ge=0, le=1e10)]

# What reading a value of the wrong kind, or one out of range, can raise.
GARBLED = (msgspec.MsgspecError, ValueError, TypeError, OverflowError)


def sound(rows: Iterable[Any], kind: type[T]) -> list[T]:
    """The rows as that type. One that does not fit is left out, so as not to hide the rest."""
    found = []
    for row in rows:
        with suppress(*GARBLED):
            found.append(msgspec.convert(row, kind, strict=False))
    return found


def decoded(text: Any, kind: type[T]) -> T | None:
    """None if the JSON is missing or garbled."""
    with suppress(*GARBLED):
        return msgspec.json.decode(text, type=kind)
    return None


def encoded(value: object) -> str:
    return msgspec.json.encode(value).decode()


def select(db: Connection, query: str, *values: object) -> list[Any]:
    """A number that is too large for SQLite is in no row."""
    try:
        return db.execute(query, values).fetchall()
    except OverflowError:
        return []
