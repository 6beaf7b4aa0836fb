"""A scene: all that a page shows, already worded. The page lays it out and knows no rules."""

from collections.abc import Iterable
from typing import TypeAlias

from msgspec import Struct

from cardnight.art.sounds import Sound
from cardnight.cards import Card
from cardnight.web.messages import Message

Texts: TypeAlias = tuple[str, ...]


def texts(cards: Iterable[Card]) -> Texts:
    """A page knows a card by its text alone: `3c`."""
    return tuple(map(str, cards))


def signed(change: int) -> str:
    """`+1,200`, `−20`; nothing for no change."""
    return f"{change:+,}".replace("-", "−") if change else ""


class Part(Struct, kw_only=True, omit_defaults=True):
    """What is left at its default is not sent."""


class Seat(Part):
    name: str
    avatar: int
    kind: str  # in words: a person, a guest or a bot's level
    score: str
    presence: str = ""  # of a guest
    status: str = ""  # of a guest, if it is worth telling
    ready: bool = False
    turn: bool = False
    out: bool = False  # of the trick or the hand
    held: int = 0  # how many cards
    count: str = ""  # `held` in words, where it matters
    notes: list[str] = []  # what they last did
    alarm: bool = False
    bet: str = ""
    button: bool = False


class Middle(Part):
    cards: Texts = ()
    seat: int | None = None  # who played them
    pile: str = ""  # the picture of the pot
    caption: str = ""
    details: list[str] = []


class Button(Part):
    label: str
    move: str
    barred: bool = False


class Picking(Part):
    """Cards may be chosen, and the move is then `verb` and the cards."""

    most: int
    label: str  # until the host has a better one
    verb: str = ""
    none: Button | None = None  # the move with no cards chosen


class Wager(Part):
    """The move is `verb` and an amount."""

    verb: str
    label: str  # of the least
    plain: str  # of an amount that would be refused
    least: int
    most: int
    step: int
    shortcuts: list[tuple[str, int]]


class Controls(Part):
    buttons: list[Button] = []
    picking: Picking | None = None
    wager: Wager | None = None
    hints: bool = False
    stuck: bool = False  # there is only the one button to press


class Line(Part):
    """What a round came to for one seat."""

    cards: Texts = ()
    lit: Texts = ()
    detail: str = ""
    change: str = ""
    won: bool = False


class Action(Part):
    label: str
    request: str


class Board(Part):
    """What is shown between rounds, and before the first."""

    title: str
    detail: str
    lines: list[tuple[int, Line]]  # with their seats, in the order to show them
    champions: tuple[int, ...]
    actions: list[Action]


class Cue(Struct, array_like=True):
    """An event, as far as sound and motion go."""

    sound: Sound | None
    seat: int | None = None


class Round(Part):
    """Where the two games differ."""

    middle: Middle
    controls: Controls
    hand: Texts = ()
    by_suit: Texts = ()
    hand_name: str = ""
    cues: list[Cue] = []
    outcome: str = ""
    lines: list[Line] = []  # by seat, once it is over


class Scene(Message, frozen=True, kw_only=True):
    moment: str
    deal: str  # it changes when new cards are dealt
    game: str
    title: str
    subtitle: str
    clockwise: bool
    seat: int | None
    may_sit: bool
    seats: list[Seat]
    watchers: str
    status: str
    stood_in: bool
    log: list[str]
    round: Round
    board: Board | None
