import json
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import ExitStack, closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from cardnight.control.club import people
from cardnight.control.club.live_club import LiveClub
from cardnight.refusal import Reason, Refused
from cardnight.scene import commands
from cardnight.scene.commands import GoToTable, Plan, StartTable
from cardnight.store import Store
from cardnight.store.home import DATABASE
from cardnight.store.saved_rules import save_rules
from cardnight.table.ledger import totals
from cardnight.words import Problem
from tests.control.clubs import Phone, figures, open_club, play_round
from tests.controlling import settle
from tests.store.playing import SAMPLES
from tests.tables import play_round as play_out
from tests.tables import refusal_of, table_of

POKER = Plan("draw", seats=3, level="easy")


@pytest.fixture
def reopen(store):
    """Closes the last club, and opens it again."""
    with ExitStack() as stack:

        def start(told=None):
            stack.close()
            return stack.enter_context(closing(open_club(store, told)))

        yield start


@pytest.fixture
def club(reopen):
    return reopen()


def poker_for(club, *names):
    first, *others = phones = [Phone(club, name) for name in names]
    first.do(StartTable(POKER))
    for phone in others:
        phone.press("Join")
    first.press("Seat bots and deal" if len(names) < 3 else "I am ready")
    for phone in others if len(names) == 3 else ():
        phone.press("I am ready")
    first.until(lambda scene: scene.number)
    return phones


def test_a_guest_gives_a_name_once_and_starts_a_table_from_the_pages(club):
    ann = Phone(club)
    assert [offer.label for offer in ann.offers()] == ["Come in"]
    assert refusal_of(ann.do, StartTable(POKER)) is Reason.NAME_NEEDED
    assert refusal_of(ann.do, commands.Sit("Owl", 1)) is Reason.NAME_IS_A_BOTS
    ann.do(commands.Sit("Ann", 1))
    ann.press("Start a table")
    ann.press("Big Two", "Five-card draw")
    ann.press("No limit", "Pot limit")
    ann.press("1,000", "500")
    ann.press("Friends", "Me against bots")
    ann.press("Start")
    scene = ann.shown()
    assert (scene.number, scene.seats[0].name, len(scene.seats)) == (1, "Ann", 5)
    assert {"Pot limit", "Buy-in 500"} <= set(scene.facts)
    assert scene.coaching is not None


def test_a_latecomer_takes_a_bots_seat_at_the_next_deal(club):
    ann, bo = poker_for(club, "Ann", "Bo")
    assert ann.shown().coaching is None
    cy = Phone(club, "Cy")
    cy.press("Join")
    assert (cy.shown().seat, cy.shown().hand.cards) == (None, ())
    assert refusal_of(Phone(club, "Di").do, GoToTable(1, True)) is Reason.SEATS_TAKEN
    play_round(ann, bo)
    for phone in (ann, bo):
        phone.press("Ante up 10")
    assert cy.until(lambda scene: scene.number == 2).seats[2].name == "Cy"


def test_only_the_runner_and_the_host_run_a_table_and_that_passes_on(club):
    ann, bo, cy = poker_for(club, "Ann", "Bo", "Cy")
    di, host = Phone(club, "Di"), Phone(club, host=True)
    clock = commands.SetCustoms("clock", 120)
    di.press("Watch")
    for phone in (bo, di):
        for command in (clock, commands.End(), commands.FreeSeat(0), StartTable(POKER, True)):
            assert refusal_of(phone.do, command) is Reason.NOT_YOUR_TABLE
        assert refusal_of(phone.do, commands.EndEvening()) is Reason.HOST_ONLY
    ann.press("Leave table")
    assert ann.shown().name == "club"
    bo.do(clock)
    host.do(commands.KeepControl(True))
    assert refusal_of(bo.do, clock) is Reason.NOT_YOUR_TABLE
    assert refusal_of(ann.do, StartTable(POKER)) is Reason.HOST_ONLY
    host.press("Watch")
    host.press("End the table")
    assert [phone.shown().name for phone in (bo, cy, di)] == ["club"] * 3


def test_whoever_runs_a_table_cannot_take_a_pot_by_ending_the_others_hands(club):
    ann, bo, cy = poker_for(club, "Ann", "Bo", "Cy")
    ann.do(commands.Play("bet 500", ann.shown().moment))
    for command in (
        commands.End(),
        commands.FreeSeat(1),
        commands.GiveToBot(2, "easy"),
        StartTable(POKER, True),
    ):
        assert refusal_of(ann.do, command) is Reason.HAND_AT_STAKE
    play_round(ann, bo, cy)
    ann.press("End the table")


def test_a_change_of_game_brings_everybody_and_the_evening_ends_with_standings(club):
    ann, bo, cy = phones = poker_for(club, "Ann", "Bo", "Cy")
    play_round(*phones)
    won = {s.name: s.wallet - 1000 for s in ann.shown().seats}
    ann.press("Change the game")
    ann.press("Five-card draw", "Big Two")
    ann.press("Move everybody to it")
    assert [(phone.shown().game, phone.shown().seat) for phone in phones] == [
        ("Big Two", seat) for seat in range(3)
    ]
    Phone(club, host=True).do(commands.EndEvening())
    cy.visit.close()
    for phone in (bo, Phone(club, token=cy.visitor.token)):
        assert figures(phone.shown(), "Five-card draw") == won
        assert " pays " in phone.shown().text


def test_the_link_the_people_and_their_tables_survive_a_restart(reopen):
    club = reopen()
    ann, bo = poker_for(club, "Ann", "Bo")
    play_round(ann, bo)
    for phone in (ann, bo):
        phone.press("Ante up 10")
    cards = ann.until(lambda scene: scene.number == 2).hand.cards
    cy = Phone(club, "Cy")
    cy.do(StartTable(Plan()))
    link, ledger = club.keys.link, club.now.ledger
    club = reopen()
    ann, cy = (Phone(club, token=phone.visitor.token) for phone in (ann, cy))
    assert (club.keys.link, club.now.ledger, ann.shown().hand.cards) == (link, ledger, cards)
    assert (cy.shown().game, cy.shown().seat) == ("Big Two", 0)
    cy.press("Seat bots and deal")


def test_a_seat_promised_for_the_next_deal_survives_a_restart(reopen):
    club = reopen()
    ann = Phone(club, "Ann")
    ann.do(StartTable(Plan("draw", seats=2, alone=True)))
    ann.do(commands.SetCustoms("latecomers", True))
    ann.do(commands.Ready(ann.shown().moment))
    ann.until(lambda scene: scene.own_turn)
    bo = Phone(club, "Bo")
    bo.press("Join")
    assert bo.shown().prompt.text == "You sit down at the next deal"
    bo = Phone(reopen(), token=bo.visitor.token)
    assert bo.shown().prompt.text == "You sit down at the next deal"


def test_a_replay_calls_saved_rules_by_their_name(reopen):
    save_rules(pytest.fail, "Ours", bigtwo.Rules(triples=True))
    ann = Phone(reopen(), "Ann")
    ann.do(StartTable(Plan(rules=len(bigtwo.PRESETS), alone=True, level="easy")))
    if ann.shown().board:
        ann.do(commands.Ready(ann.shown().moment))
        ann.until(lambda scene: scene.number)
    play_round(ann)
    ann.do(commands.Open("replay"))
    assert "Ours" in ann.until(lambda page: page.scene).scene.facts


def test_a_version_1_club(home, reopen, store):
    shutil.copy(SAMPLES / "club-1.json", home / "club.json")
    club = reopen()
    assert [person.name for person in club.now.register.people.values()] == ["Ann", "Bo"]
    assert [table.controller.setup.game.key for table in club.now.tables.values()] == ["bigtwo"]
    assert len(club.now.ledger) == 1


def test_one_copy_hosts_a_club_and_a_damaged_file_is_set_aside(club, reopen, store, home):
    with pytest.raises(Problem, match="Another copy"):
        open_club(store)
    club.close()
    (home / "club.json").write_text('{"version": 1, "keys": 7}')
    reopen(told := [])
    assert "set aside" in told[0]
    assert len(list(home.glob("club-damaged-*.json"))) == 1


def test_a_club_table_is_not_taken_away_by_continue(club, store, control):
    own = control(bigtwo.Rules(), "you", "you")
    ann, _bo = poker_for(club, "Ann", "Bo")
    assert store.latest_unfinished().id == own.id
    with pytest.raises(Problem, match="is open in"):
        store.resume(ann.visit.table.id)


def test_a_club_keeps_its_tables_while_the_database_is_out_of_reach(club, store, home):
    poker_for(club, "Ann", "Bo")
    club.close()
    store.close()
    saved = (home / "club.json").read_bytes()
    with closing(sqlite3.connect(home / DATABASE)) as db:
        db.execute("PRAGMA user_version = 999")
    with closing(Store(lambda sentence: None)) as older, pytest.raises(Problem, match="newer"):
        open_club(older)
    assert (home / "club.json").read_bytes() == saved


@pytest.mark.parametrize("by_the_host", [False, True])
def test_somebody_who_changes_phone_stays_the_same_person(club, by_the_host):
    old, bo = poker_for(club, "Ann", "Bo")
    cards, new = old.shown().hand.cards, Phone(club, "ann")
    bo.do(commands.AnswerClaim(1, True))
    assert (new.visit.scene(), [offer.label for offer in new.offers()]) == (
        None,
        ["Use another name"],
    )
    if by_the_host:
        Phone(club, host=True).press("Yes")
    else:
        old.press("Is Ann on a new phone?", "Yes")
    assert (new.shown().seat, new.shown().hand.cards) == (0, cards)
    assert (old.visit.is_admitted, old.visit.scene()) == (False, None)
    assert Phone(club, token=old.visitor.token).visit.scene() is None


def test_the_host_removes_a_guest_and_renews_the_link(club):
    ann, bo = poker_for(club, "Ann", "Bo")
    stranger, host, link = Phone(club), Phone(club, host=True), club.keys.link
    host.do(commands.RemovePerson(2))
    host.do(commands.RenewLink())
    assert [phone.visit.is_admitted for phone in (ann, bo, stranger)] == [True, False, False]
    assert (ann.shown().seats[1].kind, club.keys.link != link) == ("Open seat", True)


def test_a_guest_replays_and_reviews_their_own_rounds_and_no_others(club):
    ann, bo = poker_for(club, "Ann", "Bo")
    dealt = ann.shown().hand.cards
    assert refusal_of(ann.do, commands.Open("replay")) is Reason.NO_FINISHED_ROUND
    play_round(ann, bo)
    assert refusal_of(Phone(club, "Cy").do, commands.Open("replay")) is Reason.NO_FINISHED_ROUND
    ann.press("Leave table")
    ann.press("My rounds")
    ann.press("Review")
    assert ann.until(lambda page: page.progress is None).sections[-1].items
    ann.press("Replay")
    assert [seat.cards for seat in ann.shown().scene.seats] == [dealt, (), ()]
    ann.press("Next move")
    ann.press("Back")
    assert ann.shown().title == "Hand 1: Ann"


def test_a_replay_never_opens_another_match_that_has_been_given_its_number(club, monkeypatch):
    ann, bo = poker_for(club, "Ann", "Bo")
    play_round(ann, bo)
    private = table_of(draw.Rules(), "you", "easy", "easy")
    play_out(private)
    monkeypatch.setattr(club.store, "load", lambda number: private.match)
    ann.do(commands.Open("replay"))
    assert ann.until(lambda page: page.detail or page.scene).scene is None


def test_a_table_begun_while_the_database_is_locked_can_be_replayed_and_restored(club, store, home):
    store.count()
    with closing(sqlite3.connect(home / DATABASE)) as db:
        db.execute("BEGIN IMMEDIATE")
        ann, bo = poker_for(club, "Ann", "Bo")
        play_round(ann, bo)
    ann.until(lambda scene: club.now.ledger[0].match)
    settle(ann.visit.table)
    ann.do(GoToTable(1, False))  # by now the club has heard of it
    assert json.loads((home / "club.json").read_bytes())["tables"][0]["match"] == 1
    ann.do(commands.Open("replay"))
    assert ann.until(lambda page: page.detail or page.scene).scene


def test_a_latecomer_does_not_play_out_a_leavers_round_of_big_two(club):
    ann, bo, cy = (Phone(club, name) for name in ("Ann", "Bo", "Cy"))
    ann.do(StartTable(Plan(seats=3)))
    bo.press("Join")
    ann.press("Seat bots and deal")
    bo.press("Leave table")
    cy.press("Join")
    assert (cy.shown().hand.cards, cy.shown().prompt.text) == ((), "You sit down at the next deal")


def test_the_host_sets_up_tables_for_others_one_after_another(club):
    host = Phone(club, host=True)
    for plan in (POKER, Plan()):
        host.do(StartTable(plan))
    host.press("Stop watching")
    assert len(club.now.tables) == 2


def test_a_fault_between_jobs_is_told_and_the_club_goes_on(reopen, monkeypatch):
    club = reopen(told := [])
    with monkeypatch.context() as patch:
        patch.setattr(LiveClub, "tidy", lambda live: 1 / 0)
        club.admit_host("en").result(10)
    assert "ZeroDivisionError" in told[0]
    assert Phone(club, "Ann").shown().detail == "Welcome, Ann."


def test_after_a_long_silence_the_standings_start_again(club, monkeypatch):
    ann, bo = poker_for(club, "Ann", "Bo")
    play_round(ann, bo)
    settle(ann.visit.table)
    ann.do(GoToTable(1, False))  # by now the club has heard of the round
    tomorrow = time.time() + 20 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert Phone(club, "Cy").shown().text
    assert (club.now.tonight, len(club.now.ledger), len(club.now.tables)) == ((), 1, 1)


def test_past_a_limit_comes_a_refusal_and_play_goes_on(club, monkeypatch):
    monkeypatch.setattr(people, "MAX_PEOPLE", 3)
    monkeypatch.setattr(people, "MAX_TABLES", 1)
    ann, bo = poker_for(club, "Ann", "Bo")
    assert refusal_of(Phone(club, "Cy").do, StartTable(POKER)) is Reason.TOO_MANY_TABLES
    assert refusal_of(Phone, club, "Di") is Reason.TOO_MANY_PEOPLE
    for plan in (
        Plan("chess"),
        Plan(rules=99),
        Plan(seats=9),
        Plan("draw", buy_in=-1),
        Plan(level="x"),
    ):
        with pytest.raises(Refused):
            ann.do(plan)
    play_round(ann, bo)


DEEDS = ["poker", "bigtwo", "join", "join", "leave", "blink", "end", *["go on"] * 3, *["play"] * 6]


@settings(max_examples=20)
@given(
    st.lists(st.tuples(st.integers(0, 4), st.sampled_from(DEEDS)), min_size=30, max_size=60),
    st.randoms(),
)
def test_whoever_comes_and_goes_the_ledger_adds_up_and_is_each_persons_own(
    tmp_path_factory, deeds, rng
):
    with pytest.MonkeyPatch.context() as patch, ExitStack() as stack:
        patch.setenv("CARDNIGHT_HOME", str(tmp_path_factory.mktemp("home")))
        told = []
        store = stack.enter_context(closing(Store(told.append)))
        club = stack.enter_context(closing(open_club(store, told)))
        names = ["Ann", "Bo", "Cy", "Di", "Ed"]
        phones = [Phone(club, name) for name in names]
        for who, deed in deeds:
            try:
                phones[who] = _do(club, phones, phones[who], deed, rng) or phones[who]
            except Refused:
                continue
        Phone(club, host=True).do(commands.EndEvening())
        ledger, own = totals(club.now.ledger), Counter()
        for summary in store.history():
            match = store.load(summary.id)
            for index, played in enumerate(match.rounds):
                for player, payoff in zip(match.players_of(index), played.payoffs, strict=True):
                    own[player.name] += payoff
    assert sum(total.payoff for total in ledger) == 0
    found = {total.player.name: total.payoff for total in ledger}
    assert [found.get(name, 0) for name in names] == [own[name] for name in names]
    assert told == []


def _do(club, phones, phone, deed, rng):
    scene = phone.visit.scene()
    match deed:
        case "poker" | "bigtwo" if scene is None:
            phone.do(StartTable(POKER if deed == "poker" else Plan(seats=2, level="easy")))
        case "join" if club.now.tables:
            phone.do(GoToTable(rng.choice(list(club.now.tables)), True))
        case "leave":
            phone.do(commands.Leave())
        case "end":
            phone.do(commands.End())
        case "blink":
            phone.visit.close()
            return Phone(club, token=phone.visitor.token)
        case "go on" | "play" if scene and scene.offers and scene.offers[-1].command:
            phone.do(scene.offers[-1].command)
    for each in phones * 4 * (deed == "play"):
        each.move()
    return None


def test_a_guests_review_shows_no_card_that_their_seat_did_not_see(club, harsh_coach):
    harsh_coach.release(1000)
    ann, bo = poker_for(club, "Ann", "Bo")
    play_round(ann, bo)
    ann.press("My rounds")
    ann.press("Review the last match")
    sheet = ann.until(lambda page: page.progress is None).sections[0].grid
    assert [entry.name for entry in sheet.entries if "%" in entry.figures[-1].text] == ["Ann"]
    assert {review.seat for review in club.store.reviews(1)} == {0}
    for topic in ("review", "round", "answer", "retry"):
        assert refusal_of(ann.do, commands.Study(topic, key="0 1")) is Reason.NO_FINISHED_ROUND
    assert refusal_of(bo.do, commands.Study("round", key="0 0")) is Reason.NO_FINISHED_ROUND

    for mistake in club.store.reviews(1)[0].mistakes:
        ann.do(commands.Study("retry", key=f"0 0 {mistake.position}"))
        before = ann.until(lambda scene: scene.own_turn)
        ann.do(commands.Play(mistake.best.move, before.moment))
        assert "Play on" not in [offer.label for offer in ann.shown().offers]
        ann.do(commands.Prompt("play on", ann.shown().moment))
        ann.do(commands.Play(mistake.best.move, ann.shown().moment))
        after = ann.shown()
        assert after.log == before.log
        assert [seat.cards for seat in after.seats] == [before.hand.cards, (), ()]
