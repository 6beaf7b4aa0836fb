"""Players' avatars, to look at and to choose from."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QWidget

from cardnight.art.palette import PANEL
from cardnight.desktop import pictures
from cardnight.desktop.overlays import Dialog
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import Label, OnceButton, PushButton, column
from cardnight.scene.fields import Option
from cardnight.words import _

_STEP = 0.72  # of an avatar's width
_ACROSS = 4


class Avatars(QWidget):
    """In a row, each tucked behind the one before. It is as wide as `places` of them at least."""

    def __init__(self, avatars: Sequence[int], size: int, places: int = 0) -> None:
        super().__init__()
        self._avatars = avatars
        self.setFixedSize(px(size * (1 + (max(len(avatars), places) - 1) * _STEP)), px(size))

    def paintEvent(self, event: QPaintEvent) -> None:
        size, ratio = self.height(), self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(PANEL))
            for place, avatar in reversed(list(enumerate(self._avatars))):
                corner = QPointF(round(place * size * _STEP), 0)
                if place < len(self._avatars) - 1:
                    painter.drawEllipse(QRectF(corner.x(), 0, size * 1.06, size))
                painter.drawPixmap(corner, pictures.avatar(avatar, size, ratio))


class AvatarPicker(PushButton):
    """It shows the chosen option's avatar, and opens a sheet of them all."""

    def __init__(
        self, options: Sequence[Option], value: str, changed: Callable[[str], object]
    ) -> None:
        super().__init__("", self._ask, "picture")
        self._options, self._changed = {option.value: option for option in options}, changed
        self.show_value(value)

    def show_value(self, value: str) -> None:
        self._value = value
        if option := self._options.get(value):
            _wear(self, option, 44)

    def _ask(self) -> None:
        def choose(value: str) -> None:
            sheet.dismiss()
            self._changed(value)

        grid, buttons = QGridLayout(), {}
        group = QButtonGroup(grid)  # within which the arrow keys go up and down too
        for place, (value, option) in enumerate(self._options.items()):
            buttons[value] = button = OnceButton("", partial(choose, value), "picture")
            button.setAccessibleName(option.label)
            _wear(button, option, 76)
            group.addButton(button)
            grid.addWidget(button, *divmod(place, _ACROSS))
        title, first = _("Choose an avatar"), buttons.get(self._value, button)
        content = column(Label(title, "heading"), grid, margin=20)
        page: QWidget = self
        while (parent := page.parentWidget()) and not parent.isWindow():
            page = parent
        sheet = Dialog(page, title, content, first)


def _wear(button: PushButton, option: Option, size: int) -> None:
    button.setIconSize(QSize(px(size), px(size)))
    button.setIcon(QIcon(pictures.avatar(option.avatar or 0, px(size), button.devicePixelRatioF())))
