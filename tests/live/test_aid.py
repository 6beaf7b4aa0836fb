"""The note of which moves were made with help."""

import shutil

from msgspec.structs import replace

from cardnight import draw
from cardnight.scene import commands
from cardnight.store.records import fingerprint, write_record
from cardnight.table.aid import Aid, TakeBack
from tests.live.rooms import for_friends, play_out
from tests.store.playing import SAMPLES

RIVAL = ["you", "always-call"]


def own_turn(screen):
    screen.until(lambda scene: scene.own_turn)
    return len(screen.now.match.rounds[-1].moves)


def stored_aid(copy, screen):
    return copy.store.load(screen.now.match_id).rounds[-1].aid


def test_advice_marks_each_position_in_which_it_is_open_and_no_other(copy, resume):
    host = resume(draw.Rules(), RIVAL)
    first = own_turn(host)
    host.do(commands.Advise(True))
    host.play()
    second = own_turn(host)
    host.do(commands.Advise(False))
    play_out(host)
    assert stored_aid(copy, host) == Aid(advised=(first, second))


def test_the_odds_alone_are_no_aid(copy, resume):
    host = resume(draw.Rules(), RIVAL)
    assert host.now.has_coach
    play_out(host)
    assert stored_aid(copy, host) == Aid()


def test_advice_that_was_put_away_still_marks_the_move_after_a_restart(copy, resume, launch):
    host = resume(draw.Rules(), RIVAL)
    position, number = own_turn(host), host.now.match_id
    host.do(commands.Advise(True))
    host.do(commands.Advise(False))
    again = launch()
    play_out(host := again.host.go(again.room.resume(number, again.host.viewer)))
    assert stored_aid(again, host) == Aid(advised=(position,))


def test_advice_on_one_of_a_persons_screens_marks_a_move_from_another(club):
    ann = club.phone("Ann")
    ann.start(for_friends(ann, draw.Rules(), "always-call"))
    position, tablet = own_turn(ann), club.phone(token=ann.viewer.token)
    tablet.do(commands.Advise(True))
    tablet.do(commands.Advise(False))
    play_out(ann)
    assert stored_aid(club, ann).advised == (position,)


def test_a_take_back_keeps_the_first_choice_and_covers_the_rest_of_the_round(copy, resume):
    host = resume(draw.Rules(), RIVAL)
    position = own_turn(host)
    for move in ("bet 20", "bet 30"):
        host.play(move)
        own_turn(host)
        host.do(commands.Undo())
    play_out(host)
    aid = stored_aid(copy, host)
    assert aid == Aid(taken_back=TakeBack(position, "bet 20"))
    assert [aid.covers(position + n) for n in (-1, 0, 3)] == [False, True, True]


def test_aid_is_in_no_record_or_fingerprint(copy, resume):
    host = resume(draw.Rules(), RIVAL)
    host.do(commands.Advise(True))
    play_out(host)
    aided, when = host.now.match, copy.store.summary(host.now.match_id).when
    plain = replace(aided, rounds=(replace(aided.rounds[0], aid=Aid()),))
    assert aided != plain
    assert write_record(aided, when) == write_record(plain, when)
    assert fingerprint(aided) == fingerprint(plain)


def test_rounds_from_before_the_note_was_kept_say_so(home, launch):
    home.mkdir()
    shutil.copy(SAMPLES / "database-2.db", home / "cardnight.db")
    assert {played.aid for played in launch().store.load(1).rounds} == {Aid(unknown=True)}
