import os
import shutil
import sqlite3
import tempfile
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

import pytest

from cardnight.games.draw import DRAW as POKER
from cardnight.store.errors import HeldElsewhere
from cardnight.store.settings import change_settings, load_settings
from cardnight.store.sqlite_file import uri_of
from cardnight.words import Problem
from tests.store.playing import (
    BIGTWO,
    DRAW,
    contents,
    full_disk,
    id_of,
    passive,
    played,
    resume,
    seen,
    statistics_of,
    wallets,
)
from tests.tables import play_round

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


def test_a_windows_network_path_is_given_to_sqlite_without_an_authority(tmp_path):
    assert uri_of(PureWindowsPath(r"\\server\a share\x.db")) == "file:////server/a%20share/x.db"
    if os.name == "posix":  # where a path may also begin with two slashes
        sqlite3.connect(uri_of(PureWindowsPath(f"/{tmp_path}/x.db")), uri=True).close()
        assert (tmp_path / "x.db").exists()
