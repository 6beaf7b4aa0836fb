"""The core against the engine, which has the last word on the rules."""

from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight import bigtwo
from cardnight.bigtwo.bots.compiled import kernels
from cardnight.bigtwo.bots.compiled.compiler import record
from cardnight.bigtwo.bots.core.bits import DECK
from cardnight.bigtwo.bots.core.inference import deal_blindly
from cardnight.bigtwo.bots.core.laws import laws_for
from cardnight.bigtwo.bots.core.network import Desk, score_moves
from cardnight.bigtwo.bots.core.planning import plan
from cardnight.bigtwo.bots.core.playouts import quick_move
from cardnight.bigtwo.bots.core.plays import MOST_PLAYS, MOST_THRIFTY_PLAYS, list_plays
from cardnight.bigtwo.bots.core.position import advance, payoff
from cardnight.bigtwo.bots.instinct import POLICY
from cardnight.bigtwo.bots.reading import Reading
from cardnight.bigtwo.bots.study import Study
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.rules import DEFAULT, with_every_kind
from tests.bigtwo_bots.rounds import states, views
from tests.strategies import bigtwo_rules

any_round = given(bigtwo_rules, st.integers(2, 4), st.integers(0, 10**6))


def compiled_moves(reading, thrifty):
    out = np.zeros(MOST_PLAYS, np.int64)
    listed = kernels.list_moves(record(reading.laws), record(reading.now), thrifty, out, 0)
    return out[:listed].tolist()


@any_round
@settings(max_examples=60)
def test_compiled_moves_are_the_engines_in_the_same_order_of_strength(rules, players, seed):
    for view in views(rules, players, seed):
        reading = Reading(view)
        numbers = compiled_moves(reading, thrifty=False)
        plays_then_pass = sorted(numbers, key=lambda number: (not number, number))
        assert tuple(map(reading.move, plays_then_pass)) == view.moves
        assert list(map(reading.number, view.moves)) == plays_then_pass


@any_round
@settings(max_examples=30)
def test_thrift_lists_only_legal_moves_and_all_the_short_ones(rules, players, seed):
    for view in views(rules, players, seed):
        reading = Reading(view)
        every, thrifty = (set(compiled_moves(reading, thrift)) for thrift in (False, True))
        assert {move for move in every if (move & DECK).bit_count() <= 2} <= thrifty <= every


@any_round
@settings(max_examples=30)
def test_quick_play_is_legal_and_scores_as_the_engine_does(rules, players, seed):
    state = next(states(rules, players, seed))
    reading = Reading(state.view(state.turn))
    laws, position = reading.laws, reading.now
    position.hands[:players] = [holding.mask for holding in state.holdings]
    while state.turn is not None:
        assert position.turn == state.turn
        move = quick_move(laws, position, [0] * MOST_THRIFTY_PLAYS)
        state = state.play(reading.move(move))
        advance(laws, position, move)
    assert tuple(payoff(laws, position, seat) for seat in range(players)) == state.payoffs


@given(bigtwo_rules, st.sets(st.integers(0, 51), min_size=1, max_size=26))
def test_a_plan_uses_each_card_once_in_real_plays(rules, places):
    hand, out = sum(1 << place for place in places), [0] * MOST_THRIFTY_PLAYS
    groups = [play & DECK for play in out[: plan(laws_for(rules, 2), hand, out, 0)]]
    assert sum(groups) == hand
    assert all(map(ranking_for(rules).combination, groups))


@pytest.mark.parametrize(("thrifty", "room"), [(False, MOST_PLAYS), (True, MOST_THRIFTY_PLAYS)])
def test_the_lists_have_room_for_the_whole_deck(thrifty, room):
    runs = tuple("A23456789TJQKA234"[start : start + 5] for start in range(13))
    laws = laws_for(with_every_kind(bigtwo.Rules(straight_order=runs)), 2)
    assert list_plays(laws, DECK, laws.kinds, thrifty, [0] * 2 * room, 0) < room


def test_compiled_and_interpreted_policies_agree():
    for view in views(bigtwo.PRESETS["hong-kong"], 4, seed=3)[:12]:
        reading, scores = Reading(view), Study(view, dice=0).instincts()
        desk = Desk(moves=list(scores))
        score_moves(reading.laws, reading.now, POLICY, desk, 0, len(scores))
        assert desk.scores[: len(scores)] == pytest.approx(list(scores.values()), abs=1e-2)


def test_blind_deals_are_fair_and_alike_compiled_or_not():
    reading = Reading(views(DEFAULT, 4, seed=1)[0])
    laws, guess, desk = record(reading.laws), record(reading.guess), record(Desk(dice=7))
    kernels.deal_blindly(laws, guess, desk)
    deal_blindly(reading.laws, reading.guess, Desk(dice=7))
    assert guess.hands.tolist() == reading.guess.hands

    held = Counter()
    for _ in range(1500):
        kernels.deal_blindly(laws, guess, desk)
        for seat, hand in enumerate(guess.hands.tolist()):
            held.update((seat, card) for card in range(52) if (hand & guess.hidden) >> card & 1)
    assert len(held) == 3 * 39
    assert all(420 < times < 580 for times in held.values())
