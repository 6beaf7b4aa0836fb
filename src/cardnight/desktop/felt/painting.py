"""The few strokes that all looks are painted with."""

from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap

from cardnight.art.palette import BLACK
from cardnight.desktop import pictures, theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
MARGIN = 9  # round every picture, for its shadow or glow
_HALO_RINGS = 6


def canvas(width: float, height: float, scale: float) -> tuple[QPixmap, QPainter]:
    margins = 2 * round(MARGIN * scale) / scale
    pixmap = pictures.blank(width + margins, height + margins, scale)
    return pixmap, painter_on(pixmap)


def painter_on(pixmap: QPixmap) -> QPainter:
    """For it (0, 0) is inside the margin, and on a whole pixel."""
    margin = round(MARGIN * pixmap.devicePixelRatio()) / pixmap.devicePixelRatio()
    painter = QPainter(pixmap)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(margin, margin)
    return painter


@cache
def font(size: int, bold: bool = True, display: bool = False) -> QFont:
    face = theme.font(size, bold, display)
    # Hinting would space the letters for one size, and they are scaled to another.
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return face


def width_of(text: str, face: QFont) -> float:
    return QFontMetricsF(face).horizontalAdvance(text)


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    face: QFont,
    colour: str | QColor,
    alignment: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, which ends in an ellipsis if it is too long."""
    painter.setFont(face)
    painter.setPen(QColor(colour))
    shown = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, area.width() + 0.5)
    painter.drawText(area, alignment | Qt.TextFlag.TextDontClip, shown)


def slab(
    painter: QPainter,
    area: QRectF,
    radius: float,
    fill: QColor | QBrush | None,
    edge: QColor | None = None,
    edge_width: float = 1,
) -> None:
    painter.setPen(Qt.PenStyle.NoPen if edge is None else QPen(edge, edge_width))
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.drawRoundedRect(area, radius, radius)


def grown(area: QRectF, by: float) -> QRectF:
    return area.adjusted(-by, -by, by, by)


def halo(painter: QPainter, area: QRectF, radius: float, colour: QColor, reach: float) -> None:
    """Rings of one faint colour, which pile up towards the shape as a blur would."""
    for ring in range(1, _HALO_RINGS + 1):
        spread = reach * ring / _HALO_RINGS
        slab(painter, grown(area, spread), radius + spread, colour)


def shadow(painter: QPainter, area: QRectF, radius: float, reach: float = 4) -> None:
    halo(painter, area.translated(0, reach / 3), radius, theme.tint(BLACK, 0.055), reach)


def stamp(painter: QPainter, x: float, y: float, picture: QPixmap) -> None:
    """On whole pixels, so that it stays sharp."""
    scale = picture.devicePixelRatio()
    painter.drawPixmap(QPointF(round(x * scale), round(y * scale)) / scale, picture)
