"""The tutor, and the coach's word on a move that is made ready."""

import threading

import pytest
from msgspec.structs import replace

from cardnight import coach, draw
from cardnight.live import absence, coaching, tutor
from cardnight.refusal import Refused
from cardnight.scene import commands
from cardnight.table.aid import Aid, TakeBack
from tests.helping import BLUNDER, SOUND, before_a_draw
from tests.live.rooms import PATIENCE, for_friends


@pytest.fixture
def pupil(resume):
    host = resume(draw.Rules(), ["you", "always-call"]).set(tutor=True)
    before_a_draw(host.table)
    return host


def stopped(screen):
    screen.play(BLUNDER)
    return screen.until(lambda scene: scene.guide)


def played(screen):
    return [str(move) for move in screen.now.match.rounds[-1].moves[2:]]


def aid(screen):
    return screen.now.match.rounds[-1].aid


def at_a_club(club):
    """The first is on turn, and has the tutor."""
    ann, bo = club.phone("Ann").set(tutor=True), club.phone("Bo")
    bo.sit(ann.start(for_friends(ann, draw.Rules(buy_in=1000), "guest")).table.id)
    ann.do(commands.DealNow(ann.now.moment))
    before_a_draw(ann.table)
    return ann, bo


def test_a_good_move_is_judged_while_the_player_thinks_and_is_played_at_once(pupil):
    pupil.until(lambda _scene: pupil.now.judge)
    coaching.scheduler.COACH.submit(pupil.id, lambda: None).result(PATIENCE)
    pupil.play(SOUND)
    assert (played(pupil)[0], aid(pupil)) == (SOUND, Aid())


def test_a_mistake_shows_nothing_that_it_would_bring_and_can_be_taken_back(pupil):
    before = pupil.scene()
    scene = stopped(pupil)
    assert (scene.hand, scene.log, scene.moment) == (before.hand, before.log, before.moment)
    assert scene.guide.verdict.text.startswith("Blunder: it costs about")
    pupil.do(commands.Play(BLUNDER, before.moment))  # a second tap is no answer
    assert (played(pupil), pupil.offered()[1:]) == ([], ["Play anyway", "Take it back"])
    pupil.take("Take it back")
    pupil.do(scene.offers[1].command)  # nor is a tap on a button that has gone
    pupil.play(SOUND)
    pupil.until(lambda _scene: played(pupil))
    assert (played(pupil)[0], aid(pupil)) == (SOUND, Aid(taken_back=TakeBack(2, BLUNDER)))
    assert not pupil.now.match.rounds[-1].practice


def test_a_mistake_that_stands_is_the_players_own(pupil):
    anyway = stopped(pupil).offers[1].command
    assert aid(pupil).covers(2)  # in case they leave now, and come back knowing better
    pupil.do(anyway)
    pupil.do(anyway)
    assert (played(pupil).count(BLUNDER), aid(pupil)) == (1, Aid())


def test_the_tutor_is_silent_for_a_player_who_has_advice(pupil):
    pupil.do(commands.Advise(True))
    pupil.play(BLUNDER)
    assert played(pupil)[0] == BLUNDER


def test_among_people_there_is_no_tutor_until_the_table_has_the_coach(club):
    ann, _bo = at_a_club(club)
    ann.play(BLUNDER)
    assert played(ann) == [BLUNDER]


def test_nobody_else_learns_of_it_and_a_reload_finds_it_again(club):
    ann, bo = at_a_club(club)
    ann.do(commands.SetOption("coach", True))
    before, scene = bo.scene(), stopped(ann)
    assert bo.scene() == before
    with pytest.raises(Refused):
        bo.do(scene.offers[1].command)
    assert ann.change(connected=False).change(connected=True).scene().guide == scene.guide


def test_when_the_clock_runs_out_the_move_that_was_chosen_stands(club):
    ann, _bo = at_a_club(club)
    ann.do(commands.SetOption("coach", True))
    stopped(ann)
    ann.table.ask(lambda: absence.time_out(ann.table)).result(PATIENCE)
    assert (played(ann), ann.now.match.rounds[-1].automatic) == ([BLUNDER], ())


def test_a_slow_coach_holds_up_no_move_and_says_that_it_did_not_check(resume, monkeypatch):
    let = threading.Event()
    monkeypatch.setattr(tutor, "SECONDS_TO_JUDGE", 0.01)
    monkeypatch.setattr(coach, "evaluate", lambda view, move: let.wait(PATIENCE) / 0)
    host = resume(draw.Rules(), ["you", "always-call"]).set(tutor=True)
    before_a_draw(host.table)
    host.play(BLUNDER)
    host.until(lambda _scene: played(host))
    let.set()
    assert host.words() == ["The coach was too busy to check that move."]


def asked(screen, move):
    screen.do(commands.Advise(True, move))
    return screen.until(lambda scene: not scene.coaching.thinking).coaching


def test_the_coach_judges_any_move_that_is_made_ready_and_keeps_its_own(pupil):
    plain = asked(pupil, "")
    with_mine = asked(pupil, BLUNDER)
    assert (with_mine.raised.move, with_mine.raised.verdict.text) == (BLUNDER, "Blunder")
    assert replace(with_mine, raised=None) == plain
    assert asked(pupil, SOUND) == asked(pupil, "discard 3c") == asked(pupil, "?") == plain


def test_a_guests_limit_counts_each_move_that_takes_thought(club, monkeypatch):
    monkeypatch.setattr(coaching, "ADVICE_A_MINUTE", 1)
    ann, bo = at_a_club(club)
    ann.play(SOUND)
    bo.play("stand")
    ann.set(tutor=False).do(commands.SetOption("coach", True))
    advice = asked(ann, "").advice
    assert asked(ann, advice[-1].move).excuse == ""
    refused = asked(ann, "bet 333")
    assert (refused.advice, refused.raised) == (advice, None)
    assert "times a minute" in refused.excuse
