"""The desktop, for the suite that does the same things through every face."""

from unittest import mock

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QSlider,
    QTextEdit,
)

from cardnight.cards import write_cards
from cardnight.desktop import connection
from cardnight.desktop.avatars import AvatarPicker
from cardnight.desktop.controls import Segments, Switch
from cardnight.desktop.overlays import open_dialogs
from tests.desktop.felt.driver import Driver, wait_until
from tests.desktop.user import User, close_window, show_window

_CONTROLS = QLineEdit | QAbstractSpinBox | QComboBox | QSlider | Segments | Switch | AvatarPicker


class Face:
    """A window on the host's client. It needs the fixture `qapp`; `close` it."""

    def __init__(self, client):
        self._no_slips = mock.patch.object(connection, "SLIP_SECONDS", 0)
        self._no_slips.start()
        self._user = User(show_window(client))
        self._user.change(muted=True, reduced_motion=True, show_log=True)

    def texts(self):
        """All that is written in the window, and all that a screen reader finds there."""
        user = self._drawn()
        texts = [*user.labels, *user.notices]
        for widget in user.showing():
            texts += [widget.accessibleName(), widget.accessibleDescription()]
            if isinstance(widget, QComboBox):
                texts.append(widget.currentText())
            elif isinstance(widget, QLineEdit):
                texts.append(widget.text())
            elif isinstance(widget, QTextEdit):
                texts.append(widget.toPlainText())
        if user.window.page is None:
            texts += Driver(user.window).words
        return "\n".join(filter(None, texts))

    def gold(self):
        """The labels of the table's gold buttons."""
        buttons = self._drawn().showing(QAbstractButton)
        return [each.text() for each in buttons if each.property("role") == "primary"]

    def enter(self):
        self._drawn().press("Return")

    def press(self, label):
        """The first button so called, wherever it is folded away. Its question is answered Yes."""
        user = self._drawn()
        for folder in ("More…", "Table", "Help"):
            if not self._buttons(label) and user.named(folder, kind=QAbstractButton):
                if open_dialogs(user.window):
                    user.press("Escape")
                user.click(folder)
        assert self._buttons(label), f"no {label!r} in:\n{self.texts()}"
        user.click_on(self._buttons(label)[0])
        if open_dialogs(user.window) and (sure := self._buttons(label.removesuffix("…"))):
            user.click_on(sure[0])

    def play(self, move):
        user = Driver(self._drawn().window)
        preview = user.client.preview(move)
        assert not preview.refusal, preview.refusal
        user.press("Esc")
        if preview.cards:
            user.click_cards(write_cards(preview.cards))
        elif preview.amount and user.screen.dock.wager:
            user.type(str(preview.amount))
        user.click(preview.label)

    def ask_about(self, move):
        """One that raises cards."""
        user = Driver(self._drawn().window)
        user.click("Advice")
        user.click_cards(write_cards(user.client.preview(move).cards))
        wait_until(lambda: user.scene.coaching.raised)

    def set(self, label, value):
        """`value` is an option's label, text, a number or a bool."""
        user = self._drawn()
        control = user.find(label, kind=_CONTROLS)
        if isinstance(control, Switch):
            if control.isChecked() != value:
                user.click_on(control)
        elif isinstance(control, Segments):
            user.click(value, label)
        elif isinstance(control, QComboBox):
            user.choose(label, value)
        elif isinstance(control, AvatarPicker):
            user.click_on(control)
            user.click(value)
        elif isinstance(control, QSlider):
            control.setValue(value)
        else:
            user.type(label, str(value))
            QTest.keyClick(user.window.windowHandle(), Qt.Key.Key_Tab)
        user.catch_up()

    def back(self):
        self._drawn().click("Back")

    def close(self):
        close_window(self._user.window)
        self._no_slips.stop()

    def _buttons(self, label):
        """A row that opens something is called by its title, and described by its offer."""
        buttons = [each for each in self._user.showing(QAbstractButton) if each.isEnabled()]
        return [each for each in buttons if each.accessibleName() == label] or [
            each
            for each in buttons
            if each.property("role") == "cover"
            and each.accessibleDescription().startswith(f"{label} ")
        ]

    def _drawn(self):
        user = self._user
        user.catch_up()
        if user.named("Show the scores"):
            user.press("Return")
        return user
