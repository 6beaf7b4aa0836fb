"""Groups of small cards, such as a hand that is split into plays."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardnight.cards import Cards
from cardnight.desktop import pictures
from cardnight.desktop.theme import px
from cardnight.words import listed
from cardnight.words.cards import card_name

_CARD, _STEP, _TOPS, _GAP = 64, 15, 37, 9


class CardTops(QWidget):
    """Groups of cards in rows, cut off below the index so that small ones can still be read."""

    def __init__(self, groups: tuple[Cards, ...], four_colour: bool, room: int) -> None:
        super().__init__()
        self._four_colour = four_colour
        self._places = []
        left = top = width = 0
        most = max(1, (room - px(8)) // px(_STEP))
        runs = (
            cards[first : first + most] for cards in groups for first in range(0, len(cards), most)
        )
        for run in runs:
            span = px(_STEP) * len(run) + px(1)
            if left and left + span > room:
                left, top = 0, top + px(_TOPS + _GAP // 2)
            self._places.append((run, QRectF(left, top, span, px(_TOPS))))
            left, width = left + span + px(_GAP), max(width, left + span)
        self.setFixedSize(width, top + px(_TOPS))
        self.setAccessibleName("; ".join(listed(map(card_name, cards)) for cards in groups))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for cards, area in self._places:
                outline = QPainterPath()
                outline.addRoundedRect(area, px(4), px(4))
                painter.setClipPath(outline)
                for place, card in enumerate(cards):
                    face = pictures.card(
                        card, px(_CARD), self.devicePixelRatioF(), self._four_colour
                    )
                    painter.drawPixmap(area.topLeft() + QPointF(place * px(_STEP), 0), face)
