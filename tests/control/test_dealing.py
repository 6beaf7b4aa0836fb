import pytest

from cardnight import bigtwo, draw
from cardnight.refusal import Reason, Refused
from cardnight.scene import Destination, Presence, commands
from tests.controlling import do, guest, offered, play, play_out, settle, take, until
from tests.tables import refusal_of

ONE_ROUND = bigtwo.Rules(target=1, two_player_cards=13)


def shove(scene):
    wager = scene.controls.wager
    if wager and wager.steps:
        return f"{wager.verb} {wager.steps[-1]}"
    return (scene.controls.main or scene.controls.picking.none).move


def test_big_two_is_dealt_at_once_and_poker_waits_to_be_asked(control):
    assert control(ONE_ROUND, "you", "you").scene().number == 1
    poker = control(draw.Rules(), "you", "normal")
    assert offered(poker.scene()) == ["Leave table", "Options", "Ante up 10"]
    take(poker, "Ante up 10")
    assert poker.scene().number == 1


def test_a_second_tap_deals_nothing_and_a_move_sent_twice_is_refused(control):
    controller = control(draw.Rules(), "you", "you")
    deal = controller.scene().offers[-1].command
    do(controller, deal)
    do(controller, controller.scene().curtain.offer.command)
    check = commands.Play("check", controller.scene().moment)
    do(controller, check)
    assert refusal_of(do, controller, check) is Reason.STALE_MOVE
    play_out(controller)
    do(controller, deal)
    assert controller.scene().number == 1


def test_guests_and_the_shared_screen_asking_at_once_start_one_rematch(control, store):
    controller = control(ONE_ROUND, "guest", "guest")
    pages = [guest(controller, name) for name in ("Ann", "Bo")]
    take(controller, "Deal")
    rematch = play_out(controller, *pages).offers[-1].command
    for sent in [controller.send(rematch, sender) for sender in (*pages, None)]:
        sent.result()
    assert (controller.scene().deal, store.count()) == ("1.1", 2)
    assert [controller.scene(page).seat for page in pages] == [0, 1]


def test_with_a_person_at_this_machine_guests_do_not_deal(control):
    controller = control(draw.Rules(), "you", "guest")
    page = guest(controller, "Bo")
    take(controller, "I am ready", page)
    settle(controller)
    assert (controller.scene().number, controller.scene(page).prompt.text) == (0, "The host deals")


@pytest.mark.parametrize("closing", [True, False])
def test_a_broke_guest_who_goes_is_dealt_around_unless_it_is_the_host_that_closes(control, closing):
    controller = control(draw.Rules(), *["guest"] * 3, wallets=(0, 500, 500))
    broke, *others = (guest(controller, name) for name in ("Ann", "Bo", "Cy"))
    for page in others:
        take(controller, "I am ready", page)
    if closing:
        controller.close_to_guests()
    controller.see_out(broke)
    settle(controller)
    assert controller.scene().number == (0 if closing else 1)


def test_open_seats_are_waited_for_or_given_to_bots(control):
    controller = control(draw.Rules(), "you", "guest", "guest", "guest")
    controller.see_out(guest(controller, "Bo"))
    settle(controller)
    scene = controller.scene()
    assert offered(scene)[-2:] == ["Seat bots and deal", "Wait for guests"]
    assert scene.offers[-1].opens is Destination.GUESTS
    assert [seat.kind for seat in scene.seats] == ["", "Away", "Open seat", "Open seat"]
    assert refusal_of(do, controller, commands.Ready(scene.moment)) is Reason.SEATS_OPEN
    take(controller, "Seat bots and deal")
    scene = controller.scene()
    assert (scene.number, [seat.kind for seat in scene.seats[2:]]) == (1, ["Normal", "Normal"])


def test_a_freed_seat_is_minded_so_that_play_goes_on_and_the_next_guest_takes_over(control):
    controller = control(ONE_ROUND, "guest", "you")
    first = guest(controller, "Ann")
    take(controller, "Deal")
    do(controller, commands.FreeSeat(0))
    until(controller, lambda scene: scene.own_turn)
    assert (controller.scene(first).seat, controller.scene(first).hand.cards) == (None, ())
    second = guest(controller, "Cy")
    assert controller.scene(second).seats[0].presence is Presence.HERE
    assert not controller.scene(second).offers


def test_a_guest_who_asks_for_the_next_hand_takes_over_from_their_stand_in(control):
    controller = control(draw.Rules(), "guest", "you")
    page = guest(controller, "Ann")
    do(controller, commands.StandIn(0, True))
    take(controller, "I am ready", page)
    take(controller, "Ante up 10")
    assert controller.scene(page).own_turn


@pytest.mark.parametrize(
    "command",
    [
        *(commands.Undo(), commands.StandIn(1, True), commands.FreeSeat(1), commands.Pace(9)),
        *(commands.GiveToBot(1, "easy"), commands.SeatBots("0.0"), commands.TakeChips(1, "0.0")),
    ],
    ids=repr,
)
def test_a_guest_acts_for_their_own_seat_alone(control, command):
    controller = control(draw.Rules(), "guest", "guest", wallets=(500, 0))
    page = guest(controller, "Ann")
    before = controller.scene()
    with pytest.raises(Refused):
        do(controller, command, page)
    assert controller.scene() == before


def test_the_broke_are_offered_chips_and_the_short_a_top_up(control):
    controller = control(draw.Rules(buy_in=100), "you", "you")
    take(controller, "Ante up 10")
    scene = play_out(controller, choose=shove)
    loser = next(seat.name for seat in scene.seats if not seat.wallet)
    assert offered(scene)[-1] == f"{loser}: Top up 100"
    assert scene.prompt.text == f"Out of chips: {loser}"
    take(controller, f"{loser}: Top up 100")
    assert offered(controller.scene())[-1] == "Ante up 10"


def test_bots_alone_are_dealt_another_round_only_once_the_last_has_been_shown(control):
    controller = control(draw.Rules(), "easy", "easy", rounds=2)
    ended = until(controller, lambda scene: scene.board)
    settle(controller)
    assert controller.scene().number == 1
    do(controller, commands.Shown(ended.moment))
    assert until(controller, lambda scene: scene.number == 2 and scene.board)


def test_nothing_is_done_at_a_closed_table(control, store):
    controller = control(draw.Rules(), "you", "normal")
    take(controller, "Ante up 10")
    controller.close()
    assert refusal_of(play, controller, "check") is Reason.TABLE_CLOSED
    assert store.resume().match.step == 1
