import random

import pytest

from cardnight import draw
from cardnight.draw import Rules
from cardnight.draw.events import Phase
from cardnight.refusal import Reason
from tests.positions import moves, refusal

BEST_FIRST = ["As Ah Ad 4c 3c", "Ks Kh Kd 5c 3d", "Qs Qh 8d 6c 3h", "Js Jh 8c 6d 3s"]


def after(stacks, *moves, hands=None, button=None, **settings):
    """Seat 0 is on the button's left, and holds the best hand, unless told otherwise."""
    state = draw.deal(
        stacks,
        len(stacks) - 1 if button is None else button,
        Rules(**settings),
        random.Random(1),
        hands or BEST_FIRST[: len(stacks)],
    )
    for move in moves:
        state = state.play(move)
    return state


def shown_down(state):
    while state.turn is not None:
        state = state.play("stand" if state.phase is Phase.DRAW else "check")
    return state


def test_antes_are_posted_and_the_buttons_left_starts_each_phase():
    state = after([1000, 1000], button=0)
    assert (state.view(0).stacks, state.view(0).pot) == ((990, 990), 20)
    turns = []
    for move in ("check", "check", "stand", "stand", "check", "check"):
        turns.append(state.turn)
        state = state.play(move)
    assert (turns, state.payoffs) == ([1, 0] * 3, (10, -10))


def test_folding_is_offered_only_when_facing_a_bet():
    state = after([1000, 1000])
    assert moves(state) == ["check", "bet 20", "bet 990"]
    assert refusal(state, "fold") is Reason.NOT_FACING_A_BET
    assert refusal(state.play("bet 20"), "check") is Reason.FACING_A_BET


def test_the_least_raise_over_20_is_to_40_and_grows_with_the_last_raise():
    state = after([1000, 1000], "bet 20")
    assert moves(state) == ["fold", "call", "raise 40", "raise 990"]
    assert refusal(state, "raise 39") is Reason.WAGER_TOO_SMALL
    assert refusal(state, "raise 991") is Reason.WAGER_OVER_WALLET
    assert "raise 180" in moves(state.play("raise 100"))


def test_facing_20_with_30_left_all_in_to_30_is_legal():
    assert moves(after([1000, 40], "bet 20")) == ["fold", "call", "raise 30"]


def test_a_short_all_in_does_not_reopen_raising_until_such_all_ins_add_up():
    state = after([1000, 40, 1000], "bet 20", "raise 30", "call")
    assert refusal(state, "raise 100") is Reason.RAISING_NOT_REOPENED
    state = after([1000, 40, 50, 1000], "bet 20", "raise 30", "raise 40", "call")
    assert moves(state) == ["fold", "call", "raise 60", "raise 990"]


def test_an_uncalled_bet_goes_back_and_the_winner_shows_nothing():
    state = after([1000, 1000], "check", "bet 500", "fold")
    assert (state.payoffs, state.view(0).shown, state.view(0).pot) == ((-10, 10), {}, 20)


def test_a_short_stack_wins_only_what_it_matched():
    state = shown_down(after([10, 50, 50], "bet 40", "call"))
    assert [(win.seat, win.amount) for win in state.view(0).wins] == [(0, 30), (1, 80)]


def test_all_in_players_draw_and_betting_is_skipped_when_nobody_could_answer():
    state = after([1000, 5])
    assert (state.phase, state.turn) == (Phase.DRAW, 0)
    assert state.play("stand").play("stand").payoffs == (5, -5)


@pytest.mark.parametrize(("button", "chips"), [(2, [(0, 13), (1, 12)]), (0, [(1, 13), (0, 12)])])
def test_the_odd_chip_goes_to_the_winner_nearer_the_buttons_left(button, chips):
    hands = ["As Ks Qs Js 9d", "Ah Kh Qh Jh 9c", "7c 5d 4h 3s 2c"]
    state = shown_down(after([1000, 1000, 5], hands=hands, button=button))
    won = state.view(0).wins
    assert [(seat, sum(w.amount for w in won if w.seat == seat)) for seat, _ in chips] == chips


def test_pot_limit_raises_by_at_most_the_pot_after_calling():
    state = after([1000] * 3, betting="pot-limit")
    assert moves(state) == ["check", "bet 20", "bet 30"]
    assert moves(state.play("bet 30"))[2:] == ["raise 60", "raise 120"]
    assert refusal(state, "bet 31") is Reason.WAGER_OVER_LIMIT


def test_fixed_limit_has_four_bets_and_doubles_after_the_draw():
    state = after([1000] * 2, "bet 20", "raise 40", "raise 60", "raise 80", betting="fixed-limit")
    assert refusal(state, "raise 100") is Reason.BETTING_CAPPED
    assert moves(state.play("call").play("stand").play("stand")) == ["check", "bet 40"]


@pytest.mark.parametrize(("all_in", "raises"), [(29, []), (30, ["raise 50"])])
def test_in_fixed_limit_an_all_in_of_half_a_step_counts_as_a_step(all_in, raises):
    played = ("bet 20", f"raise {all_in}", "call")
    assert moves(after([1000, all_in + 10, 1000], *played, betting="fixed-limit"))[2:] == raises


def test_the_big_blind_is_the_first_bet_and_may_still_raise():
    state = after([1000] * 3, ante=0, blinds=(10, 25))
    assert (state.turn, moves(state)[2]) == (2, "raise 50")
    assert moves(state.play("call").play("call")) == ["check", "raise 50", "raise 1000"]


def test_heads_up_the_button_posts_the_small_blind_and_acts_first_then_last():
    state = after([1000] * 2, ante=0, blinds=(10, 20))
    assert (state.turn, state.view(0).bets) == (1, (20, 10))
    assert state.play("call").play("check").play("stand").play("stand").turn == 0


def test_the_draw_limit_and_the_ace_that_allows_four():
    drawing = ([1000] * 2, "check", "check")
    assert len(moves(after(*drawing))) == 32
    assert refusal(after(*drawing, max_draw=3), "discard Ah Ad 4c 3c") is Reason.TOO_MANY_DISCARDS
    state = after(*drawing, max_draw=3, four_with_ace=True)
    assert refusal(state, "discard As Ah Ad 4c") is Reason.FOUR_NEEDS_AN_ACE
    assert str(state.play("discard Ah Ad 4c 3c").events[-1].ace) == "As"


def test_five_players_can_each_draw_five():
    state = draw.deal([1000] * 5, rng=random.Random(1))
    while state.turn is not None:
        view = state.view(state.turn)
        state = state.play(view.moves[-1 if view.phase is Phase.DRAW else 0])
    assert len({card for pile in state.hands + state.discards for card in pile}) == 50


@pytest.mark.parametrize("typed", ["raise 60", " RAISE  to 60 ", "raise $60", "ｒａｉｓｅ ６０"])
def test_moves_as_people_type_them(typed):
    assert after([1000] * 2, "bet 20", typed).view(0).bets == (20, 60)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("bet", Reason.BAD_AMOUNT),
        ("bet 20.5", Reason.BAD_AMOUNT),
        ("bet -20", Reason.BAD_AMOUNT),
        ("raise 20", Reason.BET_NOT_RAISE),
        ("stand", Reason.TIME_TO_BET),
        ("dance", Reason.UNKNOWN_MOVE),
        ("bet " + "9" * 5000, Reason.TEXT_TOO_LONG),
    ],
)
def test_a_mistyped_move_has_its_own_reason(typed, reason):
    assert refusal(after([1000] * 2), typed) is reason


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"betting": "spread"}, '"no-limit", "pot-limit" or "fixed-limit"'),
        ({"ante": 0}, "only when there are blinds"),
        ({"blinds": (20, 10)}, "small, then the big"),
        ({"four_with_ace": True}, "needs max_draw to be 3"),
    ],
)
def test_bad_rules_are_named_with_what_is_allowed(settings, message):
    with pytest.raises(ValueError, match=message):
        Rules(**settings)
