"""Clubs and tables as they are saved."""

from typing import Any

import msgspec
from msgspec import Struct

from cardnight.game import LEVELS, check_choice
from cardnight.table import Match, Person, Player

CLOCKS = (0, 15, 30, 60, 120)  # seconds a turn
ANY_GUEST = 0  # as a table's runner: whichever of its guests is there


class TableOptions(Struct, frozen=True, omit_defaults=True):
    """What whoever runs a table can set at any time."""

    coach: bool | None = None  # None: only for one person among bots
    clock: int = 0
    auto_deal: bool = False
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


class SavedSeat(Struct, frozen=True, omit_defaults=True):
    """It is stored as JSON, so a new field needs a default."""

    person: int | None = None  # who holds it now; the match says who was dealt each round
    newcomer: Player | None = None  # takes it at the next deal
    stood_in: bool = False  # a bot is playing for the person
    sitting_out: bool = False  # it is dealt no cards until they come back
    idling: bool = False  # it checks or folds the cards that it holds


class SavedTable(Struct, frozen=True, omit_defaults=True):
    """It keeps its id through rematches. It is stored as JSON, so a new field needs a default."""

    id: int
    club: int | None = None
    options: TableOptions = TableOptions()
    runner: int | None = None  # the person who runs it, or ANY_GUEST; with None, only the host
    seats: tuple[SavedSeat, ...] = ()


class SavedClub(Struct, frozen=True):
    id: int
    link: str  # the token in its address
    single: bool = False  # it is there for one hosted table
    address: str | None = None  # where the host last listened
    port: int | None = None
    host_only: bool = False  # nobody else starts or runs a table
    members: tuple[int, ...] = ()
    evening: int = 0  # the present one; 0 before the first
    last_played: float = 0  # as `time.time` gives it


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
    """The club's earlier evenings end when it begins."""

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
    signed_out: list[int] = []  # these people lose their tokens, before any are added
    tokens: dict[str, int] = {}  # each with its person
