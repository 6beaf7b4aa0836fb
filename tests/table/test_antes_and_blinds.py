"""Antes that ride on a thrown-in hand, and the live blind of a player who missed theirs."""

import random
from dataclasses import replace
from datetime import UTC, datetime

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight import draw
from cardnight.draw.events import Posted, Stake
from cardnight.refusal import Reason
from cardnight.store.records import parse_record, write_record
from cardnight.table import Player, Replay
from tests.strategies import draw_rules
from tests.tables import match_of, refusal_of

JACKS = draw.PRESETS["jacks-or-better"]
BLINDS = draw.Rules(ante=0, blinds=(10, 20))


def finished(match, choose=lambda moves: moves[0]):
    """By default everybody checks or folds."""
    while match.turn is not None:
        match = match.played(choose(match.state.view(match.turn).moves))
    return match


def after(match, *sitting_out):
    """One hand for each set of seats that sit it out."""
    for seats in sitting_out:
        match = finished(match.without(frozenset(seats)).dealt())
    return match


def posted(match, stake):
    events = (event for event in match.state.events if isinstance(event, Posted))
    return {event.seat: event.amount for event in events if event.stake is stake}


def read_back(match):
    return parse_record(write_record(match, datetime(2026, 3, 14, tzinfo=UTC)))[0]


def test_antes_ride_up_to_five_times_the_usual_until_a_hand_is_played():
    match = after(match_of(JACKS, *["you"] * 5), *[()] * 6)
    assert match.scores == (1000,) * 5
    while not any(match.rounds[-1].payoffs):
        match = finished(match.dealt(), choose=lambda moves: moves[-1])
    antes = [match.rules_of(index).ante for index in range(len(match.rounds) + 1)]
    assert (antes[:7], antes[-1]) == ([10, 20, 30, 40, 50, 50, 50], 10)
    assert read_back(match).scores == match.scores
    assert Replay(match, 2).play_from(0, 0).state.view(0).pot == 5 * 30


def test_antes_ride_on_a_tournaments_rising_stakes():
    match = match_of(replace(JACKS, buy_in=1000, stakes_double_every=2), "you", "you")
    assert posted(after(match, (), ()).dealt(), Stake.ANTE) == {0: 60, 1: 60}


def test_whoever_sat_out_their_big_blind_posts_a_live_one():
    match = after(match_of(BLINDS, *["you"] * 4), (), {2}).dealt()
    assert (posted(match, Stake.BIG_BLIND), posted(match, Stake.LIVE_BLIND)) == ({0: 20}, {2: 20})
    match = match.played("call")
    assert list(map(str, match.state.view(2).moves)) == ["check", "raise 40", "raise 1000"]
    assert posted(finished(match).dealt(), Stake.LIVE_BLIND) == {}


@pytest.mark.parametrize(
    "sitting_out",
    [
        pytest.param([(), {0}], id="the big blind never came to them"),
        pytest.param([(), *[{2}] * 3], id="it is their big blind anyway"),
    ],
)
def test_no_live_blind_is_due(sitting_out):
    match = after(match_of(BLINDS, *["you"] * 4), *sitting_out).dealt()
    assert posted(match, Stake.LIVE_BLIND) == {}


def test_a_latecomer_in_the_small_blind_posts_one_big_blind_in_all():
    match = after(match_of(BLINDS, *["guest"] * 4), ())
    match = match.with_player(1, Player("Flo", 7, "guest"), afresh=True).dealt()
    assert (posted(match, Stake.LIVE_BLIND), match.state.betting.bets) == ({1: 20}, (0, 20, 20, 0))


def test_nobody_posts_a_live_blind_in_a_tournament():
    match = match_of(replace(BLINDS, buy_in=1000, stakes_double_every=9), *["you"] * 4)
    assert posted(after(match, (), {2}).dealt(), Stake.LIVE_BLIND) == {}


def test_a_match_from_before_live_blinds_opens_as_it_was_played():
    match = after(match_of(BLINDS, *["you"] * 4), (), {2})
    deal = match.dealt().rounds[-1].deal
    older = finished(match.dealt(msgspec.structs.replace(deal, live_blinds=())))
    assert read_back(older).rounds == older.rounds != finished(match.dealt()).rounds
    undue = msgspec.structs.replace(deal, live_blinds=(1,))
    assert refusal_of(match.dealt, undue) is Reason.WRONG_LIVE_BLINDS


@settings(max_examples=60)
@given(draw_rules, st.integers(3, 5), st.integers(0, 2**32))
def test_chips_are_conserved_and_the_record_reads_back_whoever_sits_out(rules, seats, seed):
    rng, match = random.Random(seed), match_of(rules, *["you"] * seats, seed=seed)
    chips = sum(match.scores)
    for _hand in range(10):
        ready = match.without(frozenset(rng.sample(range(seats), rng.randrange(2))))
        if not ready.bar_to_dealing:
            match = finished(ready.dealt(), choose=lambda moves: rng.choice(moves[:2]))
            assert sum(match.scores) == chips
    assert read_back(match).rounds == match.rounds
