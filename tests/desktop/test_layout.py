"""What holds for every screen: it fits, it is named, and the keyboard reaches all of it."""

import re

import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QScrollArea

from cardnight import bigtwo
from cardnight.bigtwo.rules import with_every_kind
from cardnight.desktop import lettering
from cardnight.desktop.controls import Segments
from cardnight.desktop.screens.lobby import Lobby
from cardnight.desktop.widgets import ElidedLabel, tab_stops
from cardnight.games import GAMES
from cardnight.games.draw import DRAW
from cardnight.scene import commands
from cardnight.scene.parts import Place
from cardnight.table import Player
from cardnight.words import _
from tests.control.clubs import Phone
from tests.desktop.stored import store_match
from tests.desktop.user import settle, wait_until
from tests.tables import setup_for

NAMES = ("W" * 20, "陳" * 20, "<h1>A & B</h1>", "M" * 20, "Ö" * 20)


@pytest.fixture(autouse=True)
def _reviews_at_once(harsh_coach):
    harsh_coach.release(1000)


def each_screen(user):
    """Opens one after another, with the longest names at every table."""
    window, store = user.window, user.window.store
    matches = [store_match(store, game, played=2, of=3, names=NAMES) for game in GAMES]
    rounds = store.rounds(matches[1])
    guests = setup_for(DRAW.default_rules, tuple(Player(name, 0, "guest") for name in NAMES))
    for opener in (
        lambda: window.open(Lobby(window)),
        *(lambda n=n: window.go.setup(store.load(n).setup) for n in matches),
        lambda: window.go.rules(with_every_kind(bigtwo.Rules()), browsing=True),
        lambda: window.go.rules(guests.rules),
        lambda: window.go.settings(),
        lambda: window.go.history(),
        lambda: window.go.profiles(),
        lambda: window.go.statistics(),
        lambda: window.go.replay(rounds, position=3),
        lambda: window.go.review(rounds),
        lambda: window.go.review(store.rounds(matches[0])),
        lambda: window.go.review(store.rounds(matches[0]), Place(0, 0)),
        lambda: (
            window.go.review(store.rounds(matches[0])),
            wait_until(lambda: user.named(_("Answer"))),
            user.screen.take(user.screen.visiting.page.sections[1].items[-1].offers[1]),
        ),
        lambda: window.go.study(commands.Study("progress", "draw", NAMES[0])),
    ):
        opener()
        wait_until(lambda: not user.named(_("Thinking…")))
        settle()
        yield user.screen
        window.back()
    window.go.club()
    phones = [Phone(user.screen.club, name) for name in NAMES]
    phones[0].do(commands.StartTable(commands.Plan("draw", seats=5)))
    for phone in phones[1:-1]:
        phone.do(commands.GoToTable(1, sitting=True))
    for turn in (commands.Back(), commands.Plan("draw"), commands.Open("people")):
        user.screen.visiting.send(turn)
        assert user.scene is None
        settle()
        yield user.screen
    user.screen.visiting.send(commands.GoToTable(1, sitting=False))
    wait_until(lambda: user.scene)
    user.screen.visiting.send(commands.Open("table"))
    wait_until(lambda: user.scene and user.screen.visiting.page)
    settle()
    yield user.screen
    window.back()
    window.start(guests)
    settle()
    yield user.screen


def is_cut(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.height() < widget.heightForWidth(widget.width())
    return not isinstance(widget, ElidedLabel) and widget.width() < widget.sizeHint().width()


@pytest.mark.parametrize(
    ("language", "size"), [("en", (960, 600)), ("zh_TW", (960, 600)), ("en", (1790, 1120))]
)
def test_nothing_is_cut_off(user, language, size):
    if language == "zh_TW" and not lettering.can_show_chinese():
        pytest.skip("no Chinese font is installed")
    user.window.preferences.change(language=language)
    user.window.resize(*size)
    for screen in each_screen(user):
        least = screen.content.layout().minimumSize()
        assert least.boundedTo(screen.content.size()) == least, user.place
        for widget in user.showing(QLabel) + user.showing(QAbstractButton):
            if widget.text():
                assert not is_cut(widget), (user.place, widget.text())
                inside = QRect(widget.parentWidget().rect()).contains(widget.geometry())
                assert inside, (user.place, widget.text())
        for area in user.showing(QScrollArea):
            assert area.widget().width() <= area.viewport().width(), user.place


def test_tab_reaches_every_control_and_each_has_a_name_and_shows_its_focus(user):
    def group(widget):
        return widget.parentWidget() if isinstance(widget.parentWidget(), Segments) else widget

    for screen in each_screen(user):
        assert screen.accessibleName()
        controls = {
            *user.showing(QAbstractButton),
            *user.showing(QComboBox),
            *tab_stops(screen.content),
        }
        reached = set()
        while (focused := user.window.focusWidget()) not in reached:
            reached.add(focused)
            assert focused.accessibleName(), (user.place, focused)
            with_focus = focused.grab().toImage()
            user.press("Tab")
            assert focused.grab().toImage() != with_focus, (user.place, focused.accessibleName())
        missed = {group(each) for each in controls if each.isEnabled()} - set(map(group, reached))
        assert [each.accessibleName() for each in missed] == [], user.place


def test_in_chinese_no_english_is_left(user):
    user.window.preferences.change(language="zh_TW")
    for _screen in each_screen(user):
        texts = [label.text() for label in user.showing(QLabel)]
        texts += [widget.accessibleName() for widget in user.showing()]
        english = [text for text in texts if re.search("[a-z]{3}", text) and "://" not in text]
        assert set(english) <= {"Card Night"}, user.place


def test_growing_the_window_keeps_what_was_typed_and_the_focus(user):
    user.click("Set up", "Big Two")
    user.type("Name of player 2", "Grandma")
    small = user.find("Start").height()
    user.window.resize(2050, 1280)
    settle()
    assert user.find("Start").height() == pytest.approx(2 * small, abs=4)
    assert (user.focus, user.find("Name of player 2").text()) == ("Name of player 2", "Grandma")


def test_the_arrow_keys_move_through_a_choice_and_the_avatars(user):
    user.click("Settings")
    user.tab_to("Instant")
    user.press("Left", "Left")
    assert user.window.preferences.settings.speed == "normal"
    user.press("Escape")
    user.click("Set up", "Big Two")
    user.tab_to("Avatar of player 1")
    user.press("Return", "Down", "Right")
    assert user.focus == "Rabbit"
    user.press("Space")
    assert user.focus == "Avatar of player 1"
