"""The cloth that the screens away from the table lie on."""

import random
from functools import cache, lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QGradient, QImage, QPainter, QPixmap, QRadialGradient

from cardnight.art.palette import FELTS
from cardnight.desktop import pictures

_NAP_TILE = 160


@lru_cache(maxsize=1)
def backdrop(felt: str, width: int, height: int, ratio: float) -> QPixmap:
    pixmap = pictures.blank(width, height, ratio)
    with QPainter(pixmap) as painter:
        for brush in (cloth(felt), _nap()):
            painter.fillRect(QRectF(0, 0, width + 1, height + 1), brush)
    return pixmap


def cloth(felt: str) -> QBrush:
    """Lit from above the middle of whatever shape it fills."""
    colours = FELTS[felt]
    light = QRadialGradient(0.5, 0.4, 0.85)
    light.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
    light.setColorAt(0, QColor(colours.centre))
    light.setColorAt(0.75, QColor(colours.edge))
    light.setColorAt(1, QColor(colours.edge).darker(150))
    return QBrush(light)


@cache
def _nap() -> QBrush:
    """Faint specks, which also hide the bands of the gradient."""
    specks = random.Random(0).randbytes(_NAP_TILE**2).translate(bytes(n % 20 for n in range(256)))
    return QBrush(QImage(specks, _NAP_TILE, _NAP_TILE, QImage.Format.Format_Alpha8).copy())
