"""The back of the cards: a gilt lattice and rosette on claret, the same either way up."""

from functools import cache

from cardnight.art.blank import inset, printed
from cardnight.art.palette import CLARET, GOLD, IVORY
from cardnight.art.suits import pip
from cardnight.art.svg import around, circle, faded, line, outlined, placed, ring, shape
from cardnight.cards import Suit

_SHADE = "#5c101f"
_CELL_WIDTH, _CELL_HEIGHT = 25, 30
_COLUMNS, _ROWS = 8, 10


@cache
def card_back() -> str:
    return printed(
        inset(10, CLARET),
        _lattice(),
        outlined(inset(18), colour=GOLD, width=2.5),
        outlined(inset(24), colour=GOLD, width=1),
        _rosette(),
    )


def _lattice() -> str:
    """Row by row, since Qt takes twice as long over one large path."""
    return "".join(_lattice_row((row - (_ROWS - 1) / 2) * _CELL_HEIGHT) for row in range(_ROWS))


def _lattice_row(y: float) -> str:
    centres = [(column - (_COLUMNS - 1) / 2) * _CELL_WIDTH for column in range(_COLUMNS)]

    def lozenges(size: float) -> str:
        across, down = size * _CELL_WIDTH / 2, size * _CELL_HEIGHT / 2
        sides = f"l{across:g} {down:g} {-across:g} {down:g} {-across:g} {-down:g}z"
        return "".join(f"M{x:g} {y - down:g}{sides}" for x in centres)

    return (
        shape(lozenges(1), _SHADE)
        + faded(line(lozenges(1), GOLD, 1), opacity=0.55)
        + shape(lozenges(0.24), GOLD)
    )


def _rosette() -> str:
    return "".join(
        (
            outlined(
                shape("M0-120Q36-52 90 0Q36 52 0 120Q-36 52-90 0Q-36-52 0-120Z", CLARET),
                colour=GOLD,
                width=2.5,
            ),
            around(2, pip(Suit.DIAMONDS, GOLD, 20, y=-79)),
            circle(0, 0, 58, _SHADE),
            ring(58, GOLD, 2.5),
            around(24, circle(0, -51, 1.8, GOLD)),
            placed(around(8, shape("M0-42Q10-28 0-12Q-10-28 0-42Z", IVORY)), turn=22.5),
            outlined(
                around(8, shape("M0-46Q13-26 0-8Q-13-26 0-46Z", GOLD)), colour=_SHADE, width=2
            ),
            circle(0, 0, 13, _SHADE),
            ring(9, GOLD, 2),
            circle(0, 0, 4, IVORY),
        )
    )
