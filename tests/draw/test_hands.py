from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight.cards import DECK, read_cards, write_cards
from cardnight.draw import evaluate, odds
from cardnight.draw.hands import Category, telling_cards, value_of

hands = st.lists(st.sampled_from(DECK), min_size=5, max_size=5, unique=True)
close_hands = st.lists(st.sampled_from(DECK[:20] + DECK[-4:]), min_size=5, max_size=5, unique=True)


def test_all_2_598_960_hands_fall_into_the_known_counts():
    values = Counter(map(value_of, combinations(DECK[::-1], 5)))
    found = {
        str(category): (sum(counts), len(counts))
        for category in Category
        for counts in [[count for value, count in values.items() if value.category is category]]
    }
    assert found == {
        "straight flush": (40, 10),
        "four of a kind": (624, 156),
        "full house": (3744, 156),
        "flush": (5108, 1277),
        "straight": (10_200, 10),
        "three of a kind": (54_912, 858),
        "two pair": (123_552, 858),
        "one pair": (1_098_240, 2860),
        "high card": (1_302_540, 1277),
    }


def test_every_value_is_ordered_as_eval7_orders_it():
    eval7 = pytest.importorskip("eval7", reason="eval7 is installed on x86-64 Linux only")
    shapes = [ranks for ranks in combinations_with_replacement(range(13), 5) if len(set(ranks)) > 1]
    unsuited = [[DECK[rank * 4 + n % 4] for n, rank in enumerate(ranks)] for ranks in shapes]
    examples = [*unsuited, *combinations(DECK[::4], 5)]
    ranked = sorted(examples, key=evaluate)
    theirs = [eval7.evaluate([eval7.Card(str(card)) for card in hand]) for hand in ranked]
    assert len(ranked) == 7462
    assert all(lower < higher for lower, higher in pairwise(theirs))


def test_the_ace_plays_low_but_never_round_the_corner():
    wheel, six_high = evaluate("Ac 2d 3h 4s 5c"), evaluate("2c 3d 4h 5s 6d")
    assert wheel.category is six_high.category is Category.STRAIGHT
    assert six_high > wheel
    assert evaluate("Qc Kd Ah 2s 3c").category is Category.HIGH_CARD


def test_kickers_break_ties_and_suits_never_do():
    assert evaluate("5c 5d Kh 9s 8c") > evaluate("5h 5s Qd 9c 7d")
    assert evaluate("As Ks Qs Js 9s") == evaluate("Ac Kc Qc Jc 9c")


def test_the_telling_cards_leave_out_the_kickers():
    assert write_cards(telling_cards(read_cards("As Kd Kc 4h 4c"))) == "Kd Kc 4h 4c"


def test_drawing_three_to_a_pair():
    outcomes = odds("As Ad 7c 4h 2s", "7c 4h 2s")
    assert list(outcomes.values()) == [11_559, 2592, 1854, 165, 45]
    assert sum(outcomes.values()) == 16_215


@settings(max_examples=120)
@given(hands | close_hands, st.integers(0, 3))
def test_the_odds_are_those_of_dealing_every_draw(hand, count):
    unseen = [card for card in DECK if card not in hand]
    finals = (value_of((*hand[count:], *drawn)) for drawn in combinations(unseen, count))
    assert odds(hand, hand[:count]) == Counter(value.category for value in finals)


@pytest.mark.parametrize("count", [4, 5])
def test_the_odds_of_the_biggest_draws(count):
    hand = read_cards("5h 4h 4d Kh Ah")
    unseen = [card for card in DECK[::-1] if card not in hand]
    finals = (value_of((*hand[count:], *drawn)) for drawn in combinations(unseen, count))
    assert odds(hand, hand[:count]) == Counter(value.category for value in finals)


def test_bad_hands_are_refused():
    with pytest.raises(ValueError, match="five cards, not 4"):
        evaluate("As Ks Qs Js")
    with pytest.raises(ValueError, match="does not hold 3♣"):
        odds("As Ks Qs Js 9s", "3c")
