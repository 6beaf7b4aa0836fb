"""The game's name in gold, between the four suits."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QFontMetrics, QLinearGradient, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardnight.art.palette import ACCENT, BLACK, OLD_GOLD, PARCHMENT
from cardnight.art.suits import pip
from cardnight.art.svg import square
from cardnight.cards import Suit
from cardnight.desktop import pictures
from cardnight.desktop.desktop_entry import APP_NAME
from cardnight.desktop.theme import font, px, tint

_SUITS = {-1: (Suit.DIAMONDS, Suit.CLUBS), 1: (Suit.HEARTS, Suit.SPADES)}  # from the name outwards


class Wordmark(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(APP_NAME)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(600), px(64))

    def paintEvent(self, event: QPaintEvent) -> None:
        face = font(px(52), bold=True, display=True)
        metrics = QFontMetrics(face)
        half, rise = metrics.horizontalAdvance(APP_NAME) / 2, metrics.capHeight() / 2
        letters = QPainterPath()
        letters.addText(-half, rise, face, APP_NAME)
        gold = QLinearGradient(0, -rise, 0, rise * 1.4)
        gold.setStops([(0, QColor(PARCHMENT)), (0.5, QColor(ACCENT)), (1, QColor(OLD_GOLD))])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() // 2, px(28))
            painter.fillPath(letters.translated(0, px(3)), tint(BLACK, 0.45))
            painter.fillPath(letters, gold)
            for side in _SUITS:
                self._flourish(painter, side, half + px(34))

    def _flourish(self, painter: QPainter, side: int, reach: float) -> None:
        size = px(20)
        for suit in _SUITS[side]:
            sign = square(110, pip(suit, ACCENT, 100))
            corner = QPointF(round(side * reach - size / 2), -size // 2)
            painter.drawPixmap(corner, pictures.rendered(sign, size, self.devicePixelRatioF()))
            reach += px(28)
        rule = QRectF(side * reach, 0, side * px(150), px(1))
        fading = QLinearGradient(rule.topLeft(), rule.topRight())
        fading.setStops([(0, tint(ACCENT, 0.8)), (1, tint(ACCENT, 0))])
        painter.fillRect(rule.normalized(), fading)
