"""What appears over a screen: passing notices, and questions that wait for an answer."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget
from shiboken6 import isValid

from cardnight.art.palette import BLACK
from cardnight.desktop.icons import IconButton
from cardnight.desktop.theme import px, tint
from cardnight.desktop.widgets import (
    STRETCH,
    Label,
    OnceButton,
    Panel,
    PushButton,
    announce,
    column,
    discard,
    row,
    tab_stops,
)
from cardnight.words import _

# A window gets this event after a dialog has opened or closed in it.
DIALOGS_CHANGED = QEvent.Type.User

_MOST_NOTICES = 3
_LEAST_MILLISECONDS = 5000
_MILLISECONDS_A_LETTER = 90


class Toast(Panel):
    """It goes when there has been time to read it, and never takes the focus."""

    def __init__(self, text: str, dismiss: Callable[["Toast"], None]) -> None:
        self.text = text
        close = IconButton("close", _("Dismiss"), lambda: dismiss(self))
        line = row(Label(text, wrap=True), close)
        line.setStretch(0, 1)
        line.setContentsMargins(px(18), px(8), px(8), px(8))
        super().__init__(line, "solid")
        reading = _LEAST_MILLISECONDS + _MILLISECONDS_A_LETTER * len(text)
        QTimer.singleShot(reading, self, close.click)


class Toasts:
    """The notices at the top of a window, oldest first."""

    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._showing: list[Toast] = []
        self._top = 0

    @property
    def texts(self) -> list[str]:
        return [notice.text for notice in self._showing]

    def add(self, text: str) -> None:
        announce(self._window, text)
        for repeated in [notice for notice in self._showing if notice.text == text]:
            self._dismiss(repeated)
        if len(self._showing) == _MOST_NOTICES:
            self._dismiss(self._showing[0])
        notice = Toast(text, self._dismiss)
        notice.setParent(self._window)
        self._showing.append(notice)
        self.arrange()

    def arrange(self, below: int | None = None) -> None:
        self._top = self._top if below is None else below
        top = self._top + px(12)
        for notice in self._showing:
            notice.show()
            width = min(px(640), notice.fontMetrics().horizontalAdvance(notice.text) + px(96))
            left, height = (self._window.width() - width) // 2, notice.heightForWidth(width)
            notice.setGeometry(left, top, width, height)
            notice.raise_()
            top += height + px(6)

    def _dismiss(self, notice: Toast) -> None:
        if notice in self._showing:
            self._showing.remove(notice)
            discard(notice)
            self.arrange()


class Dialog(QWidget):
    """A panel over a dimmed screen. It keeps the keyboard until Escape or a click outside."""

    def __init__(self, screen: QWidget, name: str, content: QLayout, first: QWidget) -> None:
        super().__init__(screen)
        self.setAccessibleName(name)
        self._screen, self._opener = screen, screen.window().focusWidget()
        self._panel = Panel(content, "solid")
        self.setLayout(column(STRETCH, row(STRETCH, self._panel, STRETCH), STRETCH))
        screen.installEventFilter(self)
        self.setGeometry(screen.rect())
        self.show()
        first.setFocus()
        announce(self, name)
        QCoreApplication.postEvent(self.window(), QEvent(DIALOGS_CHANGED))

    def dismiss(self) -> None:
        QCoreApplication.postEvent(self.window(), QEvent(DIALOGS_CHANGED))
        discard(self)
        opener = self._opener
        is_there = opener is not None and isValid(opener) and opener.isVisible()
        (opener if opener and is_there else self._screen).setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:  # noqa: N802
        stops = [stop for stop in tab_stops(self._panel) if stop.isEnabled()]
        now = next((number for number, stop in enumerate(stops) if stop.hasFocus()), 0)
        stops[(now + (1 if forward else -1)) % len(stops)].setFocus()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._panel.geometry().contains(event.position().toPoint()):
            self.dismiss()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second half of the click that opened it must not close it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), tint(BLACK, 0.6))


def open_dialogs(screen: QWidget) -> list[Dialog]:
    return [dialog for dialog in screen.findChildren(Dialog) if not dialog.isHidden()]


def confirm(screen: QWidget, verb: str, detail: str, go: Callable[[], object]) -> None:
    """Ask before doing what cannot be undone. Cancel has the focus."""
    verb = verb.removesuffix("…")

    def agree() -> None:
        sheet.dismiss()
        go()

    cancel = PushButton(_("Cancel"), lambda: sheet.dismiss())
    explanation = Label(detail, "muted", wrap=True)
    explanation.setFixedWidth(px(420))
    content = column(
        Label(verb, "heading", wrap=True),
        explanation,
        row(STRETCH, cancel, OnceButton(verb, agree, "danger")),
        gap=16,
        margin=24,
    )
    sheet = Dialog(screen, f"{verb} {detail}", content, cancel)
