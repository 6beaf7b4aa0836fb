"""What happens in a hand of poker. Every seat may know all of it."""

from enum import Enum, auto
from typing import TypeAlias

from msgspec import Struct

from cardnight.cards import Card, Cards
from cardnight.draw.hands import Value
from cardnight.draw.moves import Move


class Phase(Enum):
    FIRST_BETTING = auto()
    DRAW = auto()
    SECOND_BETTING = auto()
    OVER = auto()


class Stake(Enum):
    ANTE = auto()
    SMALL_BLIND = auto()
    BIG_BLIND = auto()
    LIVE_BLIND = auto()  # a big blind out of turn, from a player who missed theirs or is new


class Posted(Struct, frozen=True, gc=False):
    seat: int
    stake: Stake
    amount: int
    all_in: bool


class Began(Struct, frozen=True, gc=False):
    """The bets so far are in the pot, and a phase starts."""

    phase: Phase


class Acted(Struct, frozen=True, gc=False):
    """A fold, check, call, bet or raise."""

    seat: int
    move: Move
    paid: int
    all_in: bool


class Drew(Struct, frozen=True, gc=False):
    seat: int
    count: int
    ace: Card | None  # shown in order to draw four


class Returned(Struct, frozen=True, gc=False):
    """A bet that nobody called goes back."""

    seat: int
    amount: int


class Showed(Struct, frozen=True, gc=False):
    seat: int
    cards: Cards
    value: Value


class Won(Struct, frozen=True, gc=False):
    seat: int
    amount: int
    pot: int  # 0 is the main pot
    pots: int
    split: bool


class ThrownIn(Struct, frozen=True, gc=False):
    """Under `jacks_to_open` nobody opened, so everybody has their ante back."""


Event: TypeAlias = Posted | Began | Acted | Drew | Returned | Showed | Won | ThrownIn
