"""Players' avatars, to look at and to choose from."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QWidget

from cardnight.art.palette import PANEL
from cardnight.desktop import pictures
from cardnight.desktop.overlays import Dialog
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import Label, PushButton, column, set_tip
from cardnight.table import AVATARS
from cardnight.table.seats import avatar_name
from cardnight.words import _

_STEP = 0.72  # of an avatar's width
_ACROSS = 4


def paint_avatars(painter: QPainter, at: QPointF, avatars: Sequence[int], size: int) -> None:
    """In a row, each tucked behind the one before."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(PANEL))
    ratio = painter.device().devicePixelRatioF()
    for place, avatar in reversed(list(enumerate(avatars))):
        corner = at + QPointF(round(place * size * _STEP), 0)
        if place < len(avatars) - 1:
            painter.drawEllipse(QRectF(corner.x(), corner.y(), size * 1.06, size))
        painter.drawPixmap(corner, pictures.avatar(avatar, size, ratio))


def avatars_width(count: int, size: int) -> int:
    return round(size * (1 + (count - 1) * _STEP))


class Avatars(QWidget):
    def __init__(self, avatars: Sequence[int], size: int) -> None:
        super().__init__()
        self._avatars = avatars
        self.setFixedSize(avatars_width(len(avatars), px(size)), px(size))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_avatars(painter, QPointF(), self._avatars, self.height())


class AvatarButton(PushButton):
    def __init__(self, avatar: int, size: int, name: str, action: Callable[[], object]) -> None:
        super().__init__("", action, "picture")
        self.setIconSize(QSize(px(size), px(size)))
        self.setAccessibleName(name)
        set_tip(self, name)
        self.show_avatar(avatar)

    def show_avatar(self, avatar: int) -> None:
        size = self.iconSize().width()
        self.setIcon(QIcon(pictures.avatar(avatar, size, self.devicePixelRatioF())))


def choose_avatar(screen: QWidget, now: int, chosen: Callable[[int], None]) -> None:
    def button(avatar: int) -> AvatarButton:
        def take() -> None:
            sheet.dismiss()
            chosen(avatar)

        return AvatarButton(avatar, 76, avatar_name(avatar), take)

    buttons = [button(avatar) for avatar in range(AVATARS)]
    grid = QGridLayout()
    group = QButtonGroup(grid)  # within which the arrow keys go up and down too
    for avatar, each in enumerate(buttons):
        group.addButton(each)
        grid.addWidget(each, *divmod(avatar, _ACROSS))
    title = _("Choose an avatar")
    sheet = Dialog(screen, title, column(Label(title, "heading"), grid, margin=20), buttons[now])
