"""What the opponents have shown at this table, and how far it moves the coach."""

import pytest

from cardnight.coach import evaluate
from cardnight.coach.advice import reason_for
from cardnight.draw.bots.discards import book_draw
from cardnight.draw.moves import CHECK, read_move
from cardnight.games.draw.coaching import COACH
from cardnight.table.view import view_of
from tests.draw_bots.playing import NO_LIMIT, state_at
from tests.tables import play_round, table_of, view_at

BUST = ("9c 7d 5h 3s 2c", "check", "check", "discard 3s 2c", 3)


def bets_small_against_one_who_always_calls(view):
    hand = view.round
    if hand.moves[0].is_draw:
        return book_draw(hand)
    if hand.to_call:
        return "call"
    return "bet 20" if view.round.seat == 0 else CHECK


def bets_small_against_one_who_always_folds(view):
    return "fold" if view.round.to_call else bets_small_against_one_who_always_calls(view)


def after_hands_of(choose, state):
    table = table_of(NO_LIMIT, "you", "you")
    for _ in range(20):
        play_round(table, choose)
    table.deal()
    return view_of(table.match.advanced(state), state.turn)


def test_a_bluff_at_somebody_who_always_calls_is_a_mistake_and_the_reason_names_them():
    state, bluff = state_at(*BUST), read_move("bet 20")
    assert not evaluate(view_at(state), bluff).of(bluff).verdict.is_mistake
    view = after_hands_of(bets_small_against_one_who_always_calls, state)
    evaluation = evaluate(view, bluff)
    assert evaluation.of(bluff).verdict.is_mistake
    assert "how Bo played earlier hands" in reason_for(evaluation.of(bluff), evaluation, view)


def test_a_bet_that_uses_a_habit_is_not_punished_and_the_coach_says_what_changed():
    state, bet = state_at("8c 8d 5h 3s 2c"), read_move("bet 50")
    view = after_hands_of(bets_small_against_one_who_always_folds, state)
    assert evaluate(view, bet).of(bet).appraisal.value > 5
    assert evaluate(view_at(state), bet).of(bet).appraisal.value < 5
    assert COACH.insights(view)[-1].title == "At this table"


@pytest.mark.parametrize(
    "choose", [bets_small_against_one_who_always_calls, bets_small_against_one_who_always_folds]
)
def test_no_habit_makes_drawing_three_to_a_pair_a_mistake(choose):
    state = state_at("Kh Kd Td 7d 3c", "bet 50", "call")
    usual = book_draw(state.view(0))
    assert not evaluate(after_hands_of(choose, state), usual).of(usual).verdict.is_mistake


def test_a_strangers_pat_hand_is_believed():
    state = state_at(
        "Ac Ad Kh Ks 2c", "check", "bet 20", "call", "discard 2c", 0, "check", "bet 60"
    )
    assert evaluate(view_at(state)).best.move == read_move("fold")
