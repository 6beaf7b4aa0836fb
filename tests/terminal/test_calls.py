"""A call to the table and a request reach the terminal at any prompt."""

import re
from contextlib import closing

import pytest

from cardnight.scene import commands, routes
from tests.apps import do, go, host_screen, phone, running, until
from tests.pages.reading import club_with, start_for_friends
from tests.terminal.face import Face


@pytest.fixture
def table():
    """The terminal, its client and Mei, who is to act first at a table of poker with a clock."""
    with running() as app:
        client = host_screen(app, "terminal")
        (mei,) = club_with(client, "Mei")
        app.room.sit(start_for_friends(mei), client.now.viewer).result()
        until(client, lambda _screen: client.now.seated_table)
        do(client, commands.ToTable())
        do(mei, commands.SetOption("clock", 120))
        do(mei, commands.DealNow(mei.screen().scene.moment))
        with closing(Face(client)) as face:
            yield face, client, mei
            app.room.close_club()  # or it would serve on without a keyboard
            go(client, routes.Home())
            face.wait_for("Quit")


def check(mei):
    do(mei, commands.Play("check", mei.screen().scene.moment))


@pytest.mark.parametrize("route", [routes.Settings(), routes.Puzzle("bigtwo")])
def test_a_call_has_its_reason_its_time_and_a_bell(table, route):
    face, client, mei = table
    go(client, route)
    face.wait_until_drawn()
    heard = len(face.output)
    check(mei)
    face.wait_for("Your turn at the table  ! Go to table")
    face.wait_until(lambda: re.search(r"\[[12]:\d\d\]", face.prompt))
    face.wait_until(lambda: b"\a" in face.output[heard:])
    face.send("!")
    face.wait_for("Fold")
    assert "Go to table" not in face.screen


def test_a_call_reaches_a_question_at_the_table(table):
    face, _client, mei = table
    face.type("m", "End the table")
    check(mei)
    face.wait_for("Your turn at the table")
    face.send("!")
    face.wait_for("Fold")


def test_a_request_is_whole_and_is_answered_at_any_prompt(table):
    face, client, mei = table
    room = client.room
    go(client, routes.Settings())
    room.claim(phone(client).token, mei.person.id).result()
    face.wait_for("Is this Mei?  !1 No  !2 Yes")
    face.wait_for("Their other phones")
    face.send("!1")
    face.wait_until(lambda: "Is this Mei" not in face.screen)
    assert not room.now.club.claims


def test_after_r_escape_leaves_the_amount_and_stakes_nothing(table):
    face, client, mei = table
    do(mei, commands.Play("bet 20", mei.screen().scene.moment))
    face.wait_for("Fold")
    moment = client.screen().scene.moment
    face.send("r")
    face.wait_until(lambda: face.prompt.startswith("Raise to"))
    face.send("60\x1b")
    face.wait_until(lambda: face.prompt.startswith("Player"))
    assert client.screen().scene.moment == moment
