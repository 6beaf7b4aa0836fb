"""The looks that carry words: name plates, tags, notes and banners."""

from enum import Enum

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetricsF,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
)

from cardnight.art import palette
from cardnight.art.palette import ACCENT, ACCENT_HOVER, INK, MUTED, PANEL, TEXT, WHITE
from cardnight.cards import Suit
from cardnight.desktop import pictures
from cardnight.desktop.felt import painting
from cardnight.desktop.felt.painting import canvas, font, grown, slab, stamp, width_of, write
from cardnight.desktop.felt.pieces import Look
from cardnight.desktop.theme import LINE, RAISED, tint
from cardnight.scene import Note, Remark, Tone

PLATE_WIDTH, PLATE_HEIGHT = 172, 48
_AVATAR = 40
_NOTE_LINE = 19


class TagStyle(Enum):
    """A tag's ground and ink."""

    PLAIN = ("#101a17", TEXT)
    QUIET = ("#2c3a35", "#d5ddd6")
    PAPER = (palette.PARCHMENT, INK)
    ACCENT = (ACCENT, INK)
    PROMPT = ("#101a17", ACCENT_HOVER)
    DANGER = ("#b3202c", WHITE)


_STYLES = {
    Tone.PLAIN: TagStyle.PLAIN,
    Tone.QUIET: TagStyle.QUIET,
    Tone.STRONG: TagStyle.PAPER,
    Tone.GOOD: TagStyle.ACCENT,
    Tone.BAD: TagStyle.DANGER,
}
_WRAPPED = painting.CENTRE | Qt.TextFlag.TextWordWrap


class Tag(Look, frozen=True):
    """A few words on a pill. They wrap at `widest`."""

    text: str
    style: TagStyle = TagStyle.PLAIN
    letters: int = 12
    widest: float = 600
    avatar: int | None = None

    @staticmethod
    def of(remark: Remark, letters: int = 12, widest: float = 600) -> "Tag":
        return Tag(remark.text, _STYLES[remark.tone], letters, widest)

    @property
    def overhang(self) -> float:
        """How much further it reaches, above and below, than a tag of one line."""
        return (self._words(self.letters * 1.6)[1] - self.letters * 1.75) / 2

    def _words(self, margins: float) -> tuple[float, float]:
        """The width of the words, and the height of the pill."""
        metrics = QFontMetricsF(font(self.letters))
        words = metrics.boundingRect(QRectF(0, 0, self.widest - margins, 0), _WRAPPED, self.text)
        lines = max(1, round(words.height() / metrics.height()))
        return words.width(), self.letters * 1.75 + (lines - 1) * metrics.height()

    def draw(self, scale: float) -> QPixmap:
        face, (ground, ink) = font(self.letters), self.style.value
        line, padding = self.letters * 1.75, self.letters * 0.8
        left = padding if self.avatar is None else line + padding / 2
        width, height = self._words(left + padding)
        pill = QRectF(0, 0, left + width + padding, height)
        pixmap, painter = canvas(pill.width(), height, scale)
        with painter:
            painting.shadow(painter, pill, line / 2, 2.5)
            edge = tint(ACCENT, 0.8) if self.style is TagStyle.PROMPT else tint(WHITE, 0.16)
            slab(painter, pill, line / 2, QColor(ground), edge)
            if self.avatar is not None:
                stamp(painter, 2, 2, pictures.avatar(self.avatar, line - 4, scale))
            painter.setFont(face)
            painter.setPen(QColor(ink))
            painter.drawText(pill.adjusted(left - 1, 0, 1 - padding, 0), _WRAPPED, self.text)
        return pixmap


class Plate(Look, frozen=True):
    """Who sits in a seat. On its turn it is lit, and a pointer says so without colour."""

    name: str
    avatar: int
    score: str
    kind: str
    on_turn: bool = False
    out: bool = False

    def draw(self, scale: float) -> QPixmap:
        plate, radius = QRectF(0, 0, PLATE_WIDTH, PLATE_HEIGHT), PLATE_HEIGHT / 2
        pixmap, painter = canvas(PLATE_WIDTH, PLATE_HEIGHT, scale)
        top, bottom = (ACCENT_HOVER, palette.ACCENT_PRESSED) if self.on_turn else (RAISED, PANEL)
        ground = QLinearGradient(0, 0, 0, PLATE_HEIGHT)
        ground.setColorAt(0, QColor(top))
        ground.setColorAt(1, QColor(bottom))
        with painter:
            if self.on_turn:
                painting.halo(painter, plate, radius, tint(ACCENT_HOVER, 0.1), 8)
            else:
                painting.shadow(painter, plate, radius, 5)
            slab(painter, plate, radius, QBrush(ground), QColor(WHITE if self.on_turn else LINE))
            seat = QRectF(4, 4, _AVATAR, _AVATAR)
            slab(painter, grown(seat, 1.2), radius, tint(INK, 0.6))
            painter.setOpacity(0.45 if self.out else 1)
            stamp(painter, seat.x(), seat.y(), pictures.avatar(self.avatar, _AVATAR, scale))
            painter.setOpacity(0.62 if self.out else 1)
            self._write(painter)
        return pixmap

    def _write(self, painter: QPainter) -> None:
        left = _AVATAR + 12
        room = PLATE_WIDTH - left - 12
        name, figure, small = (INK,) * 3 if self.on_turn else (TEXT, ACCENT, MUTED)
        indent = 11 if self.on_turn else 0
        if self.on_turn:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(INK))
            painter.drawPolygon([QPointF(left, 10), QPointF(left + 8, 15), QPointF(left, 20)])
        size = next((s for s in (14, 13, 12) if width_of(self.name, font(s)) <= room - indent), 11)
        write(painter, QRectF(left + indent, 5, room - indent, 20), self.name, font(size), name)
        second = QRectF(left, 24, room, 18)
        small_face = font(10, False)
        spare = room - width_of(self.kind, small_face) - 4
        fits = next((s for s in (14, 13, 12, 11) if width_of(self.score, font(s)) <= spare), 0)
        write(painter, second, self.score, font(fits or 14), figure)
        if fits:
            write(painter, second.translated(0, 1), self.kind, small_face, small, painting.RIGHT)


class NoteLook(Look, frozen=True):
    """A small table of figures, each with a bar as long as its share."""

    title: str
    rows: tuple[tuple[str, str, float], ...]  # a label, a figure and a share
    width: float

    @staticmethod
    def of(note: Note, width: float) -> "NoteLook":
        return NoteLook(note.title, tuple((f.label, f.value, f.share) for f in note.figures), width)

    @property
    def text(self) -> str:
        return "\n".join([self.title, *(f"{label} {figure}" for label, figure, _ in self.rows)])

    @property
    def height(self) -> float:
        return 34 + _NOTE_LINE * len(self.rows)

    def draw(self, scale: float) -> QPixmap:
        sheet, room = QRectF(0, 0, self.width, self.height), self.width - 20
        pixmap, painter = canvas(self.width, self.height, scale)
        with painter:
            painting.shadow(painter, sheet, 9)
            slab(painter, sheet, 9, QColor(PANEL), QColor(LINE))
            write(painter, QRectF(10, 5, room, 20), self.title, font(15), ACCENT)
            for number, (label, figure, share) in enumerate(self.rows):
                line = QRectF(10, 28 + number * _NOTE_LINE, room, _NOTE_LINE - 1)
                bar = QRectF(7, line.y(), (room + 6) * share, line.height())
                slab(painter, bar, 3, tint(ACCENT, 0.24))
                both = f"{label} {figure}"
                size = next((s for s in (14, 13, 12) if width_of(both, font(s)) <= room), 11)
                write(painter, line, label, font(size, False), TEXT)
                write(painter, line, figure, font(size), TEXT, painting.RIGHT)
        return pixmap


class SuitLadder(Look, frozen=True):
    """The suits in their order, with the highest at the top."""

    suits: tuple[Suit, ...]
    four_colour: bool
    high: str
    low: str

    def draw(self, scale: float) -> QPixmap:
        width, rung, words = 34, 19, 16
        height = 2 * words + rung * len(self.suits) + 6
        pixmap, painter = canvas(width, height, scale)
        with painter:
            for text, top in ((self.high, 0), (self.low, height - words)):
                write(painter, QRectF(0, top, width, words), text, font(11), TEXT, painting.CENTRE)
            slab(painter, QRectF(6, words, 22, height - 2 * words), 11, QColor(palette.IVORY))
            for place, suit in enumerate(reversed(self.suits)):
                sign = pictures.suit_icon(suit, 14, scale, self.four_colour)
                stamp(painter, 10, words + 5.5 + place * rung, sign)
        return pixmap


class Banner(Look, frozen=True):
    """A word in big gold letters, for a big moment."""

    text: str

    def draw(self, scale: float) -> QPixmap:
        letters = QPainterPath()
        letters.addText(0, 0, font(54, display=True), self.text)
        bounds = letters.boundingRect()
        letters.translate(-bounds.topLeft())
        gold = QLinearGradient(0, 0, 0, bounds.height())
        gold.setColorAt(0, QColor("#fff1c2"))
        gold.setColorAt(1, QColor(palette.ACCENT_PRESSED))
        pixmap, painter = canvas(bounds.width(), bounds.height(), scale)
        with painter:
            for colour, width in ((tint(palette.BLACK, 0.3), 15), (QColor(palette.CLARET), 9)):
                painter.strokePath(letters, QPen(colour, width, j=Qt.PenJoinStyle.RoundJoin))
            painter.fillPath(letters, gold)
        return pixmap
