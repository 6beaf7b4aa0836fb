"""The colours that each suit's court wears."""

from dataclasses import dataclass

from cardnight.art.palette import CLARET, INK, NAVY, RED
from cardnight.art.suits import suit_colour
from cardnight.art.svg import outlined
from cardnight.cards import Suit


@dataclass(frozen=True, slots=True)
class Livery:
    sign: str
    cloth: str
    lining: str
    backdrop: str
    skin: str
    hair: str


# Cloth, lining and backdrop: warm for a red suit and cool for a black one, to be told at a glance.
_CLOTHS = {
    Suit.CLUBS: ("#23584f", "#4d9482", "#e6ecd9"),
    Suit.DIAMONDS: ("#d2452b", "#8f2420", "#fae8c8"),
    Suit.HEARTS: (RED, CLARET, "#f9e3d6"),
    Suit.SPADES: (NAVY, "#55709f", "#dfe5ec"),
}
_FOUR_COLOUR_CLOTHS = _CLOTHS | {
    Suit.CLUBS: ("#1c8347", "#11502e", "#e3efd3"),
    Suit.DIAMONDS: ("#2470c8", "#173f7c", "#deebf3"),
}
_SKIN_AND_HAIR = {
    Suit.CLUBS: ("#d39a6a", "#3a2a26"),
    Suit.DIAMONDS: ("#f6d3ae", "#b8602a"),
    Suit.HEARTS: ("#f8d9bd", "#6e4026"),
    Suit.SPADES: ("#f0cba4", "#383c4e"),
}


def livery(suit: Suit, four_colour: bool) -> Livery:
    cloth, lining, backdrop = (_FOUR_COLOUR_CLOTHS if four_colour else _CLOTHS)[suit]
    skin, hair = _SKIN_AND_HAIR[suit]
    return Livery(suit_colour(suit, four_colour), cloth, lining, backdrop, skin, hair)


def inked(*parts: str) -> str:
    """The parts with the fine dark outline that every piece of a figure has."""
    return outlined(*parts, colour=INK, width=1.3)
