"""Poker chips, singly and in piles, and the dealer's button."""

import math

from cardnight.art.lettering import glyph, word
from cardnight.art.palette import BLACK, BLUE, GOLD, INK, IVORY, OLD_GOLD, RED, WHITE
from cardnight.art.svg import (
    around,
    circle,
    document,
    ellipse,
    faded,
    line,
    placed,
    ring,
    shape,
    square,
    stretched,
)

_CLAYS = {1: BLUE, 5: RED, 25: "#23a05c", 100: "#2b2d38", 500: "#7443a8", 1000: "#d98a1f"}
CHIP_VALUES = tuple(_CLAYS)

_RADIUS = 48
_SPOTS = 6

# Piles are drawn in the units of a single chip, which the slant flattens.
_SLANT = 0.46
_THICKNESS = 13
# Piles fill one after another, each to its own height.
_PILE_HEIGHTS = (10, 9, 7, 6, 5)
_STACK_WIDTH, _STACK_HEIGHT = 320, 240
_GROUND = _STACK_HEIGHT - 32
# Where the piles stand, from the bottom centre, for each number of piles; the back row first.
_ARRANGEMENTS = (
    (),
    ((0, 0),),
    ((-46, -20), (46, 0)),
    ((0, -42), (-50, 0), (50, 0)),
    ((-25, -42), (75, -42), (-75, 0), (25, 0)),
    ((-50, -42), (50, -42), (-100, 0), (100, 0), (0, 2)),
)


def chip(value: int) -> str:
    """One of `CHIP_VALUES`, seen from above."""
    label = str(value) if value < 1000 else f"{value // 1000}K"
    height = {1: 34, 2: 28, 3: 22}[len(label)]
    return square(100, _top(_CLAYS[value]), word(label, INK, height))


def plain_chip() -> str:
    """One without a value, to stand beside an amount."""
    return square(100, _top(RED))


def chip_stack(amount: int) -> str:
    """Piles seen at a slant, standing at the bottom of a 4:3 picture; nothing for no chips.

    They suggest the amount and do not count it out: true change for 100 is one chip and for 99
    is eleven, whereas more money should never look like less.
    """
    heights = _pile_heights(round(math.pow(max(amount, 0), 0.46)))
    values = [value for value in reversed(CHIP_VALUES) if value * 3 <= amount] or [1]
    places = _ARRANGEMENTS[len(heights)]
    piles = (
        placed(_pile(_CLAYS[values[number % len(values)]], height), x=x, y=y)
        for number, (height, (x, y)) in enumerate(zip(heights, places, strict=True))
    )
    return document(_STACK_WIDTH, _STACK_HEIGHT, placed(*piles, x=_STACK_WIDTH / 2, y=_GROUND))


def dealer_button() -> str:
    return square(
        100,
        circle(0, 0, _RADIUS, OLD_GOLD),
        circle(0, 0, _RADIUS - 3, IVORY),
        ring(38, GOLD, 2.5),
        placed(glyph("D", INK, 44), x=2),
    )


def _pile_heights(count: int) -> list[int]:
    heights: list[int] = []
    for limit in _PILE_HEIGHTS:
        if (left := count - sum(heights)) > 0:
            heights.append(min(left, limit))
    return heights


def _top(clay: str) -> str:
    return "".join(
        (
            circle(0, 0, _RADIUS, clay),
            around(_SPOTS, shape("M-9-47.1A48 48 0 0 1 9-47.1L7-36.5H-7Z", IVORY)),
            placed(around(_SPOTS, circle(0, -41, 2, IVORY)), turn=180 / _SPOTS),
            faded(ring(_RADIUS - 0.5, WHITE, 1.5), opacity=0.35),
            faded(circle(0, 0, 33, BLACK), opacity=0.25),
            circle(0, 0, 30, IVORY),
            ring(27, clay, 1),
        )
    )


def _pile(clay: str, height: int) -> str:
    shadow = faded(ellipse(3, 3, _RADIUS + 4, (_RADIUS + 4) * _SLANT, BLACK), opacity=0.3)
    layers = [shadow]
    for level in range(1, height + 1):
        # Nobody stacks chips true: each lies a little aside and a little turned.
        aside, turn = 2 * math.sin(level * 2.4 + height), level * 23 + height * 7
        top = (
            _top(clay) + circle(0, 0, 22, clay) if level == height else circle(0, 0, _RADIUS, clay)
        )
        seen = stretched(placed(top, turn=turn), down=_SLANT)
        layers.append(placed(_edge(clay, turn), seen, x=aside, y=-level * _THICKNESS))
    return "".join(layers)


def _edge(clay: str, turn: float) -> str:
    """The near side of a chip whose top is centred on the origin."""
    pitch = 360 // _SPOTS
    middles = (turn % pitch + step - 90 for step in range(-pitch, 180 + pitch, pitch))
    spots = "".join(_band(middle - 11, middle + 11) for middle in middles if abs(middle) < 101)
    whole = _band(-90, 90)
    return (
        shape(whole, clay)
        + shape(spots, IVORY)
        + faded(shape(whole, BLACK), shape(_band(40, 90), BLACK), opacity=0.14)
        + faded(line(whole, BLACK, 1.2), opacity=0.45)
    )


def _band(start: float, end: float) -> str:
    """The outline of a chip's side between two bearings, in degrees right of the nearest point."""
    depth = _RADIUS * _SLANT
    (left, left_y), (right, right_y) = (
        (_RADIUS * math.sin(bearing), depth * math.cos(bearing))
        for bearing in (math.radians(max(start, -90)), math.radians(min(end, 90)))
    )
    arc = f"A{_RADIUS} {depth:g} 0 0"
    return (
        f"M{left:.1f} {left_y:.1f}{arc} 0 {right:.1f} {right_y:.1f}v{_THICKNESS}"
        f"{arc} 1 {left:.1f} {left_y + _THICKNESS:.1f}Z"
    )
