"""Whole matches of both games, by mouse alone and by keyboard alone."""

import pytest

from cardnight import bigtwo, draw
from cardnight.bigtwo.moves import PASS
from cardnight.draw.moves import Action
from tests.desktop.felt.driver import wait_until
from tests.tables import table_of


def big_two_by_mouse(user, move):
    if move is PASS:
        user.click("Pass")
    else:
        user.click_cards(move.cards)
        user.click("Play")


def big_two_by_keys(user, move):
    if move is PASS:
        user.press("P")
    else:
        user.key_cards(move.cards)
        user.press("Return")


def poker_by_mouse(user, move):
    user.click_cards(move.cards)
    if move.is_wager and user.screen.dock.wager:
        user.click("Half pot")
    user.click(move.action.capitalize())


def poker_by_keys(user, move):
    user.key_cards(move.cards)
    if move.is_wager:
        user.type(str(move.amount))
        if not user.screen.dock.wager:  # there is only one amount to raise to
            return user.press("R", *["Return"] * user.scene.controls.buttons[-1].confirm)
    if move.action is Action.CALL and user.scene.controls.main.confirm:
        return user.press("C", "Return")
    return user.press(
        {Action.FOLD: "F", Action.CALL: "C", Action.CHECK: "C"}.get(move.action, "Return")
    )


def go_on_by_mouse(user):
    for name in (
        "Show the scores",
        "Next round",
        "Take a new wallet",
        "Ante up",
        "Show my",
        "Hide my",
    ):
        if user.buttons(name):
            return user.click(name)
    raise AssertionError("no way to go on")


def go_on_by_keys(user):
    user.press("Return")


def play_match(user, make, go_on):
    """The normal bot chooses, from what the screen shows. Returns how many moves were made."""
    bot, made = user.match.setup.game.bot("normal", 1, None), 0
    while user.wait_for_people() or not user.buttons("Rematch"):
        view = user.view
        if view.turn is not None and view.turn == view.seat:
            make(user, bot.choose(view.round))
            assert user.match.step > view.step
            made += 1
        else:
            go_on(user)
    return made


@pytest.mark.parametrize(
    ("rules", "kinds", "rounds", "make", "go_on"),
    [
        (bigtwo.Rules(), "you normal normal normal", None, big_two_by_mouse, go_on_by_mouse),
        (bigtwo.Rules(target=30), "you normal easy", None, big_two_by_keys, go_on_by_keys),
        (bigtwo.PRESETS["hong-kong"], "you you", 1, big_two_by_mouse, go_on_by_mouse),
        (draw.Rules(), "you normal normal easy easy", 8, poker_by_mouse, go_on_by_mouse),
        (draw.Rules(blinds=(5, 10)), "you always-call easy", 8, poker_by_keys, go_on_by_keys),
        (draw.Rules(betting="pot-limit"), "you you normal", 4, poker_by_keys, go_on_by_keys),
    ],
)
def test_a_match_is_played_to_its_result(sit, rules, kinds, rounds, make, go_on):
    user = sit(table_of(rules, *kinds.split(), rounds=rounds))
    assert play_match(user, make, go_on) > 8
    assert user.match.over
    assert rounds is None or user.view.number == rounds
    assert user.scene.board.title in user.labels
    user.click("Rematch") if go_on is go_on_by_mouse else user.press("Return")
    assert user.scene.deal == "1.1"


@pytest.mark.parametrize("rules", [bigtwo.Rules(), draw.Rules()])
def test_bots_alone_play_themselves_to_the_end(sit, rules):
    user = sit(table_of(rules, "normal", "easy", "normal", rounds=3))
    wait_until(lambda: user.buttons("Rematch"))
    assert user.view.number == 3
