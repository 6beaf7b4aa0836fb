from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight import bigtwo
from cardnight.bigtwo.bots import appraise
from cardnight.bigtwo.rules import DEFAULT
from tests.bigtwo_bots.rounds import context_of, endgame, views
from tests.strategies import bigtwo_rules


def minimax(state, seat, known):
    """The payoff with best play, found with the engine alone."""
    if state.turn is None:
        return state.payoffs[seat]
    key = state.hands, state.turn, state.top
    if key not in known:
        values = [minimax(state.play(move), seat, known) for move in state.view(state.turn).moves]
        known[key] = max(values) if state.turn == seat else min(values)
    return known[key]


@given(bigtwo_rules, st.integers(0, 10**6))
@settings(max_examples=40)
def test_appraisals_of_an_open_endgame_are_exact(rules, seed):
    state, known = endgame(replace(rules, two_player_cards=26), seed, cards=9), {}
    for each in appraise(state.view(state.turn)):
        value = minimax(state.play(each.move), state.turn, known)
        assert (each.value, each.error, each.chance) == (value, 0, value > 0)


def test_the_expert_wins_a_won_endgame_by_the_most_that_is_sure():
    won = 0
    for seed in range(30):
        state, known = endgame(DEFAULT, seed, cards=10), {}
        seat = state.turn
        if (value := minimax(state, seat, known)) > 0:
            won += 1
            move = bigtwo.bot("expert", seed).choose(state.view(seat))
            assert minimax(state.play(move), seat, known) == value
    assert won > 5


@pytest.mark.parametrize("most_work", [0, 50])
def test_the_solver_gives_up_when_its_allowance_is_spent(most_work):
    context = context_of(views(DEFAULT, 2, seed=1)[0], 0)
    assert context.can_force(context.moves()[0], 1, most_work) is None
    assert context.work < most_work + 100
