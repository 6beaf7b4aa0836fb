import random
from collections import Counter

import pytest

from cardnight import Card, bigtwo
from cardnight.bigtwo import PRESETS, Rules
from cardnight.refusal import Reason
from tests.positions import moves, refusal

FOUR_HANDS = ["3c 7c Kc Ac", "4c 8c Qd", "5c 9c Ad", "6c Tc Qh"]


def after(hands, *moves, **settings):
    state = bigtwo.deal(hands=hands, rules=Rules(**settings))
    for move in moves:
        state = state.play(move)
    return state


@pytest.mark.parametrize(
    ("players", "settings", "sizes"),
    [
        (2, {}, [26, 26]),
        (2, {"two_player_cards": 13}, [13, 13]),
        (3, {}, [17, 17, 17]),
        (3, {"spare_to_opener": True}, [18, 17, 17]),
        (3, {"three_player_cards": 13}, [13] * 3),
        (4, {}, [13] * 4),
    ],
)
def test_hand_sizes_from_the_opener_on(players, settings, sizes):
    state = bigtwo.deal(players, Rules(**settings), random.Random(5))
    counts = state.view(None).counts
    assert [counts[(state.turn + n) % players] for n in range(players)] == sizes


def test_with_three_the_lowest_card_is_always_dealt_and_no_seat_is_favoured():
    rng, three = random.Random(1), Card.parse("3c")
    states = [bigtwo.deal(3, rng=rng) for _ in range(1500)]
    assert all(three in state.hands[state.turn] for state in states)
    assert all(440 < count < 560 for count in Counter(state.turn for state in states).values())


def test_the_opener_is_refused_twice_for_different_reasons():
    state = after(["3c 9d 9h", "4c 5c"])
    assert refusal(state, "3c 9d") is Reason.NOT_A_PLAY
    assert refusal(state, "9d") is Reason.OPENING_CARD_MISSING
    assert refusal(state, "pass") is Reason.LEADER_CANNOT_PASS
    assert refusal(state, "4c") is Reason.NOT_HELD
    assert moves(state) == ["3c"]


def test_in_a_set_position_the_lowest_card_dealt_opens():
    assert moves(after(["Ks 9d", "5h 5s 2s"])) == ["5h", "5h 5s"]
    assert bigtwo.deal(hands=["3c 4c", "3d 4d"], rules=PRESETS["hong-kong"]).turn == 1


def test_a_pass_locks_the_player_out_until_the_trick_ends():
    state = after(FOUR_HANDS, "3c", "pass", "5c", "pass", "7c")
    assert state.turn == 2
    state = state.play("pass")
    assert (state.turn, state.view(0).top, moves(state)) == (0, None, ["Kc", "Ac"])
    assert state.play("Kc").turn == 1


def test_without_lock_out_all_others_must_pass_in_a_row():
    state = after(FOUR_HANDS, "3c", "pass", "5c", "pass", "7c", pass_locks_out=False)
    assert moves(state) == ["8c", "Qd", "pass"]
    state = state.play("pass").play("pass")
    assert state.turn == 3
    assert state.play("pass").view(0).top is None


def test_hints_step_up_from_the_cheapest_with_bombs_last():
    hands = ["3c 9c 9d Ks", "Jc Jh Js 4c 4d 4h 4s"]
    hints = [str(play) for play in after(hands, "3c", "pass", "9c 9d").view(1).hints]
    assert hints[:3] == ["Jc Jh", "Jc Js", "Jh Js"]
    assert hints[3:] == [f"4c 4d 4h 4s {jack}" for jack in ("Jc", "Jh", "Js")]


def test_no_single_beats_the_highest_left_but_a_bomb_still_does():
    state = after(["3c 2s 2h 5c", "2d 4c 4d 4h 4s"], "3c", "pass", "2s", "pass", "2h")
    assert moves(state) == ["4c 4d 4h 4s 2d", "pass"]
    assert refusal(state, "2d") is Reason.TOO_LOW


def test_a_refusal_tells_the_wrong_kind_from_a_kind_that_is_off():
    state = after(["3c 4d", "5c 5d 5h"], "3c")
    assert refusal(state, "5c 5d") is Reason.WRONG_KIND
    assert refusal(state, "5c 5d 5h") is Reason.KIND_SWITCHED_OFF
    assert refusal(state, "") is Reason.NO_CARDS
    assert refusal(state, "five") is Reason.UNKNOWN_CARD
    assert state.play(" PASS ").turn == 0


def test_the_last_card_rule_binds_the_player_before():
    hands = ["3c 4c 9h", "5c 5d Kh", "Qs"]
    state = after(hands, "3c", last_card_rule=True)
    assert moves(state) == ["Kh"]
    assert refusal(state, "5c") is Reason.HIGHEST_SINGLE_DUE
    assert refusal(state, "pass") is Reason.MUST_BEAT_SINGLE
    assert moves(state.play("Kh").play("pass").play("pass")) == ["5d", "5c 5d"]
    assert moves(after(hands, "3c")) == ["5c", "5d", "Kh", "pass"]


NINE = "4d 5d 6d 7d 8d 9d Td Jd Qd"


@pytest.mark.parametrize(
    ("left", "settings", "owed"),
    [
        ("4d 5d 6d", {}, 3),
        ("4d 2c 2d", {}, 6),
        ("4d 2c 2d", {"double_for_twos": "each"}, 12),
        ("4d 2c 2d", {"double_for_twos": "never"}, 3),
        (NINE, {"big_hand_penalty": True}, 9),
        (NINE + " Kd", {"big_hand_penalty": True}, 20),
        (NINE + " Kd Ad As", {"big_hand_penalty": True}, 24),
        (NINE + " Kd Ad As Ah", {"big_hand_penalty": True}, 39),
        (NINE + " 2d", {"big_hand_penalty": True}, 40),
    ],
)
def test_the_winner_gains_what_the_losers_owe(left, settings, owed):
    state = after(["3c", left, "4c"], "3c", **settings)
    assert (state.turn, state.payoffs) == (None, (owed + 1, -owed, -1))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": 5}, "2 to 4 players, not 5"),
        ({"hands": ["3c", "3c"]}, "there twice"),
        ({"hands": ["3c", ""]}, "at least one card"),
        ({"players": 3, "hands": ["3c", "4c"]}, "2 hands for 3 seats"),
    ],
)
def test_an_impossible_deal_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        bigtwo.deal(**arguments)
