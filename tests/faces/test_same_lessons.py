"""A newcomer takes the same lessons and puzzles on each face, and is told the same things."""

import os

import pytest

from cardnight.games import GAMES
from cardnight.learn.puzzles import daily
from cardnight.scene import routes
from tests.apps import do, go, until
from tests.faces.reading import assert_shows
from tests.learn.studying import settled

# Set it to go through more of the course.
MOMENTS = int(os.environ.get("LESSON_MOMENTS", "9"))


def next_try(client, scene):
    """A wrong one wherever there is one, and then the right one."""
    exercise, match = client.now.table.now.exercise, client.now.table.now.match
    moves = match.state.view(match.turn).moves
    right = [move for move in moves if exercise.answered(match, move).move is not None]
    wrong = [] if scene.guide.verdict else [move for move in moves if move not in right]
    return str([*wrong, *right][0])


def after(client, before):
    def has_moved_on(screen):
        return (screen.table, screen.scene.moment) != (before.table, before.scene.moment)

    until(client, has_moved_on)
    return settled(client)


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_the_first_lessons(game, client, face):
    face.press("Train")
    page = go(client, routes.Lessons(game.key)).page
    assert_shows(face, page.title)
    face.press(next(offer.label for offer in page.offers if offer.main))
    until(client, lambda screen: screen.page is None)
    scene = settled(client)
    for _moment in range(MOMENTS):
        assert_shows(face, scene.guide.verdict.text if scene.guide.verdict else scene.guide.text)
        before = client.screen()
        if scene.offers:
            face.press(scene.offers[-1].label)
        else:
            face.play(next_try(client, scene))
        scene = after(client, before)
    face.back()
    assert_shows(face, "Playing well")


@pytest.mark.parametrize("lesson", ["drawing", "pot-odds", "value"])
def test_no_button_is_urged_at_a_question_and_enter_answers_nothing(client, face, lesson):
    go(client, routes.Lesson("draw", lesson))
    while (scene := settled(client)).offers:
        do(client, scene.offers[-1].command)
    assert_shows(face, scene.guide.text)
    assert face.gold() == []
    face.enter()
    assert_shows(face, scene.guide.text)
    assert settled(client).moment == scene.moment


def test_a_match_still_urges_the_usual_move(client, face, kind):
    go(client, routes.DailyDeal("draw", daily.today().isoformat()))
    usual = settled(client).controls.main.label
    assert face.gold() == ([] if kind == "terminal" else [usual])


def test_a_puzzles_answer_leads_to_the_next(client, face):
    go(client, routes.Puzzles("draw"))
    assert_shows(face, "Next puzzle")
    face.press("Next puzzle")
    until(client, lambda screen: screen.page is None)
    first = settled(client).hand.cards
    face.press("Show the answer")
    assert_shows(face, "The answer is", "Next")
    before = client.screen()
    face.press("Next")
    assert after(client, before).hand.cards != first
