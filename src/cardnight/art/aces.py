"""The ornament of an ace: one large engraved pip in a gilt sunburst."""

from cardnight.art.palette import GOLD, IVORY, OLD_GOLD, PARCHMENT
from cardnight.art.suits import pip
from cardnight.art.svg import (
    around,
    circle,
    double_headed,
    line,
    mirrored,
    outlined,
    placed,
    ring,
    shape,
)
from cardnight.cards import Suit

_SUNBURST = (
    circle(0, 0, 75, PARCHMENT)
    + around(12, line("M0-58V-69M-8.6-65.4L-9-68.4M8.6-65.4L9-68.4", GOLD, 1.5))
    + ring(75, OLD_GOLD, 2)
    + ring(80, GOLD, 1)
)
_FINIAL = (
    mirrored(
        line("M0-87C6-104 26-110 33-100C37-93 30-87 25-91C22-94 25-98 27-96", OLD_GOLD, 2),
        shape("M35-90Q46-92 55-73Q41-76 35-90Z", GOLD),
        shape("M3-101Q5-116 18-120Q17-107 3-101Z", GOLD),
    )
    + shape("M0-138Q10-120 0-102Q-10-120 0-138Z", OLD_GOLD)
    + circle(0, -145, 2.5, OLD_GOLD)
)
_STAR = shape("M0-17Q2-2 14 0Q2 2 0 17Q-2 2-14 0Q-2-2 0-17Z", GOLD) + circle(0, 0, 2, IVORY)
_SETTING = _SUNBURST + double_headed(_FINIAL)

# A pip looks centred when its weight is, not its outline.
_DROPS = {Suit.CLUBS: -4, Suit.DIAMONDS: 0, Suit.HEARTS: 6, Suit.SPADES: -4}


def ace(suit: Suit, colour: str) -> str:
    return _SETTING + placed(
        outlined(pip(suit, PARCHMENT, 112), colour=PARCHMENT, width=8),
        pip(suit, colour, 112),
        _STAR,
        y=_DROPS[suit],
    )
