"""What the court wears from the neck to the belt, drawn upwards from the card's centre."""

import math

from cardnight.art.courts.livery import Livery, inked
from cardnight.art.palette import GOLD, INK, IVORY
from cardnight.art.suits import pip
from cardnight.art.svg import circle, line, mirrored, panel, placed, shape
from cardnight.cards import Card, Rank, Suit

_ERMINE_SPOT = shape("M0-4L2 3L0 2L-2 3Z", INK)


def robe(card: Card, colours: Livery) -> str:
    # It runs a little past the middle, so that no seam shows between the two halves.
    cloak = shape("M-94 2C-94-30-60-34-46-50L-22-62H22L46-50C60-34 94-30 94 2Z", colours.cloth)
    front = shape("M-46-50L-22-62H22L46-50L34 2H-34Z", colours.lining)
    braid = shape("M42-52L49-47L40 2H32Z", GOLD)
    brocade = "".join(
        pip(card.suit, GOLD, 10, x, y) for x, y in ((55, -31), (52, -15), (66, -21), (80, -14))
    )
    return inked(cloak, front, mirrored(braid)) + mirrored(brocade)


def collar(card: Card, colours: Livery) -> str:
    return {Rank.JACK: _ruff, Rank.QUEEN: _neckline, Rank.KING: _ermine}[card.rank](colours)


def belt(suit: Suit, colours: Livery) -> str:
    """The band where the two halves meet, and its clasp, which alone has a right way up."""
    studs = "".join(circle(x, 0, 2.2, colours.cloth) for x in range(32, 93, 10))
    return "".join(
        (
            inked(panel(196, 13, 6.5, GOLD)),
            mirrored(studs),
            inked(circle(0, 0, 24, GOLD), circle(0, 0, 19.5, IVORY)),
            pip(suit, colours.sign, 26),
        )
    )


def _ermine(colours: Livery) -> str:
    spots = ((33, -50), (45, -43), (34, -37), (22, -32))
    return inked(
        shape("M-22-66H22Q44-58 55-43C46-28 26-22 0-22S-46-28-55-43Q-44-58-22-66Z", IVORY)
    ) + mirrored(*(placed(_ERMINE_SPOT, x=x, y=y) for x, y in spots))


def _neckline(colours: Livery) -> str:
    beads = (
        circle(17 * math.sin(angle), -57 + 14 * math.cos(angle), 2.5, IVORY)
        for angle in (step * 0.31 for step in range(-4, 5))
    )
    return inked(
        shape("M-42-53L-26-61H26L42-53C36-34 16-26 0-26S-36-34-42-53Z", IVORY),
        shape("M-9-70H9Q9-58 32-56C26-40 12-34 0-34S-26-40-32-56Q-9-58-9-70Z", colours.skin),
        *beads,
    )


def _ruff(colours: Livery) -> str:
    stripes = mirrored(line("M12-50L10-8M24-52L21-8M35-50L29-18", GOLD, 2))
    pleat = shape("M0 0L-6 31Q0 39 6 31Z", IVORY)
    pleats = (placed(pleat, y=-77, turn=turn) for turn in range(-66, 67, 22))
    return stripes + inked(*pleats)
