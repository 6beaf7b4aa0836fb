"""The two things a player can do: play a combination, or pass."""

import re
from enum import Enum, IntEnum
from typing import Final, TypeAlias

from msgspec import Struct

from cardnight.cards import Card, Cards, plain_text, read_cards, write_cards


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

# In English, and in traditional, simplified and Cantonese Chinese.
_PASSING = re.compile(
    "(?:i |我|已)?(?:pass|skip|跳?[過过]牌?|[不唔][出要打跟]牌?|[要打大]不起)[了啦喇]?"
)
PLAYING = re.compile("^(?:play |我?[出打][牌出]?)")


def read_move(text: str) -> Cards | Pass:
    """The pass, or the cards of a play, whether or not they make one."""
    plain = plain_text(text)
    return PASS if _PASSING.fullmatch(plain) else read_cards(PLAYING.sub("", plain))
