"""Where one evening ends and the next begins, whatever the machine's clock does."""

import time
from contextlib import closing

import pytest

from cardnight.live import evenings
from cardnight.scene import commands
from tests.live.rooms import POKER, Copy, for_friends, play_out

HOUR, WEEK = 3600, 7 * 24 * 3600


class Clocks:
    def __init__(self, monkeypatch):
        self.wall = self.steady = 0
        wall, steady = time.time, evenings.steady_seconds
        monkeypatch.setattr(time, "time", lambda: wall() + self.wall)
        monkeypatch.setattr(evenings, "steady_seconds", lambda: steady() + self.steady)

    def jump(self, seconds):
        self.wall += seconds

    def wait(self, seconds):
        """Awake or asleep."""
        self.wall, self.steady = self.wall + seconds, self.steady + seconds


@pytest.fixture
def clocks(monkeypatch):
    return Clocks(monkeypatch)


def hosting():
    copy = Copy()
    copy.room.open_club()
    return closing(copy)


def play(copy, hands=1):
    """Returns the number of rounds in each evening, the latest first."""
    host = copy.host.start(for_friends(copy.host, POKER, "easy"), for_friends=True)
    for hand in range(hands):
        if len(host.now.match.rounds) == hand:
            host.do(commands.DealNow(host.now.moment))
        play_out(host)
    host.leave()
    return [len(copy.store.results(evening.id)) for evening in copy.store.evenings()]


@pytest.mark.parametrize("jump", [WEEK, -WEEK])
def test_a_jump_of_the_clock_splits_no_evening_even_if_a_restart_follows(clocks, jump):
    with hosting() as copy:
        play(copy)
        clocks.jump(jump)
        assert play(copy) == [2]
        clocks.jump(2 * WEEK)
    with hosting() as copy:
        assert play(copy) == [3]


def test_a_jump_back_neither_merges_evenings_nor_reorders_them(clocks):
    with hosting() as copy:
        play(copy)
        clocks.wait(9 * HOUR)
        clocks.jump(-WEEK)
        assert play(copy, 2) == [2, 1]
        clocks.jump(-WEEK)
    clocks.wait(24 * HOUR)
    with hosting() as copy:
        assert play(copy, 3) == [3, 2, 1]


def test_eight_hours_with_no_deal_begin_a_new_evening_and_seven_do_not(clocks):
    with hosting() as copy:
        play(copy)
        for rounds in (2, 3):
            clocks.wait(7 * HOUR)
            assert play(copy) == [rounds]
        clocks.wait(8 * HOUR + 1)
        assert play(copy) == [1, 3]


def test_while_the_club_is_closed_the_machines_clock_is_all_there_is(clocks):
    for jump, rounds in ((0, [1]), (-WEEK, [2]), (WEEK, [1, 2])):
        clocks.jump(jump)
        with hosting() as copy:
            assert play(copy) == rounds
