"""What lies on the felt and where, as plain values. Lengths are in the felt's units."""

from collections.abc import Hashable
from typing import NamedTuple

from msgspec import Struct
from PySide6.QtGui import QPixmap

# From the cloth upwards. Cards that overlap add their place in the row.
CHIPS, FANS, PLATES, TRICK, HAND, TAGS, CARRIED, SCRIM, FLOURISH = range(100, 1000, 100)


class Look(Struct, frozen=True):
    """Something to show. Equal looks share one picture."""

    def draw(self, scale: float) -> QPixmap:
        """With `scale` device pixels to the unit, which is also the picture's pixel ratio."""
        raise NotImplementedError

    @property
    def size(self) -> float:
        """A piece whose look changes in size grows or shrinks to it."""
        return 1


class Pose(NamedTuple):
    x: float  # of the centre
    y: float
    angle: float = 0
    scale: float = 1
    opacity: float = 1

    def moved(self, x: float = 0, y: float = 0) -> "Pose":
        return self._replace(x=self.x + x, y=self.y + y)

    def scaled(self, scale: float) -> "Pose":
        return self._replace(scale=scale)

    def faded(self, scale: float = 1) -> "Pose":
        return self._replace(scale=scale, opacity=0)

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*[a + (b - a) * share for a, b in zip(self, other, strict=True)])


class Entrance(Struct, frozen=True):
    """How a piece arrives if it is not on the felt already."""

    source: Pose
    delay: float = 0  # seconds, at the normal speed
    back: Look | None = None  # it turns over from this, on the way
    waits_in_sight: bool = False


class Exit(NamedTuple):
    destination: Pose
    delay: float = 0


class Piece(Struct, frozen=True):
    look: Look
    spot: Pose
    z: float
    entrance: Entrance | None = None
    spoken: str = ""


class Tableau:
    """All that should be on the felt. A piece that is no longer takes its exit, or vanishes."""

    def __init__(self) -> None:
        self.pieces: dict[Hashable, Piece] = {}
        self.exits: dict[Hashable, Exit] = {}


class Flourish(Struct, frozen=True):
    """A passing sight that stands for nothing in the view. It is gone when its route ends."""

    look: Look
    route: tuple[tuple[float, Pose], ...]  # each spot, after the second at which it is reached
    z: float = FLOURISH
