"""The one window: a stack of screens on felt, with the lobby at the bottom."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QIcon,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QApplication, QWidget

from cardnight.desktop import pictures, theme
from cardnight.desktop.backdrop import backdrop
from cardnight.desktop.desktop_entry import APP_NAME
from cardnight.desktop.lettering import Lettering
from cardnight.desktop.overlays import Toasts
from cardnight.desktop.preferences import Preferences
from cardnight.desktop.routes import Routes
from cardnight.desktop.screens.lobby import Lobby
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.widgets import announce
from cardnight.refusal import Refused
from cardnight.store import Store
from cardnight.table import Setup
from cardnight.words import Problem

# Settings that a screen shows, and that do not show themselves as they change.
_REDRAWING = ("four_colour", "full_screen")


class Window(QWidget):
    _told = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle(APP_NAME)
        self.setWindowIcon(QIcon(pictures.app_icon(128)))
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.notices = Toasts(self)
        self._told.connect(self._show_notice, Qt.ConnectionType.QueuedConnection)
        self.preferences = Preferences(self.tell)
        self.store = Store(self.tell)
        self._lettering = Lettering(self.tell)
        self._settings = self.preferences.settings
        self.go = Routes(self, self.open)
        self._stack: list[Screen] = [Lobby(self)]
        self.preferences.changed.connect(self._follow_preferences)
        QShortcut(QKeySequence("F11"), self).activated.connect(self._toggle_full_screen)
        QShortcut(QKeySequence("Ctrl+Q"), self).activated.connect(self.close)

    @property
    def current(self) -> Screen:
        return self._stack[-1]

    def appear(self) -> None:
        if self.preferences.settings.full_screen:
            self.showFullScreen()
        else:
            self.show()

    def tell(self, sentence: str) -> None:
        """Show a passing notice. Any thread may call it."""
        self._told.emit(sentence)

    @contextmanager
    def telling_problems(self) -> Iterator[None]:
        try:
            yield
        except (Problem, Refused) as problem:
            self.tell(str(problem))

    def open(self, *opened: Screen) -> None:
        """Put screens over the present one, and show the last."""
        self._stack += opened
        self._show_current()

    def back(self, steps: int = 1) -> None:
        if len(self._stack) > steps:
            self._drop_to(len(self._stack) - steps)
            self._show_current()

    def to_lobby(self) -> None:
        self.back(len(self._stack) - 1)

    def start(self, setup: Setup) -> None:
        """Leave any other table for a new match. Raises `Problem` if there can be none."""
        table = self.store.start(setup)
        self._drop_to(1)
        self.go.table(table)

    def resume(self, match: int | None) -> None:
        self.go.table(self.store.resume(match))

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = theme.zoom_for(self.size())
        if zoom != theme.zoom():
            theme.apply(cast(QApplication, QApplication.instance()), zoom)
            self.current.refresh()
        self.current.setGeometry(self.rect())
        self.notices.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.current.isHidden():
            # At launch the felt is painted first, and the lobby is laid on it a moment later.
            QTimer.singleShot(0, self, self._show_current)
        felt = self.preferences.settings.felt
        with QPainter(self) as painter:
            painter.drawPixmap(
                0, 0, backdrop(felt, self.width(), self.height(), self.devicePixelRatioF())
            )

    def changeEvent(self, event: QEvent) -> None:
        # The window manager has its own ways in and out of full screen.
        if event.type() == QEvent.Type.WindowStateChange and event.spontaneous():
            QTimer.singleShot(0, self, self._note_full_screen)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._drop_to(1)
        self.preferences.speaker.close()
        self.store.close()

    def _drop_to(self, depth: int) -> None:
        while len(self._stack) > depth:
            screen = self._stack.pop()
            screen.hide()
            screen.put_away()
            screen.deleteLater()

    def _show_current(self) -> None:
        screen = self.current
        screen.setGeometry(self.rect())
        screen.setEnabled(True)
        screen.show()
        screen.refresh()
        # Only now, or they would lose the focus that they are to come back to.
        for covered in self._stack[:-1]:
            covered.hide()
            covered.setEnabled(False)  # a table plays on, and must not take the focus
        self.notices.arrange()
        announce(screen, screen.accessibleName())

    def _show_notice(self, sentence: str) -> None:
        self.notices.add(sentence)

    def _follow_preferences(self) -> None:
        settings, before = self.preferences.settings, self._settings
        self._settings = settings
        redrawn = any(getattr(settings, name) != getattr(before, name) for name in _REDRAWING)
        if self._lettering.follow_language() or redrawn:
            self.current.refresh()
        if settings.full_screen != self.isFullScreen():
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self.update()

    def _toggle_full_screen(self) -> None:
        self.preferences.change(full_screen=not self.isFullScreen())

    def _note_full_screen(self) -> None:
        if self.preferences.settings.full_screen != self.isFullScreen():
            self.preferences.change(full_screen=self.isFullScreen())
