import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from datetime import UTC, datetime

import pytest

from cardnight.games.draw import DRAW as POKER
from cardnight.store import Store
from cardnight.store.history import Attempt
from cardnight.table.view import view_of
from cardnight.words import Problem
from tests.store.playing import (
    BIGTWO,
    DRAW,
    id_of,
    move,
    played,
    put_away,
    resume,
    seen,
    setup_of,
    sql,
    start,
    table_of_match,
    wallets,
)
from tests.tables import play_round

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
