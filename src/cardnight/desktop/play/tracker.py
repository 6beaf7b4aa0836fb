"""The whole deck at a glance: which cards are gone, which are yours and which are still out."""

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardnight.art.palette import ACCENT, IVORY, MUTED, WHITE
from cardnight.art.suits import suit_colour
from cardnight.cards import Card, Cards
from cardnight.desktop import pictures
from cardnight.desktop.felt.painting import CENTRE, font, slab, width_of, write
from cardnight.desktop.theme import px, tint
from cardnight.scene import Tracker
from cardnight.words import _, listed
from cardnight.words.cards import card_name, rank_label

_CELL, _LINE, _RANKS = 15, 19, 13
_LEGEND = 4 * _LINE + 8


class TrackerGrid(QWidget):
    """A card still out is white; yours is an outline; one that is gone leaves an empty slot."""

    def __init__(self) -> None:
        super().__init__()
        self._tracker = Tracker(deck=(), gone=())
        self._hand: Cards = ()
        self._four_colour = False
        self.setAccessibleName(_("Cards gone"))
        self.setFixedSize(px(_CELL * (_RANKS + 1)), px(_LEGEND + _LINE))

    def show_cards(self, tracker: Tracker, hand: Cards, four_colour: bool) -> None:
        if (tracker, hand, four_colour) != (self._tracker, self._hand, self._four_colour):
            self._tracker, self._hand, self._four_colour = tracker, hand, four_colour
            gone = (card for card in tracker.deck if card in tracker.gone)
            self.setAccessibleDescription(listed(map(card_name, gone)))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unseen = set(self._tracker.deck).difference(self._tracker.gone, self._hand)
        zoom = self.width() / (_CELL * (_RANKS + 1))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(zoom, zoom)
            for place, card in enumerate(self._tracker.deck):
                rank, suit = divmod(place, 4)
                cell = QRectF(_CELL * (rank + 1), _LINE * (3 - suit), _CELL - 1.5, _LINE - 2)
                self._paint_cell(painter, cell, card, card in unseen, card in self._hand)
                if not rank:
                    self._paint_suit(painter, cell.translated(-_CELL, 0), card, zoom)
            left = 0.0
            for number, meaning in enumerate((_("Unseen"), _("Yours"), _("Gone"))):
                self._paint_cell(
                    painter, QRectF(left + 1, _LEGEND + 2, 9, 12), None, number == 0, number == 1
                )
                width = width_of(meaning, font(11, False))
                write(
                    painter, QRectF(left + 14, _LEGEND, width, 16), meaning, font(11, False), MUTED
                )
                left += width + 28

    def _paint_cell(
        self, painter: QPainter, cell: QRectF, card: Card | None, unseen: bool, held: bool
    ) -> None:
        ground = QColor(IVORY) if unseen else tint(WHITE, 0.07)
        slab(painter, cell, 2.5, ground, QColor(ACCENT) if held else None)
        if card is not None and (unseen or held):
            ink = suit_colour(card.suit, self._four_colour) if unseen else ACCENT
            label = rank_label(card.rank)
            write(
                painter,
                cell.adjusted(-2, 0, 2, 0),
                label,
                font(13 - len(label) * 3 // 2),
                ink,
                CENTRE,
            )

    def _paint_suit(self, painter: QPainter, cell: QRectF, card: Card, zoom: float) -> None:
        sign = pictures.dyed(
            pictures.suit_icon(card.suit, 12, zoom * self.devicePixelRatioF()), QColor(MUTED)
        )
        painter.drawPixmap(cell.toRect().topLeft() + QPoint(0, 3), sign)
