import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import kills
from cardnight import bigtwo
from cardnight.games.bigtwo import BIGTWO as BIG_TWO
from cardnight.store import Store
from cardnight.table import Player, Replay
from cardnight.table.view import view_of
from cardnight.words import Problem
from tests.store.playing import BIGTWO, DRAW, move, passive, played, seen, setup_of
from tests.strategies import any_rules
from tests.tables import play_round

both_games = pytest.mark.parametrize("rules", [BIGTWO, DRAW], ids=["bigtwo", "draw"])


@both_games
def test_every_deal_and_move_is_stored_before_it_is_shown(store, launch, rules):
    table, other_copy = store.start(setup_of(rules)), launch()
    table.deal()
    while table.match.turn is not None:
        assert other_copy.load(table.id).step == table.match.step
        move(table)
    assert other_copy.load(table.id).step == table.match.step > 3


@both_games
def test_a_match_goes_on_in_the_next_run_where_it_was_left(store, launch, rules, told):
    table = played(store, rules, seed=None)
    table.deal()
    move(table, 2)
    store.close()
    resumed = launch().resume()
    assert (resumed.id, seen(resumed)) == (table.id, seen(table))
    play_round(resumed)
    assert told == []


@pytest.mark.slow
def test_a_killed_process_loses_nothing_that_it_showed():
    outcome = kills.run(8, seed=2)
    assert outcome.shown > 100
    assert outcome.losses == []


@pytest.mark.slow
def test_the_kills_catch_a_player_who_saves_only_between_rounds():
    assert kills.run(6, seed=2, careless=True).losses


def test_continue_offers_the_unfinished_match_played_last(store):
    assert store.latest_unfinished() is None
    first, second = played(store, BIGTWO), played(store, DRAW)
    played(store, BIGTWO).leave()
    assert store.latest_unfinished().id == second.id
    assert store.latest_unfinished(BIG_TWO).id == first.id
    first.deal()
    assert store.latest_unfinished().id == first.id


def test_the_history_lists_the_latest_first_a_page_at_a_time(store):
    for _ in range(3):
        table = played(store, bigtwo.Rules(target=1))
    assert store.count() == 3
    assert [summary.id for summary in store.history()] == [3, 2, 1]
    assert [summary.id for summary in store.history(1, offset=1)] == [2]
    latest, view = store.history()[0], view_of(table.match, None)
    assert (latest.finished, latest.rounds, latest.players) == (True, 1, view.players)
    assert (latest.scores, latest.winners) == (view.scores, view.winners)


def test_what_cannot_be_resumed_is_refused_with_the_reason(store):
    with pytest.raises(Problem, match="no unfinished match"):
        store.resume()
    played(store, bigtwo.Rules(target=1))
    with pytest.raises(Problem, match="Match 1 is over"):
        store.resume(1)
    for missing in (2, -1, 10**30):
        with pytest.raises(Problem, match=f"no match {missing} in"):
            store.resume(missing)


@pytest.mark.parametrize("typed", ["1", " 1 ", "#1", "１", "01"])
def test_a_match_is_opened_by_its_number_however_it_is_typed(store, typed):
    played(store, DRAW)
    assert store.open(typed).rounds == store.load(1).rounds


def test_a_table_that_never_dealt_leaves_nothing_behind(store, home):
    table = store.start(setup_of(BIGTWO))
    assert store.history() == []
    table.close()
    with pytest.raises(Problem, match="no match"):
        store.load(table.id)
    assert list(home.glob("locks/match*")) == []


def test_a_table_that_has_not_dealt_yet_survives_another_copy_tidying_up(store, launch):
    waiting = store.start(setup_of(BIGTWO))
    waiting.keep_hosting(b"tokens")
    launch().start(setup_of(BIGTWO))
    waiting.deal()
    assert store.resume(waiting.id).journal.hosting == b"tokens"


def test_a_deleted_match_is_gone_and_its_number_is_not_used_again(store):
    played(store, BIGTWO)
    store.delete(1)
    assert store.history() == []
    assert store.statistics("Ann").of(BIG_TWO).overall is None
    assert played(store, BIGTWO).id == 2


def test_play_from_here_is_saved_and_counts_for_nothing(store, launch):
    original = played(store, DRAW)
    before = store.statistics("Ann")
    practice = store.adopt(Replay(original.match, 0).play_from(1, seat=0))
    practice.close()
    play_round(launch().resume(practice.id), passive)
    assert store.summary(practice.id).practice
    assert store.statistics("Ann") == before


@settings(max_examples=30)
@given(any_rules, st.integers(2, 4), st.integers(0, 2**32))
def test_any_match_comes_back_from_the_database_as_it_was(tmp_path_factory, rules, seats, seed):
    rng, told = random.Random(seed), []
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDNIGHT_HOME", str(tmp_path_factory.mktemp("home")))
        store = Store(told.append)
    table = store.start(setup_of(rules, "you", *["random"] * (seats - 1), seed=seed))
    table.deal()
    for _ in range(rng.randrange(60)):
        view = view_of(table.match, 0)
        if view.over:
            break
        if rng.random() < 0.05:
            table.reseat(1, Player(f"新人 {view.step}", 3, "easy"))
        elif table.match.can_undo(0) and rng.random() < 0.05:
            table.undo()
        elif table.match.chips_on_offer(0):
            table.take_chips(0)
        elif view.turn is None:
            table.deal()
        else:
            table.play(view.turn, rng.choice(view_of(table.match, view.turn).round.moves))
    store.close()
    loaded, original = store.load(table.id), table.match
    store.close()
    for field in ("first_setup", "setup", "scores", "rounds", "changes", "step", "over"):
        assert getattr(loaded, field) == getattr(original, field)
    assert told == []
