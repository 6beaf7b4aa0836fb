"""A winner's avatar, crowned, in a burst of light."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QWidget

from cardnight.art.palette import ACCENT, ACCENT_HOVER, CLARET, OLD_GOLD
from cardnight.desktop import pictures
from cardnight.desktop.theme import px, tint

_SIDE, _FACE, _RAYS = 112, 64, 14
_CROWN = ((-17, -27), (-21, -47), (-9, -38), (0, -53), (9, -38), (21, -47), (17, -27))


class Medal(QWidget):
    def __init__(self, avatar: int) -> None:
        super().__init__()
        self._avatar = avatar
        self.setFixedSize(px(_SIDE), px(_SIDE))

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom, reach = self.width() / _SIDE, _SIDE / 2
        light = QRadialGradient(0, 0, reach)
        light.setColorAt(0.5, tint(ACCENT_HOVER, 0.8))
        light.setColorAt(1, tint(ACCENT, 0))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(zoom, zoom)
            painter.translate(reach, reach)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(light)
            turn = 360 * 16 // _RAYS
            for ray in range(_RAYS):
                painter.drawPie(QRectF(-reach, -reach, _SIDE, _SIDE), ray * turn, turn // 2)
            painter.setPen(QPen(QColor(OLD_GOLD), 1.5, j=Qt.PenJoinStyle.RoundJoin))
            painter.setBrush(QColor(ACCENT_HOVER))
            painter.drawEllipse(QPointF(), _FACE / 2 + 3, _FACE / 2 + 3)
            face = pictures.avatar(self._avatar, _FACE, zoom * self.devicePixelRatioF())
            painter.drawPixmap(-_FACE // 2, -_FACE // 2, face)
            painter.drawPolygon([QPointF(*corner) for corner in _CROWN])
            painter.setBrush(QColor(CLARET))
            painter.drawEllipse(QPointF(0, -35), 3.2, 3.2)
