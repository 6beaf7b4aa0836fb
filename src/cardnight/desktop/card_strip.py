"""A few cards in a row, small enough for a line of a list."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardnight.cards import Cards
from cardnight.desktop.felt.card_looks import CardLook, Mark
from cardnight.desktop.theme import px
from cardnight.words import listed
from cardnight.words.cards import card_name

_CARD, _STEP, _STRIP = 36, 20, 250
_WIDEST_STRIP = 350
_LIFT = 6  # a raised card goes up so much, and the others down


class CardStrip(QWidget):
    def __init__(
        self, cards: Cards, lit: Cards, four_colour: bool, raised: Cards = (), scale: float = 1
    ) -> None:
        super().__init__()
        width, lift = px(_CARD * scale), px(_LIFT * scale) * bool(raised)
        marks = (Mark.LIT if card in lit else Mark.NONE for card in cards)
        self._pictures = [
            CardLook(card, width, four_colour, mark).draw(self.devicePixelRatioF())
            for card, mark in zip(cards, marks, strict=True)
        ]
        self._lifts = [lift if card in raised else -lift for card in cards]
        room = px(min(_STRIP * scale, _WIDEST_STRIP) - 10) - width
        self._step = min(px(_STEP * scale), room / max(1, len(cards) - 1))
        self.setAccessibleName(listed(map(card_name, cards)))
        across = round(self._step * (len(cards) - 1)) + width + px(10)
        self.setFixedSize(across, px(58 * scale) + 2 * lift)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.55)
            for number, picture in enumerate(self._pictures):
                top = (self.height() - picture.deviceIndependentSize().height()) // 2
                at = QPointF(round(number * self._step) - 4, top - self._lifts[number])
                painter.drawPixmap(at, picture)
