"""The machine stays awake for its guests, and if it sleeps anyway, nobody loses by that."""

import time
from dataclasses import replace
from types import SimpleNamespace

import pytest
import wakepy

from cardnight import draw
from cardnight.live import awake, hosting, loop
from cardnight.scene import commands
from tests.live.rooms import for_friends, play_out, poker_for
from tests.web.hosts import wait_until

HOUR = 3600


@pytest.fixture(params=["as on Windows", "as elsewhere"])
def sleep(request, monkeypatch):
    """Only on Windows does `time.monotonic` run on meanwhile."""
    slept, monotonic = [0], time.monotonic
    monkeypatch.setattr(loop, "steady_seconds", lambda: monotonic() + slept[0])
    if request.param == "as on Windows":
        monkeypatch.setattr(time, "monotonic", lambda: monotonic() + slept[0])

    def sleep(screen):
        screen.table.ask(lambda: slept.__setitem__(0, slept[0] + HOUR)).result()
        screen.settle()

    return sleep


def test_a_turn_and_the_wait_between_rounds_begin_again_after_a_sleep(sleep, club):
    ann, bo, cy = poker_for(club, "Ann", "Bo", "Cy")
    ann.do(commands.SetOption("clock", 30))
    for _wait in ("on a turn", "between rounds"):
        moment = ann.now.moment
        ann.table.ask(lambda: ann.table.change(since=time.monotonic() - 20)).result()
        sleep(ann)
        assert (ann.now.moment, ann.scene().clock.left > 20) == (moment, True)
        play_out(ann, bo, cy)
        ann.do(commands.Ready(ann.now.moment))


def test_a_tournaments_stakes_do_not_rise_in_its_sleep(sleep, club):
    rules = replace(draw.PRESETS["tournament"], stakes_double_every=0, stakes_double_minutes=10)
    ann, bo = club.phone("Ann"), club.phone("Bo")
    ann.start(for_friends(ann, rules, "guest"))
    bo.sit(ann.table.id)
    ann.do(commands.DealNow(ann.now.moment))
    sleep(ann)
    play_out(ann, bo)
    assert (ann.now.match.doublings, 0 < ann.now.seconds_played < 600) == (0, True)


def test_the_host_stays_awake_through_a_break_and_no_longer(copy, monkeypatch):
    def is_held():
        """Once it has had a few looks."""
        seen = len(looks)
        wait_until(lambda: len(looks) > seen + 1)
        return wakepy.modecount() == 1

    looks, later, follow = [], [0], awake.Awake.follow
    monkeypatch.setattr(awake.Awake, "follow", lambda *given: looks.append(follow(*given)))
    monkeypatch.setattr(awake, "time", SimpleNamespace(monotonic=lambda: later[0]))
    monkeypatch.setattr(hosting, "SECONDS_BETWEEN_LOOKS", 0.01)
    copy.room.open_club()
    copy.phone("In the lobby")
    assert not is_held()
    phones = poker_for(copy, "Ann", "Bo")
    assert is_held()
    assert wakepy.global_modes()[0].active_method.name == "WakepyFakeSuccess"
    for phone in phones:
        phone.change(connected=False)
    assert is_held()
    later[0] += awake.SECONDS_OF_A_BREAK + 1
    assert not is_held()
    phones[0].change(connected=True)
    assert is_held()
    copy.room.close_club()
    wait_until(lambda: wakepy.modecount() == 0)
