"""A guest takes a lesson while a real table goes on beneath it."""

import pytest

from cardnight import draw
from cardnight.games import DRAW
from cardnight.refusal import Reason
from cardnight.scene import commands, routes
from cardnight.table import GUEST, Player, Setup
from tests.apps import do, go, phone, press, simple_move, until
from tests.learn.studying import settled
from tests.tables import refusal_of

FIRST_HAND = routes.Lesson("draw", "hand")


@pytest.fixture(autouse=True)
def _club(client):
    client.open_club().result()


@pytest.fixture
def pair(app):
    """At a hand of poker with blinds: the phone that is on turn, and the other."""
    ann, bo = phones = phone(app, "Ann"), phone(app, "Bo")
    players = (ann.person.as_player(GUEST), Player("Guest", 1, GUEST))
    setup = Setup(DRAW, draw.Rules(ante=0, blinds=(5, 10), buy_in=500), players)
    table = app.room.start(setup, ann.viewer, for_friends=True)
    app.room.sit(table, bo.viewer).result()
    for each in phones:
        go(each, routes.AtTable(table))
    do(ann, commands.DealNow(ann.screen().scene.moment))
    return phones if ann.screen().scene.own_turn else phones[::-1]


def move(client):
    scene = client.screen().scene
    do(client, commands.Play(simple_move(scene), scene.moment))


def test_a_guest_needs_a_name_and_learns_under_it(app):
    assert refusal_of(go, phone(app), FIRST_HAND) is Reason.NAME_NEEDED
    own = go(phone(app, "Mei"), FIRST_HAND).scene.seats[0]
    assert (own.name, own.avatar) == ("Mei", 11)


def test_the_rules_in_force_are_those_of_the_guests_table(pair):
    go(pair[0], FIRST_HAND)
    assert pair[0].now.table.now.match.setup.rules.blinds == (5, 10)


def test_a_turn_at_the_table_is_called_out_and_the_lesson_waits(pair):
    first, student = pair
    go(student, FIRST_HAND)
    settled(student)
    press(student, "Next")
    step = settled(student).guide
    move(first)
    call = until(student, lambda screen: screen.call).call
    assert call.label == "Your turn at the table"
    at_table = do(student, call.command).scene
    assert (at_table.guide, at_table.own_turn) == (None, True)
    assert do(student, commands.Back()).scene.guide == step


def test_a_late_move_for_a_lesson_is_not_made_at_the_table(pair):
    first, student = pair
    move(first)
    lesson = go(student, routes.Lesson("draw", "position", 2)).scene
    # As though the lesson had come just as far as the hand.
    late = lesson.moment.partition(".")[0] + f".{first.now.table.now.match.step}"
    do(student, commands.Back())
    assert refusal_of(do, student, commands.Play("check", late)) is Reason.STALE_MOVE
