import pytest

from cardnight import IllegalMove, draw
from cardnight.draw.events import Phase
from cardnight.draw.moves import CHECK

JACKS = draw.PRESETS["jacks-or-better"]
TENS, JACKS_UP, ACES, NOTHING = (
    "Tc Td As Kh Qh",
    "Jc Jd 4s 3h 2h",
    "Ac Ad 9s 8h 6h",
    "Kc 9d 7s 5h 2c",
)


def after(hands, *moves, stacks=None):
    """Seat 0 is left of the button."""
    state = draw.deal(stacks or [1000] * len(hands), len(hands) - 1, JACKS, hands=hands)
    for move in moves:
        state = state.play(move)
    return state


@pytest.mark.parametrize("hand", [JACKS_UP, "2d 2s 3c 3d 4c", "Ah 2d 3c 4c 5c"])
def test_jacks_or_any_better_hand_may_open_or_check(hand):
    assert list(map(str, after([hand, NOTHING]).view(0).moves)) == ["check", "bet 20"]


@pytest.mark.parametrize("move", ["bet 20", "all in"])
def test_tens_may_only_check(move):
    state = after([TENS, NOTHING])
    assert state.view(0).moves == (CHECK,)
    with pytest.raises(IllegalMove, match="jacks or better to open"):
        state.play(move)


def test_once_it_is_opened_anybody_may_call_or_raise():
    state = after([NOTHING, JACKS_UP], "check", "bet 20")
    assert list(map(str, state.view(0).moves)) == ["fold", "call", "raise 40"]
    assert state.play("raise 40").view(None).opener == 1


def test_if_all_check_the_hand_is_thrown_in():
    view = after([ACES, NOTHING, TENS], "check", "check", "check", stacks=[500, 70, 300]).view(0)
    assert (view.turn, view.thrown_in, view.shown) == (None, True, {})
    assert (view.payoffs, view.stacks) == ((0, 0, 0), (500, 70, 300))


def test_a_player_who_is_all_in_for_the_ante_has_it_back():
    state = after([ACES, NOTHING, TENS], "check", "check", stacks=[4, 70, 300])
    assert (state.view(0).thrown_in, state.betting.stacks) == (True, (4, 70, 300))


def test_the_hand_is_played_if_the_antes_leave_nobody_able_to_bet():
    state = after([NOTHING, TENS], "stand", "stand", stacks=[10, 300])
    assert state.payoffs == (-10, 10)


def test_the_opener_draws_in_turn_and_then_acts_first():
    state = after([NOTHING, JACKS_UP, TENS], "check", "bet 20", "call", "call")
    assert (state.phase, state.turn) == (Phase.DRAW, 0)
    state = state.play("stand").play("stand").play("stand")
    assert (state.turn, state.play("check").turn) == (1, 2)
    assert state.play("check").play("check").play("bet 40").turn == 1


def test_if_the_opener_has_folded_the_next_player_acts_first():
    moves = ("check", "bet 20", "raise 40", "call", "fold", "stand", "stand")
    assert after([NOTHING, JACKS_UP, TENS], *moves).turn == 2


def test_it_cannot_go_with_blinds():
    with pytest.raises(ValueError, match=r"jacks_to_open cannot go with blinds.*\[0, 0\]"):
        draw.Rules(jacks_to_open=True, blinds=(5, 10))
