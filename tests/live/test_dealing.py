import pytest

from cardnight import bigtwo, draw
from cardnight.refusal import Reason, Refused
from cardnight.scene import Presence, commands, routes
from tests.live.rooms import play_out
from tests.tables import refusal_of

ONE_ROUND = bigtwo.Rules(target=1, two_player_cards=13)


def shove(scene):
    wager = scene.controls.wager
    if wager and wager.steps:
        return f"{wager.verb} {wager.steps[-1]}"
    return (scene.controls.main or scene.controls.picking.none).move


def test_big_two_is_dealt_at_once_and_poker_waits_to_be_asked(seat):
    assert seat(ONE_ROUND, "you", "you").scene().number == 1
    host = seat(draw.Rules(), "you", "normal")
    assert host.offered() == ["Leave table", "Options", "Ante up 10"]
    host.take("Ante up 10")
    assert host.scene().number == 1


def test_a_second_tap_deals_nothing_and_a_move_sent_twice_is_refused(seat):
    host = seat(draw.Rules(), "you", "you")
    deal = host.scene().offers[-1].command
    host.do(deal)
    host.do(host.scene().curtain.offer.command)
    check = commands.Play("check", host.scene().moment)
    host.do(check)
    assert refusal_of(host.do, check) is Reason.STALE_MOVE
    play_out(host)
    host.do(deal)
    assert host.scene().number == 1


def test_guests_and_the_shared_screen_asking_at_once_start_one_rematch(copy, seat):
    host = seat(ONE_ROUND, "guest", "guest")
    phones = [copy.phone(name) for name in ("Ann", "Bo")]
    host.take("Deal")
    rematch = play_out(host, *phones).offers[-1].command
    for sent in [screen.send(rematch) for screen in (*phones, host)]:
        sent.result()
    assert (host.scene().deal, copy.store.count(), host.table.match_id) == ("1.1", 2, 2)
    assert [phone.scene().seat for phone in phones] == [0, 1]


def test_a_rematch_at_poker_starts_from_the_wallet_that_the_match_left(copy, seat):
    host = seat(draw.Rules(), "you", "always-call", rounds=1)
    host.take("Ante up 10")
    wallet = play_out(host).seats[0].wallet
    host.take("Rematch")
    assert host.now.match.scores[0] == wallet != 1000


def test_with_a_person_at_the_hosts_screen_guests_do_not_deal(copy, seat):
    host, bo = seat(draw.Rules(), "you", "guest"), copy.phone("Bo")
    bo.take("I am ready")
    host.settle()
    assert (host.scene().number, bo.scene().prompt.text) == (0, "The host deals")


@pytest.mark.parametrize("closing", [True, False])
def test_a_broke_guest_who_goes_is_dealt_around_unless_the_host_is_closing(copy, seat, closing):
    host = seat(draw.Rules(), *["guest"] * 3, wallets=(0, 500, 500))
    broke, *others = (copy.phone(name) for name in ("Ann", "Bo", "Cy"))
    for phone in others:
        phone.take("I am ready")

    def disconnect():
        broke.change(connected=False)
        host.settle()

    copy.room.host.stop = disconnect
    copy.room.close_club() if closing else disconnect()
    assert host.scene().number == (0 if closing else 1)


def test_open_seats_are_waited_for_or_given_to_bots(copy, seat):
    host = seat(draw.Rules(), "you", "guest", "guest", "guest")
    copy.phone("Bo").change(connected=False)
    scene = host.scene()
    assert host.offered()[-2:] == ["Seat bots and deal", "Wait for guests"]
    assert scene.offers[-1].command == commands.Go(routes.Invite(host.table.id))
    assert [seat.kind for seat in scene.seats] == ["", "Away", "Open seat", "Open seat"]
    assert refusal_of(host.do, commands.Ready(scene.moment)) is Reason.SEATS_OPEN
    host.take("Seat bots and deal")
    scene = host.scene()
    assert (scene.number, [seat.kind for seat in scene.seats[2:]]) == (1, ["Normal", "Normal"])


def test_a_guest_takes_the_seat_that_was_kept_under_their_name(copy, seat):
    seat(draw.Rules(), "guest", "guest", "guest")
    assert [copy.phone(name).scene().seat for name in ("cy", "Zed", "Bo")] == [2, 0, 1]
    assert copy.phone("Di").scene().seat is None


def test_a_freed_seat_is_minded_until_the_next_guest_takes_it_at_the_deal(copy, seat):
    host, ann = seat(ONE_ROUND, "guest", "you"), copy.phone("Ann")
    host.take("Deal")
    host.do(commands.FreeSeat(0))
    host.until(lambda scene: scene.own_turn)
    freed = ann.scene()
    assert (freed.seat, freed.hand.cards) == (None, ())
    assert [notice.text for notice in freed.notices] == [
        "Your seat has been freed for somebody else."
    ]
    cy = copy.phone("Cy")
    assert (cy.scene().hand.cards, cy.scene().notices) == ((), ())
    play_out(host)
    host.take("Rematch")
    assert (cy.scene().seats[0].presence, cy.offered()) == (Presence.HERE, [])


def test_a_guest_who_asks_for_the_next_hand_takes_over_from_their_stand_in(copy, seat):
    host, ann = seat(draw.Rules(), "guest", "you"), copy.phone("Ann")
    ann.take("Let a bot play for me")
    ann.take("I am ready")
    host.take("Ante up 10")
    assert ann.scene().own_turn


def test_a_guest_acts_for_their_own_seat_alone(copy, seat):
    host, ann = seat(draw.Rules(), "guest", "guest", wallets=(500, 0)), copy.phone("Ann")
    before = host.scene()
    for command in (
        *(commands.Undo(), commands.StandIn(1, True), commands.FreeSeat(1), commands.End()),
        *(commands.GiveToBot(1, "easy"), commands.SeatBots("0.0"), commands.TakeChips(1, "0.0")),
    ):
        with pytest.raises(Refused):
            ann.do(command)
    assert host.scene() == before


def test_the_broke_are_offered_chips_and_the_short_a_top_up(seat):
    host = seat(draw.Rules(buy_in=100), "you", "you")
    host.take("Ante up 10")
    scene = play_out(host, choose=shove)
    loser = next(seat.name for seat in scene.seats if not seat.wallet)
    assert host.offered()[-1] == f"{loser}: Top up 100"
    assert scene.prompt.text == f"Out of chips: {loser}"
    host.take(f"{loser}: Top up 100")
    assert host.offered()[-1] == "Ante up 10"


def test_bots_alone_are_dealt_another_round_only_once_the_last_has_been_shown(seat):
    host = seat(draw.Rules(), "easy", "easy", rounds=2)
    ended = host.until(lambda scene: scene.board)
    host.settle()
    assert host.scene().number == 1
    host.do(commands.Shown(ended.moment))
    assert host.until(lambda scene: scene.number == 2 and scene.board)
