"""Seats that people have left, and those who come to take them."""

import pytest

from cardnight import bigtwo, draw
from cardnight.refusal import Reason
from cardnight.scene import commands
from cardnight.table.ledger import totals
from tests.controlling import do, guest, offered, play_out, take, until
from tests.tables import refusal_of

TOURNAMENT = draw.Rules(buy_in=100, stakes_double_every=5)


def dealt(control, rules, *names, **more):
    controller = control(rules, *["guest"] * len(names), **more)
    pages = [guest(controller, name) for name in names]
    do(controller, commands.Ready(controller.moment))
    return controller, *pages


@pytest.mark.parametrize(
    ("rules", "rounds"), [(bigtwo.Rules(), None), (bigtwo.Rules(), 1), (TOURNAMENT, 1)]
)
def test_no_later_round_or_rematch_is_played_in_a_leavers_name(control, rules, rounds):
    controller, ann, bo = dealt(control, rules, "Ann", "Bo", rounds=rounds)
    do(controller, commands.Leave(), ann)
    first = play_out(controller, bo)
    do(controller, commands.Ready(first.moment), bo)
    until(controller, lambda scene: scene.deal != first.deal)
    play_out(controller, bo)
    played = {total.player.name: total.rounds for total in totals(controller.now.ledger)}
    assert (played["Ann"], played["Bo"]) == (1, 2)


def test_no_bot_is_let_bet_a_leavers_chips(control):
    controller, ann, _bo = dealt(control, draw.Rules(), "Ann", "Bo")
    do(controller, commands.Leave(), ann)
    assert [offer.label for offer in controller.scene().seats[0].offers] == ["Give to a bot"]
    assert refusal_of(do, controller, commands.StandIn(0, True)) is Reason.NOT_A_GUESTS_SEAT


def test_somebody_who_comes_back_has_their_seat_and_whoever_was_promised_it_has_another(control):
    controller, ann, bo, _cy = dealt(control, draw.Rules(), "Ann", "Bo", "Cy")
    do(controller, commands.Pace(600))
    for page in (ann, bo):
        do(controller, commands.Leave(), page)
    di, ann = guest(controller, "Di"), guest(controller, "Ann")
    assert (controller.scene(ann).seat, controller.now.newcomers[0].seat) == (0, 1)
    do(controller, commands.Leave(), di)
    assert [seat.name for seat in controller.scene().seats] == ["Ann", "Bo", "Cy"]


def test_somebody_left_alone_at_poker_is_offered_bots(control):
    controller = control(draw.Rules(), "you", "guest")
    bo = guest(controller, "Bo")
    take(controller, "Ante up 10")
    do(controller, commands.Leave(), bo)
    assert offered(play_out(controller))[-2:] == ["Seat bots and deal", "Wait for guests"]
    take(controller, "Seat bots and deal")
    assert controller.scene().number == 2


def test_a_newcomer_runs_a_table_that_everybody_else_has_left(control):
    controller, ann, bo = dealt(control, draw.Rules(), "Ann", "Bo")
    controller.let_run(ann.token)
    for page in (ann, bo):
        do(controller, commands.Leave(), page)
    cy = guest(controller, "Cy")
    until(controller, lambda scene: scene.board)
    take(controller, "Seat bots and deal", cy)
    assert (controller.scene(cy).number, controller.scene(cy).seat) == (2, 0)


def test_a_seat_that_is_out_of_a_tournament_is_offered_no_ante_and_to_no_newcomer(control):
    controller, ann, *others = dealt(control, TOURNAMENT, "Ann", "Bo", "Cy", wallets=(0, 100, 100))
    play_out(controller, *others)
    assert offered(controller.scene(ann)) == ["Watch the next hand"]
    do(controller, commands.Leave(), ann)
    assert refusal_of(guest, controller, "Di") is Reason.SEATS_TAKEN


def test_an_open_seat_that_the_first_release_dealt_to_is_taken_with_its_cards(control, store):
    first = control(draw.Rules(), "guest", "guest")
    setup = first.setup
    first.close()
    table = store.start(setup)
    table.deal()
    controller = control(table=table)
    assert controller.scene(guest(controller, "Di")).own_turn
