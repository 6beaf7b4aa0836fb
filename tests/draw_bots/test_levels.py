"""How each level plays. How strong it is, benchmarks/draw_strength.py shows."""

import random

import pytest

from cardnight import draw
from cardnight.draw.hands import Category
from tests.draw_bots.playing import FIXED, choices, position, share

TO_THE_DRAW = ("check", "check")


def is_fold(move):
    return str(move) == "fold"


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("9c 9d Ah 4s 2c", "discard Ah 4s 2c"),
        ("9c 9d 4h 4s Ac", "discard Ac"),
        ("9c 9d 9h 4s 2c", "discard 4s 2c"),
        ("Kh 9h 7h 4h Ac", "discard Ac"),
        ("8c 7d 6h 5s Kc", "discard Kc"),
        ("Ac 9d 7h 4s 2c", "discard 9d 7h 4s 2c"),
        ("5c 4d 3h 2s Ac", "stand"),
    ],
)
def test_normal_draws_by_the_book(hand, expected):
    assert str(draw.bot("normal").choose(position(hand, *TO_THE_DRAW))) == expected


@pytest.mark.parametrize("name", ["normal", "hard", "expert"])
@pytest.mark.parametrize(("four_with_ace", "count"), [(False, 3), (True, 4)])
def test_a_lone_ace_draws_as_many_as_the_rules_allow(name, four_with_ace, count):
    rules = draw.Rules(max_draw=3, four_with_ace=four_with_ace)
    moves = choices(name, position("Ac 9d 7h 4s 2c", *TO_THE_DRAW, rules=rules))
    assert share(moves, lambda move: len(move.cards) == count) > 0.7


@pytest.mark.parametrize("name", ["normal", "hard", "expert"])
def test_a_flush_draw_pays_a_small_price_but_not_a_large_one(name):
    rules = draw.Rules(ante=50)
    cheap, dear = (
        position("Kh 9h 7h 4h 2c", f"bet {bet}", rules=rules, seat=1) for bet in (20, 900)
    )
    assert share(choices(name, cheap), is_fold) < 0.1
    assert share(choices(name, dear), is_fold) > 0.9


@pytest.mark.parametrize("name", ["normal", "expert"])
def test_a_hopeless_hand_bluffs_sometimes(name):
    states = [draw.deal(button=1, rng=random.Random(seed)) for seed in range(200)]
    caller = draw.bot("always-call")
    for _ in range(5):  # two checks, two draws and a check
        states = [state.play(caller.choose(state.view(state.turn))) for state in states]
    views = [state.view(1) for state in states if not draw.evaluate(state.hands[1]).category]
    moves = [draw.bot(name, seed).choose(view) for seed, view in enumerate(views)]
    assert 0.05 < share(moves, lambda move: move.is_wager) < 0.95


def test_easy_keeps_a_kicker_and_chases_an_inside_straight_at_a_bad_price():
    easy = draw.bot("easy", 1)
    assert str(easy.choose(position("9c 9d Ah 4s 2c", *TO_THE_DRAW))) == "discard 4s 2c"
    assert str(easy.choose(position("9c 8d 6h 5s 2c", "bet 50", seat=1))) == "call"


def test_the_expert_reads_the_draw():
    def bets(drawn):
        view = position(
            "5c 5d 4h 4s 2c", "bet 20", "call", drawn, "discard 2c", "check", rules=FIXED, seat=1
        )
        assert draw.evaluate(view.hand).category == Category.TWO_PAIR
        return share(choices("expert", view), lambda move: move.is_wager)

    assert bets(3) > 0.8
    assert bets(1) < 0.2


def test_the_expert_disguises_three_of_a_kind():
    view = position("8c 8d 8h Ks 2c", "bet 20", "call", rules=FIXED)
    moves = choices("expert", view)
    assert share(moves, lambda move: len(move.cards) == 1) > 0.1
    assert not any(card.rank == 8 for move in moves for card in move.cards)


def test_hard_does_not_count_on_a_fixed_limit_crowd_folding_to_the_next_raise():
    moves = ("bet 20", "raise 40", "call", "call")
    view = position("9c 9d 7h 4s 2c", *moves, rules=FIXED, stacks=[1000] * 5, seat=4)
    assert is_fold(draw.bot("hard", 1).choose(view))
