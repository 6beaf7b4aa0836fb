"""Someone at the window. Clicks and keys enter by it, and so land where real ones would."""

import time

from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from cardnight.desktop import theme
from cardnight.desktop.overlays import open_dialogs
from cardnight.desktop.window import Window
from cardnight.scene import commands

PATIENCE_SECONDS = 120


def settle():
    for _ in range(3):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)  # unlike Qt's own waiting, this lets the bots' thread run
        settle()
    return outcome


def is_up_to_date(window):
    def timeless(screen):
        timed = {name: getattr(screen, name) for name in ("scene", "call", "call_here")}
        stopped = {name: it and replace(it, clock=bool(it.clock)) for name, it in timed.items()}
        return replace(screen, **stopped)

    connection = window.connection
    is_drawn = not connection.unanswered and (window.page is None or window.page.is_drawn)
    return is_drawn and timeless(connection.screen) == timeless(connection.client.screen())


def show_window(client, size=(960, 600)):
    window, app = Window(client), QApplication.instance()
    if not app.styleSheet():
        theme.apply(app)
    window.resize(*size)
    window.appear()
    window.activateWindow()
    wait_until(lambda: (window.page or window.table) and window.isActiveWindow())
    return window


def close_window(window):
    """Without its question."""
    window.hide()
    window.close()
    window.deleteLater()
    settle()


class User:
    def __init__(self, window):
        self.window, self.client = window, window.connection.client
        self.store = self.client.store

    @property
    def screen(self):
        """The widget in view."""
        return self.window.page or self.window.table

    @property
    def place(self):
        """The name of the route in view."""
        return type(self.client.screen().trail[-1]).__name__

    @property
    def match(self):
        return self.client.now.table.now.match

    @property
    def scene(self):
        """The one that the table has drawn, once it has caught up."""
        self.catch_up()
        return self.window.connection.screen.scene

    def catch_up(self):
        """Until every command is answered and drawn. An open list holds the page back."""
        settle()
        wait_until(
            lambda: (
                not self.window.isVisible()
                or QApplication.activePopupWidget()
                or is_up_to_date(self.window)
            )
        )
        settle()

    def send(self, command):
        self.client.send(command).result(PATIENCE_SECONDS)
        self.catch_up()

    def go(self, route):
        self.send(commands.Go(route))

    def start(self, setup):
        self.client.start(setup).result(PATIENCE_SECONDS)
        self.catch_up()

    def change(self, **settings):
        for key, value in settings.items():
            self.send(commands.ChangeSetting(key, value))

    @property
    def notices(self):
        self.catch_up()
        return self.window.notices.texts

    @property
    def focus(self):
        return self.window.focusWidget().accessibleName()

    def showing(self, kind=QWidget):
        """In the sheet that covers the screen, if one does, and in the calls above it."""
        top = next(iter(open_dialogs(self.window)), self.screen)
        return [
            each
            for part in filter(None, [top, self.window.calls])
            for each in part.findChildren(QWidget)
            if isinstance(each, kind) and each.isVisible()
        ]

    @property
    def labels(self):
        return [label.text().replace("\N{ZERO WIDTH SPACE}", "") for label in self.showing(QLabel)]

    def reads(self, text):
        return any(text in label for label in self.labels)

    def named(self, name, about="", kind=QWidget):
        return [
            widget
            for widget in self.showing(kind)
            if widget.accessibleName() == name and about in widget.accessibleDescription()
        ]

    def find(self, name, about="", kind=QWidget):
        """By what a screen reader would call it and, among namesakes, say `about` it."""
        found = self.named(name, about, kind)
        assert len(found) == 1, f"{len(found)} called {name!r} on {self.place}"
        return found[0]

    def click(self, name, about=""):
        self.click_on(self.find(name, about, QAbstractButton))

    def click_on(self, widget, point=None):
        for area in self.showing(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        at = widget.mapTo(widget.window(), point or widget.rect().center())
        QTest.mouseClick(widget.window().windowHandle(), Qt.MouseButton.LeftButton, pos=at)
        self.catch_up()

    def press(self, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            QTest.keyClick(self.window.windowHandle(), Qt.Key[f"Key_{key}"], modifier)
            self.catch_up()

    def tab_to(self, name):
        for _ in range(100):
            if self.focus == name:
                return
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {name!r}")

    def type(self, name, text):
        field = self.find(name, kind=QLineEdit | QAbstractSpinBox)
        self.click_on(field)
        field = field.findChild(QLineEdit) or field
        field.selectAll()
        self.press("Backspace")
        field.insert(text)  # as an input method does, since QTest has no keys for Chinese
        self.catch_up()

    def choose(self, name, label):
        dropdown = self.find(name, kind=QComboBox)
        self.click_on(dropdown)
        items = dropdown.view()
        row = dropdown.findText(label)
        assert row >= 0, f"{name!r} does not offer {label!r}"
        items.setCurrentIndex(items.model().index(row, 0))
        QTest.keyClick(items, Qt.Key.Key_Return)
        self.catch_up()

    def pick_file(self, path):
        dialog = self.screen.findChild(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.catch_up()
        self.window.activateWindow()
        self.catch_up()
