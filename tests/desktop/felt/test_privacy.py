"""No card is drawn or spoken for someone who may not see it."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cardnight.cards import read_cards
from cardnight.scene import commands
from tests.desktop.felt.positions import big_two, poker

ANN, BO, CY = "As Ad 7c 4h 2s", "Ks Kd 9c 5h 3s", "Qc Td 8h 6s 3c"


def test_the_table_turns_to_each_person_behind_a_curtain(sit):
    user = sit(big_two("3c 5d", "4c 6d", people=2), speed="relaxed")
    assert (user.faces, user.hand) == (set(), ())
    user.click("Show my cards")
    assert user.faces == {*read_cards("3c 5d")}
    user.press("H", "Return")
    assert user.faces == {*read_cards("3c")}  # at once, though cards are still travelling
    assert user.felt.laid.plates[1].y > user.felt.laid.plates[0].y
    assert "Bo" in user.labels
    user.press("H", "Space", "P")
    assert user.view.turn == 1
    user.press("Return")
    assert user.faces == {*read_cards("3c 4c 6d")}


def test_without_the_curtain_the_table_simply_turns(sit):
    user = sit(big_two("3c 5d", "4c 6d", people=2))
    user.client.send(commands.SetOption("curtain", False)).result()
    user.catch_up()
    assert user.faces == {*read_cards("3c 5d")}
    user.press("H", "Return")
    assert user.faces == {*read_cards("3c 4c 6d")}
    user.press("X")
    assert user.buttons("Show my cards")


def test_a_hand_is_hidden_while_others_play_between_two_people(sit):
    user = sit(big_two("4c 5d", "3c 6d", "7c 8d", people=2))
    user.press("Return", "H", "Return")
    assert (user.view.turn, user.faces) == (2, {*read_cards("3c")})
    assert not user.buttons("Show my cards")


def test_neither_a_held_key_nor_a_double_click_lifts_the_next_curtain(sit):
    user = sit(big_two("3c 5d 9d", "4c 6d 7d", people=2))
    user.press("Return", "H", "Return")
    held = QKeyEvent(
        QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "", True
    )
    QApplication.sendEvent(user.screen, held)
    assert user.hand == ()
    user.press("Return", "H")
    user.mouse(QTest.mouseDClick, user.point_in(user.button("Play")))
    assert (user.view.turn, user.hand) == (0, ())


def test_each_person_finds_their_hand_as_they_arranged_it(sit):
    user = sit(big_two("3c 5d 9d", "4c 6d 7d", people=2))
    user.press("Return", "Right", "Right", "Shift+Right", "H", "Return")
    user.press("Return", "H", "Return", "Return")
    assert user.hand == read_cards("9d 5d")


def test_new_cards_are_shown_before_the_screen_changes_hands(sit):
    user = sit(poker(ANN, BO, people=2))
    user.others_play("check", "check")
    user.press("Return", "5", "Return")
    assert (user.view.seat, len(user.hand), user.view.turn) == (0, 5, 1)
    user.click("Hide my cards")
    assert user.faces == set()
    user.click("Show my cards")
    assert user.faces == {*read_cards(BO)}


def test_the_last_person_in_a_hand_needs_no_more_curtains(sit):
    user = sit(poker(ANN, BO, CY, people=2))
    user.others_play("bet 20", "fold", "call")
    user.press("Return", "Return")
    assert (user.view.turn, user.faces) == (2, {*read_cards(ANN)})


@pytest.mark.parametrize(("game", "move", "public"), [(big_two, "3c", "3c"), (poker, "bet 20", "")])
def test_the_shared_table_is_the_same_picture_whatever_is_hidden(sit, game, move, public):
    pictures = []
    for hands in ((ANN, BO, CY), (BO, ANN, CY)):
        user = sit(game(*hands, people=0), show_log=True, show_tracker=True)
        user.others_play(move)
        user.press("H", "A", "Right", "Space", "Return")
        assert user.faces == {*read_cards(public)}
        assert user.buttons("Table")
        pictures.append((user.screen.grab().toImage(), user.spoken))
    assert pictures[0] == pictures[1]
