"""The table itself: cloth, a wooden rail, and the dark room around it."""

import math
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPixmap

from cardnight.art.palette import ACCENT, BLACK, FELTS, OLD_GOLD, WHITE
from cardnight.cards import Suit
from cardnight.desktop import pictures
from cardnight.desktop.backdrop import backdrop
from cardnight.desktop.felt.geometry import Geometry
from cardnight.desktop.felt.painting import grown, slab
from cardnight.desktop.theme import ROOM, tint

_RAIL = 17


@lru_cache(maxsize=1)
def table_top(felt: str, width: int, height: int, ratio: float) -> QPixmap:
    geometry = Geometry(width, height)
    pixmap = QPixmap(math.ceil(width * ratio), math.ceil(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(QColor(ROOM))  # with no transparency, a frame copies it rather than blends it
    outer = QRectF(geometry.left, geometry.top, geometry.width, geometry.height).adjusted(
        8, 4, -8, -4
    )
    cloth, radius = grown(outer, -_RAIL), geometry.height * 0.36
    with QPainter(pixmap) as painter:
        painter.drawPixmap(0, 0, backdrop(felt, width, height, ratio))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(geometry.unit, geometry.unit)
        room = QPainterPath()
        room.addRect(grown(QRectF(0, 0, width / geometry.unit, height / geometry.unit), 2))
        room.addRoundedRect(grown(cloth, 2), radius + 2, radius + 2)
        painter.fillPath(room, QColor(ROOM))
        for depth in range(4, 36, 4):
            slab(painter, cloth, radius, None, tint(BLACK, 0.04), depth)
        slab(painter, grown(cloth, -34), radius - 34, None, tint(ACCENT, 0.17), 1.2)
        _paint_rail(painter, cloth, radius, QColor(FELTS[felt].rail))
        _paint_emblem(painter, geometry, geometry.unit * ratio)
    return pixmap


def _paint_rail(painter: QPainter, cloth: QRectF, radius: float, wood: QColor) -> None:
    def band(middle: float, width: float, colour: QColor | QLinearGradient) -> None:
        line = QPainterPath()
        line.addRoundedRect(grown(cloth, middle), radius + middle, radius + middle)
        painter.strokePath(line, QPen(colour, width))

    light = QLinearGradient(cloth.topLeft(), cloth.bottomLeft())
    light.setColorAt(0, wood.lighter(150))
    light.setColorAt(1, wood)
    band(_RAIL / 2, _RAIL, light)
    for width in range(2, 13, 2):
        band(_RAIL * 0.48, width, tint("#ffd9a8", 0.018))
    band(_RAIL - 1, 2, tint(BLACK, 0.45))
    band(2, 1.2, tint(BLACK, 0.4))
    band(0.5, 1.4, QColor(OLD_GOLD))


def _paint_emblem(painter: QPainter, geometry: Geometry, scale: float) -> None:
    """A spade in a ring, woven faintly into the middle."""
    size, thread = 104, tint(WHITE, 0.04)
    painter.translate(geometry.middle.x, geometry.middle.y)
    spade = pictures.dyed(pictures.suit_icon(Suit.SPADES, size, scale), thread)
    painter.drawPixmap(-size // 2, -size // 2 - 3, spade)
    for reach, width in ((78, 3), (84, 1)):
        slab(painter, grown(QRectF(), reach), reach, None, thread, width)
