"""Bars and lines. Every figure in them is also written, or can be reached by key and is spoken."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardnight.art.palette import ACCENT, DANGER, INK, MUTED, OLD_GOLD, PANEL, TEXT, WHITE
from cardnight.desktop.offers import Take
from cardnight.desktop.theme import font, px, tint
from cardnight.desktop.widgets import announce
from cardnight.scene.pages import Bar, Chart, Point

_MOST_DOTS = 40
_Align = Qt.AlignmentFlag


def round_ticks(low: float, high: float, about: int = 4) -> list[float]:
    """Round numbers, evenly spaced, from `low` or below to `high` or above."""
    rough = ((high - low) or max(abs(high), 1)) / about
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * each for each in (1, 2, 5, 10) if power * each >= rough)
    first, last = math.floor(low / step), math.ceil(high / step)
    return [step * count for count in range(first, max(last, first + 1) + 1)]


class _Chart(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font(px(13)))
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError


class BarChart(_Chart):
    """One bar a line, under its label and figure."""

    def __init__(self, name: str, bars: Sequence[Bar]) -> None:
        super().__init__(name)
        self.bars = bars
        self.setAccessibleDescription("; ".join(f"{bar.label}: {bar.figure}" for bar in bars))
        ends = [bar.value + side * (bar.margin or 0) for bar in bars for side in (-1, 1)]
        ends += [0, *(bar.expected or 0 for bar in bars)]
        self._low, self._span = min(ends), (max(ends) - min(ends)) or 1

    def minimumSizeHint(self) -> QSize:
        count = len(self.bars)
        return QSize(px(160), px(46 if count <= 3 else 32) * count)

    def draw(self, painter: QPainter) -> None:
        pitch = min(self.height() / len(self.bars), px(68))
        thickness, words = min(pitch * 0.26, px(16)), min(pitch * 0.66, px(26))
        for place, bar in enumerate(self.bars):
            self._write(painter, bar, QRectF(0, place * pitch, self.width(), words))
            self._fill(painter, bar, QRectF(0, place * pitch + words, self.width(), thickness))

    def _write(self, painter: QPainter, bar: Bar, line: QRectF) -> None:
        metrics = painter.fontMetrics()
        room = self.width() - metrics.horizontalAdvance(bar.figure) - px(8)
        painter.setPen(QColor(TEXT))
        label = metrics.elidedText(bar.label, Qt.TextElideMode.ElideRight, room)
        painter.drawText(line, _Align.AlignVCenter, label)
        painter.drawText(line, _Align.AlignVCenter | _Align.AlignRight, bar.figure)

    def _fill(self, painter: QPainter, bar: Bar, track: QRectF) -> None:
        def at(value: float) -> float:
            return px(2) + (value - self._low) / self._span * (track.width() - px(4))

        def tick(value: float, colour: str) -> None:
            painter.setPen(QPen(QColor(colour), px(2)))
            painter.drawLine(
                QPointF(at(value), track.top() - px(1)), QPointF(at(value), track.bottom() + px(1))
            )

        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint(WHITE, 0.07))
        painter.drawRoundedRect(track, px(3), px(3))
        painter.setBrush(QColor(ACCENT if bar.value >= 0 else DANGER))
        filled = QRectF(at(0), track.top(), at(bar.value) - at(0), track.height())
        painter.drawRoundedRect(filled.normalized(), px(3), px(3))
        if self._low < 0:
            tick(0, MUTED)
        if bar.expected is not None:
            tick(bar.expected, WHITE)
        if bar.margin is not None:
            middle = track.center().y()
            painter.setPen(QPen(QColor(WHITE), px(2), c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(*(QPointF(at(bar.value + s * bar.margin), middle) for s in (-1, 1)))


class LineChart(_Chart):
    """The pointer or the arrow keys pick a point; a click or Enter takes its offer."""

    def __init__(self, name: str, take: Take) -> None:
        super().__init__(name)
        self.pick: int | None = None
        self._take = take
        self._plot = QRectF()  # as it was last drawn
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_chart(self, chart: Chart) -> None:
        self._chart, self.points = chart, chart.points
        self._xs = [n if point.x is None else point.x for n, point in enumerate(chart.points, 1)]
        first, last = min(self._xs, default=0), max(self._xs, default=1)
        spaced = any(point.x is None for point in chart.points)
        self._across = (first, last) if spaced else (0, last + first)
        self._levels = {level.text: level.value for level in chart.levels}
        self._ticks = round_ticks(chart.low, chart.high, min(4, max(1, chart.high - chart.low)))
        self._ends = self._ticks[0], self._ticks[-1]
        if chart.levels:
            self._ticks, self._ends = list(self._levels.values()), (chart.low, chart.high)
        if self.pick is not None and self.pick >= len(chart.points):
            self.pick = None
        if any(point.offer for point in chart.points):
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(160), px(105))

    def place_of(self, x: float, y: float) -> QPointF:
        plot, (first, last), (low, high) = self._plot, self._across, self._ends
        along = (x - first) / (last - first) if last > first else 0.5
        up = (y - low) / (high - low)
        return QPointF(plot.left() + along * plot.width(), plot.bottom() - up * plot.height())

    def draw(self, painter: QPainter) -> None:
        self._plot = self._inside_the_labels()
        self._draw_axes(painter)
        self._draw_levels(painter)
        line = [
            self.place_of(x, point.value) for x, point in zip(self._xs, self.points, strict=True)
        ]
        if len(line) > 1:
            self._shade(painter, line)
            painter.setPen(QPen(QColor(ACCENT), px(2), j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(line)
        for index, point in enumerate(self.points):
            if len(line) <= _MOST_DOTS or point.flagged or index == self.pick:
                self._draw_point(painter, point, self._xs[index], index == self.pick)
        if self.pick is not None:
            self._draw_reading(painter, self.points[self.pick].text, line[self.pick])
        if self.hasFocus():
            painter.setPen(QPen(QColor(WHITE), px(2)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), px(8), px(8))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        gaps = [abs(self.place_of(x, 0).x() - event.position().x()) for x in self._xs]
        if gaps:
            self._pick(gaps.index(min(gaps)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        self._activate()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        now, key, last = self.pick or 0, Qt.Key(event.key()), len(self.points) - 1
        moves = {Qt.Key.Key_Left: now - 1, Qt.Key.Key_Right: now + 1}
        moves |= {Qt.Key.Key_Home: 0, Qt.Key.Key_End: last}
        if self.points and key in moves:
            self._pick(min(max(moves[key], 0), last))
        elif self.points and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._activate()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.points and self.pick is None:
            self._pick(0)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        if not self.hasFocus():
            self._pick(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._pick(None)
        self.update()

    def _pick(self, index: int | None) -> None:
        if index != self.pick:
            self.pick = index
            if index is not None and self.hasFocus():
                announce(self, self.points[index].text)
            self.update()

    def _activate(self) -> None:
        if self.pick is not None and (offer := self.points[self.pick].offer):
            self._take(offer)

    def _written(self, value: float) -> str:
        return f"{value:,.10g}{self._chart.unit}"

    def _inside_the_labels(self) -> QRectF:
        widest = max(self.fontMetrics().horizontalAdvance(self._written(t)) for t in self._ticks)
        names = max(map(self.fontMetrics().horizontalAdvance, self._levels), default=0)
        return QRectF(self.rect()).adjusted(widest + px(14), px(12), -px(14) - names, -px(26))

    def _shade(self, painter: QPainter, line: list[QPointF]) -> None:
        """The band of the line's uncertainty or, if it has none, the space under it."""
        plot = self._plot
        painter.setPen(Qt.PenStyle.NoPen)
        if self._chart.has_band:
            painter.setBrush(tint(ACCENT, 0.18))
            edges = [self._reach(x, at) for x, at in zip(self._xs, self.points, strict=True)]
            outline = [top for _foot, top in edges] + [foot for foot, _top in reversed(edges)]
        else:
            glow = QLinearGradient(plot.topLeft(), plot.bottomLeft())
            glow.setStops([(0, tint(ACCENT, 0.3)), (1, tint(ACCENT, 0.02))])
            painter.setBrush(glow)
            outline = line + [QPointF(end.x(), plot.bottom()) for end in (line[-1], line[0])]
        painter.drawPolygon(QPolygonF(outline))

    def _reach(self, x: float, point: Point) -> list[QPointF]:
        """The foot and the top of its uncertainty."""
        return [self.place_of(x, point.value + side * (point.margin or 0)) for side in (-1, 1)]

    def _draw_levels(self, painter: QPainter) -> None:
        plot, free = self._plot, 0.0
        for name, value in sorted(self._levels.items(), key=lambda level: -level[1]):
            level = self.place_of(0, value).y()
            painter.setPen(QPen(tint(WHITE, 0.45), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(plot.left(), level), QPointF(plot.right(), level))
            beside = QRectF(plot.right() + px(10), max(level - px(7), free), self.width(), px(14))
            painter.setPen(QColor(MUTED))
            painter.drawText(beside, _Align.AlignVCenter | Qt.TextFlag.TextDontClip, name)
            free = beside.bottom()

    def _draw_axes(self, painter: QPainter) -> None:
        plot = self._plot
        for tick in self._ticks:
            level = round(self.place_of(0, tick).y()) + 0.5
            painter.setPen(tint(WHITE, 0.09 if tick else 0.3))
            painter.drawLine(QPointF(plot.left(), level), QPointF(plot.right(), level))
            painter.setPen(QColor(MUTED))
            beside = QRectF(0, level - px(10), plot.left() - px(10), px(20))
            painter.drawText(beside, _Align.AlignRight | _Align.AlignVCenter, self._written(tick))
        first, last = self._across
        for tick in round_ticks(first, last, max(2, round(plot.width() / px(70)))):
            if self.points and first <= tick <= last and tick == round(tick):
                below = QRectF(self.place_of(tick, 0).x() - px(40), plot.bottom(), px(80), px(26))
                painter.drawText(below, _Align.AlignCenter, f"{tick:,.0f}")

    def _draw_reading(self, painter: QPainter, text: str, point: QPointF) -> None:
        """The picked point in words, at the top or the bottom, whichever is further from it."""
        room = QRectF(self.rect()).adjusted(px(12), px(6), -px(12), -px(6))
        side = _Align.AlignTop if point.y() > room.center().y() else _Align.AlignBottom
        flags = side | _Align.AlignHCenter | Qt.TextFlag.TextWordWrap
        painter.setFont(font(px(13)))
        words = painter.boundingRect(room, flags, text)
        painter.setPen(QColor(OLD_GOLD))
        painter.setBrush(QColor(PANEL))
        painter.drawRoundedRect(words.adjusted(-px(8), -px(4), px(8), px(4)), px(6), px(6))
        painter.setPen(QColor(TEXT))
        painter.drawText(room, flags, text)

    def _draw_point(self, painter: QPainter, point: Point, x: float, picked: bool) -> None:
        centre = self.place_of(x, point.value)
        if point.margin is not None and not self._chart.has_band:
            painter.setPen(QPen(tint(WHITE, 0.5), px(2), c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(*self._reach(x, point))
        radius = px(9 if point.flagged else 5) + px(2) * picked
        painter.setPen(QPen(QColor(WHITE if picked else PANEL), px(2)))
        painter.setBrush(QColor(DANGER if point.flagged else ACCENT))
        painter.drawEllipse(centre, radius, radius)
        if point.flagged:
            painter.setPen(QColor(INK))
            painter.setFont(font(px(14), bold=True))
            box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
            painter.drawText(box, _Align.AlignCenter, "!")
