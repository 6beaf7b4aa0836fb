"""The four suit signs and their colours."""

from cardnight.art.palette import BLUE, GREEN, INK, RED
from cardnight.art.svg import placed, shape
from cardnight.cards import Suit

# Each is about 100 units tall, around the origin.
_OUTLINES = {
    Suit.CLUBS: "M17 50H-17C-8 42-4 30-3 12L-5 16A22 22 0 1 1-14-6L-8-3L-11-10"
    "A22.5 22.5 0 1 1 11-10L8-3L14-6A22 22 0 1 1 5 16L3 12C4 30 8 42 17 50Z",
    Suit.DIAMONDS: "M0-54Q18-24 42 0Q18 24 0 54Q-18 24-42 0Q-18-24 0-54Z",
    Suit.HEARTS: "M0 50C-10 30-48 8-48-20C-48-37-37-47-24-47C-12-47-3-39 0-27"
    "C3-39 12-47 24-47C37-47 48-37 48-20C48 8 10 30 0 50Z",
    Suit.SPADES: "M0-53C10-33 45-15 45 11C45 25 36 33 25 33C16 33 8 28 4 20C5 34 9 43 18 50"
    "H-18C-9 43-5 34-4 20C-8 28-16 33-25 33C-36 33-45 25-45 11C-45-15-10-33 0-53Z",
}
_TWO_COLOURS = {Suit.CLUBS: INK, Suit.DIAMONDS: RED, Suit.HEARTS: RED, Suit.SPADES: INK}
_FOUR_COLOURS = _TWO_COLOURS | {Suit.CLUBS: GREEN, Suit.DIAMONDS: BLUE}


def suit_colour(suit: Suit, four_colour: bool = False) -> str:
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def pip(suit: Suit, colour: str, size: float, x: float = 0, y: float = 0) -> str:
    return placed(shape(_OUTLINES[suit], colour), x=x, y=y, scale=size / 100)
