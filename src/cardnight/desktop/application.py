"""Starts Qt, and runs the window until it is closed."""

import signal
from contextlib import closing
from typing import cast

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication

from cardnight.client import HostClient
from cardnight.desktop import theme
from cardnight.desktop.desktop_entry import APP_ID, APP_NAME
from cardnight.desktop.display import working_platform
from cardnight.desktop.window import Window

_FIRST_SIZE = QSize(1280, 800)


def run_application(client: HostClient) -> None:
    app = cast(QApplication | None, QApplication.instance()) or _new_application()
    last, room = client.settings, app.primaryScreen().availableSize()
    size = QSize(last.window_width, last.window_height).boundedTo(room)
    if size.isEmpty():
        size = _FIRST_SIZE.boundedTo(room * 0.92)
    theme.apply(app, theme.zoom_for(size))
    with closing(Window(client)) as window:
        window.resize(size)
        window.appear()
        # Python cannot act on Ctrl-C while Qt waits, and every move is saved already.
        usual = signal.signal(signal.SIGINT, signal.SIG_DFL)
        window.closed.connect(app.quit, Qt.ConnectionType.QueuedConnection)
        app.exec()
        signal.signal(signal.SIGINT, usual)


def _new_application() -> QApplication:
    platform = working_platform()
    app = QApplication([APP_ID, *(("-platform", platform) if platform else ())])
    app.setApplicationName(APP_ID)
    app.setApplicationDisplayName(APP_NAME)
    app.setDesktopFileName(APP_ID)
    return app
