"""Starts Qt, and runs the window until it is closed."""

import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from types import TracebackType
from typing import cast

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication

from cardnight.desktop import theme
from cardnight.desktop.desktop_entry import APP_ID, APP_NAME
from cardnight.desktop.display import working_platform
from cardnight.desktop.start import Start
from cardnight.desktop.window import Window
from cardnight.words import Problem

_FIRST_SIZE = QSize(1280, 800)


def run_application(start: Start) -> None:
    app = cast(QApplication | None, QApplication.instance()) or _new_application()
    size = _FIRST_SIZE.boundedTo(app.primaryScreen().availableSize() * 0.92)
    theme.apply(app, theme.zoom_for(size))
    with closing(Window()) as window:
        window.resize(size)
        begin(window, start)
        window.appear()
        # Python cannot act on Ctrl-C while Qt waits, and every move is saved already.
        usual = signal.signal(signal.SIGINT, signal.SIG_DFL)
        window.closed.connect(app.quit, Qt.ConnectionType.QueuedConnection)
        with telling_stray_problems(window):
            app.exec()
        signal.signal(signal.SIGINT, usual)


def begin(window: Window, start: Start) -> None:
    """Open what `start` names, over the lobby."""
    if start.setup is not None:
        window.go.table(window.store.start(start.setup))
    elif start.study is not None:
        window.go.study(start.study)
    elif start.action == "resume":
        window.go.table(window.store.resume(None if start.match is None else int(start.match)))
    elif start.action in ("replay", "review"):
        show = window.go.replay if start.action == "replay" else window.go.review
        show(window.store.rounds(str(start.match)))


@contextmanager
def telling_stray_problems(window: Window) -> Iterator[None]:
    """Any screen may find the database out of reach. Qt hands what a slot raises to this hook."""
    usual = sys.excepthook

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, Problem):
            window.tell(str(error))
        else:
            usual(kind, error, trace)

    sys.excepthook = hook
    try:
        yield
    finally:
        sys.excepthook = usual


def _new_application() -> QApplication:
    platform = working_platform()
    app = QApplication([APP_ID, *(("-platform", platform) if platform else ())])
    app.setApplicationName(APP_ID)
    app.setApplicationDisplayName(APP_NAME)
    app.setDesktopFileName(APP_ID)
    return app
