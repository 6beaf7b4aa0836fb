"""The trained data, and the pieces that training shares with play."""

import random

import numpy as np
import pytest

from cardnight import draw
from cardnight.cards import DECK
from cardnight.draw.bots import situations
from cardnight.draw.bots.blueprint import FILE, JACKS_FILE, blueprint
from cardnight.draw.bots.buckets import BUCKETS, final_bucket, opening_bucket
from cardnight.draw.bots.hand_ranks import buckets_by_place, places
from cardnight.draw.bots.public_state import OVER, opening, replay
from cardnight.draw.hands import sort_hand
from cardnight.draw.moves import Move
from tests.draw_bots.playing import FIXED, play_hands, position
from training.draw import game


@pytest.mark.parametrize("file", [FILE, JACKS_FILE], ids=["usual", "jacks"])
def test_the_data_is_small_and_needs_no_pickle(file):
    assert file.stat().st_size <= 3_000_000
    with np.load(file, allow_pickle=False) as arrays:
        assert np.all(arrays["policies"].sum(axis=1) == 128)
        assert np.allclose(arrays["draws"].sum(axis=2), 1)


def test_values_and_buckets_follow_the_ranking():
    rng = random.Random(1)
    hands = sorted((sort_hand(rng.sample(DECK, 5)) for _ in range(20_000)), key=draw.evaluate)
    found = places(np.array([[card.index for card in hand] for hand in hands]))
    assert np.all(np.diff(found) >= 0)
    assert len(set(found)) == len(set(map(draw.evaluate, hands)))
    assert buckets_by_place()[found].tolist() == [final_bucket(draw.evaluate(h)) for h in hands]
    dealt = np.bincount([opening_bucket(hand) for hand in hands], minlength=BUCKETS) / len(hands)
    assert dealt == pytest.approx(blueprint().dealt, abs=0.008)


def test_the_chances_of_a_draw_agree_with_the_exact_odds():
    hand = draw.hands.read_hand("9c 9d 7h 4s 2c")
    odds = draw.odds(hand, "7h 4s 2c")
    two_pair = final_bucket(draw.evaluate("3c 3d 2h 2s 4c"))
    unimproved = blueprint().draws[3, opening_bucket(hand), :two_pair].sum()
    assert unimproved == pytest.approx(min(odds.items())[1] / sum(odds.values()))


def test_a_replayed_hand_ends_with_the_same_chips_put_in():
    rules = draw.Rules(blinds=(5, 15), max_draw=3, four_with_ace=True)
    for state in play_hands([draw.bot("random", seed) for seed in range(4)], rules, 100):
        public = replay(state.view(None))[1]
        assert (public.stage, public.betting.put_in) == (OVER, state.betting.put_in)


def test_bluffs_are_in_proportion_to_the_price_of_calling():
    """A bet of 40 into 60 lays 5 to 2, so about two bets in seven should have nothing."""
    view = position("Kc Qd 7h 4s 2c", "bet 20", "call", 1, 3, rules=FIXED)
    steps, public = replay(view)
    held = blueprint().dealt * steps[0].public.policy[steps[0].move]
    held = (held * steps[2].public.policy[steps[2].move]) @ blueprint().draws[1]
    betting = held * public.policy[view.wagers[0]]
    two_pair = final_bucket(draw.evaluate("3c 3d 2h 2s 4c"))
    assert betting[:two_pair].sum() / betting.sum() == pytest.approx(2 / 7, abs=0.08)


@pytest.mark.parametrize("fixed", [True, False])
@pytest.mark.parametrize(("big", "jacks"), [(0, False), (20, False), (0, True)])
@pytest.mark.parametrize("seats", [2, 3, 5])
def test_training_plays_the_same_game_as_the_engine(fixed, big, jacks, seats):
    rng = random.Random(1)
    limit = "fixed-limit" if fixed else "no-limit"
    rules = draw.Rules(betting=limit, blinds=(big // 2, big), jacks_to_open=jacks)
    hand, menu = np.zeros(1, game.HAND)[0], np.zeros(situations.ACTIONS, np.int64)
    record = np.rec.array(hand[None], copy=False)[0]
    for _ in range(40):
        game.start(hand, fixed, seats, 1000, rules.ante, rules.bet, big, jacks)
        public = opening(rules, (1000,) * seats, seats - 1)
        while public.stage != OVER:
            assert situations.situation_of(record, record, hand["turn"]) == public.situation
            game.fill_menu(hand, 1.0, menu)
            action = rng.choice(np.flatnonzero(menu != game.ILLEGAL).tolist())
            move = public.menu[action]
            if move.is_wager:  # training also has wagers that the expert only answers
                assert move.amount == menu[action] or action > situations.POT_WAGER
                move = Move(move.action, int(menu[action]))
            game.play(hand, action, menu[action])
            public = public.after(move)
        assert hand["stage"] == game.OVER
        assert game.awaits_opener(hand) == public.thrown_in
