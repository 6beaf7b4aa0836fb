from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardnight.bigtwo import PRESETS, Rules, beats, classify
from cardnight.bigtwo.moves import Kind
from cardnight.bigtwo.plays import all_plays
from cardnight.bigtwo.ranking import ranking_for
from cardnight.cards import DECK
from tests.strategies import bigtwo_rules

FOUR, STRAIGHT_FLUSH = "4c 4d 4h 4s 7c", "Ad 2d 3d 4d 5d"
STRAIGHT, FLUSH, FULL_HOUSE = "2c 3d 4h 5s 6c", "3h 5h 8h Th Qh", "3c 3d 3h 5c 5d"


def assert_ascending(plays, rules=PRESETS["taiwan"]):
    for lower, higher in combinations(plays, 2):
        assert beats(higher, lower, rules), (higher, lower)
        assert not beats(lower, higher, rules), (lower, higher)


def straight(run, last_suit="s"):
    return " ".join(map(str.__add__, run, "cdcd" + last_suit))


@pytest.mark.slow
def test_all_2_598_960_hands_fall_into_the_known_counts():
    combination = ranking_for(Rules()).combination
    plays = map(combination, map(sum, combinations([1 << place for place in range(52)], 5)))
    assert Counter(play and play.kind for play in plays) == {
        Kind.STRAIGHT_FLUSH: 40,
        Kind.FOUR_OF_A_KIND: 624,
        Kind.FULL_HOUSE: 3744,
        Kind.STRAIGHT: 10_200,
        None: 2_598_960 - 14_608,
    }


def test_singles_go_by_rank_then_suit():
    assert_ascending([rank + suit for rank in "3456789TJQKA2" for suit in "cdhs"])


def test_of_equal_pairs_the_one_with_the_spade_wins():
    assert_ascending(["9d 9h", "9c 9s", "Tc Td", "2c 2d"])


def test_a_two_makes_the_highest_and_lowest_straights_and_never_turns_the_corner():
    assert_ascending(["Ac 2d 3h 4s 5c", "3c 4d 5h 6s 7c", "Ts Js Qs Ks Ah", "2c 3d 4h 5s 6c"])
    for cards in ("Jc Qd Kh As 2c", "Qd Kh As 2c 3c", "Kh As 2c 3c 4d"):
        assert classify(cards) is None


def test_equal_straights_go_by_the_5_the_2_or_the_top_card():
    assert_ascending(["As 2s 3s 4s 5c", "Ac 2c 3c 4c 5d", "2c 3s 4s 5s 6s", "2d 3c 4c 5c 6c"])
    assert_ascending(["3s 4s 5s 6s 7h", "3c 4c 5c 6c 7s"])


def test_a_full_house_goes_by_its_three_and_a_four_by_its_four():
    assert_ascending(["4c 4d 4h 2h 2s", "5c 5d 5h 3c 3d", "6c 6d 6h 6s 2s", "7c 7d 7h 7s 3c"])


@pytest.mark.parametrize("cards", ["5c 5d 5h", "5c 5d 6c 6d", "5c 5d 5h 5s", FLUSH, "3c 4c", ""])
def test_what_is_no_play_by_default(cards):
    assert classify(cards) is None
    assert not beats(cards, "3c")


def test_only_bombs_cross_kinds_by_default():
    for top in ("2s", "2h 2s", STRAIGHT, FULL_HOUSE):
        assert_ascending([top, FOUR, STRAIGHT_FLUSH])
    assert not beats(FULL_HOUSE, STRAIGHT)
    assert not beats("2h 2s", "3c")


@pytest.mark.parametrize(
    ("preset", "suits", "runs"),
    [
        ("taiwan", "cdhs", ["A2345", "34567", "TJQKA", "34562"]),
        ("hong-kong", "dchs", ["34567", "TJQKA", "34562", "A3452"]),
        ("pusoy-dos", "cshd", ["34567", "TJQKA", "JQKA2"]),
        ("classic", "dchs", ["A2345", "23456", "34567", "TJQKA"]),
    ],
)
def test_each_preset_orders_suits_and_straights(preset, suits, runs):
    rules = PRESETS[preset]
    assert_ascending([straight(run, suit) for run in runs for suit in suits], rules)
    assert len(rules.straight_order) == 6 + len(runs)


@pytest.mark.parametrize("preset", ["hong-kong", "pusoy-dos", "classic"])
def test_on_the_ladder_five_card_kinds_beat_each_other_and_nothing_else(preset):
    rules = PRESETS[preset]
    assert_ascending([straight("TJQKA"), FLUSH, FULL_HOUSE, FOUR, "3s 4s 5s 6s 7s"], rules)
    assert_ascending(["3c 3d 3h", "4c 4d 4h"], rules)
    assert not any(beats(FOUR, top, rules) for top in ("3c", "3c 3d", "3c 3d 3h"))


def test_flushes_compare_by_top_card_or_by_suit_first():
    low_spades, high_hearts = "3s 4s 5s 6s 8s", "3h 5h 8h Th Ah"
    assert_ascending([low_spades, high_hearts], PRESETS["hong-kong"])
    assert_ascending([high_hearts, low_spades], PRESETS["classic"])


def test_four_card_plays():
    plays = ["8c 8d 9d 9h", "3c 3d 9c 9s", "Ac Ad 2h 2s", "3c 3d 3h 3s", "4c 4d 4h 4s"]
    assert_ascending(plays, Rules(four_card_plays=True))


def test_a_switched_off_straight_flush_counts_as_what_is_left():
    rules = Rules(straight_flushes=False, flushes=True)
    assert classify(STRAIGHT_FLUSH, rules).kind is Kind.FLUSH
    assert classify(STRAIGHT_FLUSH, replace(rules, flushes=False)).kind is Kind.STRAIGHT
    assert classify("3c 3d", Rules(pairs=False)) is None


@given(bigtwo_rules, st.lists(st.sampled_from(DECK[:28] + DECK[-4:]), max_size=13, unique=True))
def test_the_plays_found_in_a_hand_are_all_its_combinations_in_order(rules, hand):
    subsets = (cards for size in range(1, 6) for cards in combinations(hand, size))
    plays = all_plays(tuple(hand), ranking_for(rules))
    assert set(plays) == {classify(cards, rules) for cards in subsets} - {None}
    assert not any(beats(earlier, later, rules) for earlier, later in pairwise(plays))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"bombs": 1}, "bombs cannot be 1. It may be true or false"),
        ({"two_player_cards": 20}, "26, 17 or 13"),
        ({"suit_order": "cdhh"}, "each suit once"),
        ({"straight_order": ["34568"]}, 'cannot hold "34568"'),
        ({"straight_order": ["23456", "34562"]}, "twice"),
        ({"straight_order": []}, "is empty"),
        ({"target": 0}, "from 1 to 100,000"),
    ],
)
def test_bad_rules_are_named_with_what_is_allowed(settings, message):
    with pytest.raises(ValueError, match=message):
        Rules(**settings)
