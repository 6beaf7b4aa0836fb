import copy
import random

import pytest

from cardnight import draw
from cardnight.draw.bots.base import check_or_fold
from cardnight.draw.bots.habits import Opponent
from cardnight.draw.bots.memory import Memory
from tests.draw_bots.playing import FIXED, NO_LIMIT, play_hands, position, share

both_ways = pytest.mark.parametrize("observed", [True, False], ids=["observe", "choose alone"])


class Timid:
    def choose(self, view):
        return view.moves[0] if view.moves[0].is_draw else check_or_fold(view)


def expert_after(opponent, rules, hands=120, observed=True):
    expert = draw.bot("expert", 1)
    play_hands([expert, opponent], rules, hands, observed)
    return expert


def wager_rate(expert, hands, *moves, **table):
    """Each position goes to a copy, so that asking teaches the expert nothing."""
    views = [position(hand, *moves, **table) for hand in hands]
    chosen = []
    for seed in range(10):
        for view in views:
            twin = copy.deepcopy(expert)
            twin._rng.seed(seed)
            chosen.append(twin.choose(view))
    return share(chosen, lambda move: move.is_wager)


NOTHING = ["9c 7d 5h 4s 2c", "Jc 7d 5h 4s 2c", "Qc 8d 5h 4s 2c"]


@both_ways
def test_it_stops_bluffing_someone_who_always_calls(observed):
    moves = ("check", "check", "stand", 3)
    assert wager_rate(draw.bot("expert"), NOTHING, *moves, rules=FIXED) > 0.1
    expert = expert_after(draw.bot("always-call"), FIXED, observed=observed)
    assert wager_rate(expert, NOTHING, *moves, rules=FIXED) == 0


@both_ways
def test_it_robs_someone_who_always_folds(observed):
    assert wager_rate(draw.bot("expert"), NOTHING) < 0.5
    assert wager_rate(expert_after(Timid(), NO_LIMIT, observed=observed), NOTHING) == 1


@both_ways
def test_it_calls_someone_who_is_always_all_in(observed):
    view = position("Tc Td 7h 4s 2c", "check", "bet 990")
    assert str(draw.bot("expert", 1).choose(view)) == "fold"
    expert = expert_after(draw.bot("always-all-in"), NO_LIMIT, observed=observed)
    assert str(expert.choose(view)) == "call"


@pytest.mark.parametrize("name", ["hard", "expert"])
def test_a_sudden_all_in_is_not_read_as_one_more_small_bet(name):
    class Needler:
        def choose(self, view):
            return view.wagers[0] if view.wagers and not view.to_call else view.moves[0]

    bot = draw.bot(name, 1)
    play_hands([bot, Needler()], NO_LIMIT, 120)
    assert str(bot.choose(position("Tc Td 7h 4s 2c", "check", "bet 20"))) != "fold"
    assert str(bot.choose(position("Tc Td 7h 4s 2c", "check", "bet 990"))) == "fold"


def test_hard_learns_too():
    hard = draw.bot("hard", 1)
    play_hands([hard, draw.bot("always-all-in")], NO_LIMIT, 120)
    view = position("Tc Td 7h 4s 2c", "check", "bet 990")
    assert [str(bot.choose(view)) for bot in (draw.bot("hard", 1), hard)] == ["fold", "call"]


def test_it_notices_a_change_of_gear():
    expert = expert_after(Timid(), NO_LIMIT)
    play_hands([expert, draw.bot("always-call")], NO_LIMIT, 30, seed=1)
    assert wager_rate(expert, NOTHING) == 0


def habits_seen(names, hands):
    memory = Memory()
    bots = [draw.bot(name, seed) for seed, name in enumerate(names)]
    for state in play_hands(bots, FIXED, hands, observed=False):
        memory.finished(state.view(0))
        memory.study()
    return memory.habits(state.view(0))


def test_it_tells_the_players_at_a_table_apart():
    habits = habits_seen(["normal", "tight-never-bluffs", "always-call"], 100)
    assert [habits.players[seat].calls_down for seat in (1, 2)] == [False, True]
    assert not Opponent().calls_down


def test_it_finds_no_habit_in_the_blueprint():
    class Stranger:
        def __init__(self):
            self.rng = random.Random(1)

        def choose(self, view):
            return draw.bot("expert", self.rng.getrandbits(32)).choose(view)

    memory = Memory()
    for state in play_hands([Stranger(), Stranger()], FIXED, 300):
        memory.finished(state.view(0))
        memory.study()
    assert not memory.habits(state.view(0)).seen_in([1])


def test_asking_again_or_taking_a_move_back_teaches_nothing():
    memory = Memory()
    first, later = position(NOTHING[0]), position(NOTHING[0], "bet 20", "call", 3, 3)
    for view in [first, first, later] * 30:
        memory.decided(view, view.wagers[0])
    memory.study()
    assert memory.habits(first).players[1].trust == Opponent().trust
