import os
import random
import shutil
import sqlite3
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

from cardnight.games.draw import DRAW as POKER
from cardnight.store import Store, locks, schema
from cardnight.store.settings import change_settings, load_settings
from cardnight.table import Player
from cardnight.table.view import view_of
from cardnight.words import Problem
from tests.store.playing import BIGTWO, DRAW, move, passive, played, seen, setup_of, sql
from tests.tables import play_round, setup_for

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")
NOBODY = 65534


@contextmanager
def full_disk():
    """The system refuses every write to a file."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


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
        with pytest.raises(Problem, match="Match 1 is open in another copy"):
            action(table.id)
    table.close()
    assert seen(other.resume(table.id)) == seen(table)


def test_two_copies_cannot_spend_the_same_wallet(store, launch):
    table, other = played(store, DRAW, "normal", "you"), launch()
    with pytest.raises(Problem, match="Bo's wallet is in use in another copy"):
        other.start(setup_of(DRAW, "you", "you"))
    with pytest.raises(Problem, match="Bo's wallet is in use in another copy"):
        other.delete_profile("bo")
    assert played(launch(), DRAW).id == 2  # the refusal let go of Ann's
    play_round(table, passive)


def test_copies_that_start_and_play_at_once_lose_nothing(launch, told):
    def evening(number):
        store = launch()
        people = (Player(f"Person {number}"), Player("Fox", 1, "always-call"))
        table = store.start(setup_for(DRAW, people, rounds=8))
        while not table.match.over:
            play_round(table, passive)
        store.close()
        return table

    with ThreadPoolExecutor(4) as pool:
        tables = list(pool.map(evening, range(4)))
    store = launch()
    for table in tables:
        assert store.load(table.id).step == table.match.step
        assert store.profile(view_of(table.match, 0).names[0]).wallet == table.match.scores[0]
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
    assert (store.saving, launch().summary(table.id).rounds) == (False, 1)
    table.deal()
    assert store.saving
    table.close()
    assert seen(launch().resume()) == seen(table)
    assert store.statistics("Ann").of(POKER).overall.rounds == 3
    assert store.profile("Ann").wallet == store.load(table.id).scores[0]


@posix
def test_a_disk_that_is_full_from_the_first_run(launch, told):
    played(launch(), DRAW).close()  # so that nothing remains to be imported
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDNIGHT_HOME", os.environ["CARDNIGHT_HOME"] + "-new")
        with full_disk():
            assert view_of(played(launch(), DRAW, rounds=2).match, 0).number == 2
        assert played(launch(), DRAW).id == 1
    assert len(told) == 1
    assert "the disk is full" in told[0]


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
            play_round(store.resume(), passive)
            played(store, DRAW)
            change_settings(told.append, muted=True)
            with pytest.raises(Problem, match="Cannot save in"):
                store.delete(1)
        assert load_settings(told.append).muted
        assert not store.saving
        assert [summary.rounds for summary in store.history()] == [1, 2]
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


@contextmanager
def locked(home):
    with closing(sqlite3.connect(home / "cardnight.db")) as browser:
        browser.execute("BEGIN IMMEDIATE")
        yield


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
        tables += [played(store, DRAW, seed=seed) for seed in range(tables_under_the_lock)]
    wallet = 1000 + sum(table.match.standings[0] for table in tables)
    assert wallet != 1000 + tables[0].match.rounds[0].payoffs[0]
    assert store.start(setup_of(DRAW)).match.scores[0] == wallet
    store.close()
    assert launch().statistics("Ann").of(POKER).overall.rounds == 3 + tables_under_the_lock
    assert launch().profile("Ann").wallet == wallet


def test_a_match_resumed_under_the_lock_goes_on_from_where_it_really_is(launch, home):
    store = launch()
    table = played(store, BIGTWO)
    with locked(home):
        play_round(table)
        table.close()
        again = store.resume(table.id)
        assert again.match.step == table.match.step
    store.close()
    assert launch().summary(table.id).rounds == 2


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


def test_the_match_in_play_outlives_the_database(store, launch, home, told):
    table = played(store, DRAW, rounds=2)
    sql(home, "UPDATE matches SET settled = 'garbled'")
    table.deal()
    move(table)
    store.close()
    assert "set aside" in told[0]
    assert seen(launch().resume()) == seen(table)
    assert store.statistics("Ann").of(POKER).overall.rounds == 2


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot set aside a file that is open")
def test_a_waiting_table_outlives_a_database_set_aside_by_another_copy(store, launch, home):
    table = played(store, BIGTWO)
    sql(home, "UPDATE profiles SET wallet = 'garbled'")
    assert launch().profiles() == []
    table.close()
    assert seen(launch().resume()) == seen(table)


def test_one_damaged_match_spares_the_rest_and_frees_its_wallet(store, home, told):
    played(store, BIGTWO)
    wallet = view_of(played(store, DRAW).match, 0).scores[0]
    store.close()
    sql(home, "UPDATE rounds SET round = replace(round, 'stand', 'dance') WHERE match = 2")
    with pytest.raises(Problem, match=r'Match 2 is damaged: round 1, move \d \("dance"\)'):
        store.resume()
    assert view_of(store.start(setup_of(DRAW)).match, 0).scores[0] == wallet
    assert "Match 2 is damaged" in told[0]
    assert store.resume().id == 1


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
            for use in (
                Store.history,
                Store.profiles,
                lambda it: it.statistics("Ann"),
                lambda it: move(it.resume(1)),
                lambda it: it.start(setup_of(DRAW)).deal(),
                lambda it: it.delete_profile("Ann"),
            ):
                with suppress(Problem):
                    use(store)
    assert any("set aside" in sentence for sentence in told)


def test_a_newer_database_is_refused_untouched(store, launch, home, told):
    played(store, DRAW)
    store.close()
    sql(home, "PRAGMA user_version = 99")
    before, older = contents(home), launch()
    for action in (older.check_readable, older.resume, lambda: older.statistics("Ann")):
        with pytest.raises(Problem, match="is from a newer Card Night"):
            action()
    played(older, DRAW).close()
    play_round(older.resume(), passive)
    older.close()
    assert len(told) == 1
    assert contents(home) == before


def test_a_database_upgraded_by_a_newer_copy_is_no_longer_written(store, home, told):
    table = played(store, DRAW)
    sql(home, "PRAGMA user_version = 99")
    play_round(table, passive)
    assert "is from a newer Card Night" in told[0]
    sql(home, f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
    assert store.summary(table.id).rounds == 1
