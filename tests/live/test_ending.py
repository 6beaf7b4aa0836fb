"""Ending a table, changing its game and ending the evening. No unfinished round counts."""

import time

import pytest

from cardnight import bigtwo, draw
from cardnight.live import evenings, state
from cardnight.refusal import Reason
from cardnight.scene import commands
from cardnight.words import Problem
from tests.live.rooms import NEVER, POKER, for_friends, play_out, poker_for, result_of
from tests.tables import players, refusal_of, setup_for

VOID = "The unfinished round is void, so nobody wins or loses by it."


@pytest.fixture
def no_lingering(monkeypatch):
    monkeypatch.setattr(state, "SECONDS_BETWEEN_ROUNDS", 0.01)


@pytest.fixture
def second_hand(club):
    """Three guests who have finished one hand, and in the next of which Ann has bet."""
    ann, bo, cy = phones = poker_for(club, "Ann", "Bo", "Cy")
    play_out(*phones)
    ann.do(commands.DealNow(ann.now.moment))
    bo.play("check")
    cy.play("check")
    ann.play("bet 500")
    return phones


def until_closed(screen):
    screen.until(lambda scene: screen.table.closed)


def counted(copy, screen):
    """The rounds of that table: in the standings, the history, and its person's statistics."""
    match = copy.store.load(screen.table.match_id)
    assert match.over
    return (
        len(copy.store.results(table=screen.table.id)),
        len(match.rounds),
        len(copy.store.rounds_of(screen.id, screen.table.match_id)),
    )


def test_after_this_round_lets_it_finish_and_shows_its_result(club, second_hand, monkeypatch):
    ann, bo, cy = second_hand
    ann.take("End the table", "After this round")
    scene = cy.scene()
    assert (scene.title, scene.notices[-1].text) == (
        "Hand 2 (last)",
        "The table ends after this round.",
    )
    monkeypatch.setattr(state, "SECONDS_BETWEEN_ROUNDS", 600)
    ended = play_out(ann, bo, cy)
    assert (ended.prompt.text, ann.offered()) == ("That was the last round", ["Standings"])
    with pytest.raises(Problem, match="last round"):
        ann.do(commands.DealNow(ended.moment))
    monkeypatch.setattr(state, "SECONDS_BETWEEN_ROUNDS", 0.01)
    ann.settle()
    until_closed(bo)
    assert (counted(club, bo), bo.words(), ann.words()) == ((2, 2, 2), ["Ann ended the table."], [])


def test_now_needs_the_word_of_those_who_are_still_in_and_voids_the_round(club, second_hand):
    ann, bo, cy = second_hand
    before = ann.now.match.rounds[-1].scores
    ann.take("End the table", "Now")
    assert (cy.call(), ann.call()) == ("End the round now?", None)
    ann.do(commands.Agree(True, ann.now.deal))
    bo.take("End the round now?", "Now")
    assert not ann.table.closed
    cy.take("End the round now?", "Now")
    assert (ann.table.closed, counted(club, bo), bo.words()[-1]) == (True, (1, 1, 1), VOID)
    assert club.store.load(ann.table.match_id).scores == before


def test_a_no_makes_it_after_this_round(club, second_hand, no_lingering):
    ann, bo, cy = second_hand
    ann.take("End the table", "Now")
    cy.take("End the round now?", "After this round")
    bo.do(commands.Agree(True, bo.now.deal))
    assert ann.scene().notices[-1].text == "Cy would like to finish this round first."
    play_out(ann, bo, cy)
    until_closed(ann)
    assert counted(club, ann) == (2, 2, 2)


def test_neither_the_folded_nor_the_gone_are_asked(club, second_hand):
    ann, bo, cy = second_hand
    bo.play("fold")
    cy.change(connected=False)
    ann.take("End the table", "Now")
    assert (ann.table.closed, counted(club, cy)) == (True, (1, 1, 1))


def test_losing_the_connection_is_no_yes(club, second_hand, launch):
    ann, bo, cy = second_hand
    ann.take("End the table", "Now")
    bo.take("End the round now?", "Now")
    club = launch()
    club.room.open_club()
    ann = club.phone(token=ann.viewer.token)
    ann.settle()
    assert not ann.table.closed
    club.phone(token=cy.viewer.token).take("End the round now?", "Now")
    assert ann.table.closed


def test_a_no_holds_for_the_round_even_if_the_phone_then_locks(second_hand, no_lingering):
    ann, bo, cy = second_hand
    bo.play("fold")
    ann.take("End the table", "Now")
    cy.take("End the round now?", "After this round")
    cy.change(connected=False)
    ann.take("Call off the ending")
    ann.take("End the table", "Now")
    assert not ann.table.closed
    ann.take("Call off the ending")
    play_out(ann, cy.change(connected=True))
    ann.do(commands.DealNow(ann.now.moment))
    for phone in (bo, cy):
        phone.change(connected=False)
    ann.take("End the table", "Now")
    assert ann.table.closed


def test_somebody_who_comes_back_before_all_have_agreed_is_asked_too(second_hand):
    ann, bo, cy = second_hand
    cy.change(connected=False)
    ann.take("End the table", "Now")
    cy.change(connected=True)
    bo.take("End the round now?", "Now")
    assert (ann.table.closed, bo.call()) == (False, "Your turn at the table")
    cy.take("End the round now?", "Now")
    assert ann.table.closed


@pytest.mark.parametrize("rules", [POKER, bigtwo.Rules()], ids=["draw", "bigtwo"])
def test_whoever_runs_a_table_cannot_void_a_round_by_unseating_those_who_would_refuse(club, rules):
    ann, bo, cy = club.phone("Ann"), club.phone("Bo"), club.phone("Cy")
    ann.start(for_friends(ann, rules, "guest", "guest"))
    for phone in (bo, cy):
        phone.sit(ann.table.id)
    ann.do(commands.DealNow(ann.now.moment))
    if rules is POKER:
        for phone, move in ((ann, "bet 100"), (bo, "raise 200"), (cy, "call"), (ann, "fold")):
            phone.play(move)
    ann.take("End the table", "Now")
    for command in (commands.FreeSeat(1), commands.GiveToBot(1, "easy"), commands.StandIn(1, True)):
        assert refusal_of(ann.do, command) is Reason.HAND_AT_STAKE
    cy.change(connected=False)
    ann.do(commands.StandIn(2, True))


def test_the_host_needs_nobodys_word(club, second_hand):
    ann, _bo, _cy = second_hand
    club.host.go(ann.table.id).take("End the table", "Now")
    assert (counted(club, ann), ann.words()) == ((1, 1, 1), ["The host has ended the table.", VOID])


def test_an_ending_can_be_called_off_by_whoever_may_ask_for_it(club, second_hand):
    ann, bo, cy = second_hand
    ann.take("End the table", "After this round")
    assert refusal_of(bo.do, commands.CallOff()) is Reason.NOT_YOUR_TABLE
    ann.take("Call off the ending")
    club.host.go(ann.table.id).take("End the table", "After this round")
    assert refusal_of(ann.do, commands.CallOff()) is Reason.NOT_YOUR_TABLE
    assert refusal_of(ann.do, commands.End(False)) is Reason.HOST_ONLY
    assert {"End the table", "Change the game"}.isdisjoint(o.label for o in ann.scene().menu)
    club.host.take("Call off the ending")
    assert (play_out(ann, bo, cy).title, ann.offered()[-1]) == ("Hand 2", "Ante up 10")


def test_a_late_tap_ends_no_later_round(club):
    ann, bo = poker_for(club, "Ann", "Bo")
    play_out(ann, bo)
    ending = ann.offer("End the table").command
    ann.do(commands.DealNow(ann.now.moment))
    assert refusal_of(ann.do, ending) is Reason.TOO_LATE


def test_a_change_of_game_outlasts_a_restart_and_tells_whoever_has_no_seat(
    club, second_hand, launch, no_lingering
):
    ann, _bo, _cy = second_hand
    old = ann.table.id
    ann.start(for_friends(ann, bigtwo.Rules(), "guest"), replacing=old, at_once=False)
    assert ann.table.id == old
    club = launch()
    club.room.open_club()
    ann, bo, cy = (club.phone(token=each.viewer.token) for each in second_hand)
    play_out(ann, bo, cy)
    until_closed(ann)
    assert (bo.words(), cy.words()) == (
        [],
        ["The new game has no seat for you, so you are watching."],
    )
    assert counted(club, ann) == (2, 2, 2)
    scenes = [each.go(each.table.successor).scene() for each in (ann, bo, cy)]
    assert [(scene.game, scene.seat) for scene in scenes] == [("Big Two", n) for n in (0, 1, None)]


@pytest.mark.parametrize(
    "rules",
    [POKER, draw.Rules(buy_in=100, stakes_double_every=5), bigtwo.Rules()],
    ids=["draw", "tournament", "bigtwo"],
)
@pytest.mark.parametrize("gone", ["disconnected", "sitting out"])
def test_a_change_of_game_deals_nobody_in_who_was_away(club, second_hand, rules, gone):
    ann, bo, cy = second_hand
    play_out(ann, bo, cy)
    if gone == "disconnected":
        cy.change(connected=False)
    else:
        cy.take("Sit out")
    ann.start(for_friends(ann, rules, "guest", "guest"), replacing=ann.table.id)
    for phone in (bo, cy):
        phone.go(ann.table.id)
    ann.do(commands.DealNow(ann.now.moment))
    if rules is not POKER:
        assert cy.words() == ["The match began without you. Take a seat to join it."]
        ann.take("Seat bots and deal")
    play_out(ann, bo)
    table = ann.table.id
    ann.do(commands.End())  # a tournament has its result only then
    assert [result_of(each, cy.id) for each in club.store.results(table=table)] == [None]


def test_with_a_clock_a_bot_takes_the_seat_that_a_change_of_game_frees(second_hand):
    ann, bo, cy = second_hand
    play_out(ann, bo, cy)
    ann.do(commands.SetOption("clock", 120))
    cy.change(connected=False)
    ann.start(for_friends(ann, bigtwo.Rules(), "guest", "guest"), replacing=ann.table.id)
    bo.go(ann.table.id)
    ann.do(commands.DealNow(ann.now.moment))
    players = ann.now.match.players_of(0)
    assert ([player.is_bot for player in players], len(ann.now.match.rounds)) == ([0, 0, 1], 1)


def test_a_change_of_game_lapses_when_whoever_chose_it_has_left(second_hand, no_lingering):
    ann, bo, cy = second_hand
    ann.start(for_friends(ann, bigtwo.Rules(), "guest"), replacing=ann.table.id, at_once=False)
    ann.leave()
    play_out(bo, cy)
    scene = bo.until(lambda scene: scene.offers[-1].label == "Ante up 10")
    assert "has left" in scene.notices[-1].text


def test_the_evening_ends_once_its_last_round_has(club, second_hand, launch, no_lingering):
    di = club.phone("Di")
    idle = di.start(for_friends(di, POKER, "guest")).table
    club.room.end_evening(at_once=False).result()
    assert (idle.closed, di.words()) == (True, ["The host has ended the evening."])
    with pytest.raises(Problem, match="evening is ending"):
        di.start(for_friends(di, POKER, "guest"))
    club = launch()
    club.room.open_club()
    phones = [club.phone(token=each.viewer.token) for each in second_hand]
    evening = club.club.saved.evening
    play_out(*phones)
    until_closed(phones[0])
    assert (club.club.saved.evening, len(club.store.results(evening=evening))) == (0, 2)


def test_ending_the_evening_now_charges_nobody_for_a_round_that_was_only_dealt(club):
    ann, bo = poker_for(club, "Ann", "Bo")
    club.room.end_evening(at_once=False).result()
    club.room.call_off_ending().result()
    assert ann.scene().title == "Hand 1"
    club.room.end_evening().result()
    assert (club.store.evenings(), club.store.history(), club.store.count(bo.id)) == ([], [], 0)
    assert club.store.statistics(ann.id).games == club.store.statistics(club.phone("Cy").id).games


def test_the_last_to_leave_voids_the_round_but_the_first_escapes_nothing(club, second_hand):
    ann, bo, cy = second_hand
    club.host.set(speed=NEVER).go(ann.table.id)
    assert bo.offer("Leave table").detail.startswith("You check or fold this hand, and it counts.")
    for phone in (bo, cy):
        phone.leave()
    assert ann.now.match.turn is not None
    assert ann.offer("Leave table").detail.startswith("This round will be void.")
    ann.take("Leave table")
    assert (counted(club, ann), ann.words()) == ((1, 1, 1), [VOID])


@pytest.mark.parametrize("restart", [True, False])
def test_leaving_a_round_next_morning_changes_nothing_of_last_nights(
    club, second_hand, launch, monkeypatch, restart
):
    ann, bo, _cy = second_hand
    ann.do(commands.SetOption("clock", 120))
    (last_night,) = club.store.evenings()
    results = club.store.results(evening=last_night.id)
    if restart:
        club.room.close_club()
        morning = time.time() + 12 * 3600
        monkeypatch.setattr(time, "time", lambda: morning)
        club = launch()
        club.room.open_club()
    else:
        morning = evenings.steady_seconds() + 12 * 3600
        monkeypatch.setattr(evenings, "steady_seconds", lambda: morning)
    ann, bo = (club.phone(token=each.viewer.token) for each in (ann, bo))
    assert bo.scene().clock.paused
    bo.take("Leave table")
    assert [each.id for each in club.store.evenings()] == [last_night.id]
    assert (club.store.results(evening=last_night.id), ann.words()) == (results, [VOID])


def test_a_round_that_people_take_up_next_morning_is_played_like_any_other(
    club, second_hand, monkeypatch
):
    ann, bo, cy = second_hand
    morning = evenings.steady_seconds() + 12 * 3600
    monkeypatch.setattr(evenings, "steady_seconds", lambda: morning)
    club.phone("Di")
    bo.play("call")
    cy.leave()
    play_out(ann, bo)
    assert [len(club.store.results(evening=each.id)) for each in club.store.evenings()] == [2]


def test_a_table_deals_nothing_by_itself_to_somebody_who_only_looks_in_next_morning(
    club, second_hand, monkeypatch
):
    ann, bo, cy = second_hand
    monkeypatch.setattr(state, "SECONDS_BETWEEN_ROUNDS", 600)
    ann.do(commands.SetOption("auto_deal", True))
    assert play_out(ann, bo, cy).clock
    morning = evenings.steady_seconds() + 12 * 3600
    monkeypatch.setattr(evenings, "steady_seconds", lambda: morning)
    club.phone("Di")
    assert ann.scene().clock is None
    for phone in second_hand:
        phone.take("Ante up 10")
    ann.until(lambda scene: scene.number == 3)
    assert play_out(ann, bo, cy).clock


def test_somebody_alone_does_not_save_their_wallets_stake_by_leaving(copy, seat):
    host = seat(draw.Rules(), "you", "always-call", speed=NEVER)
    host.take("Ante up 10")
    host.do(commands.Leave())
    played = copy.store.load(host.table.match_id).rounds[0]
    (person,) = host.now.places
    assert copy.store.wallet(person).chips == 1000 + played.payoffs[0] != 1000
    assert played.automatic[0] == 0


def test_a_new_table_voids_a_hand_that_several_people_left_at_one_screen(copy, seat):
    host = seat(draw.Rules(), "you", "you")
    host.take("Ante up 10")
    people = list(host.now.places)
    host.go(None).start(setup_for(draw.Rules(), players("you", "easy")))
    assert [copy.store.wallet(person).chips for person in people] == [1000, 1000]
    assert "is void" in copy.told[0]


def test_a_void_round_takes_with_it_whatever_happened_during_it(club, second_hand):
    ann, bo, _cy = second_hand
    club.room.rename(bo.viewer.person, "Bob", 3).result()
    club.room.end_evening().result()
    stored = club.store.load(ann.table.match_id)
    assert (stored.setup.players[1].name, stored.rounds) == ("Bob", ann.now.match.rounds)
