"""A page that changes under the user, and a finger that slips."""

import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QScrollArea

from cardnight.desktop import connection
from cardnight.pages.setup import SetUpPage
from cardnight.scene import commands, routes
from tests import apps
from tests.desktop.user import settle, wait_until

LEFT = Qt.MouseButton.LeftButton


def edit_from_elsewhere(user, key, value):
    apps.edit(user.client, key, value)
    settle()


@pytest.fixture
def slips(monkeypatch):
    """Call it, and whatever was last pressed stays recent."""
    return lambda: monkeypatch.setattr(connection, "SLIP_SECONDS", 1000)


def test_typing_keeps_its_text_and_caret_however_late_the_answers_come(user, monkeypatch):
    user.click("Set up", "Big Two")
    user.type("Name of player 2", "Gran")
    go_on, edit = threading.Semaphore(0), SetUpPage.edit
    monkeypatch.setattr(SetUpPage, "edit", lambda *given: go_on.acquire() and edit(*given))
    field = user.find("Name of player 2")
    field.setCursorPosition(2)
    QTest.keyClicks(field, "123")
    for unanswered in (2, 1, 0):
        go_on.release()
        wait_until(lambda left=unanswered: user.window.connection.unanswered == left)
        assert (field.text(), field.cursorPosition(), field.hasFocus()) == ("Gr123an", 5, True)


def test_half_composed_chinese_outlasts_a_change_of_the_page(user):
    user.click("Set up", "Big Two")
    user.type("Name of player 2", "陳")
    field = user.find("Name of player 2")
    QApplication.sendEvent(field, QInputMethodEvent("ㄇㄟ", []))
    edit_from_elsewhere(user, "Who player 3 is", "Person")
    user.catch_up()
    assert user.find("Name of player 2") is field
    assert field.hasFocus()


def test_an_open_list_stays_open_and_its_choice_counts(user):
    user.click("Set up", "Big Two")
    user.click_on(presets := user.find("Preset"))
    edit_from_elsewhere(user, "Triples", True)
    assert QApplication.activePopupWidget()
    presets.view().setCurrentIndex(presets.model().index(presets.findText("Classic rules"), 0))
    QTest.keyClick(presets.view(), Qt.Key.Key_Return)
    user.catch_up()
    assert user.find("Preset").currentText() == "Classic rules"


def test_what_was_typed_stays_while_an_open_list_holds_the_page_back(user):
    user.click("Set up", "Big Two")
    user.type("Name of player 2", "Gran")
    QTest.keyClicks(field := user.find("Name of player 2"), "dma")
    (presets := user.find("Preset")).showPopup()
    presets.setFocus()
    wait_until(lambda: not user.window.connection.unanswered)
    assert field.text() == "Grandma"
    presets.hidePopup()


def test_a_button_that_is_held_down_stays_where_it_is_until_it_is_released(user):
    user.click("Set up", "Five-card draw")
    user.click("Remove player 4")
    add, window = user.find("Add a player"), user.window
    point = add.mapTo(window, add.rect().center())
    QTest.mousePress(window.windowHandle(), LEFT, pos=point)
    apps.press(user.client, "Add a player")
    settle()
    QTest.mouseRelease(window.windowHandle(), LEFT, pos=point)
    user.catch_up()
    assert user.named("Name of player 5")


def test_a_page_keeps_its_scroll_and_focus_while_it_changes_and_while_it_is_covered(user):
    user.client.open_club().result()
    phones = [apps.phone(user.app, f"Friend {number}") for number in range(20)]
    user.go(routes.People())
    (last := user.find("Remove", "Friend 19")).setFocus()
    (bar,) = (
        bar for area in user.showing(QScrollArea) if (bar := area.verticalScrollBar()).maximum()
    )
    bar.setValue(scrolled := bar.maximum() - 10)
    apps.phone(user.app, "Zoe")
    wait_until(lambda: user.reads("Zoe"))
    assert (bar.value(), last.hasFocus(), len(phones)) == (scrolled, True, 20)
    user.go(routes.Settings())
    user.press("Escape")
    assert (bar.value(), last.hasFocus()) == (scrolled, True)


def test_a_number_that_is_half_typed_is_sent_before_a_press(user):
    user.click("Set up", "Five-card draw")
    user.type("Ante", "25")
    user.press("Return")
    assert user.match.setup.rules.ante == 25


def test_a_control_goes_back_if_its_edit_is_refused(user, monkeypatch):
    user.click("Set up", "Big Two")
    monkeypatch.setattr(SetUpPage, "edit", lambda *_: 1 / 0)
    user.click("Triples")
    assert not user.find("Triples").isChecked()
    assert user.notices == ["Something went wrong (ZeroDivisionError)."]


def test_a_second_tap_lands_on_no_button_or_switch_of_the_next_page(user, slips):
    user.click("Set up", "Big Two")
    slips()
    for name in ("Triples", "Start", "Back"):
        user.click(name)
    assert (user.place, user.find("Triples").isChecked()) == ("SetUp", False)
    user.type("Deal number", "7")
    user.press("Return")
    assert user.match.setup.seed == 7


def test_a_second_tap_does_not_remove_the_row_that_has_moved_up(user, slips):
    user.click("Set up", "Big Two")
    user.window.connection.forget_press()
    slips()
    user.click("Remove player 2")
    user.click("Remove player 2")
    assert len(user.showing(QLineEdit)) == 3 + 2


def test_a_double_click_neither_answers_nor_closes_the_question_that_it_opens(user):
    user.client.open_club().result()
    user.go(routes.People())
    renew = user.find("Renew the link")
    point = renew.mapTo(user.window, renew.rect().center())
    QTest.mouseDClick(user.window.windowHandle(), LEFT, pos=point)
    user.catch_up()
    assert user.focus == "Cancel"


def test_the_arrow_keys_move_through_tabs_without_a_pause(user, slips):
    user.click("Progress")
    user.tab_to("Rating")
    user.window.connection.forget_press()
    slips()
    user.press("Right", "Right")
    assert (user.focus, user.client.screen().trail[-1].part) == ("History", "history")


def test_the_arrow_keys_move_through_a_choice_and_the_avatars(user):
    user.click("Settings")
    user.tab_to("Instant")
    user.press("Left", "Left")
    assert user.client.settings.speed == "normal"
    user.press("Escape")
    user.click("Set up", "Big Two")
    user.tab_to("Avatar of player 1")
    user.press("Return", "Down", "Right")
    assert user.focus == "Rabbit"
    user.press("Space")
    assert user.focus == "Avatar of player 1"


def test_growing_the_window_keeps_what_was_typed_and_the_focus(user):
    user.click("Set up", "Big Two")
    user.type("Name of player 2", "Grandma")
    small = user.find("Start").height()
    user.window.resize(2050, 1280)
    user.catch_up()
    assert user.find("Start").height() == pytest.approx(2 * small, abs=4)
    assert (user.focus, user.find("Name of player 2").text()) == ("Name of player 2", "Grandma")


def test_a_question_goes_with_its_page(user):
    user.client.open_club().result()
    user.go(routes.People())
    user.click("Renew the link")
    user.send(commands.Back())
    assert user.named("Start a table")
