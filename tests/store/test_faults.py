import os
import random
import shutil
import sqlite3
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

from cardnight.store import Library, locks
from cardnight.store.settings import change_settings, load_settings
from cardnight.table import Player, Setup
from cardnight.words import Problem
from tests.store.playing import BIGTWO, DRAW, move, passive, played, seen, setup_of, sql
from tests.tables import play_round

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


def test_two_copies_cannot_play_the_same_match(library, launch):
    table, other = played(library, BIGTWO), launch()
    for action in (other.resume, other.delete):
        with pytest.raises(Problem, match="Match 1 is open in another copy"):
            action(table.id)
    table.close()
    assert seen(other.resume(table.id)) == seen(table)


def test_two_copies_cannot_spend_the_same_wallet(library, launch):
    table, other = played(library, DRAW, "normal", "you"), launch()
    with pytest.raises(Problem, match="Bo's wallet is in use in another copy"):
        other.start(setup_of(DRAW, "you", "you"))
    with pytest.raises(Problem, match="Bo's wallet is in use in another copy"):
        other.delete_profile("bo")
    assert played(launch(), DRAW).id == 2  # the refusal let go of Ann's
    play_round(table, passive)


def test_copies_that_start_and_play_at_once_lose_nothing(launch, told):
    def evening(number):
        library = launch()
        people = (Player(f"Person {number}"), Player("Fox", 1, "always-call"))
        table = library.start(Setup(DRAW, people, rounds=8))
        while not table.view(0).over:
            play_round(table, passive)
        library.close()
        return table

    with ThreadPoolExecutor(4) as pool:
        tables = list(pool.map(evening, range(4)))
    library = launch()
    for table in tables:
        assert library.load(table.id).step == table.view(0).step
        assert library.profile(table.view(0).names[0]).wallet == table.view(0).scores[0]
    assert told == []


@posix
def test_a_full_disk_warns_once_and_saving_catches_up_afterwards(library, launch, told, home):
    table = played(library, DRAW)
    with full_disk():
        play_round(table, passive)
        play_round(table, passive)
        assert change_settings(told.append, volume=5).volume == 5
    assert told == [
        f"Cannot save in {home}: the disk is full or failing. You can play on without saving."
    ]
    assert (library.saving, launch().summary(table.id).rounds) == (False, 1)
    table.deal()
    assert library.saving
    table.close()
    assert seen(launch().resume()) == seen(table)
    assert library.statistics("Ann").draw.overall.rounds == 3
    assert library.profile("Ann").wallet == library.load(table.id).scores[0]


@posix
def test_a_disk_that_is_full_from_the_first_run(launch, told):
    played(launch(), DRAW).close()  # so that nothing remains to be imported
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDNIGHT_HOME", os.environ["CARDNIGHT_HOME"] + "-new")
        with full_disk():
            assert played(launch(), DRAW, rounds=2).view(0).number == 2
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
            library = launch()
            play_round(library.resume(), passive)
            played(library, DRAW)
            change_settings(told.append, muted=True)
            with pytest.raises(Problem, match="Cannot save in"):
                library.delete(1)
        assert load_settings(told.append).muted
        assert not library.saving
        assert [summary.rounds for summary in library.history()] == [1, 2]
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


def test_a_program_that_locks_the_database_is_waited_for_once(launch, told, home, monkeypatch):
    monkeypatch.setattr(locks, "PATIENCE", 0.05)
    library = launch()
    table = played(library, BIGTWO)
    with closing(sqlite3.connect(home / "cardnight.db")) as browser:
        browser.execute("BEGIN IMMEDIATE")
        play_round(table)
    table.close()
    assert len(told) == 1
    assert "another program has locked" in told[0]
    assert library.summary(table.id).rounds == 2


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
        library = launch()
        assert library.history() == []
        played(library, DRAW)
        library.close()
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


def test_the_match_in_play_outlives_the_database(library, launch, home, told):
    table = played(library, DRAW, rounds=2)
    sql(home, "UPDATE matches SET settled = 'garbled'")
    table.deal()
    move(table)
    library.close()
    assert "set aside" in told[0]
    assert seen(launch().resume()) == seen(table)
    assert library.statistics("Ann").draw.overall.rounds == 2


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot set aside a file that is open")
def test_a_waiting_table_outlives_a_database_set_aside_by_another_copy(library, launch, home):
    table = played(library, BIGTWO)
    sql(home, "UPDATE profiles SET wallet = 'garbled'")
    assert launch().profiles() == []
    table.close()
    assert seen(launch().resume()) == seen(table)


def test_one_damaged_match_spares_the_rest_and_frees_its_wallet(library, home, told):
    played(library, BIGTWO)
    wallet = played(library, DRAW).view(0).scores[0]
    library.close()
    sql(home, "UPDATE rounds SET round = replace(round, 'stand', 'dance') WHERE match = 2")
    with pytest.raises(Problem, match=r'Match 2 is damaged: round 1, move \d \("dance"\)'):
        library.resume()
    assert library.start(setup_of(DRAW)).view(0).scores[0] == wallet
    assert "Match 2 is damaged" in told[0]
    assert library.resume().id == 1


def test_stray_bytes_in_the_database_never_raise_more_than_a_problem(library, home, told):
    for rules in (BIGTWO, DRAW):
        played(library, rules).deal()
    library.close()
    path, rng = home / "cardnight.db", random.Random(1)
    sound = path.read_bytes()
    used = [place for place, byte in enumerate(sound) if byte]
    for _ in range(int(os.environ.get("FUZZ_RUNS", 1500)) // 30):
        data = bytearray(sound)
        for place in rng.sample(used, rng.choice([1, 3, 10])):
            data[place] = rng.randrange(256)
        path.write_bytes(data)
        with closing(Library(told.append)) as library:
            for use in (
                Library.history,
                Library.profiles,
                lambda it: it.statistics("Ann"),
                lambda it: move(it.resume(1)),
                lambda it: it.start(setup_of(DRAW)).deal(),
                lambda it: it.delete_profile("Ann"),
            ):
                with suppress(Problem):
                    use(library)
    assert any("set aside" in sentence for sentence in told)


def test_a_newer_database_is_refused_untouched(library, launch, home, told):
    played(library, DRAW)
    library.close()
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


def test_a_database_upgraded_by_a_newer_copy_is_no_longer_written(library, home, told):
    table = played(library, DRAW)
    sql(home, "PRAGMA user_version = 99")
    play_round(table, passive)
    assert "is from a newer Card Night" in told[0]
    sql(home, "PRAGMA user_version = 1")
    assert library.summary(table.id).rounds == 1
