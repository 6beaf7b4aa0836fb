"""Handling the cards."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cardnight import bigtwo
from cardnight.art.sounds import Sound
from cardnight.cards import write_cards
from cardnight.desktop.felt.card_looks import Mark
from cardnight.store.settings import load_settings
from tests.desktop.felt.driver import wait_until
from tests.desktop.felt.positions import big_two

HAND = "3c 3d 4s 5h 6c 7d 9s 2c"


@pytest.fixture
def user(sit):
    return sit(big_two(HAND, "8c 8d Kh As"))


def test_hover_lifts_a_card_and_a_click_lifts_it_further(user, heard):
    resting = user.sprite("5h").sceneBoundingRect().top()
    user.move_to(user.point_on("5h"))
    hovered = user.sprite("5h").sceneBoundingRect().top()
    user.click_cards("5h")
    assert user.sprite("5h").sceneBoundingRect().top() < hovered < resting
    assert heard[-1] is Sound.SELECT
    user.click_cards("5h")
    assert user.chosen == ()


def test_five_cards_at_most(user, heard):
    user.click_cards("3c 3d 4s 5h 6c 7d")
    assert write_cards(user.chosen) == "3c 3d 4s 5h 6c"
    assert "A play has five cards at most." in user.words
    assert heard[-1] is Sound.ERROR


def test_right_click_and_escape_put_the_cards_back(user):
    user.click_cards("3c 9s")
    user.mouse(QTest.mouseClick, user.point_at(400, 200), Qt.MouseButton.RightButton)
    assert user.chosen == ()
    user.click_cards("3c 9s")
    user.press("Esc")
    assert user.chosen == ()


@pytest.mark.parametrize(
    ("way", "swept"),
    [("3d 6c", "3d 4s 5h 6c"), ("2c 3c", "5h 6c 7d 9s 2c"), ("3c 7d 3d", "3c 3d")],
)
def test_a_sweep_chooses_the_cards_between_its_ends(user, way, swept):
    user.drag(*map(user.point_on, way.split()))
    assert write_cards(user.chosen) == swept
    assert write_cards(user.hand) == HAND


def test_a_double_click_plays_the_card_with_those_raised(user):
    user.click_cards("3c")
    user.mouse(QTest.mouseDClick, user.point_on("3d"))
    assert str(user.view.round.top) == "3c 3d"


def test_cards_dropped_on_the_table_are_played(user):
    user.click_cards("3c 3d")
    user.drag(user.point_on("3d"), user.point_at(480, 200))
    assert str(user.view.round.top) == "3c 3d"


def test_a_card_dropped_on_the_table_comes_back_if_it_cannot_be_played(user):
    user.drag(user.point_on("9s"), user.above("9s"), user.point_at(480, 200))
    assert "The first play must include the 3♣." in user.words
    assert user.sprite("9s").spot.x == dict(user.felt.slots())[user.chosen[0]].x


def test_a_card_pulled_up_can_be_put_back_elsewhere_and_stays_there(user):
    user.drag(user.point_on("2c"), user.above("2c"), user.point_on("3c"))
    assert write_cards(user.hand) == "2c 3c 3d 4s 5h 6c 7d 9s"
    assert user.chosen == ()
    user.press("H", "Return")
    assert write_cards(user.hand) == "2c 3d 4s 5h 6c 7d 9s"
    user.click("Sort by rank")
    assert write_cards(user.hand) == "3d 4s 5h 6c 7d 9s 2c"


def test_a_card_held_still_is_picked_up(user):
    start, end, lying = user.point_on("9s"), user.point_on("3c"), user.sprite("9s").zValue()
    user.mouse(QTest.mousePress, start)
    wait_until(lambda: user.sprite("9s").zValue() > lying)
    user.move_to(end)
    user.mouse(QTest.mouseRelease, end)
    assert write_cards(user.hand).startswith("9s 3c")


def test_keys_move_a_card_and_the_focus_shows_and_goes_with_it(user):
    user.press("Right", "Right", "Shift+Right", "Shift+Right")
    assert write_cards(user.hand).startswith("3c 4s 5h 3d")
    assert [str(card) for card in user.hand if Mark.FOCUS in user.sprite(card).look.mark] == ["3d"]
    user.click_cards("9s")
    assert not any(Mark.FOCUS in user.sprite(card).look.mark for card in user.hand)


def test_sorting_follows_the_rules_and_is_remembered(sit):
    user = sit(big_two("3d 4c 5d 2c", "8c 8d", rules=bigtwo.PRESETS["hong-kong"]))
    user.click("Sort by suit")
    assert write_cards(user.hand) == "3d 5d 4c 2c"
    assert load_settings(pytest.fail).sort == "suit"
    user.press("S")
    assert write_cards(user.hand) == "3d 4c 5d 2c"


def test_cards_picked_out_early_stay_raised_until_the_turn_comes(user):
    user.press("H", "Return")
    user.click_cards("9s")
    assert user.is_dimmed("Choose cards")
    user.others_play("8c")
    user.click("Play 9♠")
    assert str(user.view.round.top) == "9s"


def test_input_does_not_wait_for_the_deal_to_land(sit):
    user = sit(big_two(HAND, "8c 8d"), speed="relaxed")
    user.felt.stage.pace = 1000
    user.press("H")
    assert not user.felt.stage.at_rest
    user.click("Play 3♣")
    assert str(user.view.round.top) == "3c"


def test_nothing_travels_with_reduced_motion(sit):
    user = sit(big_two("3c 3d 3h 3s 4c 9d", "8c 8d"), speed="relaxed", reduced_motion=True)
    user.click_cards("3c 3d 3h 3s 4c")
    user.click("Play four threes")
    assert user.felt.stage.at_rest
