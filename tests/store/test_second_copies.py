from concurrent.futures import ThreadPoolExecutor

import pytest

from cardnight.store import schema
from cardnight.store.errors import HeldElsewhere
from cardnight.table import Player
from cardnight.words import Problem
from tests.store.playing import (
    BIGTWO,
    DRAW,
    contents,
    id_of,
    passive,
    played,
    resume,
    seen,
    setup_of,
    sql,
    start,
    wallets,
)
from tests.tables import play_round, setup_for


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
