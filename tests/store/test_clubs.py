import os
from datetime import UTC, date, datetime

import pytest
from msgspec.structs import replace

from cardnight import draw
from cardnight.games.bigtwo import BIGTWO as BIG_TWO
from cardnight.games.draw import DRAW as POKER
from cardnight.scene.settings import Settings
from cardnight.store import learning, playing
from cardnight.store.clubs import Changes, NewEvening, SavedSeat, SavedTable, TableOptions
from cardnight.store.errors import HeldElsewhere
from cardnight.store.history import Attempt, FirstTry
from cardnight.store.rows import decoded
from cardnight.table import GUEST, Person, Player
from cardnight.table.judgements import JUDGE, RoundReview
from cardnight.table.ledger import standings
from cardnight.table.people import new_id
from cardnight.words import Problem
from tests.store.playing import (
    BIGTWO,
    DRAW,
    StoredTable,
    full_disk,
    locked,
    move,
    passive,
    played,
    put_away,
    seen,
    sql,
    start,
    wallets,
)
from tests.tables import play_round, setup_for

ANN, BO, CY = (Person(100 + n, name, n) for n, name in enumerate(["Ann", "Bo", "Cy"]))
FOX = Player("Fox", 0, "always-call")
BUY_IN = draw.Rules(buy_in=1000)
LAST_WEEK, TONIGHT = 1, 2


@pytest.fixture
def club(store):
    saved = replace(store.claim_club().saved, members=(BO.id, ANN.id, CY.id), evening=LAST_WEEK)
    first = [NewEvening(LAST_WEEK, saved.id, 1000)]
    store.save(Changes(clubs=[saved], evenings=first, people=[ANN, BO, CY], tokens={"t": ANN.id}))
    return saved


def club_table(store, club, *people, rules=BUY_IN, **more):
    seated = tuple(person.as_player(GUEST) for person in people or (ANN, BO))
    seats = tuple(SavedSeat(player.person) for player in seated)
    saved = SavedTable(new_id(), club.id, TableOptions(clock=30), ANN.id, seats)
    return StoredTable(
        store, store.begin(setup_for(rules, seated, seed=1, **more)), saved, club.evening
    )


def next_evening(store, club, table):
    table.evening, tonight = TONIGHT, [NewEvening(TONIGHT, club.id, 2000)]
    store.save(Changes(clubs=[replace(club, evening=TONIGHT)], evenings=tonight))


def totals(store, evening):
    found = standings(store.results(evening))["draw"].totals
    return {total.label: (total.payoff, total.rounds) for total in found}


def alone(person, rules=DRAW):
    return setup_for(rules, (person.as_player(), FOX), seed=1)


def test_the_club_its_people_and_its_tables_come_back(store, launch, club):
    playing, undealt, ended = (club_table(store, club) for _ in range(3))
    playing.deal()
    store.save(Changes(ended_tables=[ended.saved.id]))
    store.close()
    later = launch()
    played(later, BIGTWO)  # which sweeps up what was never dealt
    again = later.claim_club()
    assert (again.saved, again.people) == (club, [BO, ANN, CY])
    assert again.tables == [playing.saved.id, undealt.saved.id]
    first, second = map(later.open_table, again.tables)
    assert (first.table, seen(first), second.match) == (playing.saved, seen(playing), undealt.match)


def test_one_copy_hosts_the_club_and_a_held_match_is_told_from_one_that_is_gone(
    store, launch, club
):
    table, other = club_table(store, club), launch()
    table.deal()
    with pytest.raises(HeldElsewhere, match="hosting the club"):
        other.claim_club()
    store.release_club(club.id)
    assert other.claim_club().tables == [table.saved.id]
    with pytest.raises(HeldElsewhere):
        other.open_table(table.saved.id)
    table.close()
    other.release(other.open_table(table.saved.id).key)
    store.delete(table.id)
    with pytest.raises(Problem, match="has been deleted") as gone:
        other.open_table(table.saved.id)
    assert not isinstance(gone.value, HeldElsewhere)
    assert other.claim_club().tables == []


def test_a_round_belongs_to_the_evening_in_which_it_was_dealt(store, club):
    table = club_table(store, club)
    table.deal()
    assert store.evenings() == []
    next_evening(store, club, table)
    for _ in range(3):
        play_round(table, passive)
    tonight, last_week = store.evenings()
    assert (tonight.ended, store.evenings(limit=1, offset=1)) == (None, [last_week])
    assert last_week.ended is not None
    assert [[each.index for each in store.results(n)] for n in (LAST_WEEK, TONIGHT)] == [
        [0],
        [1, 2],
    ]
    assert len(store.results(table=table.saved.id)) == 3


def test_deleting_last_weeks_match_or_a_person_changes_no_standings(store, launch, club):
    old = club_table(store, club, rounds=1)
    play_round(old, passive)
    next_evening(store, club, old)
    table = old.rematch()
    play_round(table, passive)
    before = totals(store, LAST_WEEK), totals(store, TONIGHT)
    table.close()
    for match in (old.id, table.id):
        store.delete(match)
    store.delete_person(BO.id)
    later = launch()
    assert (totals(later, LAST_WEEK), totals(later, TONIGHT)) == before
    assert later.results(LAST_WEEK)[0].match is None


def test_a_round_is_credited_to_whoever_was_dealt_it(store, club):
    table = club_table(store, club)
    play_round(table, passive)
    table.deal()
    move(table)
    table.reseat(1, CY.as_player(GUEST))
    assert not store.took_part(CY.id, table.id)
    for _ in range(2):
        play_round(table, passive)
    assert [store.rounds_of(each.id, table.id) for each in (BO, CY)] == [{0: 1, 1: 1}, {2: 1}]
    assert [store.statistics(p.id).of(POKER).overall.rounds for p in (ANN, BO, CY)] == [3, 2, 1]
    assert [rounds for _payoff, rounds in map(totals(store, LAST_WEEK).get, ("Bo", "Cy"))] == [2, 1]
    for index in (0, 1):
        review = RoundReview(index=index, seat=1, judgements=(), judge=JUDGE)
        store.keep_review(table.id, table.match, review)
    assert [len(store.reviews_of(each.id, POKER)) for each in (BO, CY)] == [2, 0]
    assert [len(store.unreviewed(each.id, POKER)) for each in (BO, CY)] == [0, 1]


def test_a_profile_at_the_club_gains_statistics_and_stakes_no_wallet(store, club):
    chips = put_away(store, DRAW).match.scores[0]
    profile = store.me()
    play_round(club_table(store, club, replace(profile, name="Ann (2)"), ANN, rules=DRAW), passive)
    assert store.statistics(profile.id).of(POKER).overall.rounds == 2
    assert (wallets(store), store.count(ANN.id)) == ({"Ann": chips}, 1)
    assert sorted(totals(store, LAST_WEEK)) == ["Ann", "Ann (2)"]


def test_the_standings_follow_a_new_name(store, club):
    play_round(club_table(store, club), passive)
    before = totals(store, LAST_WEEK)
    store.save(Changes(people=[replace(BO, name="Bob")]))
    assert totals(store, LAST_WEEK) == {"Ann": before["Ann"], "Bob": before["Bo"]}


@pytest.mark.parametrize("fault", ["locked", "full"])
def test_a_whole_match_and_its_ending_are_saved_after_a_fault(store, launch, club, home, fault):
    if fault == "full" and os.name != "posix":
        pytest.skip("needs POSIX limits")
    with locked(home) if fault == "locked" else full_disk():
        table = club_table(store, club, rounds=3)
        while not table.match.over:
            play_round(table, passive)
        store.save(Changes(ended_tables=[table.saved.id], tokens={"new": CY.id}))
        table.close()
        shown = totals(store, LAST_WEEK)
        assert (store.behind, store.person_with_token("new")) == (True, CY)
    store.close()
    later = launch()
    assert (totals(later, LAST_WEEK), later.claim_club().tables) == (shown, [])
    assert (later.load(1).rounds, later.person_with_token("new")) == (table.match.rounds, CY)
    assert shown["Ann"] == (table.match.standings[0], 3)


def test_a_result_out_of_range_is_left_out_alone(store, club, home):
    table = club_table(store, club)
    for _ in range(2):
        play_round(table, passive)
    sql(home, "UPDATE results SET at = 1e300 WHERE number = 0")
    assert [each.index for each in store.results(LAST_WEEK)] == [1]


def test_a_token_opens_one_person_until_they_are_signed_out(store, club, home):
    assert [store.person_with_token(each) for each in ("t", "", "\ud800")] == [ANN, None, None]
    store.save(Changes(signed_out={ANN.id: "moved"}, tokens={"the-new-phone": ANN.id}))
    assert [store.person_with_token(each) for each in ("t", "the-new-phone")] == [None, ANN]
    assert not any(b"the-new-phone" in file.read_bytes() for file in home.glob("*-wal"))


def test_a_guest_never_becomes_a_profile(store, club):
    store.save_person(replace(ANN, is_profile=True))
    play_round(start(store, alone(ANN)), passive)
    assert (store.profiles(), store.profile_named("Ann"), store.person(ANN.id)) == ([], None, ANN)


def test_continue_goes_by_whose_match_it_is_and_not_by_any_name(store, club):
    own = start(store, setup_for(BIGTWO, (Player("clubs_own"), Player("Owl", 2, "easy"))))
    guests, clubs = start(store, alone(BO)), club_table(store, club)
    for table in (own, guests, clubs):
        table.deal()
    assert store.latest_unfinished().id == own.id
    assert store.latest_unfinished(person=BO.id).id == guests.id
    assert store.latest_unfinished(person=ANN.id) is None
    assert [summary.id for summary in store.history(person=BO.id)] == [clubs.id, guests.id]
    assert (store.count(), store.count(BO.id, BIG_TWO)) == (3, 0)


def test_what_a_guest_has_learned_and_chosen_outlasts_a_restart(store, launch):
    attempt, day = Attempt("1", datetime(2026, 1, 2, tzinfo=UTC), True), date(2026, 1, 2)
    store.finish_lesson(BO, POKER, "betting")
    store.add_attempt(BO, POKER, attempt)
    store.keep_first_try(BO, POKER, day, FirstTry(("fold",), -10))
    store.keep_preferences(BO, Settings(felt="wine"))
    store.remember_setup(BO, setup := alone(BO, draw.Rules(blinds=(5, 10))))
    later = launch()
    assert (later.finished_lessons(BO.id, POKER), later.attempts(BO.id, POKER)) == (
        {"betting"},
        [attempt],
    )
    assert (later.first_try(BO.id, POKER, day).payoff, later.preferences(BO.id).felt) == (
        -10,
        "wine",
    )
    assert later.usual_setup(BO, POKER) == replace(setup, seed=None)
    assert later.usual_setup(BO, BIG_TWO).players[0] == BO.as_player()
    assert (later.last_setup(later.me(), POKER), later.preferences(ANN.id)) == (None, None)


@pytest.mark.parametrize("limit", ["GUEST_MATCHES", "GUEST_ROUNDS"])
def test_a_guest_with_a_full_history_is_refused_until_they_delete_some(
    store, club, monkeypatch, limit
):
    monkeypatch.setattr(playing, limit, 2)
    for _ in range(2):
        play_round(table := start(store, alone(BO)), passive)
        table.close()
        put_away(store, DRAW)
    with pytest.raises(Problem, match="A guest's history holds"):
        store.begin(alone(BO))
    put_away(store, DRAW)
    store.delete(table.id)
    store.begin(alone(BO))


def test_a_guests_oldest_attempts_give_way(store, monkeypatch):
    monkeypatch.setattr(learning, "GUEST_ATTEMPTS", 2)
    for day in (1, 2, 3):
        store.add_attempt(BO, POKER, Attempt(str(day), datetime(2026, 1, day, tzinfo=UTC), True))
    assert [attempt.puzzle for attempt in store.attempts(BO.id, POKER)] == ["2", "3"]


def test_a_tables_starter_is_read_under_the_name_that_releases_stored():
    assert decoded('{"id": 1, "runner": 7}', SavedTable).starter == 7
