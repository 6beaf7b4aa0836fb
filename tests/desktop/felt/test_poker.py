"""The poker table."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QSlider

from cardnight import draw
from cardnight.cards import read_cards
from cardnight.desktop.felt.card_looks import Mark
from cardnight.desktop.play.coach import AdviceButton
from tests.desktop.felt.driver import wait_until
from tests.desktop.felt.positions import poker
from tests.tables import table_of

ACES, KINGS, JUNK = "As Ad 7c 4h 2s", "Ks Kd 9c 5h 3s", "Qc Td 8h 6s 3c"


def test_a_board_does_not_repeat_the_toolbars_title(sit):
    user = sit(table_of(draw.Rules(), "you", "always-call"))
    assert user.buttons("Ante up")
    assert user.labels.count("Five-card draw") == 1


def test_the_table_menu_has_the_wallet_the_ante_options_and_leave(sit):
    user = sit(table_of(draw.Rules(), "you", "always-call", wallets=(1234, 1000)))
    assert "1,234" in user.labels
    user.click("Options")
    assert user.place == "SetUp"
    user.press("Esc")
    user.click("Ante up 10")
    assert {"Pot 20", "Bo has the button"} <= {*user.spoken}
    while user.wait_for_people() or not user.scene.board:
        user.press("Return")
    assert f"Your wallet: {user.match.scores[0]:,}" in user.labels
    assert user.scene.outcome[0] in user.words
    user.click("Leave table")
    assert (user.place, user.match.over) == ("Home", True)


def test_escape_leaves_the_amount_box_and_enter_no_longer_bets(sit):
    user = sit(poker(ACES, KINGS))
    user.screen.dock.wager.field.setFocus()
    user.press("Up")
    assert user.screen.dock.main.text().startswith("Bet")
    user.press("Esc")
    assert not user.screen.dock.wager.field.hasFocus()
    assert user.screen.dock.main.text() == "Check"


def test_going_back_leaves_the_hand_to_be_resumed(sit):
    user = sit(poker(ACES, KINGS))
    user.click("Back")
    assert (user.place, user.match.turn) == ("Home", 0)


@pytest.mark.parametrize(
    ("shortcut", "key", "label"),
    [
        ("Least", "Home", "Raise to 80"),
        ("Half pot", "H", "Raise to 90"),
        ("Pot", "P", "Raise to 140"),
        ("All in", "End", "Raise to 990 (all in)"),
    ],
)
def test_the_shortcuts_size_a_raise(sit, shortcut, key, label):
    user = sit(poker(ACES, KINGS))
    user.others_play("check", "bet 40")
    assert "Pot 20 (60 with bets)" in user.spoken
    assert user.button("Call 40").property("role") == "primary"
    user.click(shortcut)
    assert user.button(label).property("role") == "primary"
    user.press("Up", "Up", key)
    assert user.buttons(label)


def test_the_slider_runs_from_the_least_to_all_in(sit):
    user = sit(poker(ACES, KINGS))
    slider = user.screen.findChild(QSlider)
    middle, half = user.point_in(slider), QPoint(slider.width() // 2 - 9, 0)
    user.drag(middle - half, middle)
    assert 20 < int(user.screen.dock.wager.field.text()) < 500
    user.drag(middle, middle + 2 * half)
    user.click("Bet 990 (all in)")
    assert "Ann 990" in user.spoken


@pytest.mark.parametrize(
    ("typed", "outcome"),
    [
        ("60", "Ann 60"),
        ("1,200", "Ann 1,200"),
        ("1 200 ", "Ann 1,200"),
        ("7", "That is too little: the least is 20."),
        ("5000", "That is more than you have: all in is 1,990."),
        ("6.5", "Give the amount in whole chips, as in 60."),
        ("9" * 40, "Give the amount in whole chips, as in 60."),
    ],
)
def test_a_typed_amount_is_bet_or_refused_with_the_reason(sit, typed, outcome):
    user = sit(poker(ACES, KINGS, wallets=(2000, 2000)))
    user.type(typed)
    user.press("Return")
    assert outcome in user.spoken


def test_enter_in_the_field_bets_its_amount(sit):
    user = sit(poker(ACES, KINGS))
    user.mouse(QTest.mouseClick, user.point_in(user.screen.dock.wager.field))
    assert user.button("Bet 20").property("role") == "primary"
    user.press("Return")
    user.others_play("raise 60")
    user.press("F")
    assert user.view.round.folded[0]


def test_the_coach_judges_the_amount_that_is_set_and_lists_it_first(sit):
    user = sit(poker(ACES, KINGS))
    user.press("A")
    user.type("333")
    wait_until(lambda: user.scene.coaching.raised)
    listed = [each.accessibleName() for each in user.screen.findChildren(AdviceButton)]
    assert (user.scene.coaching.raised.move, listed[0]) == ("bet 333", "Bet 333")


def test_a_double_click_on_a_mistake_does_not_answer_the_tutor(sit, monkeypatch):
    user = sit(poker(ACES, KINGS), tutor=True)
    user.press("C")
    user.others_play("check")
    wait_until(lambda: user.client.now.table.now.judge.found())
    user.click_cards("As Ad")
    user.window.connection.forget_press()
    place = user.point_in(user.button("Discard"))
    user.mouse(QTest.mouseClick, place)
    wait_until(lambda: user.scene.guide)
    monkeypatch.setattr("cardnight.desktop.connection.SLIP_SECONDS", 1000)
    user.mouse(QTest.mouseClick, place)
    assert user.scene.guide


def test_fixed_limit_has_no_amount_to_choose(sit):
    user = sit(poker(ACES, KINGS, rules=draw.Rules(betting="fixed-limit")))
    assert not user.buttons("All in")
    user.press("5", "B")
    assert "Ann 20" in user.spoken


def test_marked_cards_show_their_chances_and_are_replaced(sit):
    user = sit(poker(ACES, KINGS))
    user.click_cards("7c")
    assert user.chosen == ()
    user.others_play("check", "check")
    user.click_cards("7c 4h")
    user.press("5")
    assert user.words.count("Discard") == 3
    assert any("Two pair 16.0%" in said for said in user.spoken)
    user.click("Discard 3 cards")
    user.others_play("stand")
    assert {"Drew 3", "Stood pat"} <= {*user.words}
    assert len(user.faces) == 5
    assert user.faces & {*read_cards(ACES)} == {*read_cards("As Ad")}


def test_a_discard_over_the_limit_is_refused(sit):
    user = sit(poker(ACES, KINGS, rules=draw.Rules(max_draw=3)))
    user.others_play("check", "check")
    user.press("1", "2", "3", "4")
    assert "You may discard 3 cards at most." in user.words


def test_facing_a_bet_shows_the_pot_odds(sit):
    user = sit(poker(ACES, KINGS))
    user.others_play("check", "bet 20")
    wait_until(lambda: any("A call must win 33%" in said for said in user.spoken))
    user.click("Call 20")
    assert not any("Pot odds" in said for said in user.spoken)


def test_side_pots_and_a_showdown_that_names_hands_and_lights_the_winners(sit):
    user = sit(poker(ACES, KINGS, JUNK, wallets=(30, 100, 100)))
    user.others_play("bet 20", "raise 90", "call")
    assert {"Main pot\n90", "Side pot\n140"} <= {*user.spoken}
    assert user.faces == {*read_cards(ACES)}
    user.others_play("stand", "stand", "stand")
    assert {"Pair of aces", "Pair of kings", "Queen high", "+90", "+140"} <= {*user.words}
    lit = {card for card in user.faces if Mark.LIT in user.sprite(card).look.mark}
    assert lit == {*read_cards("As Ad Ks Kd")}


def test_a_winner_by_folds_shows_nothing(sit):
    user = sit(poker(ACES, KINGS))
    user.others_play("check", "bet 20")
    user.click("Fold")
    assert user.faces == {*read_cards(ACES)}


def test_a_double_click_that_ends_the_hand_does_not_press_the_menu_too(sit):
    user = sit(poker(ACES, KINGS))
    user.others_play("check", "bet 20")
    user.mouse(QTest.mouseDClick, user.point_in(user.button("Fold")))
    assert user.buttons("Ante up")


def test_a_hand_can_end_with_no_pot_to_win(sit):
    user = sit(poker(ACES, KINGS, rules=draw.Rules(ante=0, blinds=(0, 1))))
    user.others_play("fold")
    assert "All the others folded." in user.words
    assert user.buttons("Deal")


def test_a_hand_that_ends_with_the_focus_on_a_button_does_not_aim_enter_at_leave(sit):
    user = sit(poker(ACES, KINGS))
    user.others_play("check", "bet 20")
    while not user.button("Fold").hasFocus():
        user.press("Tab")
    user.press("Return", "Return")
    assert (user.table.now.seats[0].ready, user.view.over) == (True, False)


def test_going_broke_offers_a_new_wallet(sit):
    user = sit(poker(JUNK, KINGS))
    user.others_play("bet 990", "call", "stand", "stand")
    assert "Out of chips: Ann" in user.words
    assert not user.buttons("Ante up")
    user.click("Take a new wallet")
    assert "Your wallet: 1,000" in user.labels
    user.click("Ante up")
    assert user.table.now.seats[0].ready  # the guest has no page open, and so is waited for
