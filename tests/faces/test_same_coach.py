"""The tutor, the coach's word on one's own move, and lines, on each face."""

import pytest

from cardnight import draw
from cardnight.scene import commands, routes
from cardnight.table import Player
from tests.apps import do, go, until
from tests.faces.reading import assert_shows
from tests.helping import BLUNDER, SOUND, before_a_draw
from tests.tables import setup_for


@pytest.fixture
def table(app, client):
    players = client.person.as_player(), Player("Owl", 2, "always-call")
    go(client, routes.AtTable(app.room.start(setup_for(draw.Rules(), players), client.viewer)))
    before_a_draw(client.now.table)
    return client.now.table


def test_the_tutor_stops_a_mistake_shows_what_follows_and_takes_it_back(client, table, face):
    do(client, commands.ChangeSetting("tutor", True))
    face.texts()
    face.play(BLUNDER)
    until(client, lambda screen: screen.scene.guide)
    assert_shows(face, "Blunder: it costs about", "Better", "Play anyway")
    face.press("What follows")
    page = until(client, lambda screen: screen.page).page
    sides = [option.label for option in page.fields[0].options]
    assert_shows(face, "On imagined cards", "The hidden cards are guessed.", *sides)
    face.set("Compare", sides[1])
    assert_shows(face, "Discard A♠ A♥ A♦, and then")
    face.back()
    face.press("Take it back")
    face.play(SOUND)
    until(client, lambda screen: screen.scene.hand.discarded)
    assert str(table.now.match.rounds[-1].moves[2]) == SOUND


def test_the_coach_judges_the_cards_that_are_raised(client, table, face):
    face.ask_about(BLUNDER)
    raised = until(client, lambda screen: screen.scene.coaching.raised).scene.coaching.raised
    assert_shows(face, "Blunder", raised.reason)
    face.press("What follows")
    assert until(client, lambda screen: screen.page).trail[-1].move == BLUNDER
    face.back()
    assert until(client, lambda screen: not screen.page).scene.own_turn
