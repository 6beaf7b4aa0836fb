import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardnight.games.draw import DRAW as POKER
from cardnight.store import locks
from cardnight.store.errors import HeldElsewhere
from cardnight.words import Problem
from tests.store.playing import (
    BIGTWO,
    DRAW,
    locked,
    passive,
    played,
    put_away,
    resume,
    seen,
    setup_of,
    start,
    statistics_of,
    wallets,
)
from tests.tables import play_round


def test_a_lock_that_passes_is_made_up_for_without_a_word(store, told, home, monkeypatch):
    monkeypatch.setattr(locks, "PATIENCE", 600)
    table = played(store, BIGTWO)
    with locked(home):
        play_round(table)
    table.close()
    assert (told, store.summary(table.id).rounds) == ([], 2)


def test_a_lock_that_lasts_is_told_of_once(store, told, home, monkeypatch):
    monkeypatch.setattr(locks, "PATIENCE", 0)
    table = played(store, BIGTWO)
    with locked(home):
        play_round(table)
    assert len(told) == 1
    assert "another program has locked" in told[0]


@pytest.mark.parametrize("leaving", [True, False], ids=["left for good", "put away"])
@pytest.mark.parametrize("tables_under_the_lock", [0, 1, 2])
def test_hands_played_under_a_lock_reach_the_wallet(launch, home, leaving, tables_under_the_lock):
    store = launch()
    tables = [played(store, DRAW)]
    with locked(home):
        play_round(tables[0], passive)
        play_round(tables[0], passive)
        if leaving:
            tables[0].leave()
        tables[0].close()
        tables += [put_away(store, DRAW, seed=seed) for seed in range(tables_under_the_lock)]
    wallet = 1000 + sum(table.match.standings[0] for table in tables)
    assert wallet != 1000 + tables[0].match.rounds[0].payoffs[0]
    assert start(store, setup_of(DRAW)).match.scores[0] == wallet
    store.close()
    assert statistics_of(launch()).of(POKER).overall.rounds == 3 + tables_under_the_lock
    assert wallets(launch())["Ann"] == wallet


def test_a_match_resumed_under_the_lock_goes_on_from_where_it_really_is(launch, home):
    store = launch()
    table = played(store, BIGTWO)
    with locked(home):
        play_round(table)
        table.close()
        again = resume(store, table.id)
        assert again.match.step == table.match.step
    store.close()
    assert launch().summary(table.id).rounds == 2


def test_a_match_left_under_the_lock_is_kept_from_other_copies_until_it_is_saved(launch, home):
    store, other = launch(), launch()
    table = played(store, BIGTWO)
    with locked(home):
        play_round(table)
        table.close()
    with pytest.raises(HeldElsewhere):
        resume(other, 1)
    store.catch_up()
    assert seen(resume(other, 1)) == seen(table)


def test_a_match_begun_under_the_lock_takes_the_next_free_number(launch, home):
    store, other = launch(), launch()
    with locked(home):
        table = played(store, BIGTWO)
        assert [summary.id for summary in store.history()] == [table.id] == [1]
    played(other, DRAW, "normal", "you")
    store.catch_up()
    assert (table.id, other.load(2).rounds) == (2, table.match.rounds)


def test_a_long_read_does_not_hold_up_a_move(store, launch, monkeypatch):
    table, reading, saved = played(store, DRAW), threading.Event(), threading.Event()

    def slowly(db, person):
        reading.set()
        assert saved.wait(60)
        return ()

    monkeypatch.setattr("cardnight.store.statistics.wallet_history", slowly)
    with ThreadPoolExecutor(1) as pool:
        read = pool.submit(statistics_of, store)
        assert reading.wait(60)
        play_round(table, passive)
        assert launch().summary(1).rounds == 2
        saved.set()
        assert read.result().of(POKER).overall.rounds == 1


def test_a_closed_store_is_never_opened_again(store, launch):
    table = played(store, BIGTWO)
    store.close()
    play_round(table)
    with pytest.raises(Problem, match="is closing"):
        store.history()
    assert launch().summary(1).rounds == 1
