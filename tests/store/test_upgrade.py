"""A folder that the last release with `club.json` left, in the middle of an evening."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from cardnight.cards import write_cards
from cardnight.games.bigtwo import BIGTWO as BIG_TWO
from cardnight.games.draw import DRAW as POKER
from cardnight.store import locks
from cardnight.store.errors import HeldElsewhere
from cardnight.table.ledger import standings
from cardnight.words import Problem
from tests.store.playing import (
    DRAW,
    SAMPLES,
    StoredTable,
    full_disk,
    id_of,
    install_released_club,
    passive,
    played,
    resume,
    setup_of,
    sql,
    wallets,
)
from tests.tables import play_round

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")


@pytest.fixture
def shown(home):
    return install_released_club(home)


def evenings(store):
    return [
        {
            game: {total.label: [total.payoff, total.rounds] for total in each.totals}
            for game, each in standings(store.results(evening.id)).items()
        }
        for evening in store.evenings()
    ]


def guests(store, shown):
    return {name: store.person_with_token(token) for name, token in shown["club"]["tokens"].items()}


def cards(store, opened):
    return {
        store.person(seat.person).name: write_cards(opened.match.state.view(number).hand)
        for number, seat in enumerate(opened.table.seats)
        if seat.person
    }


def check_all_is_there(store, shown):
    club = store.claim_club()
    poker, big_two, _undealt = map(store.open_table, club.tables)
    assert (club.saved.link, evenings(store)) == (shown["club"]["link"], shown["club"]["evenings"])
    assert cards(store, poker) | cards(store, big_two) == shown["club"]["cards"]
    assert all(person.name == name for name, person in guests(store, shown).items())
    assert wallets(store) == {"Ann": shown["wallet"], "Hal": 1000}


def test_the_link_the_people_both_evenings_and_the_live_hands_are_kept(shown, launch, told):
    check_all_is_there(launch(), shown)
    assert told == []


def test_tables_keep_their_options_runners_and_newcomers(shown, launch):
    store = launch()
    club, people = store.claim_club(), guests(store, shown)
    poker, big_two, undealt = map(store.open_table, club.tables)
    assert (poker.table.options.auto_deal, poker.table.starter) == (True, people["Ann"].id)
    assert big_two.table.seats[2].newcomer.person == people["dee"].id
    assert big_two.table.seats[1].person == store.me().id
    assert [seat.person for seat in undealt.table.seats] == [people["Flo"].id, None, None, None]
    assert (undealt.match.rounds, undealt.match.setup.players[0].person) == ((), people["Flo"].id)
    assert (club.saved.address, club.saved.port, len(club.people)) == (None, 47312, 7)
    play_round(StoredTable(store, poker), passive)
    assert [len(store.results(evening.id)) for evening in store.evenings()] == [3, 5]


def test_a_guest_and_a_profile_of_one_name_stay_two_people(shown, launch):
    store = launch()
    guest, profile = guests(store, shown)["Ann"].id, id_of(store, "Ann")
    assert [sorted(each.id for each in store.history(person=id)) for id in (guest, profile)] == [
        [3, 4],
        [1, 2],
    ]
    assert [store.statistics(id).of(POKER).overall.rounds for id in (guest, profile)] == [5, 3]
    assert [store.finished_lessons(id, BIG_TWO) for id in (guest, profile)] == [set(), {"passing"}]
    assert store.last_setup(store.me(), POKER).players[0].person == profile


def test_guests_have_their_own_rounds_and_reviews_and_a_removed_one_has_no_way_in(shown, launch):
    store = launch()
    people = guests(store, shown)
    assert store.rounds_of(people["Bo"].id, 3) == {0: 1, 1: 1, 2: 1}
    due = store.unreviewed(people["Bo"].id, POKER)
    assert [(each.index, each.seat) for each in due if each.match == 3] == [(2, 1), (1, 1), (0, 1)]
    assert store.person_with_token(shown["club"]["removed"]["Dee"]) is None
    assert store.history(person=people["dee"].id) == []


def test_a_single_hosted_table_becomes_a_club_of_one(shown, launch):
    store, single = launch(), shown["single"]
    opened = store.resume(store.match_to_resume())
    club = store.claim_club(opened.table.club)
    assert (club.saved.single, club.saved.link, club.saved.port) == (True, single["link"], 47311)
    assert club.people == [store.person_with_token(single["tokens"]["Gus"])]
    assert cards(store, opened)["Gus"] == single["cards"]["Gus"]
    assert len(store.results(table=opened.table.id)) == 1
    assert store.statistics(id_of(store)).of(BIG_TWO).overall.rounds == 1


def test_results_are_kept_for_matches_that_were_deleted(shown, launch, home):
    sql(home, "PRAGMA foreign_keys = ON; DELETE FROM matches WHERE id IN (3, 5)")
    check_all_is_there(launch(), shown)


def test_a_damaged_match_spares_the_rest_of_the_club(shown, launch, home):
    sql(home, "UPDATE rounds SET round = '{' WHERE match IN (1, 3)")
    sql(home, "UPDATE matches SET played = 1e300, players = 7, hosting = 'x' WHERE id = 5")
    store = launch()
    check_all_is_there(store, shown)
    with pytest.raises(Problem, match="Match 3 is damaged"):
        store.load(3)


def test_the_club_is_kept_when_its_database_is_damaged(shown, launch, home):
    (home / "cardnight.db").write_bytes(b"garbled")
    store = launch()
    club = store.claim_club()
    assert (club.saved.link, len(club.people), len(club.tables)) == (shown["club"]["link"], 7, 1)
    assert evenings(store) == shown["club"]["evenings"][1:]


def test_the_first_club_file(home, launch):
    home.mkdir()
    shutil.copy(SAMPLES / "club-1.json", home / "club.json")
    store = launch()
    club = store.claim_club()
    assert [person.name for person in club.people] == ["Ann", "Bo"]
    assert [store.open_table(id).match.setup.game for id in club.tables] == [BIG_TWO]
    assert evenings(store) == [{"draw": {"Fox": [60, 1], "Ann": [-30, 1], "Bo": [-30, 1]}}]


def test_the_old_database_is_copied_first_and_the_club_file_is_read_once(shown, launch, home):
    launch().close()
    with closing(sqlite3.connect(home / "cardnight-before-3.db")) as copy:
        assert copy.execute("PRAGMA user_version").fetchone() == (2,)
        assert copy.execute("SELECT count(*) FROM matches").fetchone() == (6,)
    (home / "club-before-3.json").rename(home / "club.json")
    check_all_is_there(launch(), shown)
    assert not (home / "club.json").exists()


@pytest.mark.parametrize("text", ['{"version": 1, "keys": 7}', "", "\x00\xff"])
def test_a_damaged_club_file_is_set_aside_and_the_matches_are_kept(shown, launch, home, told, text):
    (home / "club.json").write_text(text)
    store = launch()
    club = store.claim_club()
    assert (club.people, club.tables, store.count(), len(told)) == ([], [], 6, 1)
    assert club.saved.link != shown["club"]["link"]
    assert [file.read_text() for file in home.glob("club-damaged-*.json")] == [text]
    assert store.latest_unfinished().id == shown["single"]["match"]


@pytest.mark.parametrize("lock", ["club", "match-" + "0" * 32])
def test_nothing_is_upgraded_under_an_earlier_release_that_is_playing(
    shown, launch, home, told, lock
):
    before, theirs = (home / "cardnight.db").read_bytes(), locks.take(home, lock)
    store = launch()
    for action in (store.claim_club, lambda: resume(store), lambda: store.begin(setup_of(DRAW))):
        with pytest.raises(HeldElsewhere, match="An earlier version"):
            action()
    assert (store.count(), len(told)) == (6, 1)
    assert (home / "cardnight.db").read_bytes() == before
    theirs.release()
    check_all_is_there(store, shown)


@posix
def test_an_evening_played_on_a_full_disk_joins_the_upgraded_club(shown, launch):
    with full_disk():
        store = launch()
        play_round(
            table := StoredTable(store, store.open_table(store.claim_club().tables[0])), passive
        )
        before = evenings(store)
    store.close()
    later = launch()
    assert evenings(later) == before != shown["club"]["evenings"]
    assert later.load(4).step == table.match.step


KILLED_AT = """
import os, sys
from cardnight.store import Store, released, upgrade

def count(frame, event, argument):
    global left
    if event == "c_call" and argument.__name__ in ("execute", "backup", "replace", "chmod"):
        left -= 1
        if not left:
            os._exit(1)

left = start = int(sys.argv[1])
sys.setprofile(count)
Store(print).close()
sys.setprofile(None)
print(start - left)
"""


@pytest.mark.slow
def test_a_kill_at_any_point_of_the_upgrade_loses_nothing(launch, tmp_path, monkeypatch, told):
    def run(step):
        monkeypatch.setenv("CARDNIGHT_HOME", str(folder := tmp_path / str(step)))
        shown = install_released_club(folder)
        done = subprocess.run(
            [sys.executable, "-c", KILLED_AT, str(step)], capture_output=True, check=False
        )
        with closing(launch()) as store:
            check_all_is_there(store, shown)
        assert (folder / "cardnight-before-3.db").exists()
        return done

    steps = int(run(-1).stdout)
    for step in range(steps, 0, -steps // (int(os.environ.get("FUZZ_RUNS", 1500)) // 250)):
        assert run(step).returncode == 1
    assert told == []


@posix
@pytest.mark.parametrize("released", [True, False])
def test_only_the_owner_can_read_what_holds_a_token(home, launch, released):
    home.mkdir(0o755)
    if released:
        install_released_club(home)
        for file in home.iterdir():
            file.chmod(0o644)
    played(launch(), DRAW)
    private = [file for file in home.iterdir() if file.name not in ("locks", "settings.json")]
    assert len(private) == (5 if released else 3)
    assert [file.name for file in private if file.stat().st_mode & 0o077] == []
