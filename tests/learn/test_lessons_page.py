"""The courses as a face sees them: the page, a real table, and what is remembered."""

import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from cardnight import bigtwo
from cardnight.games import BIGTWO, GAMES
from cardnight.refusal import Refused
from cardnight.scene import Tone, commands
from cardnight.store.home import DATABASE
from cardnight.store.seating import usual_setup
from cardnight.store.settings import remember_setup
from tests.control.clubs import Phone, open_club
from tests.controlling import simple_move
from tests.learn.studying import Pupil


def items(page):
    return {item.title: item for section in page.sections for item in section.items}


def done(page):
    return [title for title, item in items(page).items() if item.figure]


def follow_until_a_page(pupil):
    """By the main button, and by being shown every answer."""
    while not pupil.visit.has_page:
        scene = pupil.settled()
        if buttons := scene.offers or scene.aids:
            pupil.do(buttons[-1].command)
        else:
            pupil.do(commands.Play(simple_move(scene), scene.moment))
    return pupil.shown()


@pytest.mark.parametrize("game", GAMES)
def test_the_main_buttons_lead_through_both_courses(store, game):
    pupil = Pupil(store, "lessons", game.key)
    with closing(pupil.visit):
        page, due = pupil.shown(), []
        for section in page.sections:
            assert page.offers[-1].label.endswith(section.items[0].title)
            pupil.do(page.offers[-1].command)
            page = follow_until_a_page(pupil)
            due += [item.title for item in section.items]
            assert done(page) == due
        assert page.offers[-1].command.topic == "puzzles"
    assert store.count() == 0
    assert store.profile("Player").wallet == 1000


def test_a_wrong_move_is_not_made_and_the_guide_says_why(store):
    pupil = Pupil(store, "lessons", "bigtwo")
    with closing(pupil.visit):
        pupil.do(commands.Study("lesson", "bigtwo", "splitting", 1))
        scene = pupil.play("8c")
        assert len(scene.hand.cards) == 13
        assert scene.guide.verdict.tone is Tone.BAD
        assert "breaks your pair" in scene.guide.verdict.text
        scene = pupil.play("9h")
        assert len(scene.hand.cards) == 12
        assert scene.guide.verdict.tone is Tone.GOOD
        pupil.press("Back")
        assert done(pupil.shown()) == []


def test_no_card_is_dimmed_until_the_guided_round(open_page):
    pupil = open_page("lessons", "bigtwo")
    pupil.do(commands.Study("lesson", "bigtwo", "order"))
    assert pupil.settled().controls.picking.unplayable == ()
    pupil.do(commands.Study("lesson", "bigtwo", "round"))
    pupil.press("Next")
    assert pupil.settled().controls.picking.unplayable


def test_a_finished_lesson_is_remembered_for_its_profile_and_game(store):
    pupil = Pupil(store, "lessons", "bigtwo")
    with closing(pupil.visit):
        pupil.do(commands.Study("lesson", "bigtwo", "order", 1))
        pupil.play("9h")
    later = Pupil(store, "lessons")
    with closing(later.visit):
        figures = [item.figure.text for item in items(later.shown()).values()]
        assert figures == ["1 of 12 done", "0 of 11 done"]
        later.press("Learn Big Two")
        assert done(later.shown()) == ["Which card is higher"]
        assert later.shown().offers[-1].label == "Go on: Your first trick"
    assert not store.finished_lessons("Ann", BIGTWO)
    store.delete_profile("Player")
    assert not store.finished_lessons("Player", BIGTWO)


def test_the_rules_in_force_are_those_of_the_last_match(store):
    remember_setup(replace(usual_setup(BIGTWO), rules=bigtwo.PRESETS["hong-kong"]))
    pupil = Pupil(store, "lessons", "bigtwo")
    with closing(pupil.visit):
        assert "Hong Kong rules" in pupil.shown().detail
        pupil.press("Start: Your first trick")
        pupil.press("Next")
        assert "your 3♦" in pupil.settled().guide.text


def test_a_club_remembers_each_guests_lessons_but_stores_none(store):
    with closing(open_club(store)) as club:
        phone = Phone(club, "Ann")
        phone.do(commands.Study("lesson", "bigtwo", "order", 1))
        phone.do(commands.Play("9h", phone.shown().moment))
        phone.do(commands.Pace(0))
        phone.until(lambda scene: scene.offers)
        phone.press("All lessons")
        assert done(phone.shown()) == ["Which card is higher"]
        phone.visit.close()
        again = Phone(club, token=phone.visitor.token)
        again.do(commands.Study("lessons", "bigtwo"))
        assert done(again.shown()) == ["Which card is higher"]
        other = Phone(club, "Bo")
        other.do(commands.Study("lessons", "bigtwo"))
        assert done(other.shown()) == []
    assert store.profiles() == []


def test_a_lesson_that_cannot_be_saved_is_told_of_and_still_counts(open_page, home, monkeypatch):
    pupil = open_page("lessons", "bigtwo")
    monkeypatch.setattr(pupil.visit.student.store._database, "_patience", 0)
    with closing(sqlite3.connect(home / DATABASE)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        pupil.do(commands.Study("lesson", "bigtwo", "order", 1))
        [notice] = pupil.play("9h").notices
        assert "locked" in notice.text
        pupil.press("All lessons")
        assert done(pupil.shown()) == ["Which card is higher"]


@pytest.mark.parametrize(
    "study", [("chess", "order", 0), ("draw", "order", 0), ("bigtwo", "order", 2)]
)
def test_a_lesson_that_there_is_not_is_refused(store, study):
    pupil = Pupil(store, "lessons")
    with closing(pupil.visit), pytest.raises(Refused):
        pupil.do(commands.Study("lesson", *study))
