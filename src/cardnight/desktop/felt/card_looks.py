"""The looks of cards, and of what flies about at a big moment."""

from enum import Flag, auto
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPixmap

from cardnight import art
from cardnight.art.palette import ACCENT, ACCENT_HOVER, INK, PANEL, WHITE
from cardnight.cards import Card
from cardnight.desktop import pictures
from cardnight.desktop.felt.painting import (
    canvas,
    grown,
    halo,
    painter_on,
    shadow,
    slab,
    stamp,
)
from cardnight.desktop.felt.pieces import Look
from cardnight.desktop.theme import tint


class Mark(Flag):
    NONE = 0
    LIT = auto()
    DIM = auto()
    FOCUS = auto()


class CardLook(Look, frozen=True):
    card: Card | None  # None: the back
    width: float
    four_colour: bool = False
    mark: Mark = Mark.NONE

    @property
    def size(self) -> float:
        return self.width

    def draw(self, scale: float) -> QPixmap:
        face = pictures.card(self.card, self.width, scale, self.four_colour)
        outline = QRectF(0, 0, face.width() / scale, face.height() / scale)
        radius = self.width * art.CARD_RADIUS / art.CARD_WIDTH
        pixmap = QPixmap(_underlay(outline.width(), outline.height(), radius, self.lit, scale))
        with painter_on(pixmap) as painter:
            stamp(painter, 0, 0, face)
            if Mark.DIM in self.mark:
                slab(painter, outline, radius, tint(PANEL, 0.33))
            if Mark.LIT in self.mark:
                slab(painter, outline, radius, None, QColor(ACCENT), 2.5)
            if Mark.FOCUS in self.mark:
                slab(painter, grown(outline, 2.5), radius + 2.5, None, QColor(INK), 6)
                slab(painter, grown(outline, 3), radius + 3, None, QColor(WHITE), 2.5)
        return pixmap

    @property
    def lit(self) -> bool:
        return Mark.LIT in self.mark


@lru_cache(maxsize=8)
def _underlay(width: float, height: float, radius: float, lit: bool, scale: float) -> QPixmap:
    """The shadow or glow is the slow part of a card, and the same for all of one size."""
    pixmap, painter = canvas(width, height, scale)
    with painter:
        if lit:
            halo(painter, QRectF(0, 0, width, height), radius, tint(ACCENT_HOVER, 0.13), 8)
        else:
            shadow(painter, QRectF(0, 0, width, height), radius, width / 20)
    return pixmap


class Confetto(Look, frozen=True):
    colour: str

    def draw(self, scale: float) -> QPixmap:
        pixmap = pictures.blank(11, 6, scale)
        pixmap.fill(QColor(self.colour))
        return pixmap


class Shockwave(Look, frozen=True):
    def draw(self, scale: float) -> QPixmap:
        ring = QRectF(0, 0, 100, 100)
        pixmap, painter = canvas(ring.width(), ring.height(), scale)
        with painter:
            for width, opacity in ((12, 0.15), (7, 0.3), (2.5, 1)):
                slab(painter, ring, 50, None, tint(ACCENT_HOVER, opacity), width)
        return pixmap
