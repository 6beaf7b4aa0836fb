"""Someone at the window. Clicks and keys enter by it, and so land where real ones would."""

import time

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from cardnight.desktop.overlays import Dialog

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


class User:
    def __init__(self, window):
        self.window = window

    @property
    def screen(self):
        return self.window.current

    @property
    def place(self):
        return type(self.screen).__name__

    @property
    def match(self):
        return self.screen.controller._now.match

    @property
    def scene(self):
        """The one that the table has drawn, once it has caught up."""
        model = self.screen.table.model
        wait_until(lambda: not model.unanswered and model.scene == model.controller.scene())
        return model.scene

    @property
    def notices(self):
        settle()
        return self.window.notices.texts

    @property
    def focus(self):
        return self.window.focusWidget().accessibleName()

    def showing(self, kind=QWidget):
        """In the sheet that covers the screen, if one does."""
        sheets = [sheet for sheet in self.screen.findChildren(Dialog) if sheet.isVisible()]
        return [
            each for each in (sheets or [self.screen])[0].findChildren(kind) if each.isVisible()
        ]

    def reads(self, text):
        return any(text in label.text() for label in self.showing(QLabel))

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
            area.ensureWidgetVisible(widget)
        at = widget.mapTo(widget.window(), point or widget.rect().center())
        QTest.mouseClick(widget.window().windowHandle(), Qt.MouseButton.LeftButton, pos=at)
        settle()

    def press(self, *keys, modifier=Qt.KeyboardModifier.NoModifier):
        for key in keys:
            QTest.keyClick(self.window.windowHandle(), Qt.Key[f"Key_{key}"], modifier)
            settle()

    def tab_to(self, name):
        for _ in range(100):
            if self.focus == name:
                return
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {name!r}")

    def type(self, name, text):
        field = self.find(name)
        self.click_on(field)
        field = field.findChild(QLineEdit) or field
        field.selectAll()
        self.press("Backspace")
        field.insert(text)  # as an input method does, since QTest has no keys for Chinese
        settle()

    def choose(self, name, label):
        dropdown = self.find(name)
        self.click_on(dropdown)
        items = dropdown.view()
        row = dropdown.findText(label)
        assert row >= 0, f"{name!r} does not offer {label!r}"
        items.setCurrentIndex(items.model().index(row, 0))
        QTest.keyClick(items, Qt.Key.Key_Return)
        settle()

    def pick_file(self, path):
        dialog = self.screen.findChild(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        settle()
        self.window.activateWindow()
        settle()
