"""The last round of betting, solved at the table."""

import numpy as np
import pytest

from cardnight.draw.betting import Betting
from cardnight.draw.bots.buckets import PAIR, STRAIGHT
from cardnight.draw.bots.public_state import replay
from cardnight.draw.bots.ranges import only
from cardnight.draw.bots.strategy import solve_round, strategy
from cardnight.draw.bots.subgame import Subgame
from cardnight.draw.moves import CALL, read_move
from tests.draw_bots.playing import position

WORST, MIDDLING, BEST = 0, 30, 63


@pytest.mark.parametrize("stack", [50, 100, 200])
def test_a_polarised_range_bluffs_and_is_called_as_theory_says(stack):
    """Into a pot of 100, the best hand bets all that it has."""
    betting = Betting("no-limit", (stack,) * 2, (0, 0), (50, 50), (False,) * 2, (None,) * 2, stack)
    ranges = 0.2 * only(BEST) + 0.8 * only(WORST), only(MIDDLING)
    subgame, bet = Subgame(betting, 0, ranges, None), read_move(f"bet {stack}")
    betting_range = ranges[0] * subgame.policy(())[bet]
    bluffs = betting_range[WORST] / betting_range.sum()
    assert bluffs == pytest.approx(stack / (100 + 2 * stack), abs=0.02)
    assert subgame.policy((bet,))[CALL][MIDDLING] == pytest.approx(100 / (100 + stack), abs=0.03)


def test_the_larger_a_bet_of_any_size_the_fewer_hands_stay_in():
    def folds(amount):
        view = position("Kc Qd 7h 4s 2c", "bet 50", "call", 3, 3, f"bet {amount}", seat=1)
        policy = strategy(*replay(view))
        assert np.allclose(sum(policy.values()), 1, atol=1e-4)
        return policy[read_move("fold")].sum()

    found = [folds(amount) for amount in (21, 77, 211, 900)]
    assert found == sorted(set(found))


def test_a_pat_hand_is_not_always_believed():
    """Or else any hand could stand pat and take the pot."""
    moves = ("bet 50", "call", "stand", "discard 7h 4s 2c", "bet 120")
    view = position("Ac Ad 7h 4s 2c", *moves, seat=1)
    paired = strategy(*replay(view))[CALL][PAIR:STRAIGHT]
    assert paired.mean() > 0.2


@pytest.mark.parametrize(("stack", "shoves"), [(500, True), (5000, False)])
def test_a_shove_is_made_where_it_wins_more_than_its_fee(stack, shoves):
    """Into a pot of 100, the best hand gains 12 by betting 500, and 27 by 5,000, over 250."""
    betting = Betting("no-limit", (stack,) * 2, (0, 0), (50, 50), (False,) * 2, (None,) * 2, 20)
    ranges = 0.2 * only(BEST) + 0.8 * only(WORST), only(MIDDLING)
    policy = Subgame(betting, 0, ranges, None).policy(())
    assert (policy[read_move(f"bet {stack}")][BEST] > 0.5) == shoves


def test_a_shove_is_answered_as_if_it_paid_no_fee():
    view = position("Kc Qd 7h 4s 2c", "bet 20", "call", 1, 3, "bet 970", seat=1)
    steps, public = replay(view)
    assert view.pot - view.to_call == 60
    held = solve_round(tuple(steps[:-1]), steps[-1].public).ranges[1]
    # Calling less often than this would let any hand shove at a profit.
    assert held @ strategy(steps, public)[CALL] > 0.6 * 60 / (60 + 970)
