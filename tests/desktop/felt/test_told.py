"""The table says what is so under the rules in force, and a slip of the finger does nothing."""

from cardnight import bigtwo, coach
from cardnight.art.sounds import Sound
from cardnight.scene import Advice
from tests.desktop.felt.driver import wait_until
from tests.desktop.felt.positions import big_two, poker
from tests.tables import table_of


def test_a_double_enter_does_not_lift_the_next_curtain(sit, monkeypatch):
    user = sit(big_two("3c 5d", "4c 6d", "7c 8d", people=3))
    monkeypatch.setattr("cardnight.desktop.connection.SLIP_SECONDS", 1000)
    user.window.connection.forget_press()
    user.click("Show my cards")
    user.press("H", "Return", "Return")
    assert (user.view.turn, user.hand) == (1, ())


def test_cards_can_be_hidden_again(sit):
    user = sit(big_two("3c 5d", "4c 6d", people=2))
    for hide in (lambda: user.click("Hide my cards"), lambda: user.press("X")):
        user.click("Show my cards")
        assert user.faces
        hide()
        assert not user.faces


def test_one_key_does_not_stake_everything(sit):
    user = sit(poker("As Ad 7c 4h 2s", "Ks Kd 9c 5h 3s"))
    user.others_play("check", "bet 990")
    user.press("C")
    assert user.view.round.stacks[0] == 990
    user.press("Return")
    assert user.view.round.stacks[0] == 0


def test_four_of_a_kind_is_an_ordinary_play_under_hong_kong(sit, heard):
    user = sit(big_two("4c 5d", "3c 3d 3h 3s 9c Kd Kh", rules=bigtwo.PRESETS["hong-kong"]))
    user.others_play("3c 3d 3h 3s 9c")
    assert Sound.BOMB not in heard
    assert "bomb" not in " ".join((*user.words, *user.scene.log)).lower()


def test_a_match_of_three_rounds_says_so_in_its_goal(sit):
    labels = " ".join(sit(table_of(bigtwo.Rules(), "you", "normal", rounds=3)).labels)
    assert "Round 1 of 3" in labels
    assert "Best score after 3 rounds" in labels


def test_the_kicker_is_named(sit):
    user = sit(poker("As Ad Kc 4h 2s", "Ah Ac 9c 5h 3s"))
    user.others_play("check", "check", "stand", "stand", "check", "check")
    assert len({word for word in user.words if word.startswith("Pair of aces")}) == 2


def test_an_illegal_choice_gives_its_reason_and_no_gold_button(sit):
    user = sit(big_two("3h 5h 9d", "3c 8d 9c"))
    user.others_play("3c")
    user.click_cards("3h 5h")
    assert "3♥ 5♥ is not a combination." in user.words
    assert not [button for button in user.buttons() if button.property("role") == "primary"]


def test_a_pass_that_locks_out_and_a_dimmed_pass_say_so(sit):
    user = sit(big_two("3c 4c 9d", "5c 6d Kd", "7c 8d Ad", rules=bigtwo.PRESETS["taiwan"]))
    user.click("Pass")
    assert "You lead, so you cannot pass." in user.words
    user.others_play("3c", "5c", "7c")
    user.click("Pass")
    assert "You passed, so you are out until the next lead" in user.words


def test_a_flush_that_loses_on_its_top_card_is_told_so(sit):
    rules = bigtwo.PRESETS["hong-kong"]
    user = sit(big_two("4s 6s 8s 9s Js Qh", "3d 5d 7d 9d Ad Kc", rules=rules))
    user.others_play("3d 5d 7d 9d Ad")
    user.click_cards("4s 6s 8s 9s Js")
    refusal = user.client.preview("4s 6s 8s 9s Js").refusal
    assert refusal in user.words
    assert "card" in refusal


def test_a_listener_that_raises_is_told_of_once_and_play_goes_on(sit):
    user = sit(big_two("3c 5d 9d", "4c 6d 7d", others="greedy"))
    user.table.subscribe(lambda: 1 / 0)
    user.press("H", "Return")
    user.wait_for_people()
    assert user.notices == ["Something went wrong at the table (ZeroDivisionError). Play goes on."]
    assert user.scene.own_turn


def test_a_bot_that_raises_is_told_of_and_a_simpler_one_moves(sit, monkeypatch):
    monkeypatch.setattr(type(bigtwo.bot("greedy")), "choose", lambda *_: 1 / 0)
    user = sit(big_two("3c 5d 9d", "4c 6d 7d", others="greedy"))
    user.press("H", "Return")
    user.wait_for_people()
    assert "Bo failed (ZeroDivisionError)" in user.notices[0]
    assert user.scene.own_turn


def test_the_log_stays_put_as_advice_comes_and_goes(sit, monkeypatch):
    advice = Advice("3c", (), 0, "Try", "+1.0 points", "a long reason " * 5)
    monkeypatch.setattr(coach, "advise", lambda view, evaluation: (advice,) * 3)
    user = sit(big_two("3c 5d", "4c 6d"), show_log=True)
    user.press("A")
    wait_until(lambda: user.buttons("Try"))
    place = user.point_in(user.screen.sidebar.log)
    user.others_play("3c")
    assert (user.buttons("Try"), user.point_in(user.screen.sidebar.log)) == ([], place)
