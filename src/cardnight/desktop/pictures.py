"""The art as pixmaps, drawn once for each size and pixel ratio.

Sizes are in logical pixels; `ratio` is the widget's `devicePixelRatioF()`.
"""

from functools import lru_cache

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from cardnight import art
from cardnight.cards import Card, Suit

CARD_ASPECT = art.CARD_HEIGHT / art.CARD_WIDTH


def blank(width: float, height: float, ratio: float) -> QPixmap:
    """A transparent pixmap to paint on."""
    pixmap = QPixmap(max(1, round(width * ratio)), max(1, round(height * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def rendered(svg: str, width: float, ratio: float) -> QPixmap:
    """Any drawing at that width, in its own proportions. It is not cached."""
    renderer = QSvgRenderer(QByteArray(svg.encode()))
    shape = renderer.viewBoxF()
    pixmap = blank(width, width * shape.height() / shape.width(), ratio)
    with QPainter(pixmap) as painter:
        renderer.render(painter, QRectF(0, 0, pixmap.width() / ratio, pixmap.height() / ratio))
    return pixmap


def dyed(picture: QPixmap, colour: QColor) -> QPixmap:
    """The picture's shape in one colour."""
    shape = picture.copy()
    with QPainter(shape) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(QRectF(QPointF(), shape.deviceIndependentSize()), colour)
    return shape


@lru_cache(maxsize=128)
def card(card: Card | None, width: float, ratio: float, four_colour: bool = False) -> QPixmap:
    """A card's face, or for `None` the back."""
    svg = art.card_back() if card is None else art.card_face(card, four_colour)
    return rendered(svg, width, ratio)


@lru_cache(maxsize=48)
def avatar(number: int, width: float, ratio: float) -> QPixmap:
    return rendered(art.avatar(number), width, ratio)


@lru_cache(maxsize=48)
def chip_stack(amount: int, width: float, ratio: float) -> QPixmap:
    return rendered(art.chip_stack(amount), width, ratio)


@lru_cache(maxsize=4)
def dealer_button(width: float, ratio: float) -> QPixmap:
    return rendered(art.dealer_button(), width, ratio)


@lru_cache(maxsize=16)
def suit_icon(suit: Suit, width: float, ratio: float, four_colour: bool = False) -> QPixmap:
    return rendered(art.suit_icon(suit, four_colour), width, ratio)
