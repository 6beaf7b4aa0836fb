"""What the players and the coach make of `jacks_to_open`."""

import random
from dataclasses import replace

import numpy as np
import pytest

from cardnight import draw
from cardnight.cards import DECK
from cardnight.draw.bots.buckets import OPENERS, opening_bucket
from cardnight.draw.bots.memory import Memory
from cardnight.draw.bots.normal import _chance
from cardnight.draw.bots.public_state import replay
from cardnight.draw.bots.reads import reads_of
from cardnight.draw.hands import sort_hand
from cardnight.draw.moves import CALL, CHECK
from cardnight.draw.opening import JACKS, can_open
from cardnight.game import LEVELS
from cardnight.games.draw.insights import insights
from tests.draw_bots.playing import appraise, choices, play_hands, position, share

RULES = draw.PRESETS["jacks-or-better"]
FREE = replace(RULES, jacks_to_open=False)
TENS, QUEENS = "Tc Td 7h 4s 2c", "Qh Qs 7h 4s 2c"


def facing(hand, *moves, rules=RULES):
    """The view of seat 0, against a pair of jacks that draws nothing better."""
    state = draw.deal([1000] * 2, 1, rules, random.Random(3), [hand, "Jc Jd 8h 5s 3c"])
    for move in moves:
        state = state.play(move)
    return state.view(0)


def test_no_bucket_mixes_hands_that_can_open_with_hands_that_cannot():
    rng = random.Random(1)
    for hand in (sort_hand(rng.sample(DECK, 5)) for _ in range(5000)):
        assert OPENERS[opening_bucket(hand)] == can_open(hand)


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_pays_off_the_opener_with_less_than_jacks(level):
    view = facing(TENS, "check", "bet 20", "call", "stand", "discard 8h 5s 3c", "bet 40")
    assert CALL not in choices(level, view)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_opens_with_queens_once_the_others_have_checked(level):
    view = position(QUEENS, *["check"] * 4, rules=RULES, stacks=[1000] * 5, seat=4)
    assert share(choices(level, view), lambda move: move.is_wager) > 0.9


def test_normal_thinks_less_of_a_check_and_more_of_an_opening_bet():
    def chance(*moves, rules):
        return _chance(position(QUEENS, *moves, rules=rules, stacks=[1000] * 3, seat=1))

    assert chance("check", rules=RULES) > chance("check", rules=FREE)
    opened, bet = (_chance(facing(QUEENS, "check", "bet 20", rules=each)) for each in (RULES, FREE))
    assert opened < bet


def test_the_coach_is_sure_of_an_opener_but_not_of_a_check():
    opened = facing(TENS, "check", "bet 20")
    checked = position(QUEENS, "check", rules=RULES, stacks=[1000] * 5, seat=1)
    assert reads_of(opened, None).chance_of(1, JACKS.__le__) == pytest.approx(1)
    assert 0 < reads_of(checked, None).chance_of(0, JACKS.__le__) < 0.2
    assert (
        "Bo opened, so was dealt a pair of jacks"
        in insights(reads_of(opened, None), ["Ann", "Bo"])[0].text
    )
    assert "who could open may check" in insights(reads_of(checked, None), list("ABCDE"))[0].text


def test_the_coach_offers_only_a_check_to_a_hand_that_cannot_open():
    assert [each.move for each in appraise(facing(TENS))] == [CHECK]


def test_the_last_check_throws_the_hand_in_and_is_worth_nothing():
    best, check = appraise(position(QUEENS, "check", rules=RULES, seat=1))
    assert (best.move.is_wager, best.value > 0, check.move, check.value) == (True, True, CHECK, 0)


@pytest.mark.parametrize("observed", [True, False])
def test_a_wild_player_is_still_known_to_need_jacks(observed):
    expert = draw.bot("expert", 1)
    play_hands([expert, draw.bot("always-all-in")], RULES, 150, observed)
    view = facing(TENS, "check", "bet 20")
    habits = expert._memory.habits(view)
    assert habits.players[1].trust < Memory().habits(view).players[1].trust
    held = habits.read(replay(view)[0], 2, 0)[1]
    assert held @ np.array(OPENERS) > 0.999
