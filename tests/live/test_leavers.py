"""Seats that people have left, and those who come to take them."""

import pytest

from cardnight import bigtwo, draw
from cardnight.live import offers_about
from cardnight.refusal import Reason
from cardnight.scene import commands
from tests.live.rooms import NEVER, for_friends, play_out
from tests.tables import refusal_of

TOURNAMENT = draw.Rules(buy_in=100, stakes_double_every=5)


@pytest.fixture
def dealt(copy, seat):
    def dealt(rules, *names, **more):
        host = seat(rules, *["guest"] * len(names), **more)
        phones = [copy.phone(name) for name in names]
        host.do(commands.Ready(host.now.moment))
        return host, *phones

    return dealt


def rounds_of(person, store, table):
    results = [result for each in store.results(table=table) for result in each.results]
    return sum(result.player.person == person.id for result in results)


@pytest.mark.parametrize(
    ("rules", "rounds"), [(bigtwo.Rules(), None), (bigtwo.Rules(), 1), (TOURNAMENT, 1)]
)
def test_no_later_round_or_rematch_is_played_in_a_leavers_name(copy, dealt, rules, rounds):
    host, ann, bo = dealt(rules, "Ann", "Bo", rounds=rounds)
    ann.leave()
    first = play_out(host, bo)
    bo.do(commands.Ready(first.moment))
    host.until(lambda scene: scene.deal != first.deal)
    play_out(host, bo)
    assert [rounds_of(each, copy.store, host.table.id) for each in (ann, bo)] == [1, 2]


@pytest.mark.parametrize("rules", [bigtwo.Rules(), draw.Rules()], ids=["bigtwo", "draw"])
def test_a_newcomer_with_a_removed_guests_name_gets_nothing_of_theirs(copy, dealt, rules):
    host, ann, bo = dealt(rules, "Ann", "Bo", speed=NEVER)
    copy.room.remove(bo.id).result()
    other = copy.phone("bo")
    assert refusal_of(bo.do, commands.Sit()) is Reason.NO_SUCH_TABLE
    assert (other.id != bo.id, other.scene().hand.cards) == (True, ())
    host.set(speed="instant")
    ended = play_out(host, ann)
    assert other.scene().seats[1].cards == ended.seats[1].cards
    assert [rounds_of(each, copy.store, host.table.id) for each in (bo, other)] == [1, 0]
    ann.do(commands.Ready(ended.moment))
    assert other.until(lambda scene: scene.number == 2).seat == 1


def test_two_people_at_one_table_never_look_alike(copy, dealt):
    host, ann, bo, _cy = dealt(draw.Rules(), "Ann", "Bo", "Cy", speed=NEVER)
    for each in (ann, bo):
        copy.room.remove(each.id).result()
    copy.phone("B\u200bo")
    assert host.now.seated_match.setup.players[0].name == "B\u200bo (2)"


def test_no_bot_is_let_bet_a_leavers_chips(dealt):
    host, ann, _bo = dealt(draw.Rules(), "Ann", "Bo")
    ann.leave()
    assert [offer.label for offer in offers_about(0, host.viewer, host.now)] == ["Give to a bot"]
    assert refusal_of(host.do, commands.StandIn(0, True)) is Reason.NOT_A_GUESTS_SEAT


def test_a_leavers_chips_are_not_bet_and_a_newcomer_waits_for_the_deal(copy, seat):
    host = seat(draw.Rules(), "guest", "guest", "always-call")
    ann, bo = copy.phone("Ann"), copy.phone("Bo")
    host.take("Ante up 10")
    ann.leave()
    di = copy.phone("Di")
    assert di.scene().prompt.text == "You sit down at the next deal"
    ended = play_out(host, bo, choose=lambda s: "bet 20" if s.controls.wager else "stand")
    assert (ended.seats[0].name, ended.seats[0].wallet) == ("Ann", 990)
    assert not di.scene().hand.cards
    bo.take("Ante up 10")
    seated = di.until(lambda scene: scene.number == 2)
    assert (seated.seat, seated.seats[0].name, seated.seats[0].wallet) == (0, "Di", 990)


def test_somebody_who_comes_back_has_their_seat_and_its_newcomer_has_another(copy, dealt):
    host, ann, bo, _cy = dealt(draw.Rules(), "Ann", "Bo", "Cy", speed=NEVER)
    cards = ann.scene().hand.cards
    for phone in (ann, bo):
        phone.leave()
    di = copy.phone("Di")
    ann.sit(host.table.id)
    assert (ann.scene().hand.cards, list(host.now.newcomers)) == (cards, [1])
    di.leave()
    assert [seat.name for seat in host.scene().seats] == ["Ann", "Bo", "Cy"]


def test_somebody_left_alone_at_poker_is_offered_bots(copy, seat):
    host, bo = seat(draw.Rules(), "you", "guest"), copy.phone("Bo")
    host.take("Ante up 10")
    bo.leave()
    play_out(host)
    assert host.offered()[-2:] == ["Seat bots and deal", "Wait for guests"]
    host.take("Seat bots and deal")
    assert host.scene().number == 2


def test_a_newcomer_runs_a_table_that_everybody_else_has_left(club):
    ann, bo, cy = map(club.phone, ("Ann", "Bo", "Cy"))
    table = ann.start(for_friends(ann, draw.Rules(), "guest")).table.id
    bo.sit(table)
    cy.go(table)
    club.host.set(speed=NEVER)
    ann.do(commands.DealNow(ann.now.moment))
    ann.leave()
    cy.take("Take a seat")
    bo.leave()
    cy.take("Rematch")
    cy.take("Seat bots and deal")
    assert (cy.scene().deal, cy.scene().seat) == ("1.1", 0)


def test_a_seat_that_is_out_of_a_tournament_is_offered_no_ante_and_to_no_newcomer(copy, dealt):
    host, ann, *others = dealt(TOURNAMENT, "Ann", "Bo", "Cy", wallets=(0, 100, 100))
    play_out(host, *others)
    assert ann.offered() == ["Watch the next hand"]
    ann.leave()
    assert refusal_of(copy.phone("Di").do, commands.Sit()) is Reason.TOURNAMENT_UNDER_WAY


def test_an_open_seat_that_the_first_release_dealt_to_is_taken_with_its_cards(copy, resume):
    resume(draw.Rules(), ["guest", "guest"])
    assert copy.phone("Di").scene().own_turn
