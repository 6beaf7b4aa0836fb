"""A club at one moment, and as it is saved."""

from math import inf

from msgspec import Struct, field

from cardnight.control.controller import Controller
from cardnight.control.guests import Guests, Visitor
from cardnight.control.keys import Keys, new_token
from cardnight.game import Rules
from cardnight.store.notation import WrittenSetup
from cardnight.table import Player
from cardnight.table.ledger import Line

MAX_PEOPLE = 250
MAX_TABLES = 60
HOURS_BETWEEN_EVENINGS = 8  # with no round played for so long, the standings start again


class Register(Struct, frozen=True, kw_only=True):
    """All that is saved but the link and the tables. A new field needs a default."""

    people: dict[int, Player] = {}  # by number; `Keys.seats` has their tokens
    host_token: str = field(default_factory=new_token)
    host_only: bool = False  # nobody else starts or runs a table
    whereabouts: dict[str, int] = {}  # the table that each token is at, playing or watching
    lines: tuple[Line, ...] = ()  # of tonight's tables that have ended
    last_evening: tuple[Line, ...] = ()
    last_played: float = 0  # as `time.time` gives it
    people_ever: int = 0  # so that no number is used twice
    tables_ever: int = 0


class SavedTable(Struct, frozen=True):
    number: int
    match: int | None
    link: str  # a new database would give the match's number to another
    skipped: int
    # A match that was never dealt is not kept, so until then it is begun again from these.
    setup: WrittenSetup | None = None
    hosting: str = ""


class SavedClub(Struct, frozen=True):
    keys: Keys
    register: Register
    tables: tuple[SavedTable, ...] = ()


class ClubTable(Struct, frozen=True):
    controller: Controller
    skipped: int = 0  # how many lines of its ledger are from earlier evenings

    @property
    def lines(self) -> tuple[Line, ...]:
        return self.controller.now.ledger[self.skipped :]


class ClubState(Struct, frozen=True, kw_only=True):
    guests: Guests  # a person's number stands where a table has a seat
    register: Register
    tables: dict[int, ClubTable] = {}
    claims: dict[int, Visitor] = {}  # the new phones that have asked to be a person
    rules: dict[str, list[tuple[Rules, str]]] = {}  # by game: those to choose from, with names

    def person_of(self, visitor: Visitor) -> Player | None:
        number = self.guests.keys.seat_of(visitor.token)
        return None if number is None else self.register.people[number]

    def table_of(self, token: str) -> Controller | None:
        table = self.tables.get(self.register.whereabouts.get(token, 0))
        return None if table is None else table.controller

    def claims_for(self, visitor: Visitor) -> list[int]:
        """The people about whose new phones this visitor may be asked."""
        return [n for n in self.claims if visitor.is_host or n == self.guests.seat_of(visitor)]

    def may_start(self, visitor: Visitor) -> bool:
        return visitor.is_host or not self.register.host_only

    @property
    def tonight(self) -> tuple[Line, ...]:
        """Match by match, in the order that they began."""
        live = (line for table in self.tables.values() for line in table.lines)
        return tuple(sorted((*self.register.lines, *live), key=lambda line: line.match or inf))

    @property
    def ledger(self) -> tuple[Line, ...]:
        """An evening's stays in view until the first round of the next."""
        return self.tonight or self.register.last_evening
