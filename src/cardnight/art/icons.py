"""Small pictures for the interface and the launcher."""

from cardnight.art.palette import FELTS, GOLD, INK, IVORY, RED
from cardnight.art.suits import pip, suit_colour
from cardnight.art.svg import outlined, panel, placed, square
from cardnight.cards import Suit


def suit_icon(suit: Suit, four_colour: bool = False) -> str:
    return square(110, pip(suit, suit_colour(suit, four_colour), 100))


def app_icon() -> str:
    felt = FELTS["green"]
    card = outlined(panel(108, 150, 13, IVORY), colour=felt.edge, width=3)
    return square(
        256,
        panel(240, 240, 54, felt.edge),
        outlined(panel(222, 222, 46, felt.centre), colour=GOLD, width=5),
        placed(card, pip(Suit.HEARTS, RED, 40, x=-24, y=-42), x=-30, y=0, turn=-14),
        placed(card, pip(Suit.SPADES, INK, 80), x=28, y=4, turn=11),
    )
