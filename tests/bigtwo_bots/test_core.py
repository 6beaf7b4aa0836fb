"""The core against the engine, which has the last word on the rules."""

import random
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight import bigtwo
from cardnight.bigtwo.bots.compiled.compiler import kernel, record
from cardnight.bigtwo.bots.core.bits import DECK
from cardnight.bigtwo.bots.core.memory import pointer
from cardnight.bigtwo.bots.core.network import LAST_LAYER, PAYOFF
from cardnight.bigtwo.bots.core.packed_rules import pack
from cardnight.bigtwo.bots.core.planning import plan
from cardnight.bigtwo.bots.core.playouts import quick_move
from cardnight.bigtwo.bots.core.plays import MOST_PLAYS, MOST_THRIFTY_PLAYS, list_plays
from cardnight.bigtwo.bots.core.position import NOBODY, advance, list_moves, make_move
from cardnight.bigtwo.bots.core.scoring import pairwise_payoff, payoff
from cardnight.bigtwo.bots.core.scratch import Scratch
from cardnight.bigtwo.bots.core.simd import WIDTH
from cardnight.bigtwo.bots.encoding import EncodedView
from cardnight.bigtwo.bots.search_context import INTERPRETED, SearchContext
from cardnight.bigtwo.dealing import Deal
from cardnight.bigtwo.moves import PASS
from cardnight.bigtwo.plays import all_plays
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.rules import DEFAULT, with_every_kind
from tests.bigtwo_bots.rounds import context_of, states, views
from tests.strategies import bigtwo_rules

any_round = given(bigtwo_rules, st.integers(2, 4), st.integers(0, 10**6))


@pytest.fixture(scope="module")
def core():
    """The core's rules, compiled."""

    def moves(rules, position, thrifty, out):
        return list_moves(rules, position, thrifty, pointer(out), 0)

    def play(rules, position, move, payoffs):
        make_move(rules, position, move)
        for seat in range(rules.players if position.turn == NOBODY else 0):
            payoffs[seat] = payoff(rules, position, seat)
        if rules.pairwise:
            losses = np.maximum(-payoffs, 0.0)
            for seat in range(rules.players):
                payoffs[seat] = pairwise_payoff(rules, pointer(losses), 0, seat)

    return SimpleNamespace(moves=kernel(moves), play=kernel(play))


def listed(core, rules, position, thrifty):
    out = np.zeros(MOST_PLAYS, np.int64)
    return out[: core.moves(rules, position, thrifty, out)].tolist()


def all_known(state):
    """The start of a round in the core's terms, with every hand as it truly is."""
    encoded = EncodedView(state.view(state.turn))
    encoded.now.hands[: len(state.hands)] = [holding.mask for holding in state.holdings]
    return encoded


@any_round
@settings(max_examples=300)
def test_compiled_moves_and_payoffs_are_the_engines(core, rules, players, seed):
    rng = random.Random(seed)
    state = bigtwo.deal(players, rules, rng)
    encoded, payoffs = all_known(state), np.zeros(players, np.int64)
    packed, position = record(encoded.rules), record(encoded.now)
    while state.turn is not None:
        assert position.turn == state.turn
        moves = state.view(state.turn).moves
        every, thrifty = (listed(core, packed, position, thrift) for thrift in (False, True))
        plays_then_pass = sorted(every, key=lambda number: (not number, number))
        assert tuple(map(encoded.move, plays_then_pass)) == moves
        assert {move for move in every if (move & DECK).bit_count() <= 2} <= {*thrifty} <= {*every}
        # Bombs are kept for last now and then, so that rounds end with them held and played.
        move = rng.choice([m for m in moves if seed % 2 or m is PASS or not m.is_bomb] or moves)
        assert encoded.number(move) in every
        core.play(packed, position, encoded.number(move), payoffs)
        state = state.play(move)
    assert (position.turn, tuple(payoffs)) == (NOBODY, state.payoffs)


@given(bigtwo_rules, st.integers(0, 10**6))
@settings(max_examples=200)
def test_going_out_on_any_play_is_scored_as_the_engine_does(core, rules, seed):
    rng, ranking = random.Random(seed), ranking_for(rules)
    deck = rng.sample(ranking.cards, 52)
    plays = all_plays(ranking.sort(deck[:30]), ranking)
    kind = rng.choice(sorted({play.kind for play in plays}))
    last = rng.choice([play for play in plays if play.kind is kind][-8:])
    state = Deal((last.cards, tuple(deck[30:])), leader=0).start(rules)
    encoded, payoffs = all_known(state), np.zeros(2, np.int64)
    core.play(record(encoded.rules), record(encoded.now), encoded.number(last), payoffs)
    assert tuple(payoffs) == state.play(last).payoffs


def test_the_search_scores_a_pairwise_ending_as_the_engine_does():
    rules = bigtwo.Rules(pairwise=True, losers_pay=True, double_for_twos="never")
    state = bigtwo.deal(hands=["3c", "4c", "5c 5d 6c", "7c 7d 8c 8d 9c"], rules=rules)
    context = context_of(state.view(0))
    outcomes = context.play_out(context.moves(), deals=1)
    assert tuple(outcomes[0, 0, PAYOFF]) == state.play("3c").payoffs == (9, 5, -3, -11)


@any_round
@settings(max_examples=30)
def test_quick_play_is_legal(rules, players, seed):
    state = next(states(rules, players, seed))
    encoded = all_known(state)
    while state.turn is not None:
        move = quick_move(encoded.rules, encoded.now, [0] * MOST_THRIFTY_PLAYS)
        state = state.play(encoded.move(move))
        advance(encoded.rules, encoded.now, move)
    assert encoded.now.turn == NOBODY


@given(bigtwo_rules, st.sets(st.integers(0, 51), min_size=1, max_size=26))
def test_a_plan_uses_each_card_once_in_real_plays(rules, places):
    hand, out = sum(1 << place for place in places), [0] * MOST_THRIFTY_PLAYS
    groups = [play & DECK for play in out[: plan(pack(rules, 2), hand, out, 0)]]
    assert sum(groups) == hand
    assert all(map(ranking_for(rules).combination, groups))


@pytest.mark.parametrize(("thrifty", "room"), [(False, MOST_PLAYS), (True, MOST_THRIFTY_PLAYS)])
def test_the_lists_have_room_for_the_whole_deck(thrifty, room):
    runs = tuple("A23456789TJQKA234"[start : start + 5] for start in range(13))
    rules = pack(with_every_kind(bigtwo.Rules(straight_order=runs)), 2)
    assert list_plays(rules, DECK, rules.kinds, thrifty, [0] * 2 * room, 0) < room


def test_compiled_and_interpreted_networks_agree():
    for view in views(bigtwo.PRESETS["hong-kong"], 4, seed=3)[:12]:
        fast, slow = context_of(view, 7), SearchContext(view, INTERPRETED, 7)
        moves = fast.moves()
        assert slow.moves() == moves
        assert slow.scores(moves) == pytest.approx(fast.scores(moves), abs=1e-2)
        assert slow.ask_critic(moves[:2], 2) == pytest.approx(
            fast.ask_critic(moves[:2], 2), abs=1e-2
        )


def test_blind_deals_are_fair():
    context, held = context_of(views(DEFAULT, 4, seed=1)[0], 7), Counter()
    guess = context.guess
    for _ in range(1500):
        context.ask_critic([], 1)
        for seat, hand in enumerate(guess.hands.tolist()):
            held.update((seat, card) for card in range(52) if (hand & guess.hidden) >> card & 1)
    assert len(held) == 3 * 39
    assert all(420 < times < 580 for times in held.values())


def test_the_scratch_has_room_for_the_networks_units():
    """Compiled code would write past its end in silence."""
    assert len(Scratch().units) == (LAST_LAYER + 1) * WIDTH
