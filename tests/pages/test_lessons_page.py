"""Train and the courses as a face sees them: the pages, a real table, and what is remembered."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest
from msgspec.structs import replace

from cardnight import bigtwo, draw
from cardnight.games import BIGTWO, DRAW, GAMES
from cardnight.learn.puzzles import daily
from cardnight.refusal import Refused
from cardnight.scene import Tone, commands, routes
from cardnight.store.history import FirstTry
from cardnight.store.home import DATABASE
from tests.apps import do, edit, go, host_screen, offers, phone, press, running, simple_move
from tests.learn.reviewing import judged
from tests.learn.studying import against_bots, finished, items, play, settled

__all__ = ["judged"]


def done(page):
    return [title for title, item in items(page).items() if item.figure]


def follow_until_a_page(client):
    """By the main button, and by being shown every answer."""
    while not client.screen().page:
        scene = settled(client)
        if buttons := scene.offers or scene.aids:
            do(client, buttons[-1].command)
        else:
            do(client, commands.Play(simple_move(scene), scene.moment))
    return client.screen().page


def finish_a_lesson(client):
    go(client, routes.Lesson("bigtwo", "order", 1))
    play(client, "9h")
    return press(client, "All lessons").page


@pytest.mark.parametrize("game", GAMES)
def test_the_main_buttons_lead_through_both_courses(client, game):
    page, due = go(client, routes.Lessons(game.key)).page, []
    for section in page.sections:
        assert page.offers[-1].label.endswith(section.items[0].title)
        do(client, page.offers[-1].command)
        page = follow_until_a_page(client)
        due += [item.title for item in section.items]
        assert done(page) == due
    assert page.offers[-1].command == commands.Go(routes.Puzzles(game.key))
    assert client.store.count() == 0
    assert client.store.wallet(client.person.id).chips == 1000


def test_a_wrong_move_is_not_made_and_the_guide_says_why(client):
    go(client, routes.Lessons("bigtwo"))
    go(client, routes.Lesson("bigtwo", "splitting", 1))
    scene = play(client, "8c")
    assert len(scene.hand.cards) == 13
    assert scene.guide.verdict.tone is Tone.BAD
    assert "breaks your pair" in scene.guide.verdict.text
    scene = play(client, "9h")
    assert len(scene.hand.cards) == 12
    assert scene.guide.verdict.tone is Tone.GOOD
    assert done(do(client, commands.Back()).page) == []


def test_no_card_is_dimmed_until_the_guided_round(client):
    go(client, routes.Lesson("bigtwo", "order"))
    assert settled(client).controls.picking.unplayable == ()
    go(client, routes.Lesson("bigtwo", "round"))
    press(client, "Next")
    assert settled(client).controls.picking.unplayable


def test_a_finished_lesson_is_remembered_for_its_person_and_game(client):
    page = finish_a_lesson(client)
    assert done(page) == ["Which card is higher"]
    assert page.offers[-1].label == "Go on: Your first trick"
    assert items(go(client, routes.Train()).page)["Lessons"].detail == "1 of 12 done"
    assert items(edit(client, "Game", "draw").page)["Lessons"].detail == "0 of 11 done"
    person = client.person.id
    client.store.delete_person(person)
    assert not client.store.finished_lessons(person, BIGTWO)


def test_a_newcomer_keeps_their_lessons_in_another_language(client):
    finish_a_lesson(client)
    assert len(done(do(client, commands.ChangeSetting("language", "zh_TW")).page)) == 1


def test_the_rules_in_force_are_those_of_the_last_match(client):
    usual = client.store.usual_setup(client.person, BIGTWO)
    client.store.remember_setup(client.person, replace(usual, rules=bigtwo.PRESETS["hong-kong"]))
    assert "Hong Kong rules" in go(client, routes.Lessons("bigtwo")).page.detail
    press(client, "Start: Your first trick")
    press(client, "Next")
    assert "your 3♦" in settled(client).guide.text


def test_each_guests_lessons_outlast_a_restart():
    with running() as app:
        host_screen(app).open_club().result()
        guest = phone(app, "Ann")
        assert done(finish_a_lesson(guest)) == ["Which card is higher"]
    with running() as app:
        host = host_screen(app)
        host.open_club().result()
        screens = phone(app, token=guest.token), phone(app, "Bo"), host
        pages = (go(each, routes.Lessons("bigtwo")).page for each in screens)
        assert list(map(done, pages)) == [["Which card is higher"], [], []]


def test_a_lesson_that_cannot_be_saved_yet_still_counts(client, home):
    go(client, routes.Lessons("bigtwo"))
    client.store.save_person(client.person)
    with closing(sqlite3.connect(home / DATABASE)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert done(finish_a_lesson(client)) == ["Which card is higher"]


@pytest.mark.parametrize(
    "lesson", [("chess", "order", 0), ("draw", "order", 0), ("bigtwo", "order", 2)]
)
def test_a_lesson_that_there_is_not_is_refused(client, lesson):
    with pytest.raises(Refused):
        go(client, routes.Lesson(*lesson))


def test_train_does_not_urge_the_rules_on_somebody_who_already_plays(client):
    against_bots(client, draw.Rules())
    assert go(client, routes.Train()).page.offers[-1].label == "Play the deal of the day"
    assert "Play the deal" not in offers(client)


def test_trains_main_button_follows_what_has_been_done(client, judged, monkeypatch):
    def main():
        [offer] = (each for each in go(client, routes.Train("draw")).page.offers if each.main)
        return offer.label

    def finish(course):
        for lesson in course:
            store.finish_lesson(person, DRAW, lesson.key)

    store, person, day = client.store, client.person, date(2030, 1, 1)
    monkeypatch.setattr(daily, "today", lambda: day)
    assert main() == f"Start: {DRAW.teaching.basics[0].title}"
    assert "Play the deal" in offers(client)
    finish(DRAW.teaching.basics)
    assert main() == "Play the deal of the day"
    store.keep_first_try(person, DRAW, day, FirstTry(("fold",), -10))
    assert main() == f"Go on: {DRAW.teaching.strategy[0].title}"
    finish(DRAW.teaching.strategy)
    assert main() == "Next puzzle"
    go(client, routes.MatchReview(against_bots(client, draw.Rules())))
    finished(client)
    assert main() == "Next puzzle"
    assert press(client, "Next puzzle").scene.guide.title == "Try again"
