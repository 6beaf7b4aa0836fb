import random
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from cardnight.games.bigtwo import BIGTWO as BIG_TWO
from cardnight.store import Store, matches
from cardnight.store.home import home
from cardnight.table import Player, Replay
from cardnight.table.view import view_of
from cardnight.words import Problem
from tests.store.playing import (
    BIGTWO,
    DRAW,
    StoredTable,
    id_of,
    move,
    passive,
    played,
    put_away,
    resume,
    seen,
    setup_of,
    sql,
    start,
    statistics_of,
)
from tests.strategies import any_rules
from tests.tables import play_round, ranking

both_games = pytest.mark.parametrize("rules", [BIGTWO, DRAW], ids=["bigtwo", "draw"])


@both_games
def test_every_deal_and_move_is_stored_before_it_is_shown(store, launch, rules):
    table, other_copy = start(store, setup_of(rules)), launch()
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
    resumed = resume(launch())
    assert (resumed.id, seen(resumed)) == (table.id, seen(table))
    play_round(resumed)
    assert told == []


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
    assert (latest.scores, latest.winners) == (view.scores, table.match.winners)


def test_what_cannot_be_resumed_is_refused_with_the_reason(store):
    with pytest.raises(Problem, match="no unfinished match"):
        resume(store)
    put_away(store, bigtwo.Rules(target=1))
    with pytest.raises(Problem, match="Match 1 is over"):
        resume(store, 1)
    for missing in (2, -1, 10**30):
        with pytest.raises(Problem, match=f"no match {missing} in"):
            resume(store, missing)


@pytest.mark.parametrize("typed", ["1", " 1 ", "#1", "１", "01"])
def test_a_match_is_opened_by_its_number_however_it_is_typed(store, typed):
    played(store, DRAW)
    assert store.rounds(typed).match.rounds == store.load(1).rounds


def test_a_table_that_never_dealt_leaves_nothing_behind(store, home):
    table = start(store, setup_of(BIGTWO))
    assert store.history() == []
    table.close()
    with pytest.raises(Problem, match="no match"):
        store.load(table.id)
    assert list(home.glob("locks/match*")) == []


def test_a_table_that_has_not_dealt_yet_survives_another_copy_tidying_up(store, launch):
    waiting = start(store, setup_of(BIGTWO))
    number = waiting.id
    start(launch(), setup_of(BIGTWO))
    waiting.deal()
    assert [summary.id for summary in store.history()] == [number]


def test_a_deleted_match_is_gone_and_its_number_is_not_used_again(store):
    put_away(store, BIGTWO)
    store.delete(1)
    assert store.history() == []
    assert statistics_of(store).of(BIG_TWO).overall is None
    assert played(store, BIGTWO).id == 2


def test_play_from_here_is_saved_and_counts_for_nothing(store, launch):
    original = played(store, DRAW)
    before = statistics_of(store)
    practice = StoredTable(
        store, store.adopt(Replay(original.match, 0).play_from(1, 0, id_of(store)))
    )
    practice.close()
    play_round(resume(launch(), practice.id), passive)
    assert store.summary(practice.id).practice
    assert statistics_of(store) == before


def test_resuming_plays_only_the_last_rounds_again_and_looking_back_finds_damage(store, home):
    table = played(store, draw.Rules(ante=1, bet=1), "you", "guest", "always-call", rounds=4)
    table.reseat(1, Player("Di", 3, "guest"))
    for _ in range(150):  # more than the coach remembers
        play_round(table, passive)
    table.deal()
    move(table)
    table.close()
    sql(home, "UPDATE rounds SET round = replace(round, 'stand', 'dance') WHERE number = 1")
    again = resume(store)
    assert seen(again) == seen(table)
    play_round(again, passive)
    assert statistics_of(store).of(table.setup.game).overall.rounds == 155
    with pytest.raises(Problem, match="Match 1 is damaged: round 2"):
        store.rounds(1).replay(1)


@pytest.mark.parametrize("outline", ["NULL", "'[[5, 5], false, 3]'", "'[[1], false, 3]'"])
def test_a_garbled_outline_gives_way_to_the_rounds_themselves(store, home, outline):
    table = put_away(store, DRAW, "you", "you", rounds=5)
    sql(home, f"UPDATE rounds SET outline = {outline} WHERE number = 3")
    assert seen(resume(store)) == seen(table)


def test_a_resumed_tournament_knows_who_went_out_first(store):
    rules = draw.Rules(ante=100, buy_in=300, stakes_double_every=50)
    table = played(store, rules, *["you"] * 4, rounds=0)
    while not table.match.over:
        play_round(table, passive)
    table.close()
    assert ranking(store.open_table(table.saved.id).match) == ranking(table.match)


def test_saving_a_move_takes_no_more_work_in_a_long_match(store):
    """It is counted in SQLite's instructions and Python's calls, which no other load can change."""

    def work_of_a_move():
        table.deal()
        counted = []
        with closing(sqlite3.connect(home() / "cardnight.db")) as db:
            db.set_progress_handler(lambda: counted.append("sql"), 1)
            sys.setprofile(lambda *event: counted.append("call"))
            matches.save(db, table.key, table.match.played("check"), datetime.now(UTC))
            sys.setprofile(None)
        play_round(table, passive)
        return len(counted)

    table = played(store, draw.Rules(ante=1, bet=1), "you", "you", rounds=2)
    early = work_of_a_move()
    for _ in range(60):
        play_round(table, passive)
    assert work_of_a_move() < early * 1.05


@settings(max_examples=30)
@given(any_rules, st.integers(2, 4), st.integers(0, 2**32))
def test_any_match_comes_back_from_the_database_as_it_was(tmp_path_factory, rules, seats, seed):
    rng, told = random.Random(seed), []
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDNIGHT_HOME", str(tmp_path_factory.mktemp("home")))
        store = Store(told.append)
    table = start(store, setup_of(rules, "you", *["random"] * (seats - 1), seed=seed))
    table.deal()
    for _ in range(rng.randrange(60)):
        view = view_of(table.match, 0)
        if view.over:
            break
        if rng.random() < 0.05 and not table.match.is_closed_to_newcomers:
            table.reseat(1, Player(f"新人 {view.step}", 3, "easy"))
        elif table.match.can_undo(0) and rng.random() < 0.05:
            table.undo()
        elif table.match.chips_on_offer(0):
            table.take_chips(0)
        elif view.turn is None:
            table.deal()
        else:
            table.play(view.turn, rng.choice(view_of(table.match, view.turn).round.moves))
    table.close()
    loaded, resumed = store.load(table.id), store.open_table(table.saved.id).match
    store.close()
    assert loaded.rounds == table.match.rounds
    assert resumed.rounds[-2:] == table.match.rounds[-2:]
    for field in ("first_setup", "setup", "scores", "changes", "step", "over"):
        assert getattr(loaded, field) == getattr(resumed, field) == getattr(table.match, field)
    assert ranking(loaded) == ranking(resumed) == ranking(table.match)
    assert told == []
