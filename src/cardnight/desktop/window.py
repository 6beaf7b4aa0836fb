"""The one window. It shows the client's page on felt, or else its table."""

from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QRect, Qt, QTimer, Signal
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

from cardnight import art
from cardnight.client import HostClient
from cardnight.desktop import pictures, theme
from cardnight.desktop.backdrop import backdrop
from cardnight.desktop.connection import Connection
from cardnight.desktop.desktop_entry import APP_NAME
from cardnight.desktop.lettering import Lettering
from cardnight.desktop.offers import ask_about
from cardnight.desktop.overlays import DIALOGS_CHANGED, Toasts, open_dialogs
from cardnight.desktop.widgets import discard
from cardnight.scene import Notice

if TYPE_CHECKING:
    from cardnight.desktop.calls import CallStrip
    from cardnight.desktop.pages.view import PageView
    from cardnight.desktop.play.screen import TableScreen


class Window(QWidget):
    closed = Signal()  # Qt does not end the program for a window that has hidden itself

    def __init__(self, client: HostClient) -> None:
        super().__init__()
        self.setWindowTitle(APP_NAME)
        self.setWindowIcon(QIcon(pictures.rendered(art.app_icon(), 128, 1)))
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.connection = Connection(client)
        self.notices = Toasts(self)
        self.page: PageView | None = None
        self.table: TableScreen | None = None  # it stays, hidden, while a page lies over it
        self.calls: CallStrip | None = None  # once there has been one
        self._lettering = Lettering(self.notices.add)
        self._pages: dict[int, PageView] = {}  # by depth: Back finds a page as it was left
        self._painted = False
        self._told: dict[int | None, int] = {}  # the last notice of each table, and the client's
        self.connection.changed.connect(self._draw)
        self.connection.settings_changed.connect(self._follow_settings)
        self.connection.failed.connect(self._show_failure)
        QShortcut(QKeySequence("F11"), self).activated.connect(self._toggle_full_screen)
        QShortcut(QKeySequence("Ctrl+Q"), self).activated.connect(self.close)

    def appear(self) -> None:
        if self.connection.settings.full_screen:
            self.showFullScreen()
        else:
            self.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = theme.zoom_for(self.size())
        if zoom != theme.zoom():
            theme.apply(cast(QApplication, QApplication.instance()), zoom)
        self._draw()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            # At launch the felt is painted first, and the page is laid on it a moment later.
            self._painted = True
            QTimer.singleShot(0, self, self._draw)
        felt = self.connection.settings.felt
        with QPainter(self) as painter:
            painter.drawPixmap(
                0, 0, backdrop(felt, self.width(), self.height(), self.devicePixelRatioF())
            )

    def customEvent(self, event: QEvent) -> None:
        if event.type() == DIALOGS_CHANGED and self.connection.screen.call_here:
            self._draw()

    def changeEvent(self, event: QEvent) -> None:
        # The window manager has its own ways in and out of full screen.
        if event.type() == QEvent.Type.WindowStateChange and event.spontaneous():
            QTimer.singleShot(0, self, self._note_full_screen)

    def closeEvent(self, event: QCloseEvent) -> None:
        connection = self.connection
        asking = self.isVisible() and not connection.screen.finished
        if asking and (question := connection.client.question_before_quitting()):
            event.ignore()
            if not any(dialog.parent() is self for dialog in open_dialogs(self)):
                ask_about(self, question, connection.send)
            return
        if self.isVisible() and not self.isFullScreen():
            connection.change_setting("window_width", self.width())
            connection.change_setting("window_height", self.height())
        connection.close()
        self._drop_table()
        self.hide()  # the last save may wait for a locked database
        self.closed.emit()

    def _draw(self) -> None:
        screen = self.connection.screen
        if screen.finished:
            self.close()
        elif self._painted:
            self._lettering.follow_language()
            top = self._draw_calls()
            self.notices.arrange(top)
            self._draw_page(self.rect().adjusted(0, top, 0, 0))
            self._draw_table(self.rect().adjusted(0, top, 0, 0))
            self._tell(None, screen.notices)
            self._tell(screen.table, screen.scene.notices if screen.scene else ())

    def _draw_calls(self) -> int:
        """Returns the height that they take."""
        screen = self.connection.screen
        if self.calls is None and (screen.call or screen.call_here or screen.requests):
            from cardnight.desktop.calls import CallStrip

            self.calls = CallStrip(self, self.connection)
        return self.calls.refresh() if self.calls else 0

    def _draw_table(self, area: QRect) -> None:
        screen = self.connection.screen
        if self.table is not None and not self.table.model.is_current:
            self._drop_table()
        if self.table is None and screen.scene is not None and screen.page is None:
            from cardnight.desktop.play.screen import TableScreen

            self.table = TableScreen(self, self.connection, self.notices.add)
        if screen.scene is not None and any(seat.presence for seat in screen.scene.seats):
            # What a shared table said before the viewer came to it is no news.
            said = max((notice.number for notice in screen.scene.notices), default=0)
            self._told.setdefault(screen.table, said)
        if self.table is not None:
            if screen.page is None:
                self.table.setGeometry(area)
            self.table.set_covered(screen.page is not None)

    def _draw_page(self, area: QRect) -> None:
        page, depth = self.connection.screen.page, len(self.connection.screen.trail)
        self.page = self._pages.get(depth) if page else None
        for place, view in list(self._pages.items()):
            if view is not self.page:
                view.cover()
                if place >= depth:
                    discard(self._pages.pop(place))
        if page is not None:
            from cardnight.desktop.pages.view import PageView

            self.page = self.page or PageView(self, self.connection, page, self.notices.add)
            self._pages[depth] = self.page
            self.page.move(area.topLeft())
            self.page.show_page(page, area.size())

    def _drop_table(self) -> None:
        if (table := self.table) is not None:
            self.table = None
            table.shut_down()
            discard(table)

    def _tell(self, source: int | None, notices: tuple[Notice, ...]) -> None:
        for notice in notices:
            if notice.number > self._told.get(source, 0):
                self._told[source] = notice.number
                self.notices.add(notice.text)
                if notice.sound:
                    self.connection.speaker.play(notice.sound)

    def _show_failure(self, reason: str) -> None:
        if self.table is not None and self.page is None:
            self.table.model.refuse(reason)
        else:
            self.notices.add(reason)

    def _follow_settings(self) -> None:
        if self.connection.settings.full_screen != self.isFullScreen():
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self.update()

    def _toggle_full_screen(self) -> None:
        self.connection.change_setting("full_screen", not self.isFullScreen())

    def _note_full_screen(self) -> None:
        if self.connection.settings.full_screen != self.isFullScreen():
            self.connection.change_setting("full_screen", self.isFullScreen())
