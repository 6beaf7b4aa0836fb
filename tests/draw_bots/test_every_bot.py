import gc
import itertools
import random
import subprocess
import sys
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight import draw
from cardnight.draw.bots import NAMES, bot_in_character, learners
from cardnight.draw.bots.characters import CHARACTERS
from cardnight.draw.moves import Move
from cardnight.refusal import Refused
from tests.draw_bots.playing import NO_LIMIT, choices, play_hand, play_hands, position
from tests.strategies import draw_rules

stacks = st.lists(st.integers(0, 120) | st.integers(1, 10**6), min_size=2, max_size=5).filter(
    lambda chips: sum(map(bool, chips)) >= 2
)
characters = st.sampled_from([None, *CHARACTERS])


class AnyAmount:
    """Unlike `random`, it also wagers between the least and the greatest."""

    def __init__(self, seed):
        self.rng = random.Random(seed)

    def choose(self, view):
        move = self.rng.choice(view.moves)
        if move.is_wager:
            return Move(move.action, self.rng.randint(view.wagers[0].amount, move.amount))
        return move


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=40)
@given(draw_rules, stacks, st.integers(0, 2**32), st.booleans(), characters)
def test_every_move_is_legal_under_any_rules(name, rules, chips, seed, observed, character):
    rng = random.Random(seed)
    bots = [
        AnyAmount(seed) if seat % 2 else bot_in_character(name, character, seed)
        for seat in range(len(chips))
    ]
    for hand in range(8):
        play_hand(draw.deal(chips, hand % len(chips), rules, rng), bots, observed)


@pytest.mark.parametrize("name", NAMES)
def test_a_seed_fixes_the_play(name):
    def events():
        bots = [draw.bot(name, 3), draw.bot("easy", 4), draw.bot("random", 5)]
        return [state.events for state in play_hands(bots, NO_LIMIT, 30)]

    assert events() == events()


@pytest.mark.parametrize("name", NAMES)
def test_a_bot_that_is_not_on_turn_says_so(name):
    state = draw.deal()
    with pytest.raises(Refused, match="no move to choose"):
        draw.bot(name).choose(state.view(1 - state.turn))


@pytest.mark.parametrize("name", ["easy", "normal", "hard", "expert"])
@pytest.mark.parametrize("bet", [20, 35, 300, 990])
def test_no_level_folds_four_aces(name, bet):
    before = position("As Ah Ad Ac 4c", f"bet {bet}", seat=1)
    after = position("As Ah Ad Ac 4c", "check", "check", 3, "stand", f"bet {bet}", seat=1)
    assert "fold" not in map(str, choices(name, before) + choices(name, after))


def test_the_simple_bots_load_neither_numpy_nor_numba():
    script = """
import sys
from cardnight import draw
state = draw.deal()
for name in ("easy", "normal"):
    draw.bot(name).choose(state.view(state.turn))
print("numpy" in sys.modules, end=" ")
draw.bot("expert").choose(state.view(state.turn))
print("numba" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.split() == ["False", "False"]


@pytest.mark.parametrize(("seconds", "expected"), [(None, "call"), (100, "call"), (0.005, "fold")])
def test_out_of_time_the_expert_falls_back_on_the_blueprint(monkeypatch, seconds, expected):
    expert = draw.bot("expert", 1, seconds)
    play_hands([expert, draw.bot("always-all-in")], NO_LIMIT, 60)
    slow_clock = SimpleNamespace(perf_counter=itertools.count(step=0.005).__next__)
    monkeypatch.setattr(learners, "time", slow_clock)
    assert str(expert.choose(position("Tc Td 7h 4s 2c", "check", "bet 990"))) == expected
    assert gc.isenabled()
