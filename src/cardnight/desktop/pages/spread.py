"""A few cards fanned out for show, as on the home page and the rules."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QRectF, QSize, Qt, QTimer, QVariantAnimation
from PySide6.QtGui import QEnterEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardnight.art import CARD_RADIUS, CARD_WIDTH
from cardnight.art.palette import BLACK
from cardnight.cards import Card
from cardnight.desktop import pictures
from cardnight.desktop.theme import px, tint
from cardnight.words import listed
from cardnight.words.cards import card_name

_DEAL_MILLISECONDS = 900
_STAGGER = 0.11  # of the whole deal, from one card to the next
_STEP = 0.36  # of a card's width
_EASE = QEasingCurve(QEasingCurve.Type.InOutCubic)


class Spread(QWidget):
    """The cards fill the room that they are given. `bend` is the angle from one to the next."""

    def __init__(self, cards: Sequence[Card | None], four_colour: bool, bend: float) -> None:
        super().__init__()
        self.cards = cards
        self.progress = 1.0  # 0: face down in a pile
        self.deals_under_pointer = False
        self._four_colour = four_colour
        self._bend = bend
        self._pictures: dict[Card | None, QPixmap] = {}
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0.0)
        self._animation.setEndValue(1.0)
        self._animation.setDuration(_DEAL_MILLISECONDS)
        self._animation.valueChanged.connect(self.show_progress)
        self.setAccessibleName(listed(card_name(card) for card in cards if card is not None))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def deal(self) -> None:
        """Turn the cards up from a pile, one after another."""
        if self._animation.state() is QVariantAnimation.State.Stopped:
            self._animation.start()

    def deal_after(self, milliseconds: int) -> None:
        self.show_progress(0)
        QTimer.singleShot(milliseconds, self, self.deal)

    def enterEvent(self, event: QEnterEvent) -> None:
        if self.deals_under_pointer:
            self.deal()

    def show_progress(self, progress: float) -> None:
        self.progress = progress
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(100), px(62))

    def paintEvent(self, event: QPaintEvent) -> None:
        # Room for five is kept whatever the number, so that neighbouring spreads match.
        lean = self._bend / 30
        tall, wide = pictures.CARD_ASPECT * (1.08 + lean * 0.6), 1.1 + 4 * _STEP + lean * 2.6
        width = int(min(self.height() / tall, self.width() / wide))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(Qt.PenStyle.NoPen)
            for number in range(len(self.cards)):
                painter.save()
                self._paint_card(painter, number, width)
                painter.restore()

    def _paint_card(self, painter: QPainter, number: int, width: int) -> None:
        height = width * pictures.CARD_ASPECT
        closeness = 4 / max(4, len(self.cards) - 1)  # more than five share the room of five
        own_time = (self.progress - number * closeness * _STAGGER) / (1 - 4 * _STAGGER)
        done = _EASE.valueForProgress(min(max(own_time, 0), 1))
        place = (number - (len(self.cards) - 1) / 2) * closeness * done
        droop = (place**2 - 2) * self._bend * width / 300
        painter.translate(self.width() / 2 + place * _STEP * width, self.height() / 2 + droop)
        painter.rotate(place * self._bend)
        painter.scale(max(abs(2 * done - 1), 0.02), 1)
        outline = QRectF(-width / 2, -height / 2, width, height)
        radius = width * CARD_RADIUS / CARD_WIDTH
        painter.setBrush(tint(BLACK, 0.09))
        for reach in (width / 90, width / 45, width / 28):
            shadow = outline.adjusted(-reach, 0, reach / 2, reach)
            painter.drawRoundedRect(shadow, radius + reach, radius + reach)
        picture = self._picture(self.cards[number] if done > 0.5 else None, width)
        painter.drawPixmap(outline, picture, QRectF(picture.rect()))

    def _picture(self, card: Card | None, width: int) -> QPixmap:
        """With pixels to spare, so that turning does not blur it and resizing seldom redraws it."""
        needed, kept = width * self.devicePixelRatioF(), self._pictures.get(card)
        if kept is None or not 1.4 * needed <= kept.width() <= 2.1 * needed:
            kept = pictures.card(card, round(1.8 * needed), 1, self._four_colour)
            self._pictures[card] = kept
        return kept
