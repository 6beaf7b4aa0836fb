"""The keyboard and screen readers."""

from pathlib import Path

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from cardnight import bigtwo, draw
from cardnight.cards import read_cards
from cardnight.desktop.overlays import Dialog
from cardnight.desktop.play.shortcuts import SHORTCUTS
from tests.desktop.felt.positions import big_two, poker
from tests.desktop.user import User
from tests.tables import table_of

HANDS = ("As Ad 7c 4h 3c", "Ks Kd 9c 5h 3s")


@pytest.fixture
def announced(monkeypatch):
    said = []
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: said.append(event.message())
    )
    return said


def test_a_screen_reader_finds_each_card_and_can_choose_it(sit):
    user = sit(big_two(*HANDS))
    cards = [QAccessible.queryAccessibleInterface(handle) for handle in user.felt.handles.cards]
    assert [card.text(QAccessible.Text.Name) for card in cards[:2]] == [
        "three of clubs",
        "four of hearts",
    ]
    cards[1].actionInterface().doAction("Toggle")
    assert user.chosen == read_cards("4h")
    assert user.sprite("4h").spot.y < user.sprite("3c").spot.y
    assert cards[1].state().checked
    assert "Bo, Away, 0 points and 5 cards" in user.spoken


def test_a_card_that_cannot_be_chosen_is_not_said_to_be(sit):
    user = sit(poker(*HANDS))
    QAccessible.queryAccessibleInterface(user.felt.handles.cards[0]).actionInterface().doAction(
        "Toggle"
    )
    assert user.chosen == ()


def test_a_table_under_a_page_leaves_the_focus_alone(sit):
    user = sit(big_two(*HANDS))
    user.press("F3")
    focus = user.window.focusWidget()
    user.others_play("3c")
    assert user.window.page.isAncestorOf(focus)
    assert focus.hasFocus()


def test_moves_turns_and_refusals_are_announced(sit, announced):
    user = sit(big_two(*HANDS))
    user.press("P", "H", "Return")
    user.others_play("5h")
    assert announced[-5:] == [
        "You lead, so you cannot pass.",
        "Play 3♣",
        "Ann played 3♣.",
        "Bo played 5♥.",
        "Your turn: Beat the 5♥",
    ]


@pytest.mark.parametrize("game", [big_two, poker])
def test_tab_reaches_every_control_and_each_has_a_name(sit, game):
    user = sit(game(*HANDS), show_log=True)
    reached = []
    user.press("Tab")
    while (focus := user.screen.focusWidget()) not in reached:
        reached.append(focus)
        user.press("Tab")
    assert all(widget.accessibleName() for widget in reached)
    buttons = {button for button in user.buttons() if button.isEnabled()}
    assert buttons - {*user.felt.handles.cards[1:]} <= {*reached}


def test_the_focus_returns_to_the_hand_when_its_button_is_spent(sit):
    user = sit(big_two(*HANDS))
    user.others_play("3c", "5h")
    while not user.button("Pass").hasFocus():
        user.press("Tab")
    user.press("Return")
    assert user.felt.handles.focused in user.hand


@pytest.mark.parametrize(
    ("game", "own", "other"), [(big_two, "Lowest play", "Fold"), (poker, "Fold", "Hint")]
)
def test_the_list_of_shortcuts_is_this_games_and_keeps_the_keys(sit, game, own, other):
    user = sit(game(*HANDS))
    user.press("?")
    listed = [
        widget.property("text") for widget in user.screen.findChild(Dialog).findChildren(QWidget)
    ]
    assert own in listed
    assert other not in listed
    user.press("H", "C", "Esc")
    assert (user.chosen, user.view.turn, user.buttons("Close")) == ((), 0, [])


def test_the_manual_lists_every_shortcut():
    manual = (Path(__file__).parents[3] / "docs/desktop.md").read_text(encoding="utf-8")
    assert [each for each in SHORTCUTS if f"| `{each.keys}` | {each.meaning} |" not in manual] == []


def test_one_help_has_the_rules_the_words_and_the_keys(sit):
    user = User(sit(big_two(*HANDS)).window)
    for choice, shown in (("Look up a word", "Trick"), ("Keyboard shortcuts", "Shift+←")):
        user.click("Help")
        user.click(choice)
        assert user.reads(shown)
        user.press("Escape")
    user.click("Help")
    user.click("Rules")
    assert not user.reads("The first to reach 50")
    user.click("All the rules")
    assert user.reads("The first to reach 50")


def test_mute_and_the_ways_out_have_keys(sit):
    user = sit(big_two(*HANDS))
    user.press("M")
    assert user.window.connection.speaker.muted
    user.click("Table")
    user.click("Mute")
    assert not user.window.connection.speaker.muted
    for key, place in (("F2", "Rules"), ("F3", "Settings")):
        user.press(key)
        assert user.place == place
        user.press("Esc")
    user.press("Ctrl+W")
    assert user.place == "Home"


@pytest.mark.parametrize("rules", [bigtwo.Rules(), draw.Rules()])
def test_the_table_changes_language_in_mid_round(sit, rules):
    user = sit(table_of(rules, "you", "normal"), show_log=True, show_tracker=True)
    user.press("Return")
    user.wait_for_people()
    user.change(language="zh_TW")
    user.wait_for_people()
    names = [button.accessibleName() for button in user.buttons()]
    for text in (*names, *user.labels, *user.spoken, user.screen.sidebar.log.toPlainText()):
        assert not any(map(str.islower, text.replace("Ann", "").replace("Bo", ""))), text
