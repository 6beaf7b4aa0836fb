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
    cloak = shape("M-94 2C-94-34-64-44-22-62H22C64-44 94-34 94 2Z", colours.cloth)
    front = shape("M-46-52L-22-62H22L46-52L34 2H-34Z", colours.lining)
    braid = shape("M43-53L51-50L40 2H32Z", GOLD)
    brocade = "".join(
        pip(card.suit, GOLD, 10, x, y) for x, y in ((59, -35), (54, -17), (68, -21), (82, -15))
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
    spots = ((33, -50), (47, -44), (34, -37), (22, -32))
    return inked(shape("M-22-66H22L58-47C50-28 26-22 0-22S-50-28-58-47Z", IVORY)) + mirrored(
        *(placed(_ERMINE_SPOT, x=x, y=y) for x, y in spots)
    )


def _neckline(colours: Livery) -> str:
    beads = (
        circle(17 * math.sin(angle), -57 + 14 * math.cos(angle), 2.5, IVORY)
        for angle in (step * 0.31 for step in range(-4, 5))
    )
    return inked(
        shape("M-42-54L-26-61H26L42-54C36-34 16-26 0-26S-36-34-42-54Z", IVORY),
        shape("M-9-70H9Q9-58 32-56C26-40 12-34 0-34S-26-40-32-56Q-9-58-9-70Z", colours.skin),
        *beads,
    )


def _ruff(colours: Livery) -> str:
    stripes = mirrored(line("M12-50L10-8M24-52L21-8M35-50L29-18", GOLD, 2))
    pleat = shape("M0 0L-6 31Q0 39 6 31Z", IVORY)
    pleats = (placed(pleat, y=-77, turn=turn) for turn in range(-66, 67, 22))
    return stripes + inked(*pleats)
