"""The faces of the 52 cards."""

from cardnight.art.aces import ace
from cardnight.art.blank import CARD_HEIGHT, CARD_WIDTH, printed
from cardnight.art.courts import court
from cardnight.art.lettering import glyph
from cardnight.art.suits import pip, suit_colour
from cardnight.art.svg import double_headed, placed
from cardnight.cards import Card, Rank

INDEX_WIDTH = 56

# How far the outermost pips stand from the card's centre.
_COLUMN, _ROW = 39, 118

# The size of each rank's pips, then the heights of those in pairs and of those on the centre line.
_LAYOUTS: dict[int, tuple[float, tuple[float, ...], tuple[float, ...]]] = {
    2: (76, (), (-0.75, 0.75)),
    3: (70, (), (-0.86, 0, 0.86)),
    4: (54, (-0.92, 0.92), ()),
    5: (54, (-0.92, 0.92), (0,)),
    6: (54, (-0.92, 0, 0.92), ()),
    7: (52, (-1, 0, 1), (-1 / 2,)),
    8: (52, (-1, 0, 1), (-1 / 2, 1 / 2)),
    9: (46, (-1, -1 / 3, 1 / 3, 1), (0,)),
    10: (46, (-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}


def card_face(card: Card, four_colour: bool = False) -> str:
    """A card's face. With four colours, clubs are green and diamonds blue."""
    colour = suit_colour(card.suit, four_colour)
    if card.rank == Rank.ACE:
        middle = ace(card.suit, colour)
    elif card.rank in _LAYOUTS:
        middle = _pips(card, colour)
    else:
        middle = court(card, four_colour)
    return printed(middle, double_headed(_index(card, colour)))


def _index(card: Card, colour: str) -> str:
    name = "10" if card.rank == Rank.TEN else card.rank.letter
    return placed(
        placed(glyph(name, colour, height=55), y=44),
        pip(card.suit, colour, size=41, y=101),
        x=31 - CARD_WIDTH / 2,
        y=-CARD_HEIGHT / 2,
    )


def _pips(card: Card, colour: str) -> str:
    size, pairs, singles = _LAYOUTS[card.rank]
    spots = [(x, y) for y in pairs for x in (-1, 1)] + [(0, y) for y in singles]
    sign = pip(card.suit, colour, size)
    return "".join(
        placed(sign, x=x * _COLUMN, y=y * _ROW, turn=180 if y > 0 else 0) for x, y in spots
    )
