"""What every screen has: content that can be built again, a title bar, and a way back."""

from itertools import pairwise
from typing import cast

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLayout, QVBoxLayout, QWidget

from cardnight.desktop.icons import IconButton
from cardnight.desktop.navigation import Shell
from cardnight.desktop.spread import Spread
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    ElidedLabel,
    Label,
    Panel,
    Part,
    centred,
    column,
    row,
    tab_stops,
)
from cardnight.words import Problem, _


class Screen(QWidget):
    """Its state is in its attributes and `build` turns that into widgets.

    So a new language or zoom needs nothing but `refresh`.
    """

    # Beyond this size, before zoom, the content is centred rather than stretched.
    largest: QSize | None = QSize(1180, 740)

    def __init__(self, shell: Shell) -> None:
        super().__init__(cast(QWidget, shell))
        self.hide()
        self.shell = shell
        self.content: QWidget | None = None
        self.first_focus: QWidget | None = None
        self._stops: list[QWidget] = []

    def build(self) -> QLayout:
        raise NotImplementedError

    def put_away(self) -> None:
        """Stop whatever the screen has running: it is leaving for good."""

    def go_back(self) -> None:
        self.shell.back()

    def page(self, title: str, body: QWidget | QLayout, *tools: Part) -> QVBoxLayout:
        """`body` under a bar with Back, the title and any `tools`."""
        self.setAccessibleName(title)
        back = IconButton("back", _("Back"), self.go_back, "plain", worded=True)
        page = column(row(back, ElidedLabel(title, "title"), STRETCH, *tools, gap=14), body, gap=12)
        page.setContentsMargins(px(24), px(16), px(24), px(20))
        page.setStretch(1, 1)
        return page

    def nothing_stored(self, sentence: str) -> QWidget:
        """Unless the reason is that the database cannot be read, which it then says."""
        try:
            self.shell.store.check_readable()
        except Problem as problem:
            return empty(str(problem))
        return empty(sentence)

    def refresh(self) -> None:
        """Build the content again, and keep the focus where it was. A hidden screen waits."""
        if self.isHidden():
            return
        old, old_stops, self.first_focus = self.content, self._stops, None
        focused = self.focusWidget()
        layout = self.build()  # first, so that the old content stays if this is refused
        self.content = QWidget(self)
        self.content.setLayout(layout)
        self._place()
        self.content.lower()
        self.content.show()
        self._stops = stops = list(tab_stops(self.content))
        for first, second in pairwise(stops):
            QWidget.setTabOrder(first, second)
        heir = _counterpart(focused, old_stops, stops) if focused in old_stops else None
        if heir is not None and heir.isEnabled():
            heir.setFocus()
        elif old is None or focused is None or old.isAncestorOf(focused):
            (self.first_focus or stops[0]).setFocus()
        if old is not None:
            old.hide()
            old.deleteLater()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.go_back()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _place(self) -> None:
        area = QRect(self.rect())
        if self.largest is not None:
            area.setSize(self.size().boundedTo(self.largest * (px(100) / 100)))
            area.moveCenter(self.rect().center())
        if self.content is not None:
            self.content.setGeometry(area)


def _counterpart(widget: QWidget, before: list[QWidget], after: list[QWidget]) -> QWidget:
    namesakes = [other for other in after if other.accessibleName() == widget.accessibleName()]
    return namesakes[0] if len(namesakes) == 1 else after[min(before.index(widget), len(after) - 1)]


def empty(sentence: str) -> QWidget:
    """For a screen that has nothing to show yet."""
    cards = Spread((None,) * 3, four_colour=False, bend=12)
    cards.setFixedHeight(px(150))
    words = centred(Label(sentence, "muted", wrap=True))
    return Panel(column(STRETCH, cards, words, STRETCH, gap=16, margin=40))
