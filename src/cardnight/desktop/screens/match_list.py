"""The history as a list that reads only the matches in view, however many are stored."""

from functools import lru_cache
from typing import Any

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cardnight.art.palette import ACCENT, MUTED, OLD_GOLD, TEXT, WHITE
from cardnight.desktop.avatars import avatars_width, paint_avatars
from cardnight.desktop.theme import font, px, tint
from cardnight.store import Store
from cardnight.store.history import Summary
from cardnight.store.reports import match_line, outcome, when_played
from cardnight.words import _

Index = QModelIndex | QPersistentModelIndex
_PAGE = 50
_TOP = QModelIndex()


class Matches(QAbstractListModel):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._count = store.count()
        self._page = lru_cache(8)(lambda page: store.history(_PAGE, page * _PAGE))

    def at(self, row: int) -> Summary | None:
        """None if another copy of the game has deleted matches since they were counted."""
        page = self._page(row // _PAGE)
        return page[row % _PAGE] if row % _PAGE < len(page) else None

    def rowCount(self, parent: Index = _TOP) -> int:  # noqa: N802
        return self._count

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.AccessibleTextRole and (match := self.at(index.row())):
            return f"{when_played(match.when)}. {match_line(match)}. {outcome(match)}"
        return None


class MatchList(QListView):
    def __init__(self, matches: Matches) -> None:
        super().__init__()
        matches.setParent(self)
        self.setAccessibleName(_("Matches"))
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Row(self, matches))
        self.setModel(matches)


class _Row(QStyledItemDelegate):
    def __init__(self, view: QListView, matches: Matches) -> None:
        super().__init__(view)
        self._matches = matches

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(200), px(62))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if (match := self._matches.at(index.row())) is None:
            return
        plate = QRectF(option.rect).adjusted(1, px(2), -px(4), -px(2))
        painter.save()
        _paint_plate(painter, plate, option.state)
        size = px(30)
        corner = QPointF(plate.left() + px(12), round(plate.center().y() - size / 2))
        paint_avatars(painter, corner, [player.avatar for player in match.players], size)
        text = plate.adjusted(avatars_width(5, size) + px(20), px(8), -px(12), -px(8))
        upper = text.adjusted(0, 0, 0, -text.height() / 2)
        lower = upper.translated(0, upper.height())
        small, strong = font(px(13)), font(px(15), bold=True)
        taken = _write(painter, upper, when_played(match.when), small, MUTED, right=True)
        _write(painter, upper.adjusted(0, 0, -taken, 0), match.game.name, strong, TEXT)
        played = match.game.round_count(match.rounds)
        taken = _write(painter, lower, played, small, MUTED, right=True)
        colour = ACCENT if match.resumable else MUTED
        _write(painter, lower.adjusted(0, 0, -taken, 0), outcome(match), small, colour)
        painter.restore()


def _paint_plate(painter: QPainter, plate: QRectF, state: QStyle.StateFlag) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if state & QStyle.StateFlag.State_Selected:
        edge = WHITE if state & QStyle.StateFlag.State_HasFocus else OLD_GOLD
        painter.setPen(QPen(QColor(edge), px(2)))
        painter.setBrush(tint(ACCENT, 0.16))
    else:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint(WHITE, 0.1 if state & QStyle.StateFlag.State_MouseOver else 0.045))
    painter.drawRoundedRect(plate.adjusted(1, 1, -1, -1), px(9), px(9))


def _write(
    painter: QPainter, line: QRectF, text: str, face: QFont, colour: str, right: bool = False
) -> int:
    """Returns the room that it took."""
    painter.setFont(face)
    painter.setPen(QColor(colour))
    shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(line.width()))
    side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
    painter.drawText(line, side | Qt.AlignmentFlag.AlignVCenter, shown)
    return painter.fontMetrics().horizontalAdvance(shown) + px(10)
