"""What holds for every page: it fits, it is named, and the keyboard reaches all of it."""

import re

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QSlider,
    QWidget,
)

from cardnight.desktop import lettering
from cardnight.desktop.controls import Segments
from cardnight.desktop.pages.charts import LineChart
from cardnight.desktop.widgets import ElidedLabel, Panel
from cardnight.games import DRAW
from cardnight.learn.puzzles import daily
from cardnight.scene import routes
from tests.desktop.stored import each_page, store_match
from tests.desktop.user import wait_until

NAMES = ("W" * 20, "陳" * 20, "<h1>A & B</h1>", "M" * 20, "Ö" * 20)


@pytest.fixture(autouse=True)
def _reviews_at_once(harsh_coach):
    harsh_coach.release(1000)


def is_cut(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.height() < widget.heightForWidth(widget.width())
    return not isinstance(widget, ElidedLabel) and widget.width() < widget.sizeHint().width()


def assert_nothing_is_cut_off(user, page):
    for widget in user.showing(QLabel | QAbstractButton | QComboBox):
        if text := widget.currentText() if isinstance(widget, QComboBox) else widget.text():
            assert not is_cut(widget), (page, text)
            assert QRect(widget.parentWidget().rect()).contains(widget.geometry()), (page, text)
    for area in user.showing(QScrollArea):
        assert area.widget().width() <= area.viewport().width(), page
    for part in user.screen.children():
        if isinstance(part, QWidget) and part.isVisible():
            assert user.window.rect().contains(part.geometry()), page


def assert_tab_reaches_everything(user, page):
    """Each control has a name too, and shows when it has the focus."""

    def group(widget):
        return widget.parentWidget() if isinstance(widget.parentWidget(), Segments) else widget

    assert user.screen.accessibleName()
    controls = user.showing(QAbstractButton | QComboBox | QAbstractSpinBox | QSlider | LineChart)
    reached, looks = set(), set()
    while (focused := user.window.focusWidget()) not in reached:
        reached.add(focused)
        assert focused.accessibleName(), (page, focused)
        look = type(focused), focused.property("role")
        with_focus = None if look in looks else focused.grab().toImage()
        QTest.keyClick(user.window.windowHandle(), Qt.Key.Key_Tab)
        if with_focus and not focused.hasFocus():
            looks.add(look)
            assert focused.grab().toImage() != with_focus, (page, focused.accessibleName())
    missed = {group(each) for each in controls if each.isEnabled()} - set(map(group, reached))
    assert [each.accessibleName() for each in missed] == [], page


def test_every_page_fits_the_smallest_window_and_tab_reaches_all_of_it(user):
    for page in each_page(user, NAMES):
        assert_nothing_is_cut_off(user, page)
        assert_tab_reaches_everything(user, page)


def test_every_page_fits_a_large_window(open_window):
    user = open_window(size=(1790, 1120))
    for page in each_page(user, NAMES):
        assert_nothing_is_cut_off(user, page)


def test_every_page_fits_in_chinese_and_no_english_is_left(qapp, open_window):
    if not lettering.can_show_chinese():
        pytest.skip("no Chinese font is installed")
    open_window().change(language="zh_TW")
    user = open_window()
    for page in each_page(user, NAMES):
        assert_nothing_is_cut_off(user, page)
        texts = [*user.labels, *(widget.accessibleName() for widget in user.showing())]
        english = [text for text in texts if re.search("[a-z]{3}", text) and "://" not in text]
        assert set(english) <= {"Card Night"}, page


def test_the_smallest_window_shows_the_short_rules_and_the_settings_without_scrolling(user):
    for route in (routes.Rules("bigtwo"), routes.Rules("draw"), routes.Settings()):
        user.go(route)
        assert not any(area.verticalScrollBar().maximum() for area in user.showing(QScrollArea))


def test_home_shortens_no_name_while_all_of_them_fit(user):
    store_match(user, DRAW, of=2, names=("Ann", "Bernadette"))
    assert user.reads("Bernadette (")


def test_the_smallest_window_shows_the_other_moves_beside_an_analysis(user):
    user.go(routes.Analysis(routes.Replay(store_match(user, DRAW), position=4)))
    field = wait_until(lambda: user.named("Try another move", kind=QLineEdit))[0]
    user.catch_up()
    assert field.visibleRegion().boundingRect() == field.rect()


def test_a_lessons_plate_fits_its_words(user):
    user.go(routes.DailyDeal("draw", daily.today().isoformat()))
    plate = user.find(user.scene.guide.text, kind=Panel)
    assert plate.height() < 3 * plate.findChild(QLabel).fontMetrics().height()


def test_a_plate_without_buttons_is_filled_as_far_as_its_neighbours(user):
    store_match(user, DRAW)
    user.go(routes.Train("draw"))
    assert user.named("Play the deal of the day")
    [today] = (label for label in user.showing(QLabel) if label.text() == "Today")
    ends = {
        part.mapTo(user.window, part.rect().bottomLeft()).y()
        for part in (today.parentWidget(), user.find("Your puzzles"))
    }
    assert len(ends) == 1
