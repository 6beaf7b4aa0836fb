"""Clubs and tables as they are saved. Each function works inside its caller's transaction."""

from contextlib import suppress
from ipaddress import ip_address
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from cardnight.game import LEVELS, check_choice
from cardnight.store import people
from cardnight.store.notation import People, WrittenSetup
from cardnight.store.people import SignOut
from cardnight.store.rows import Time, decoded, encoded, select, sound
from cardnight.table import Match, Person, Player

CLOCKS = (0, 15, 30, 60, 120)  # seconds a turn


class TableOptions(Struct, frozen=True, omit_defaults=True):
    """What whoever runs a table can set at any time."""

    coach: bool | None = None  # None: only for one person among bots
    clock: int = 0
    auto_deal: bool = False
    curtain: bool = True  # between people who share a screen
    latecomers: bool = False  # may take a bot's seat
    bot_level: str = "normal"  # of those that fill open seats

    def __post_init__(self) -> None:
        check_choice("clock", self.clock, CLOCKS)
        check_choice("bot_level", self.bot_level, LEVELS)

    def with_value(self, key: str, value: Any) -> "TableOptions":
        check_choice("setting", key, self.__struct_fields__)
        if key not in ("clock", "bot_level"):
            check_choice(key, value, (True, False))
        return TableOptions(**msgspec.structs.asdict(self) | {key: value})


class Missed(Struct, frozen=True, omit_defaults=True):
    """What happened to somebody while they were away, and they have not been told yet."""

    moves: int = 0  # made for them
    rounds: int = 0  # that they sat out
    payoff: int = 0  # of the rounds that ended meanwhile


class Ending(Struct, frozen=True, omit_defaults=True):
    """A table is to end after the round in progress, or sooner if its people agree."""

    asker: int | None = None  # a person
    by_host: bool = False
    asked: tuple[int, ...] = ()  # the people whose yes would void the round and end it now
    agreed: tuple[int, ...] = ()  # those who have given it
    evening: bool = False  # the club's evening ends with its tables
    # The game that follows, and whose each of its seats is.
    setup: WrittenSetup | None = None
    people: People = ()


class SavedSeat(Struct, frozen=True, omit_defaults=True):
    """It is stored as JSON, so a new field needs a default."""

    person: int | None = None  # who holds it now; the match says who was dealt each round
    newcomer: Player | None = None  # takes it at the next deal
    stood_in: bool = False  # a bot is playing for the person; at poker, only if they asked
    sitting_out: bool = False  # it is dealt no cards until they come back
    idling: bool = False  # it checks or folds the cards that it holds
    timed_out: bool = False  # the table last went on because the person did not answer
    missed: Missed = Missed()
    has_say: bool = False  # asked to void this round, so it is theirs to refuse even when away
    showing: bool = False  # its player has shown their cards of the last round


class SavedTable(Struct, frozen=True, omit_defaults=True):
    """It keeps its id through rematches. It is stored as JSON, so a new field needs a default."""

    id: int
    club: int | None = None
    options: TableOptions = TableOptions()
    starter: int | None = field(default=None, name="runner")  # who runs it while they are there
    seats: tuple[SavedSeat, ...] = ()
    rematches: int = 0
    paused: bool = False
    waited: float = 0  # the seconds that its clock had run when it was paused
    ending: Ending | None = None
    overnight: bool = False  # it was left when an evening ended, and nobody has played since
    seconds_played: float = 0  # of its match, if the stakes go by the clock


class SavedClub(Struct, frozen=True):
    id: int
    link: str  # the token in its address
    single: bool = False  # it is there for one hosted table
    address: str | None = None  # where the host last listened, unless that was a fallback
    port: int | None = None
    host_only: bool = False  # nobody else starts or runs a table
    members: tuple[int, ...] = ()
    evening: int = 0  # the one under way, or 0. Saving the club ends any other.
    last_played: float = 0  # as `time.time` gives it
    old_links: tuple[str, ...] = ()  # the latest few, so that a phone can be told of their renewal


class OpenClub(Struct, frozen=True):
    saved: SavedClub
    people: list[Person]  # its members
    tables: list[int]  # those that have not ended, the oldest first


class OpenMatch(Struct, frozen=True):
    """A match that only this copy may play, until its key is released."""

    key: str
    match: Match  # if it was resumed, only its last round can be looked at
    table: SavedTable | None = None


class MatchChange(Struct, frozen=True):
    key: str
    match: Match
    table: SavedTable  # this becomes the table's match
    evening: int = 0  # of any round that is saved for the first time; 0 outside a club


class NewEvening(Struct, frozen=True):
    id: int
    club: int
    began: float  # as `time.time` gives it


class Changes(Struct):
    """All that one transaction saves."""

    matches: list[MatchChange] = []  # in order: a finished match comes before its rematch
    ended_tables: list[int] = []
    clubs: list[SavedClub] = []
    evenings: list[NewEvening] = []
    people: list[Person] = []  # new, or with a new name or avatar
    signed_out: dict[int, SignOut] = {}  # these people lose their tokens, before any are added
    tokens: dict[str, int] = {}  # each with its person


def main_club(db: Connection) -> int | None:
    rows = select(db, "SELECT id FROM clubs WHERE NOT single ORDER BY id LIMIT 1")
    return int(rows[0][0]) if rows else None


def read_club(db: Connection, id: int) -> OpenClub | None:
    """A value that is garbled gives way to its default, so that the link and the people remain."""
    columns = "CAST(link AS TEXT), single, host_only, address, port, evening, last_played"
    rows = select(db, f"SELECT {columns}, old_links FROM clubs WHERE id = ?", id)
    if not rows:
        return None
    link, single, host_only, address, port, evening, last_played, old_links = rows[0]
    ids = [
        row[0] for row in select(db, "SELECT person FROM members WHERE club = ? ORDER BY rowid", id)
    ]
    known = people.with_ids(db, ids)
    members = [known[member] for member in ids if member in known]
    club = SavedClub(
        id, link, bool(single), host_only=bool(host_only), members=tuple(m.id for m in members)
    )
    club = replace(club, old_links=decoded(old_links, tuple[str, ...]) or ())
    with suppress(ValueError):
        if port in range(65536):
            club = replace(club, port=port)
            club = replace(club, address=str(ip_address(str(address))))
    for checked in sound([(evening, last_played)], tuple[int, Time]):
        club = replace(club, evening=checked[0], last_played=checked[1])
    tables = "SELECT id FROM tables WHERE club = ? AND NOT ended AND match NOT NULL ORDER BY rowid"
    return OpenClub(
        club, members, [table for (table,) in sound(select(db, tables, id), tuple[int])]
    )


def save_club(db: Connection, club: SavedClub) -> None:
    state = (club.link, club.address, club.port, club.host_only, club.evening, club.last_played)
    columns = "link, address, port, host_only, evening, last_played, old_links"
    db.execute(
        f"""INSERT INTO clubs (id, single, {columns}) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
        ON CONFLICT (id) DO UPDATE SET ({columns}) = (?3, ?4, ?5, ?6, ?7, ?8, ?9)""",
        (club.id, club.single, *state, encoded(club.old_links)),
    )
    db.execute(
        """UPDATE evenings SET ended = coalesce(
            (SELECT max(at) FROM results WHERE evening AND evening = evenings.id), began)
        WHERE club = ? AND id != ? AND ended IS NULL""",
        (club.id, club.evening),
    )
    db.execute("DELETE FROM members WHERE club = ?", (club.id,))
    db.executemany(
        "INSERT OR IGNORE INTO members SELECT ?, id FROM people WHERE id = ?",
        ((club.id, member) for member in club.members),
    )


def read_table(db: Connection, match: int) -> SavedTable | None:
    """The table of a match. People who have been deleted have left it."""
    query = (
        "SELECT t.id, club, state FROM tables t JOIN matches m ON t.id = table_id WHERE m.id = ?"
    )
    for id, club, state in select(db, query, match):
        table = decoded(state, SavedTable) or SavedTable(id, club)
        newcomers = (seat.newcomer.person for seat in table.seats if seat.newcomer)
        known = {None, *people.with_ids(db, [*(seat.person for seat in table.seats), *newcomers])}
        seats = (
            replace(
                seat,
                person=seat.person if seat.person in known else None,
                newcomer=seat.newcomer if seat.newcomer and seat.newcomer.person in known else None,
            )
            for seat in table.seats
        )
        return replace(table, seats=tuple(seats))
    return None


def save_table(db: Connection, table: SavedTable, match: int) -> None:
    db.execute(
        """INSERT INTO tables (id, club, match, state) VALUES (?1, ?2, ?3, ?4)
        ON CONFLICT (id) DO UPDATE SET (club, match, state) = (?2, ?3, ?4)
        WHERE (club, match, state) IS NOT (?2, ?3, ?4)""",
        (table.id, table.club, match, encoded(table)),
    )


def end_table(db: Connection, id: int) -> None:
    db.execute("UPDATE tables SET ended = 1 WHERE id = ?", (id,))
