import copy
import pickle
import random
from collections import Counter

import pytest

from cardnight import Card
from cardnight.cards import DECK, read_cards, shuffled_deck


def test_the_deck_has_52_cards_that_read_back_from_their_text():
    assert len(set(map(str, DECK))) == 52
    assert [Card.parse(str(card)) for card in DECK] == list(DECK)


@pytest.mark.parametrize(
    "typed",
    ["Td 3c", "10D 3♣", " td,3C ", "TD3C", "♦10 ♣3", "１０ｄ，３ｃ", "T♦\ufe0f 3♧", ["td", "3c"]],
)
def test_cards_as_people_type_them(typed):
    assert list(map(str, read_cards(typed))) == ["Td", "3c"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("1c", '"1c" is not a card'),
        ("3", '"3" is not a card'),
        ("3c\x1b[2J", r'"3c\\u001b\[2j" is not a card'),
        ("3c 3C", "3♣ is there twice"),
        ("3c " * 400, "limit is 1,000 characters"),
        (7, '"7" is not a card'),
    ],
)
def test_what_is_no_card_is_named(typed, message):
    with pytest.raises(ValueError, match=message):
        read_cards(typed)


def test_a_copy_of_a_card_is_the_same_card():
    assert pickle.loads(pickle.dumps(DECK)) == copy.deepcopy(DECK) == DECK


def test_every_card_is_as_likely_in_every_place():
    rng, shuffles = random.Random(1), 5200
    seen = Counter(pair for _ in range(shuffles) for pair in enumerate(shuffled_deck(rng)))
    expected = shuffles / 52
    chi_square = sum((seen[n, card] - expected) ** 2 / expected for n in range(52) for card in DECK)
    assert 2400 < chi_square < 2900  # 2,652 expected, give or take 73


def test_without_a_generator_the_shuffle_ignores_the_global_seed():
    random.seed(1)
    first = shuffled_deck()
    random.seed(1)
    assert shuffled_deck() != first
