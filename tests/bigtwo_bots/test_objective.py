import numpy as np
import pytest

from cardnight import bigtwo
from cardnight.bigtwo.bots import MatchPlayer, MatchScore
from cardnight.bigtwo.bots.objective import Objective
from tests.bigtwo_bots.rounds import views


def ending(*payoffs):
    payoffs = np.array(payoffs, float)
    return np.array([payoffs, payoffs == payoffs.max(), np.maximum(-payoffs, 0)])


def prefers(score, better, worse, **settings):
    view = bigtwo.deal(len(better), bigtwo.Rules(**settings)).view(0)
    first, second = Objective(view, score).merit(np.array([ending(*better), ending(*worse)]))
    return first > second


def test_a_dear_loss_is_better_than_letting_the_leader_reach_the_target():
    to_third, to_leader = (-9, -2, 11), (-1, 6, -5)
    assert prefers(None, to_leader, to_third)
    assert prefers(MatchScore((40, 46, 0)), to_third, to_leader)


def test_with_the_lowest_winning_a_leader_wants_the_match_ended():
    ends_it, goes_on = (-2, -6, 8), (-1, 2, -1)
    assert prefers(MatchScore((10, 45, 22)), ends_it, goes_on, lowest_wins=True)


def test_in_the_last_round_only_the_final_order_counts():
    keeps_lead, loses_it = (-8, -1, 9), (-1, 7, -6)
    assert prefers(MatchScore((20, 16, 0), rounds_after=0), keeps_lead, loses_it)


def test_under_pairwise_a_close_second_can_win_the_match():
    view = bigtwo.deal(4, bigtwo.Rules(pairwise=True, losers_pay=True)).view(0)
    objective = Objective(view, MatchScore((30, 0, 0, 0), rounds_after=0))
    assert objective._chance_after(ending(-1, 41, -20, -20)) > 0.99
    assert objective._chance_after(ending(-20, 41, -1, -20)) < 0.01


def test_a_leader_one_point_short_is_far_from_home():
    """It must still win a round, and a rival on 30 often needs only one too."""
    objective = Objective(bigtwo.deal(4).view(0), MatchScore((49, 30, 10, 0)))
    assert 0.5 < objective._chance(np.zeros(4)) < 0.7


@pytest.mark.parametrize("name", ["hard", "expert"])
def test_the_scores_change_some_moves(name):
    def chosen(score):
        for view in views(bigtwo.Rules(), 4, seed=2):
            bot = bigtwo.bot(name, seed=1)
            assert isinstance(bot, MatchPlayer)
            bot.follow_match(score)
            yield bot.choose(view)

    assert any(map(lambda a, b: a != b, chosen(None), chosen(MatchScore((48, 48, 0, 0)))))
