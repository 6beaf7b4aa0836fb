import random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

from cardnight.desktop.pages.view import PageView
from cardnight.desktop.play.screen import TableScreen
from cardnight.games import GAMES
from cardnight.scene import commands
from tests.desktop.stored import store_match

KEYS = ("Tab", "Backtab", "Left", "Right", "Up", "Down", "Space", "Escape", "End", "Delete", "7")


def test_a_storm_of_clicks_keys_and_resizes_leaves_one_screen_that_has_the_focus(
    user, harsh_coach, monkeypatch, tmp_path
):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr("cardnight.live.bots.STRONG_LEVELS", ())  # nothing is compiled
    monkeypatch.setattr(QFileDialog, "open", QFileDialog.deleteLater)
    chance, window, seen = random.Random(1), user.window, set()
    for game in GAMES:
        store_match(user, game, played=2, of=3)
    for step in range(200):
        harsh_coach.release()
        roll = chance.random()
        if popup := QApplication.activePopupWidget():
            QTest.keyClick(popup.focusWidget() or popup, Qt.Key.Key_Return)
        elif user.place == "AtTable" or step % 12 == 0:  # the table has a storm of its own
            user.send(commands.Back())
        elif roll < 0.45:
            buttons = user.showing(QAbstractButton)
            user.click_on(chance.choice([b for b in buttons if b.accessibleName() != "Quit"]))
        elif roll < 0.6:
            user.click_on(window, QPoint(chance.randrange(960), chance.randrange(600)))
        elif roll < 0.99:
            user.press(chance.choice(KEYS))
        else:
            window.resize(chance.randrange(960, 1400), chance.randrange(600, 900))
        user.catch_up()
        seen.add(user.place)
        screens = [*window.findChildren(PageView), *window.findChildren(TableScreen)]
        assert [each for each in screens if each.isVisible()] == [user.screen]
        focus = window.focusWidget()
        assert focus is not None, user.place
        assert focus.isVisible(), user.place
    assert len(seen) > 4
