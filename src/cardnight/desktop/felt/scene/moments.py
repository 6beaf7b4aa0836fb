"""The flourishes of a bomb and of a win."""

import math
import random
from collections.abc import Iterator

from cardnight.art import palette
from cardnight.desktop.felt.scene.floor import Floor
from cardnight.desktop.felt.scene.pieces import Flourish, Look, Spot
from cardnight.desktop.felt.scene.signs import Banner
from cardnight.desktop.felt.scene.things import Confetto, Shockwave

_PAPERS = (palette.ACCENT_HOVER, palette.IVORY, palette.DANGER, palette.GOOD, "#7ab8ff")


def banner(text: str, at: Spot, delay: float = 0) -> Flourish:
    moments = ((0, at.faded(2.2)), (0.2, at), (1.0, at), (1.3, at.moved(y=-20).faded()))
    return Flourish(Banner(text), tuple((delay + second, spot) for second, spot in moments))


def blast(at: Spot, delay: float) -> Iterator[Flourish]:
    for second in (delay, delay + 0.14):
        yield Flourish(Shockwave(), ((second, at), (second + 0.55, at.faded(4))))


def floating(look: Look, at: Spot) -> Flourish:
    """For what happened, but has already left the view."""
    return Flourish(look, ((0, at.faded(0.7)), (0.15, at), (0.8, at), (1.1, at.faded())))


def burst(at: Spot, count: int, reach: float, delay: float = 0) -> Iterator[Flourish]:
    """Confetti that is thrown up from a spot and drifts down."""
    chance = random.Random(count)
    for number in range(count):
        heading, far = chance.uniform(0, 2 * math.pi), reach * chance.uniform(0.3, 1)
        spin, fall = chance.uniform(-400, 400), chance.uniform(0.7, 1.3)
        peak = Spot(at.x + far * math.cos(heading), at.y + far * 0.6 * math.sin(heading), spin)
        end = Spot(peak.x + spin / 12, peak.y + 70 * fall, 2 * spin, opacity=0)
        route = ((delay, at), (delay + 0.45, peak), (delay + 0.45 + fall, end))
        yield Flourish(Confetto(_PAPERS[number % len(_PAPERS)]), route)


def fireworks(floor: Floor) -> Iterator[Flourish]:
    """Round the edges of the felt, since the result stands in the middle."""
    for number, (across, down) in enumerate(((0.12, 0.3), (0.88, 0.3), (0.1, 0.65), (0.9, 0.65))):
        at = Spot(floor.left + across * floor.width, floor.top + down * floor.height)
        yield from burst(at, 24 + number, 130, number * 0.35)
