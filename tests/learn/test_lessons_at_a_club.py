"""A guest takes a lesson while a real table goes on beneath it."""

from contextlib import closing

import pytest

from cardnight.art.sounds import Sound
from cardnight.control import study
from cardnight.refusal import Reason
from cardnight.scene import commands
from tests.control.clubs import Phone, open_club
from tests.controlling import settle
from tests.tables import refusal_of

FIRST_HAND = commands.Study("lesson", "draw", "hand")


@pytest.fixture
def club(store):
    with closing(open_club(store)) as opened:
        yield opened


@pytest.fixture
def pair(club):
    """At a hand of poker: the phone that is on turn, and the other."""
    ann, bo = phones = Phone(club, "Ann"), Phone(club, "Bo")
    ann.do(commands.StartTable(commands.Plan("draw", seats=2)))
    bo.press("Join")
    ann.do(commands.DealNow(ann.shown().moment))
    yield phones if ann.shown().own_turn else phones[::-1]
    for phone in phones:
        phone.visit.close()


def test_a_guest_learns_under_the_name_that_they_have_by_then(club):
    phone = Phone(club)
    with closing(phone.visit):
        phone.do(commands.Study("lessons"))
        phone.do(commands.Sit("Mei", 5))
        phone.do(FIRST_HAND)
        own = phone.shown().seats[0]
    assert (own.name, own.avatar) == ("Mei", 5)


def test_a_guest_opens_nothing_of_the_hosts(club):
    phone = Phone(club, "Ann")
    for topic in {*study.PAGES, *study.EXERCISES} - {"lessons", "lesson"}:
        refused = refusal_of(phone.do, commands.Study(topic, "bigtwo", "0 0"))
        assert refused in (Reason.NOT_YOUR_TABLE, Reason.NO_FINISHED_ROUND), topic


def test_each_turn_at_the_table_is_called_out_once(pair):
    first, student = pair
    student.do(FIRST_HAND)
    assert student.shown().notices == ()
    first.move()
    first.do(commands.React("hmm"))
    settle(student.visit.table)
    [call] = student.shown().notices
    assert (call.text, call.sound) == ("Your turn at the table", Sound.TURN)
    student.press(call.text)
    assert student.shown().guide is None
    assert student.shown().own_turn


def test_a_late_move_for_a_lesson_is_not_made_at_the_table(pair):
    first, student = pair
    first.move()
    student.do(commands.Study("lesson", "draw", "position", 2))
    # As though the lesson had come just as far as the hand.
    late = student.shown().moment.partition(".")[0] + f".{first.visit.table.now.match.step}"
    student.do(commands.Back(to_table=True))
    assert refusal_of(student.do, commands.Play("check", late)) is Reason.STALE_MOVE
