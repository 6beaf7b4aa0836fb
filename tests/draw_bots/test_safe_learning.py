"""The benchmark's short cuts must not change how the experts play."""

import random

import pytest

from benchmarks.draw_rule_players import STARTS, ByRules
from benchmarks.draw_safe_learning import play_match
from cardnight import draw
from tests.draw_bots.playing import play_hand

BAITER = STARTS[4]  # it calls everything, and then waits for good cards
HANDS = 40


def winnings(seats, learning):
    player, experts = ByRules(), [draw.bot("expert") for _ in range(seats - 1)]
    for hand in range(HANDS):
        player.style = BAITER.first if hand < BAITER.change * HANDS else BAITER.second
        rng = random.Random(f"test {hand}")
        bots = [player, *(experts if learning else [draw.bot("expert") for _ in experts])]
        for bot in bots:
            bot._rng.seed(rng.random())
        yield play_hand(draw.deal([1000] * seats, hand % seats, rng=rng), bots).payoffs[0] / 10


@pytest.mark.parametrize("seats", [2, 3])
def test_the_benchmark_wins_what_it_would_from_real_experts(seats):
    found = play_match(BAITER, seats, HANDS, "test", whole=True)
    assert any(won.gain for won in found)
    assert found == list(zip(winnings(seats, True), winnings(seats, False), strict=True))
