"""The card stock that faces and backs are printed on."""

from cardnight.art.palette import IVORY
from cardnight.art.svg import document, outlined, panel, placed

CARD_WIDTH = 250
CARD_HEIGHT = 350
CARD_RADIUS = 18

# Dark enough to part one card from the next in a fan, where there may be no shadow.
_EDGE_COLOUR = "#9c9176"
_EDGE_WIDTH = 2.5


def inset(margin: float, fill: str = "none") -> str:
    """The card's shape, smaller by a margin all round."""
    radius = max(CARD_RADIUS - margin, 4)
    return panel(CARD_WIDTH - 2 * margin, CARD_HEIGHT - 2 * margin, radius, fill)


_STOCK = outlined(inset(_EDGE_WIDTH / 2, IVORY), colour=_EDGE_COLOUR, width=_EDGE_WIDTH)


def printed(*parts: str) -> str:
    """A whole card, from parts that are drawn about its centre."""
    centred = placed(_STOCK, *parts, x=CARD_WIDTH / 2, y=CARD_HEIGHT / 2)
    return document(CARD_WIDTH, CARD_HEIGHT, centred)
