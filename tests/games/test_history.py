"""The moves so far, as a view gives them to a bot."""

import random

from hypothesis import given
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from tests.strategies import bigtwo_rules


@given(bigtwo_rules, st.integers(2, 4), st.integers(0, 2**32))
def test_big_twos_history_plays_the_round_again(rules, players, seed):
    rng = random.Random(seed)
    state = again = bigtwo.deal(players, rules, rng)
    while state.turn is not None:
        state = state.play(rng.choice(state.view(state.turn).moves))
    for seat, move in state.view(0).history:
        assert seat == again.turn
        again = again.play(move)
    assert again.events == state.events


def test_pokers_history_names_no_discard_even_to_whoever_made_it():
    hands = ["As 9d 7c 4h 2c", "Ks Kd 8c 5h 3c", "Qs Qd Qc 6h 6c"]
    state = draw.deal([1000] * 3, 2, "jacks-or-better", random.Random(1), hands)
    bets = ["check", "bet 20", "raise 40", "call", "call"]
    for move in [*bets, "discard 9d 7c 4h 2c", "discard 5h 3c", "stand"]:
        state = state.play(move)
    seen = [*bets, "draw 4 showing As", "draw 2", "stand"]
    for viewer in (0, 1, None):
        assert state.view(viewer).history == tuple(zip([0, 1, 2, 0, 1, 0, 1, 2], seen, strict=True))
