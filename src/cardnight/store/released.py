"""What releases before database version 3 left in the folder: `club.json`, and their locks."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from cardnight.store import locks, strict_json
from cardnight.store.clubs import TableOptions
from cardnight.store.errors import HeldElsewhere, Warn
from cardnight.store.files import read_bytes
from cardnight.store.home import LOCKS, OLD_CLUB, name_for_damaged
from cardnight.store.notation import WrittenSetup
from cardnight.store.rows import GARBLED, Id, Time
from cardnight.table import Player
from cardnight.table.ledger import Result
from cardnight.words import Problem, _

_MAX_BYTES = 50_000_000


class Newcomer(Struct):
    seat: int
    token: str
    player: Player


class Keys(Struct):
    link: str
    seats: dict[int, str] = {}  # tokens by seat or, for the club, by a person's number
    address: str | None = None
    port: Id | None = None


class Hosting(Keys):
    """It was saved with a match. A rematch has the same link."""

    customs: TableOptions = TableOptions()
    rematches: int = 0
    earlier: frozenset[int] = frozenset()  # the matches of which it is the rematch
    runner: str | None = None
    stood_in: frozenset[int] = frozenset()
    sitting_out: frozenset[int] = frozenset()
    idling: frozenset[int] = frozenset()
    newcomers: tuple[Newcomer, ...] = ()
    clubs_own: bool = False


class Line(Struct, array_like=True):
    """One finished round."""

    game: str
    match: Id | None
    index: Id
    results: tuple[Result, ...]


class Register(Struct):
    people: dict[int, Player] = {}  # by number
    host_token: str = ""  # of this machine's screen
    host_only: bool = False
    whereabouts: dict[str, int] = {}  # the table that each token is at
    lines: tuple[Line, ...] = ()  # of tonight's tables that have ended
    last_evening: tuple[Line, ...] = ()
    last_played: Time = 0


class Table(Struct):
    link: str
    skipped: Id  # how many of its rounds are from earlier evenings
    # Only while its match is undealt.
    setup: WrittenSetup | None = None
    hosting: str = ""


class Club(Struct):
    keys: Keys
    register: Register
    tables: tuple[Table, ...] = ()


def read_club(folder: Path) -> Club | None:
    """None if there is none, or if it is damaged."""
    with suppress(Problem, *GARBLED):
        document = strict_json.parse(read_bytes(folder / OLD_CLUB, _MAX_BYTES))
        # JSON's keys are text, and only decoding reads them as numbers.
        return msgspec.json.decode(msgspec.json.encode(document), type=Club)
    return None


def put_club_away(folder: Path, warn: Warn) -> None:
    """Once the database has all that it held. If this fails, the next launch tries again."""
    path = folder / OLD_CLUB
    with suppress(OSError):
        if read_club(folder):
            path.replace(folder / "club-before-3.json")
            return
        aside = path.rename(name_for_damaged(path))
        told = _("The club's file was damaged. It is set aside as {file}, and the link is new.")
        warn(told.format(file=aside))


@contextmanager
def kept_out(folder: Path) -> Iterator[None]:
    """Raises `HeldElsewhere` if an earlier release has a match or the club open.

    Upgrading under it would lose whatever it played next.
    """
    with ExitStack() as stack:
        try:
            if (folder / LOCKS / "club").exists():
                stack.callback(locks.take(folder, "club").release)
            for file in (folder / LOCKS).glob("match-*"):
                locks.take(folder, file.name).release()
        except TimeoutError:
            busy = _("An earlier version of Card Night is using the saved games. Close it first.")
            raise HeldElsewhere(busy) from None
        yield
