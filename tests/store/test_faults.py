import os
import random
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path, PureWindowsPath

import pytest

from cardnight.games.draw import DRAW as POKER
from cardnight.store import Store, locks, schema
from cardnight.store.errors import HeldElsewhere
from cardnight.store.history import Attempt
from cardnight.store.settings import change_settings, load_settings
from cardnight.store.sqlite_file import uri_of
from cardnight.table import Player
from cardnight.table.view import view_of
from cardnight.words import Problem
from tests.store.playing import (
    BIGTWO,
    DRAW,
    full_disk,
    id_of,
    locked,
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
    table_of_match,
    wallets,
)
from tests.tables import play_round, setup_for

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")
NOBODY = 65534


@contextmanager
def read_only(folder):
    paths, as_root = [folder, *folder.rglob("*")], os.geteuid() == 0
    for path in paths:
        path.chmod(0o555)
    if as_root:  # who may write anywhere
        os.seteuid(NOBODY)
    try:
        yield
    finally:
        if as_root:
            os.seteuid(0)
        for path in paths:
            path.chmod(0o755)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_two_copies_cannot_play_the_same_match(store, launch):
    table, other = played(store, BIGTWO), launch()
    for action in (other.resume, other.delete):
        with pytest.raises(HeldElsewhere, match="Match 1 is open in another copy"):
            action(table.id)
    table.close()
    assert seen(resume(other, table.id)) == seen(table)


def test_two_copies_cannot_spend_the_same_wallet(store, launch):
    table, other = played(store, DRAW, "normal", "you"), launch()
    with pytest.raises(Problem, match="Bo's wallet is in use in another copy"):
        start(other, setup_of(DRAW, "you", "you"))
    with pytest.raises(Problem, match="Bo's wallet is in use in another copy"):
        other.delete_person(id_of(other, "bo"))
    assert played(launch(), DRAW).id == 2  # the refusal let go of Ann's
    play_round(table, passive)


def test_copies_that_start_and_play_at_once_lose_nothing(launch, told):
    def evening(number):
        store = launch()
        people = (Player(f"Person {number}"), Player("Fox", 1, "always-call"))
        table = start(store, setup_for(DRAW, people, rounds=8))
        while not table.match.over:
            play_round(table, passive)
        store.close()
        return table

    with ThreadPoolExecutor(4) as pool:
        tables = list(pool.map(evening, range(4)))
    store = launch()
    for table in tables:
        assert store.load(table.id).step == table.match.step
        assert wallets(store)[table.setup.players[0].name] == table.match.scores[0]
    assert told == []


@posix
def test_a_full_disk_warns_once_and_saving_catches_up_afterwards(store, launch, told, home):
    table = played(store, DRAW)
    with full_disk():
        play_round(table, passive)
        play_round(table, passive)
        assert change_settings(told.append, volume=5).volume == 5
    assert told == [
        f"Cannot save in {home}: the disk is full or failing. You can play on without saving."
    ]
    assert (store.behind, launch().summary(table.id).rounds) == (True, 1)
    table.deal()
    assert not store.behind
    table.close()
    assert seen(resume(launch())) == seen(table)
    assert statistics_of(store).of(POKER).overall.rounds == 3
    assert wallets(store)["Ann"] == store.load(table.id).scores[0]


@posix
@pytest.mark.parametrize("first_run", [True, False])
def test_all_is_saved_after_a_disk_that_was_full_at_launch(
    launch, told, home, monkeypatch, first_run
):
    earlier = launch()
    played(earlier, DRAW)
    earlier.close()
    if first_run:
        monkeypatch.setenv("CARDNIGHT_HOME", f"{home}-new")
    with full_disk():
        store = launch()
        table = played(store, DRAW, rounds=2)
        store.finish_lesson(store.me(), POKER, "betting")
        before = statistics_of(store).games, store.history()
        assert store.behind
    store.catch_up()
    later = launch()
    assert (store.behind, (statistics_of(later).games, later.history())) == (False, before)
    assert wallets(later) == {"Ann": table.match.scores[0]}
    assert later.finished_lessons(id_of(later), POKER) == {"betting"}
    assert len(told) == 1
    assert "the disk is full" in told[0]


def test_all_is_saved_once_the_folder_can_be_made(launch, home):
    home.write_text("in the way")
    store = launch()
    table = played(store, BIGTWO)
    home.unlink()
    store.catch_up()
    assert launch().summary(table.id).rounds == 1
    with pytest.raises(HeldElsewhere):
        resume(launch(), table.id)


@posix
def test_a_read_only_folder_warns_once_and_what_it_holds_can_be_played(launch, told, monkeypatch):
    with tempfile.TemporaryDirectory() as name:  # which, unlike `tmp_path`, anybody can reach
        monkeypatch.setenv("CARDNIGHT_HOME", name)
        first = launch()
        played(first, DRAW)
        first.close()
        before = contents(Path(name))
        with read_only(Path(name)):
            store = launch()
            table = resume(store)
            play_round(table, passive)
            table.close()
            played(store, DRAW)
            change_settings(told.append, muted=True)
            with pytest.raises(Problem, match="Cannot save in"):
                store.delete(1)
            assert load_settings(told.append).muted
            assert store.behind
            assert [summary.rounds for summary in store.history()] == [1, 2]
            store.close()
        assert contents(Path(name)) == before
    assert told == [f"Cannot save in {name}: permission is denied. You can play on without saving."]


@posix
def test_a_read_only_backup_with_a_log_but_no_index_holds_its_matches(launch, home, monkeypatch):
    played(launch(), DRAW)
    with tempfile.TemporaryDirectory() as name:
        for part in ("cardnight.db", "cardnight.db-wal"):
            shutil.copy(home / part, name)
        monkeypatch.setenv("CARDNIGHT_HOME", name)
        with read_only(Path(name)):
            assert [summary.rounds for summary in launch().history()] == [1]


def test_a_file_where_the_folder_should_be(launch, told, home):
    home.write_text("mine")
    played(launch(), BIGTWO)
    assert (len(told), home.read_text()) == (1, "mine")
    assert "a file stands where a folder should" in told[0]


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


@pytest.mark.parametrize("value", ["-7", "9223372036854775807", "1e300", "'text'", "x'ff'"])
def test_one_value_out_of_range_never_costs_the_history(store, launch, home, told, value):
    for rules in (BIGTWO, DRAW):
        put_away(store, rules, "you", "you")
        store.add_attempt(store.me(), POKER, Attempt("1", datetime.now(UTC), True))
    store.claim_club()
    store.close()
    path = home / "cardnight.db"
    sound = path.read_bytes()
    with closing(sqlite3.connect(path)) as db:
        query = """SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c
            WHERE m.name IN ('people', 'matches', 'seats', 'tallies', 'wallets', 'attempts',
            'results', 'tables', 'clubs', 'host') AND NOT c.pk"""
        columns = db.execute(query).fetchall()
    for table, column in random.Random(value).sample(
        columns, min(int(os.environ.get("FUZZ_RUNS", 1500)) // 150, len(columns))
    ):
        path.write_bytes(sound)
        sql(home, f'UPDATE OR IGNORE {table} SET "{column}" = {value}')
        with closing(launch()) as store:
            for use in USES:
                with suppress(Problem):
                    use(store)
    assert not list(home.glob("*damaged*"))


def test_a_wallet_out_of_range_is_refused_by_name_and_the_rest_plays_on(store, home):
    put_away(store, DRAW, "you", "you")
    sql(home, "UPDATE people SET wallet = -5 WHERE name = 'Bo'")
    with pytest.raises(Problem, match="Bo's wallet is damaged"):
        start(store, setup_of(DRAW, "you", "you"))
    played(store, DRAW)
    store.delete_person(id_of(store, "Bo"))
    assert (store.count(), list(wallets(store))) == (2, ["Ann"])


def test_a_windows_network_path_is_given_to_sqlite_without_an_authority(tmp_path):
    assert uri_of(PureWindowsPath(r"\\server\a share\x.db")) == "file:////server/a%20share/x.db"
    if os.name == "posix":  # where a path may also begin with two slashes
        sqlite3.connect(uri_of(PureWindowsPath(f"/{tmp_path}/x.db")), uri=True).close()
        assert (tmp_path / "x.db").exists()


USES = (
    Store.history,
    Store.me,
    Store.claim_club,
    lambda it: Store.statistics(it, it.me().id),
    lambda it: it.attempts(it.me().id, POKER),
    lambda it: it.results(table=table_of_match(it, 1)),
    lambda it: play_round(resume(it, 1)),
    lambda it: start(it, setup_of(DRAW)).deal(),
    lambda it: it.delete_person(it.me().id),
)
DAMAGE = {
    "a few letters": lambda data: b"hello",
    "noise": lambda data: random.Random(1).randbytes(len(data)),
    "cut short": lambda data: data[: len(data) // 2],
    "zeros after the first page": lambda data: data[:4096].ljust(len(data), b"\0"),
    "a garbled column name": lambda data: data.replace(b"standings TEXT", b"standinqs TEXT"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_set_aside_each_time_and_never_overwritten(
    launch, told, home, damage
):
    path, damaged = home / "cardnight.db", []
    for _ in range(2):
        store = launch()
        assert store.history() == []
        played(store, DRAW)
        store.close()
        damaged.append(DAMAGE[damage](path.read_bytes()))
        path.write_bytes(damaged[-1])
    assert launch().history() == []
    aside = list(home.glob("cardnight-damaged-*.db"))
    assert sorted(file.read_bytes() for file in aside) == sorted(damaged)
    assert len(told) == 2
    assert all(any(str(file) in sentence for sentence in told) for file in aside)


def test_another_programs_database_is_set_aside(launch, home):
    home.mkdir()
    sql(home, "CREATE TABLE recipes (name)")
    theirs = (home / "cardnight.db").read_bytes()
    played(launch(), DRAW)
    assert [file.read_bytes() for file in home.glob("*damaged*")] == [theirs]


def corrupt(home):
    """Zero the first page of the matches, under whichever copies have the file open."""
    with closing(sqlite3.connect(home / "cardnight.db")) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'matches'").fetchone()
    # Closing the file in this process would drop SQLite's locks on it.
    code = f"f = open('cardnight.db', 'r+b'); f.seek({(page - 1) * 4096}); f.write(bytes(4096))"
    subprocess.run([sys.executable, "-c", code], cwd=home, check=True)
    sql(home, "UPDATE host SET person = 7")  # so that they read it again


def test_the_match_in_play_outlives_the_database(store, launch, home, told):
    put_away(store, DRAW, rounds=4)
    table = resume(store)
    corrupt(home)
    table.deal()
    move(table)
    store.close()
    assert "set aside" in told[0]
    assert seen(resume(launch())) == seen(table)
    assert (launch().load(1).step, wallets(launch())) == (
        table.match.step,
        {"Ann": table.match.scores[0]},
    )


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot set aside a file that is open")
def test_a_table_outlives_a_database_set_aside_by_another_copy(store, launch, home):
    table = played(store, BIGTWO)
    corrupt(home)
    assert launch().history() == []
    table.deal()
    table.close()
    assert seen(resume(launch())) == seen(table)


def test_one_damaged_match_spares_the_rest_and_frees_its_wallet(store, home, told):
    put_away(store, BIGTWO)
    wallet = put_away(store, DRAW).match.scores[0]
    sql(home, "UPDATE rounds SET round = replace(round, 'stand', 'dance') WHERE match = 2")
    with pytest.raises(Problem, match=r'Match 2 is damaged: round 1, move \d \("dance"\)'):
        resume(store)
    assert view_of(start(store, setup_of(DRAW)).match, 0).scores[0] == wallet
    assert "Match 2 is damaged" in told[0]
    assert resume(store).id == 1


@pytest.mark.slow
def test_stray_bytes_in_the_database_never_raise_more_than_a_problem(store, home, told):
    for rules in (BIGTWO, DRAW):
        played(store, rules).deal()
    store.close()
    path, rng = home / "cardnight.db", random.Random(1)
    sound = path.read_bytes()
    used = [place for place, byte in enumerate(sound) if byte]
    for _ in range(int(os.environ.get("FUZZ_RUNS", 1500)) // 30):
        data = bytearray(sound)
        for place in rng.sample(used, rng.choice([1, 3, 10])):
            data[place] = rng.randrange(256)
        path.write_bytes(data)
        with closing(Store(told.append)) as store:
            for use in USES:
                with suppress(Problem):
                    use(store)
    assert any("set aside" in sentence for sentence in told)


def test_a_newer_database_is_refused_untouched(store, launch, home, told):
    played(store, DRAW)
    store.close()
    sql(home, "PRAGMA user_version = 99")
    before, older = contents(home), launch()
    for action in (
        older.check_readable,
        lambda: resume(older),
        older.claim_club,
        lambda: older.statistics(1),
    ):
        with pytest.raises(Problem, match="is from a newer Card Night"):
            action()
    played(older, DRAW).close()
    play_round(resume(older), passive)
    older.close()
    assert len(told) == 1
    assert contents(home) == before


def test_a_database_upgraded_by_a_newer_copy_is_no_longer_written(store, launch, home, told):
    table = played(store, DRAW)
    sql(home, "PRAGMA user_version = 99")
    play_round(table, passive)
    assert "is from a newer Card Night" in told[0]
    sql(home, f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
    assert launch().summary(table.id).rounds == 1
