"""The desktop, for the suite that plays the same match through every face."""

from PySide6.QtWidgets import QApplication, QTextEdit

from cardnight.cards import write_cards
from cardnight.desktop import theme
from cardnight.desktop.play import model
from cardnight.desktop.play.screen import TableScreen
from cardnight.desktop.preferences import Preferences
from tests.desktop.felt.driver import Driver, wait_until


class Face:
    """The screen at this machine. It needs the fixtures `qapp` and `monkeypatch`; `close` it."""

    def __init__(self, controller, monkeypatch):
        monkeypatch.setattr(model, "SLIP_SECONDS", 0)
        theme.apply(QApplication.instance())
        self._notices = []
        preferences = Preferences(self._notices.append)
        preferences.change(speed="instant", muted=True, show_log=True)
        screen = TableScreen(controller, preferences, self._notices.append)
        screen.resize(theme.SMALLEST_WINDOW)
        screen.show()
        screen.activateWindow()
        wait_until(screen.isActiveWindow)
        self._user = Driver(screen)

    def texts(self):
        user = self._drawn()
        buttons = [button.accessibleName() for button in user.buttons()]
        log = user.screen.findChild(QTextEdit).toPlainText()
        return "\n".join([*user.labels, *user.words, *user.spoken, *buttons, log, *self._notices])

    def play(self, move_text):
        user = self._drawn()
        preview = user.controller.preview(move_text)
        assert not preview.refusal, preview.refusal
        user.press("Esc")
        if preview.cards:
            user.click_cards(write_cards(preview.cards))
        elif preview.amount and user.screen.dock.wager:
            user.type(str(preview.amount))
        user.click(preview.label)

    def press(self, offer_label):
        self._drawn().click(offer_label)

    def close(self):
        self._user.screen.shut_down()
        self._user.screen.deleteLater()

    def _drawn(self):
        self._user.catch_up()
        if self._user.buttons("Show the scores"):
            self._user.press("Return")
        return self._user
