"""The jacks, queens and kings: half a figure in a stepped frame, and the same upside down."""

from cardnight.art.courts.heads import head
from cardnight.art.courts.livery import livery
from cardnight.art.courts.regalia import regalia
from cardnight.art.courts.robes import belt, collar, robe
from cardnight.art.palette import IVORY, OLD_GOLD
from cardnight.art.svg import circle, double_headed, outlined, placed, shape
from cardnight.cards import Card

# It steps aside at two corners, for the indices.
_FRAME = (
    "M-57-161H103q8 0 8 8V36q0 8-8 8H73q-8 0-8 8V153q0 8-8 8"
    "H-103q-8 0-8-8V-36q0-8 8-8H-73q8 0 8-8V-153q0-8 8-8Z"
)
_SPOTLIGHT = circle(0, -92, 58, IVORY)


def court(card: Card, four_colour: bool) -> str:
    colours = livery(card.suit, four_colour)
    half = (
        _SPOTLIGHT,
        robe(card, colours),
        collar(card, colours),
        placed(head(card, colours), y=-88, scale=1.08),
        placed(regalia(card, colours), x=80, y=-30),
    )
    return (
        outlined(shape(_FRAME, colours.backdrop), colour=OLD_GOLD, width=2)
        + double_headed(*half)
        + belt(card.suit, colours)
    )
