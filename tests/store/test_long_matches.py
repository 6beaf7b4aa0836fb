"""A replay reads only the rounds near it, and shows what playing the whole match would."""

import pytest
from msgspec.structs import replace

from cardnight import bigtwo, draw
from cardnight.learn.reviews.findings import Findings
from cardnight.store import loading, notation, rounds
from cardnight.store.clubs import Changes, MatchChange, SavedTable
from cardnight.table import Player, Replay
from cardnight.table.people import new_id
from cardnight.words import Problem
from tests.store.playing import setup_of, sql

CHEAP = draw.Rules(ante=1, bet=1)


@pytest.fixture
def rounds_read(monkeypatch):
    read, carry_on = [], notation.carried_on

    def counting(match, written, changes):
        read.extend(written)
        return carry_on(match, written, changes)

    rounds.Rounds.of.cache_clear()
    monkeypatch.setattr(notation, "carried_on", counting)
    return read


def saved(store, rules, count, level="always-call", before_deal=lambda match: match):
    opened = store.begin(setup_of(rules, "you", "guest", "easy", "easy"))
    match, bot = opened.match, opened.match.setup.game.bot(level, 1, None)
    for _ in range(count):
        for seat in match.broke:
            match = match.with_new_wallet(seat)
        match = before_deal(match.replenished()).dealt()
        while match.turn is not None:
            match = match.played(bot.choose(match.state.view(match.turn)))
    store.save(Changes([MatchChange(opened.key, match, SavedTable(new_id()))]))
    store.release(opened.key)
    return store.number_of(opened.key)


def test_a_replay_plays_no_more_rounds_at_a_longer_table(store, rounds_read):
    counts = []
    for hands in (200, 600):
        id = saved(store, CHEAP, hands)
        for index in (0, hands - 20):
            rounds_read.clear()
            store.rounds(id).replay(index)
            counts.append(len(rounds_read))
    assert counts == [1 + 50, 150] * 2


def test_no_round_is_played_twice_however_often_it_is_asked_for(store, rounds_read):
    id = saved(store, CHEAP, 201)
    for index in (*range(199), 3):
        store.rounds(id).replay(index)
    assert len(rounds_read) == 201


def comings_and_goings(match):
    dealt = len(match.rounds)
    if dealt % 37 == 36:
        match = match.with_player(1, Player(f"Guest {dealt}", 3, "guest"), afresh=True)
    return match.without(frozenset({1} if dealt % 50 in (48, 49, 0, 1) else ()))


@pytest.mark.parametrize(
    ("rules", "level", "before_deal"),
    [
        (draw.Rules(ante=0, blinds=(10, 20)), "random", comings_and_goings),
        (draw.Rules(jacks_to_open=True), "always-call", comings_and_goings),
        (draw.Rules(jacks_to_open=True), "easy", comings_and_goings),
        (
            draw.Rules(ante=1, bet=1, buy_in=5000, stakes_double_minutes=5),
            "always-call",
            lambda match: match.with_doublings(len(match.rounds) // 50),
        ),
        (bigtwo.Rules(target=10_000), "easy", comings_and_goings),
    ],
)
def test_a_replay_is_that_of_the_whole_match(store, monkeypatch, rules, level, before_deal):
    id = saved(store, rules, 170, level, before_deal)
    whole = store.load(id)
    monkeypatch.delattr(loading.StoredMatch, "whole")
    for index in (0, 49, 50, 100, 149, 150, 169):
        rounds.Rounds.of.cache_clear()
        ours, true = store.rounds(id).replay(index), Replay(whole, index)
        for position in (0, len(true.moves)):
            view, true_view = ours.view(position, 0), true.view(position, 0)
            assert view.earlier == true_view.earlier
            assert replace(view, round=None) == replace(true_view, round=None)
            assert ours.scene(position, 0, all_open=True) == true.scene(position, 0, all_open=True)


def test_a_damaged_round_is_named_and_spares_those_far_from_it(store, home):
    id = saved(store, CHEAP, 200)
    sql(home, "UPDATE rounds SET round = replace(round, 'check', 'dance') WHERE number = 1")
    assert store.rounds(id).replay(190).moves
    with pytest.raises(Problem, match="Match 1 is damaged: round 2"):
        store.rounds(id).replay(0)


def test_a_kept_review_is_found_without_playing_its_round(store, rounds_read):
    id = saved(store, CHEAP, 60)
    review = Findings(store.rounds(id), store).work_out(3, 0)
    rounds.Rounds.of.cache_clear()
    rounds_read.clear()
    assert Findings(store.rounds(id), store).of(3, 0) == review
    assert len(rounds_read) == 1
