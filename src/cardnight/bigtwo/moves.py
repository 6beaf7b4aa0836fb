"""The two things a player can do: play a combination, or pass."""

from enum import Enum, IntEnum
from typing import Final, TypeAlias

from msgspec import Struct

from cardnight.cards import Card, Cards, write_cards


class Kind(IntEnum):
    SINGLE = 0
    PAIR = 1
    TRIPLE = 2
    TWO_PAIR = 3
    BARE_FOUR = 4
    STRAIGHT = 5
    FLUSH = 6
    FULL_HOUSE = 7
    FOUR_OF_A_KIND = 8
    STRAIGHT_FLUSH = 9

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


class Combination(Struct, frozen=True, gc=False):
    """Cards that can be played together, as one set of rules ranks them."""

    kind: Kind
    cards: Cards  # low to high
    key: Card  # the card that decides between two plays of this kind
    strength: int  # of two plays that can meet, the greater wins
    mask: int  # a bit for each card, at its place in the rules' order

    @property
    def is_bomb(self) -> bool:
        return self.kind >= Kind.FOUR_OF_A_KIND

    def __str__(self) -> str:
        return write_cards(self.cards)

    def __repr__(self) -> str:
        return f"<{self.kind!s} {self}>"


class Pass(Enum):
    PASS = "pass"

    def __repr__(self) -> str:
        return "<pass>"

    def __str__(self) -> str:
        return "pass"


PASS: Final = Pass.PASS

Move: TypeAlias = Combination | Pass
