import copy
import pickle
import random
from collections import Counter

import pytest

from cardnight import Card
from cardnight.cards import DECK, read_cards, shuffled_deck
from cardnight.words.cards import card_label, card_name
from cardnight.words.language import LANGUAGES, speaking


def test_the_deck_has_52_cards_that_read_back_from_their_text():
    assert len(set(map(str, DECK))) == 52
    assert [Card.parse(str(card)) for card in DECK] == list(DECK)


@pytest.mark.parametrize(
    "typed",
    [
        "Td 3c",
        "10D 3♣",
        " td,3C ",
        "TD3C",
        "♦10 ♣3",
        "１０ｄ，３ｃ",
        "T♦\ufe0f 3♧",
        ["td", "3c"],
        "10 d 3 c",
        "♦ 10 ♣ 3",
        "10 of diamonds and 3 of Clubs.",
        "the ten of diamonds, three club",
        "ten♦ ♣three",
        "方塊10 梅花3",
        "方块10、草花3",
        "階磚十同梅花三",
        "方片 10 和 3 梅花。",
        "10💎 3\ufe0f\u20e3♣\ufe0f",
        "🃊🃓",
        "🃊 🃓",
        "10d-3c",
    ],
)
def test_cards_as_people_type_them(typed):
    assert list(map(str, read_cards(typed))) == ["Td", "3c"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_reads_back_from_what_the_screen_calls_it(language):
    with speaking(language):
        for name in (card_name, card_label):
            assert [Card.parse(name(card)) for card in DECK] == list(DECK)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("1c", '"1c" is not a card'),
        ("aces", '"aces" is not a card'),
        ("3c 4 5d", '"4" is not a card'),
        ("3c 黑桃", '"黑桃" is not a card'),
        ("🂬", "is not a card"),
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
