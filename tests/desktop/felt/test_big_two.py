"""The Big Two table."""

import threading

import pytest

from cardnight import bigtwo, coach
from cardnight.art.sounds import Sound
from cardnight.bigtwo.events import Passed
from cardnight.cards import read_cards, write_cards
from cardnight.desktop.card_strip import CardStrip
from cardnight.desktop.felt.labels import Banner
from cardnight.scene import Advice
from tests.desktop.felt.driver import wait_until
from tests.desktop.felt.positions import big_two
from tests.tables import play_round, table_of


def test_a_glance_tells_the_turn_the_play_to_beat_the_passes_and_the_counts(sit):
    user = sit(big_two("4c Jd Qd", "3c 5d", "6c 7c 8c", "9c 9d Ks"))
    user.others_play("3c", "pass", "9c")
    assert {"Your turn: Beat the 9♣", "Di: 9♣", "Passed", "Last card!", "2 cards"} <= {*user.words}
    assert user.faces == {*read_cards("4c Jd Qd 3c 9c")}


def test_play_runs_counter_clockwise(sit):
    user = sit(big_two("3c", "4c", "5c", "6c"))
    left, top, right = (user.felt.laid.plates[seat] for seat in (3, 2, 1))
    assert left.x < top.x < right.x


def test_the_main_button_says_what_it_will_do(sit):
    user = sit(big_two("3c 3d 5h", "8c 8d"))
    assert user.is_dimmed("Choose cards")
    assert user.is_dimmed("Pass")
    user.click_cards("3c 3d")
    assert user.is_gold("Play pair of threes")


def test_an_illegal_play_bounces_back_with_its_reason(sit, heard):
    user = sit(big_two("3c 3d 5h", "8c 8d"), speed="fast")
    user.click_cards("3c 5h")
    user.settle()
    raised = user.sprite("5h").spot
    user.click("Choose cards")
    assert min(spot.y for _, spot in user.sprite("5h").route) < raised.y - 50
    user.settle()
    assert user.sprite("5h").spot == raised
    assert "3♣ 5♥ is not a combination." in user.words
    assert heard[-1] is Sound.ERROR
    user.click_cards("5h")
    assert "Your turn: Lead with the 3♣" in user.words


def test_hint_steps_through_every_play_with_bombs_last_and_round_again(sit):
    user = sit(big_two("4c 4d 4h 4s Jc Jh", "3c 9c 9d Ks"))
    user.others_play("3c")
    user.press("P")
    user.others_play("9c 9d")
    hints = []
    for _ in range(4):
        user.click("Lowest play")
        hints.append(write_cards(user.chosen))
    assert hints == ["Jc Jh", "4c 4d 4h 4s Jc", "4c 4d 4h 4s Jh", "Jc Jh"]


def test_with_no_play_hint_points_to_pass(sit):
    user = sit(big_two("3c 4c 5d", "2s 6c"))
    user.others_play("3c", "2s")
    user.click("Lowest play")
    assert user.button("Pass").hasFocus()
    assert user.button("Pass").property("role") == "primary"
    user.click("Pass")
    assert user.view.round.top is None
    assert user.screen.hasFocus()


def test_a_bomb_gets_its_moment(sit, heard):
    user = sit(big_two("4c 5d", "3c 3d 3h 3s 9c Kd"), speed="relaxed")
    user.felt.stage.pace = 1000
    user.others_play("3c 3d 3h 3s 9c")
    assert Sound.BOMB in heard
    assert Banner("Four of a kind") in [getattr(i, "look", None) for i in user.felt.scene().items()]


def test_the_scoreboard_shows_each_losers_cards_and_sum(sit, heard):
    user = sit(big_two("3c", "4c 2s", "5d 6d 7d", others="greedy"))
    user.press("H", "Return")
    wait_until(lambda: user.buttons("Next round"))
    strips = [strip.accessibleName() for strip in user.screen.findChildren(CardStrip)]
    assert strips[0] == "three of clubs"  # the winning play, which the board covers
    assert {
        "2 cards × 2 for a two = 4",
        "3 cards",
        "Ann wins the round!",
        "Went out: 4 + 3 = 7",
        "+7",
    } <= {*user.labels}
    assert Sound.WIN in heard
    assert user.buttons("Review")
    user.click("Next round")
    assert (user.view.number, len(user.hand)) == (2, 17)
    assert heard.count(Sound.DEAL) == 2


def test_a_table_resumed_between_rounds_opens_at_the_scoreboard(sit):
    table = table_of(bigtwo.Rules(), "you", "normal")
    play_round(table)
    assert sit(table, speed="relaxed").buttons("Next round")


def test_undo_brings_the_cards_back_and_marks_the_round(sit):
    user = sit(big_two("3c 5d 9s", "4c 6d 7h", others="greedy"))
    assert not user.button("Undo").isEnabled()
    user.press("H", "Return")
    user.wait_for_people()
    user.click("Undo")
    assert user.faces == {*read_cards("3c 5d 9s")}
    assert "Round 1 (practice)" in user.labels


def test_against_bots_a_forced_pass_is_made_for_you(sit):
    user = sit(big_two("3c 4c 5d", "2s 3d", others="greedy"), auto_pass=True)
    user.click_cards("3c")
    user.click("Play")
    user.wait_for_people()
    assert user.view.turn == 0  # on the 3♦, where there is a choice
    user = sit(big_two("3c 4c 5d", "2h 2s", others="greedy"), auto_pass=True)
    user.press("H", "Return")
    wait_until(lambda: Passed(0) in user.view.round.events)


def test_the_log_and_the_tracker_follow_the_round(sit):
    user = sit(big_two("3c 4c", "2s 6c"))
    sidebar = user.screen.sidebar
    assert not sidebar.isVisible()
    user.click("Table")
    user.click("Log")
    user.press("T")
    user.others_play("3c", "2s")
    assert sidebar.log.toPlainText().splitlines()[-1] == "Bo played 2♠. One card left!"
    assert sidebar.tracker.accessibleDescription() == "three of clubs and two of spades"


@pytest.fixture
def slow_coach(monkeypatch):
    """It advises the highest play, once it is let."""
    let = threading.Event()

    def advise(view, evaluation):
        assert threading.current_thread() is not threading.main_thread()
        let.wait()
        play = view.round.hints[-1]
        return (Advice(str(play), play.cards, 0, f"Try {play}", "+1.0 points", "It is high."),)

    monkeypatch.setattr(coach, "advise", advise)
    yield let
    let.set()


def test_advice_makes_a_move_ready_without_playing_it(sit, slow_coach):
    user = sit(big_two("3c 3d 9s", "4c 6d"))
    user.click("Advice")
    assert "Thinking…" in user.labels
    slow_coach.set()
    wait_until(lambda: user.buttons("Try"))
    assert "It is high." in user.labels
    user.click("Try 3c 3d")
    assert write_cards(user.chosen) == "3c 3d"
    assert user.view.round.top is None


def test_play_goes_on_while_the_coach_thinks_and_stale_advice_is_dropped(sit, slow_coach):
    user = sit(big_two("3c 3d 9s", "4c 6d"))
    user.press("A", "H", "Return")
    user.others_play("4c")
    slow_coach.set()
    wait_until(lambda: user.buttons("Try"))
    assert [button.accessibleName() for button in user.buttons("Try")] == ["Try 9s"]
