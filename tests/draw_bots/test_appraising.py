import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight import draw
from cardnight.draw.bots.buckets import weakest_hands
from cardnight.draw.bots.hand_ranks import buckets_after_draw
from cardnight.draw.bots.reads import reads_of
from cardnight.draw.moves import read_move
from tests.draw_bots.playing import FIXED, appraise, choices, position
from tests.strategies import draw_rules

TO_THE_DRAW = ("check", "check")


def equity(view):
    reads = reads_of(view, None)
    return reads.chance_against(reads.opponents)


@pytest.mark.filterwarnings("error")
@settings(max_examples=25)
@given(draw_rules, st.lists(st.integers(1, 400), min_size=2, max_size=5), st.integers(0, 2**32))
def test_appraisals_are_legal_ordered_and_in_range(rules, stacks, seed):
    rng = random.Random(seed)
    state = draw.deal(stacks, 0, rules, rng)
    for _ in range(rng.randrange(12)):
        after = state.play(rng.choice(state.view(state.turn).moves))
        state = state if after.turn is None else after
    view = state.view(state.turn)
    move = rng.choice(view.moves)
    appraisals = appraise(view, move)
    moves, values = [each.move for each in appraisals], [each.value for each in appraisals]
    assert move in moves
    assert [state.check(move) for move in moves] == list(dict.fromkeys(moves))
    usual = [each.value for each in appraise(view)]
    assert usual == values[: len(usual)]
    too_close_to_rank = draw.bots.least_mistake(rules) / 5
    assert all(first + too_close_to_rank >= second for first, second in combinations(usual, 2))
    assert all(-stacks[view.seat] <= value <= sum(stacks) for value in values)
    assert all(0 <= each.chance <= 1 and each.error >= 0 for each in appraisals)


def test_the_same_question_gets_the_same_answer():
    view = position("9c 9d 7h 4s 2c", rules=FIXED)
    first = appraise(view)
    reads_of.cache_clear()
    assert appraise(view) == first


def test_any_amount_can_be_included():
    view = position("9c 9d 7h 4s 2c")
    assert "bet 37" in [str(each.move) for each in appraise(view, read_move("bet 37"))]


def test_a_fold_loses_exactly_what_was_put_in():
    view = position("9c 7d 5h 4s 2c", "bet 20", "raise 900")
    best = appraise(view)[0]
    assert (str(best.move), best.value, best.chance) == ("fold", pytest.approx(-30), 0)


def test_a_short_stack_wins_only_what_it_can_match():
    moves = (*TO_THE_DRAW, "stand", 3, "check", "bet 500")
    best = appraise(position("As Ks Qs Js Ts", *moves, stacks=(50, 1000)))[0]
    assert (str(best.move), round(best.value)) == ("call", 50)


@pytest.mark.parametrize(
    ("hand", "kept"), [("9c 9d 7h 4s 2c", "9c 9d"), ("Kh 9h 7h 4h 2h", "Kh 9h 7h 4h 2h")]
)
def test_the_best_draw_keeps_what_is_made(hand, kept):
    appraisals = appraise(position(hand, *TO_THE_DRAW))
    assert len(appraisals) == 32
    assert not {str(card) for card in appraisals[0].move.cards} & set(kept.split())


def test_equity_is_close_to_what_showdowns_give():
    rng, hand = random.Random(1), "Jc Jd 7h 4s 2c"
    unseen = [card for card in draw.dealing.shuffled_deck(rng) if str(card) not in hand]
    caller, wins = draw.bot("always-call"), 0
    for _ in range(2000):
        state = draw.deal([10, 10], 1, rng=rng, hands=[hand, rng.sample(unseen, 5)])
        while state.turn is not None:
            state = state.play(caller.choose(state.view(state.turn)))
        wins += state.payoffs[0] > 0
    assert equity(position(hand)) == pytest.approx(wins / 2000, abs=0.04)


def test_equity_falls_with_bets_pat_hands_and_a_crowd():
    hand = "Kc Kd 7h 4s 2c"
    assert equity(position(hand, "bet 20", seat=1)) < equity(position(hand, "check", seat=1))
    assert equity(position(hand, stacks=[1000] * 5)) < equity(position(hand)) - 0.2
    against = [equity(position(hand, "bet 20", "call", count, seat=1)) for count in (0, 3)]
    assert against[0] < against[1] - 0.2


@given(st.randoms(use_true_random=False), st.integers(0, 5))
def test_the_buckets_after_a_draw_are_exact(rng, count):
    hand = draw.hands.sort_hand(draw.dealing.shuffled_deck(rng)[:5])
    thrown = tuple(rng.sample(hand, count))
    odds, found = draw.odds(hand, thrown), Counter()
    for weakest, chance in zip(weakest_hands(True), buckets_after_draw(hand, thrown), strict=True):
        found[weakest.category] += chance * sum(odds.values())
    assert dict(+found) == pytest.approx(odds)


def test_a_draw_that_throws_the_high_cards_is_not_rated_with_the_best():
    appraisals = appraise(position("Qh Js 6h 5s 3d", *["check"] * 5, stacks=[1000] * 5))
    values = {str(each.move): each.value for each in appraisals}
    assert values["discard Qh Js"] < values["discard 6h 5s 3d"]


@pytest.mark.parametrize("pair", ["5c 5d", "Kc Kd", "Ac Ad", "Qc Qd"])
def test_in_the_last_round_the_expert_loses_little_and_a_fold_is_exact(pair):
    view = position(f"{pair} 7h 4s 2c", *TO_THE_DRAW, "discard 7h 4s 2c", 3, "check", "bet 20")
    values = {str(each.move): each.value for each in appraise(view)}
    played = [values[str(move)] for move in choices("expert", view, 20)]
    assert max(values.values()) - sum(played) / len(played) < 0.15 * view.pot
    assert values["fold"] == pytest.approx(-10)


def test_a_few_more_chips_do_not_turn_a_losing_bluff_into_the_best_move():
    moves = ("bet 50", "raise 200", "call", 1, 1, "check", "bet 250")
    view = position("Jc 8d 8c 6s 6c", *moves)
    least, more = (read_move(f"raise {amount}") for amount in (750, 790))
    values = {each.move: each.value for each in appraise(view, include=least)}
    assert abs(values[least] - values[more]) < 0.1 * view.pot
