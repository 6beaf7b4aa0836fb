"""The club: its tables, who runs them, its evenings, and what outlasts a restart."""

import threading
from collections import Counter
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from cardnight.live import evenings, hosting
from cardnight.refusal import Reason, Refused
from cardnight.scene import commands
from cardnight.store.saved_rules import save_rules
from cardnight.table.ledger import standings
from cardnight.words import Problem
from tests.live.rooms import PATIENCE, POKER, Copy, for_friends, play_out, poker_for
from tests.tables import players, refusal_of, setup_for


def totals(copy, evening):
    games = standings(copy.store.results(evening=evening)).values()
    return {total.player.person: total.payoff for game in games for total in game.totals}


def rounds_by_evening(copy):
    return [len(copy.store.results(evening=each.id)) for each in copy.store.evenings()]


def next_hand(*phones):
    number = phones[0].scene().deal
    for phone in phones:
        phone.do(commands.Ready(phone.now.moment))
    phones[0].until(lambda scene: scene.deal != number)


def test_a_table_against_bots_is_dealt_at_once_and_has_the_coach(club):
    ann = club.phone("Ann")
    scene = ann.start(for_friends(ann, POKER, "easy", "easy")).scene()
    assert (scene.number, scene.seats[0].name, scene.coaching is not None) == (1, "Ann", True)
    assert (ann.now.vacancies, club.club.table_of(ann.id)) == ([], ann.table.id)


def test_a_latecomer_takes_a_bots_seat_at_the_next_deal(club):
    ann, bo = poker_for(club, "Ann", "Bo")
    assert ann.scene().coaching is None
    cy = club.phone("Cy").sit(ann.table.id)
    assert (cy.scene().seat, cy.scene().hand.cards) == (None, ())
    assert refusal_of(club.phone("Di").sit, ann.table.id) is Reason.SEATS_TAKEN
    play_out(ann, bo)
    next_hand(ann, bo)
    assert (cy.scene().seat, cy.scene().seats[2].name) == (2, "Cy")


def test_a_person_sits_at_one_table_at_a_time_and_the_last_to_leave_ends_it(club):
    ann, bo = poker_for(club, "Ann", "Bo")
    first = ann.table
    ann.start(for_friends(ann, bigtwo.Rules(), "guest"))
    assert (first.now.open_seats, first.closed) == ([0], False)
    bo.sit(ann.table.id)
    assert (first.closed, club.club.tables) == (True, (ann.table.id,))
    assert club.club.places == {ann.id: ann.table.id, bo.id: ann.table.id}


def test_only_the_runner_and_the_host_run_a_table_and_that_passes_on(club):
    ann, bo, cy = poker_for(club, "Ann", "Bo", "Cy")
    table, clock = ann.table, commands.SetOption("clock", 120)
    di = club.phone("Di").go(table.id)
    for phone in (bo, di):
        for command in (clock, commands.End(), commands.FreeSeat(0)):
            assert refusal_of(phone.do, command) is Reason.NOT_YOUR_TABLE
        with pytest.raises(Refused, match="whoever runs"):
            phone.start(for_friends(phone, POKER, "guest"), replacing=table.id)
    ann.leave()
    bo.do(clock)
    club.room.keep_control(True).result()
    assert refusal_of(bo.do, clock) is Reason.NOT_YOUR_TABLE
    assert refusal_of(ann.start, for_friends(ann, POKER, "guest")) is Reason.HOST_ONLY
    club.host.go(table.id).take("End the table", "Now")
    assert (table.closed, club.club.tables, club.club.table_of(cy.id)) == (True, (), None)


def test_whoever_runs_a_table_cannot_take_a_pot_by_ending_the_others_hands(club):
    ann, bo, cy = poker_for(club, "Ann", "Bo", "Cy")
    ann.play("bet 500")
    for command in (commands.StandIn(1, True), commands.FreeSeat(1), commands.GiveToBot(2, "easy")):
        assert refusal_of(ann.do, command) is Reason.HAND_AT_STAKE
    ann.take("End the table", "Now")
    ann.start(for_friends(ann, POKER, "guest"), replacing=ann.table.id)
    assert (bo.table.closed, bo.scene().own_turn) == (False, True)
    play_out(ann, bo, cy)
    ann.take("End the table")


def test_a_guest_seats_nobody_else_and_numbers_no_deal(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    both = (ann.viewer.person.as_player("guest"), bo.viewer.person.as_player("guest"))
    assert ann.start(setup_for(POKER, both)).now.open_seats == [1]
    with pytest.raises(Problem, match="numbered deal"):
        ann.start(for_friends(ann, POKER, "guest", seed=7))
    with pytest.raises(Problem, match="screen of their own"):
        ann.start(setup_for(POKER, players("you", "guest")))
    assert club.store.profile_named("Ann") is None


def test_a_change_of_game_moves_everybody_in_one_save(club, monkeypatch):
    ann, bo, cy = phones = poker_for(club, "Ann", "Bo", "Cy")
    play_out(*phones)
    old, saves, save = ann.table, [], club.store.save
    monkeypatch.setattr(club.store, "save", lambda changes: saves.append(changes) or save(changes))
    ann.start(for_friends(ann, bigtwo.Rules(), "guest"), replacing=old.id)
    assert (old.closed, old.successor) == (True, ann.table.id)
    assert [each.go(old.successor).scene().seat for each in (ann, bo, cy)] == [0, 1, None]
    (changes,) = saves
    assert ([each.table.id for each in changes.matches], changes.ended_tables) == (
        [old.id, old.successor],
        [old.id],
    )


def test_a_change_of_game_at_a_single_table_keeps_its_link_and_its_guests(copy, seat):
    host, bo = seat(draw.Rules(), "you", "guest"), copy.phone("Bo")
    link, old = copy.room.link, host.table
    host.take("Ante up 10")
    host.start(setup_for(bigtwo.Rules(), players("you", "guest")), replacing=old.id)
    assert (copy.room.link, bo.go(old.successor).scene().seat, host.scene().seat) == (link, 1, 0)


def test_the_host_sets_up_tables_for_others_one_after_another(club):
    for rules in (POKER, bigtwo.Rules()):
        club.host.start(setup_for(rules, players("guest", "guest")))
    club.host.leave()
    assert len(club.club.tables) == 2


def test_the_host_plays_at_the_club_as_a_guest_does(club):
    host = club.host.start(for_friends(club.host, POKER, "guest"))
    bo = club.phone("Bo").sit(host.table.id)
    next_hand(host, bo)
    assert (host.scene().seat, len(host.scene().hand.cards), host.scene().undo) == (0, 5, None)


def test_a_move_is_news_only_at_its_own_table(club):
    ann, bo = poker_for(club, "Ann", "Bo")
    cy, _di, _ed = poker_for(club, "Cy", "Di", "Ed")
    heard = []
    club.room.subscribe(lambda: heard.append("club"))
    ann.table.subscribe(lambda: heard.append("other table"))
    ann.settle()
    heard.clear()
    cy.play()
    assert heard == []
    play_out(ann, bo)
    ann.settle()
    assert heard.count("club") == 1


def test_the_link_the_people_and_their_tables_survive_a_restart(club, launch):
    ann, bo = poker_for(club, "Ann", "Bo")
    play_out(ann, bo)
    next_hand(ann, bo)
    cy, di = club.phone("Cy"), club.phone("Di").sit(ann.table.id)
    cy.start(for_friends(cy, bigtwo.Rules(), "guest"))
    link, cards, evening = club.room.link, ann.scene().hand.cards, club.club.saved.evening
    results = totals(club, evening)
    club = launch()
    club.room.open_club()
    ann, cy, di = (club.phone(token=each.viewer.token) for each in (ann, cy, di))
    assert (club.room.link, totals(club, evening), ann.scene().hand.cards) == (link, results, cards)
    assert di.scene().prompt.text == "You sit down at the next deal"
    assert (cy.scene().game, cy.scene().seat) == ("Big Two", 0)
    cy.take("Seat bots and deal")


def test_a_single_table_is_resumed_on_its_link(copy, seat, launch):
    host, bo = seat(bigtwo.Rules(), "you", "guest"), copy.phone("Bo")
    host.take("Deal")
    link, cards = copy.room.link, bo.scene().hand.cards
    copy = launch()
    copy.room.resume(None, copy.host.viewer)
    assert (copy.room.link, copy.phone(token=bo.viewer.token).scene().hand.cards) == (link, cards)
    copy.room.open_club()
    assert (copy.room.link != link, copy.club.people) == (True, {})
    with pytest.raises(Problem, match="Close the club first"):
        copy.room.resume(None, copy.host.viewer)


def test_continue_leaves_the_clubs_tables_alone_and_resuming_one_opens_the_club(club, seat):
    own = seat(bigtwo.Rules(), "you", "you").table.match_id
    ann, _bo = poker_for(club, "Ann", "Bo")
    club.room.close_club()
    assert (ann.table.closed, club.store.latest_unfinished().id) == (True, own)
    assert club.room.resume(ann.table.match_id, club.host.viewer) == ann.table.id


def test_one_copy_hosts_the_club(club, launch):
    with pytest.raises(Problem, match="Another copy"):
        launch(beside=True).room.open_club()


def test_a_club_that_cannot_listen_is_closed_again(copy, monkeypatch):
    def refuse(*arguments):
        raise Problem("taken")

    with monkeypatch.context() as patch:
        patch.setattr("tests.live.rooms.NoNetwork.start", refuse)
        with pytest.raises(Problem, match="taken"):
            copy.room.open_club()
    assert (copy.club, copy.room.link) == (None, "")
    copy.room.open_club()
    assert copy.room.link


def test_a_table_whose_match_another_copy_has_open_returns_later(club, launch, monkeypatch):
    monkeypatch.setattr(hosting, "SECONDS_BETWEEN_TRIES", 0.05)
    ann, bo = poker_for(club, "Ann", "Bo")
    table, cards = ann.table.id, ann.scene().hand.cards
    club.room.close_club()
    other = launch(beside=True)
    key = other.store.open_table(table).key
    club.room.open_club()
    assert (club.club.tables, "will return later" in club.told[0]) == ((), True)
    bo.start(for_friends(bo, POKER, "guest"))
    returned = threading.Event()
    club.room.subscribe(lambda: table in club.club.tables and returned.set())
    other.store.release(key)
    assert returned.wait(PATIENCE)
    assert ann.go(table).scene().hand.cards == cards
    assert (club.club.table_of(bo.id), ann.now.open_seats) == (bo.table.id, [1])


def test_ending_the_evening_ends_every_table_and_keeps_the_results(club):
    ann, bo, cy = phones = poker_for(club, "Ann", "Bo", "Cy")
    won = [seat.wallet - 1000 for seat in play_out(*phones).seats]
    club.room.end_evening().result()
    assert (ann.table.closed, club.club.tables) == (True, ())
    ann.start(for_friends(ann, POKER, "always-call"))
    play_out(ann)
    _tonight, last = club.store.evenings()
    assert (totals(club, last.id), rounds_by_evening(club)) == (
        dict(zip((ann.id, bo.id, cy.id), won, strict=True)),
        [1, 1],
    )


def test_a_round_belongs_to_the_evening_in_which_it_was_dealt(club, monkeypatch):
    ann, bo = poker_for(club, "Ann", "Bo", rounds=2)
    play_out(ann, bo)
    next_hand(ann, bo)
    next_week = evenings.steady_seconds() + 7 * 24 * 3600
    monkeypatch.setattr(evenings, "steady_seconds", lambda: next_week)
    club.phone("Cy")
    assert club.club.saved.evening == 0
    play_out(ann, bo)
    assert rounds_by_evening(club) == [2]
    last_weeks = ann.table.match_id
    next_hand(ann, bo)
    play_out(ann, bo)
    club.store.delete(last_weeks)
    assert rounds_by_evening(club) == [1, 2]


def test_rules_that_are_saved_during_a_match_are_named_from_the_next_deal(club):
    ann, rules = club.phone("Ann"), draw.Rules(ante=7, buy_in=1000)
    ann.start(for_friends(ann, rules, "always-call"))
    save_rules(pytest.fail, "Ours", rules)
    play_out(ann)
    next_hand(ann)
    assert "Ours" in ann.scene().facts


def test_past_a_limit_comes_a_refusal_and_play_goes_on(club, monkeypatch):
    monkeypatch.setattr("cardnight.live.club.MAX_PEOPLE", 3)
    monkeypatch.setattr("cardnight.live.opening.MAX_TABLES", 1)
    ann, bo = poker_for(club, "Ann", "Bo")
    cy = club.phone("Cy")
    assert refusal_of(cy.start, for_friends(cy, POKER, "guest")) is Reason.TOO_MANY_TABLES
    assert refusal_of(club.phone, "Di") is Reason.TOO_MANY_PEOPLE
    play_out(ann, bo)


DEEDS = ["poker", "bigtwo", "join", "join", "leave", "blink", "end", *["go on"] * 3, *["play"] * 6]


@settings(max_examples=15)
@given(
    st.lists(st.tuples(st.integers(0, 4), st.sampled_from(DEEDS)), min_size=30, max_size=60),
    st.randoms(),
)
def test_whoever_comes_and_goes_the_standings_add_up_and_are_each_persons_own(
    tmp_path_factory, deeds, rng
):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDNIGHT_HOME", str(tmp_path_factory.mktemp("home")))
        with closing(Copy()) as club:
            club.room.open_club()
            phones = [club.phone(name) for name in ("Ann", "Bo", "Cy", "Di", "Ed")]
            for who, deed in deeds:
                try:
                    _do(club, phones, phones[who], deed, rng)
                except Refused:
                    continue
            evening = club.club.saved.evening
            club.room.end_evening().result()
            results, found, own = club.store.results(evening=evening), Counter(), Counter()
            for summary in club.store.history():
                match = club.store.load(summary.id)
                for index, played in enumerate(match.rounds):
                    for player, payoff in zip(match.players_of(index), played.payoffs, strict=True):
                        own[player.person] += payoff
    for result in (result for each in results for result in each.results):
        found[result.player.person] += result.payoff
    assert (sum(found.values()), found, club.told) == (0, own, [])


def _do(club, phones, phone, deed, rng):
    at_table = phone.table and not phone.table.closed
    match deed:
        case "poker":
            phone.start(for_friends(phone, POKER, "guest", "guest"))
        case "bigtwo":
            old = phone.table.id if at_table else 0
            phone.start(for_friends(phone, bigtwo.Rules(), "guest"), replacing=old)
        case "join" if club.club.tables:
            phone.sit(rng.choice(club.club.tables))
        case "leave" if at_table:
            phone.leave()
        case "end" if at_table:
            phone.do(commands.End())
        case "blink":
            phone.change(connected=False).change(connected=True).go(club.club.table_of(phone.id))
        case "go on" | "play" if at_table and (offers := phone.scene().offers):
            phone.do(offers[-1].command)
    for each in phones * 4 * (deed == "play"):
        if each.table and not each.table.closed and each.scene().own_turn:
            each.play()
