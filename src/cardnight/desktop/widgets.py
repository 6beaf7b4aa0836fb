"""Labels, buttons and panels in the game's look. Whatever text they are given stays text."""

import html
from collections.abc import Callable, Iterator
from typing import Literal, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from cardnight.desktop.theme import px
from cardnight.scene import Tone
from cardnight.words.language import current_language

LabelRole = Literal[
    "body",
    "title",
    "heading",
    "figure",
    "score",
    "section",
    "strong",
    "muted",
    "small",
    "changed",
    "danger",
    "good",
]
ButtonRole = Literal[
    "plain",
    "primary",
    "dimmed",
    "quiet",
    "choice",
    "picture",
    "vacant",
    "small",
    "tiny",
    "danger",
    "name",
    "cover",
]
PanelRole = Literal["plain", "solid", "inset", "lit", "bare"]
STRETCH = None
Part = QWidget | QLayout | None
LabelT = TypeVar("LabelT", bound=QLabel)
BoxT = TypeVar("BoxT", bound=QBoxLayout)


def role_of(tone: Tone, plain: LabelRole = "body") -> LabelRole:
    roles: dict[Tone, LabelRole] = {Tone.GOOD: "good", Tone.BAD: "danger", Tone.QUIET: "muted"}
    return roles.get(tone, plain)


class Label(QLabel):
    def __init__(self, text: str = "", role: LabelRole = "body", wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        # Or a right-to-left name would stand at the far side.
        self.setAlignment(self.alignment() | Qt.AlignmentFlag.AlignAbsolute)
        self.setText(text)


class ElidedLabel(Label):
    """One line that ends in an ellipsis where it has too little room."""

    def minimumSizeHint(self) -> QSize:
        return QSize(px(24), super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, area.width() + 1
        )
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), shown)


def centred(label: LabelT) -> LabelT:
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label


class PushButton(QPushButton):
    """It takes the focus from the keyboard only, so that a click leaves no ring behind."""

    def __init__(
        self, text: str = "", action: Callable[[], object] | None = None, role: ButtonRole = "plain"
    ) -> None:
        super().__init__()
        self.setProperty("role", role)
        # Few Chinese fonts have a bold, and the one that Qt makes up smears their strokes.
        self.setProperty("script", "han" if current_language().startswith("zh") else "latin")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)  # so that Enter presses it, as Space does
        self.setText(text)
        if action is not None:
            self.clicked.connect(lambda: action())

    def setText(self, text: str) -> None:  # noqa: N802
        super().setText(text.replace("&", "&&"))
        self.setAccessibleName(text)


class OnceButton(PushButton):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """It may have appeared under the pointer, or changed its meaning, between the clicks."""


class Panel(QFrame):
    """A dark plate on the felt. A `solid` one hides what is under it; `inset` goes in another."""

    def __init__(self, layout: QLayout | None = None, role: PanelRole = "plain") -> None:
        super().__init__()
        self.setProperty("role", role)
        if layout is not None:
            self.setLayout(layout)


def row(*parts: Part, gap: int = 10, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margin)


def column(*parts: Part, gap: int = 10, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin)


def _filled(box: BoxT, parts: tuple[Part, ...], gap: int, margin: int) -> BoxT:
    box.setSpacing(px(gap))
    box.setContentsMargins(*[px(margin)] * 4)
    for part in parts:
        if isinstance(part, QWidget):
            box.addWidget(part)
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addStretch(1)
    return box


def tab_stops(part: Part) -> Iterator[QWidget]:
    """In the order of the layouts, which is the order that they are read in."""
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from tab_stops(item.widget() or item.layout())
    elif part is not None and not part.isHidden():
        if part.focusPolicy().value & Qt.FocusPolicy.TabFocus.value:
            yield part
        yield from tab_stops(part.widget() if isinstance(part, QScrollArea) else part.layout())


def set_role(widget: QWidget, role: LabelRole | ButtonRole | PanelRole) -> None:
    """Change the look of a widget that is already showing."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def discard(widget: QWidget) -> None:
    widget.setProperty("discarded", True)
    widget.hide()
    widget.deleteLater()


def set_tip(widget: QWidget, text: str) -> None:
    """Qt takes a tooltip for HTML if it looks like some, so make it certain, and escape it."""
    widget.setToolTip(text and f'<p style="white-space: pre">{html.escape(text)}</p>')


def announce(widget: QWidget, sentence: str) -> None:
    """Have a screen reader say it."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, sentence))
