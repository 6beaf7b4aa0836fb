"""The faces of the 52 cards."""

from cardnight.art.aces import ace
from cardnight.art.blank import CARD_HEIGHT, CARD_WIDTH, printed
from cardnight.art.courts import court
from cardnight.art.lettering import glyph
from cardnight.art.suits import pip, suit_colour
from cardnight.art.svg import double_headed, placed
from cardnight.cards import Card, Rank

INDEX_WIDTH = 56

_Spots = tuple[tuple[float, float], ...]


def _pairs(*heights: float) -> _Spots:
    return tuple((x, y) for y in heights for x in (-40, 40))


def _singles(*heights: float) -> _Spots:
    return tuple((0, y) for y in heights)


_TOP = -111
_LAYOUTS: dict[int, _Spots] = {
    2: _singles(_TOP, -_TOP),
    3: _singles(_TOP, 0, -_TOP),
    4: _pairs(_TOP, -_TOP),
    5: _pairs(_TOP, -_TOP) + _singles(0),
    6: _pairs(_TOP, 0, -_TOP),
    7: _pairs(_TOP, 0, -_TOP) + _singles(_TOP / 2),
    8: _pairs(_TOP, 0, -_TOP) + _singles(_TOP / 2, -_TOP / 2),
    9: _pairs(_TOP, _TOP / 3, -_TOP / 3, -_TOP) + _singles(0),
    10: _pairs(_TOP, _TOP / 3, -_TOP / 3, -_TOP) + _singles(_TOP * 2 / 3, -_TOP * 2 / 3),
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
        placed(glyph(name, colour, height=56), y=43),
        pip(card.suit, colour, size=42, y=101),
        x=31 - CARD_WIDTH / 2,
        y=-CARD_HEIGHT / 2,
    )


def _pips(card: Card, colour: str) -> str:
    sign = pip(card.suit, colour, size=51)
    return "".join(placed(sign, x=x, y=y, turn=180 if y > 0 else 0) for x, y in _LAYOUTS[card.rank])
