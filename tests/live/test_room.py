"""Private tables, exercises, saving before showing, and outliving faults."""

import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from msgspec.structs import replace

from cardnight import bigtwo, draw
from cardnight.learn.exercise import Exercise, Response
from cardnight.live import LiveTable, open_tables
from cardnight.live.club import Club
from cardnight.refusal import Reason
from cardnight.scene import Guide, commands
from cardnight.store import locks, playing
from cardnight.store.database import Database
from cardnight.store.home import DATABASE
from cardnight.table.seats import new_player
from cardnight.words import Problem
from tests.live.rooms import PATIENCE, POKER, Screen, for_friends, play_out, poker_for
from tests.store.playing import table_of_match
from tests.tables import match_of, players, refusal_of, setup_for


def alone(phone, rules=None):
    player = phone.viewer.person.as_player()
    return setup_for(rules or draw.Rules(), (player, new_player("easy", [player])))


def test_a_private_table_closes_when_nobody_has_it_open_and_comes_back_as_it_was(copy, seat):
    host = seat(draw.Rules(), "you", "normal")
    host.take("Ante up 10")
    host.do(commands.SetOption("clock", 120))
    table, before = host.table, host.scene()
    host.go(None)
    assert table.closed
    closed = copy.room.send(table.id, commands.Play("check", before.moment), host.viewer)
    assert refusal_of(closed.result) is Reason.TABLE_CLOSED
    after = host.go(copy.room.resume(None, host.viewer)).scene()
    assert (host.table.id, after.hand, after.clock.whole) == (table.id, before.hand, 120)
    assert copy.room.resume(table.match_id, host.viewer) == table.id


def test_a_new_poker_table_closes_the_one_that_holds_the_wallet(seat):
    host = seat(draw.Rules(), "you", "always-call")
    host.take("Ante up 10")
    first = host.table
    assert seat(draw.Rules(), "you", "always-call").now.match.scores[0] != 1000
    assert first.closed


def test_other_options_end_the_match_that_they_replace(copy, seat):
    host = seat(draw.Rules(), "you", "always-call")
    host.take("Ante up 10")
    wallet, old = play_out(host).seats[0].wallet, host.table
    host.start(setup_for(draw.Rules(ante=5), players("you", "easy")), replacing=old.id)
    assert (old.closed, host.scene().seats[0].wallet) == (True, wallet)
    assert copy.store.summary(old.match_id).finished


def test_a_guests_own_table_is_theirs_alone_and_outlasts_a_restart(club, seat, launch):
    hosts = seat(bigtwo.Rules(), "you", "easy").table
    ann, bo = club.phone("Ann"), club.phone("Bo")
    ann.start(alone(ann)).take("Ante up 10")
    table, cards = ann.table, ann.scene().hand.cards
    assert (ann.scene().undo, club.club.tables) == (False, ())
    assert refusal_of(bo.start, alone(ann)) is Reason.HOST_ONLY
    for restarted in (False, True):
        for stranger, others in ((bo, table), (club.host, table), (bo, hosts)):
            assert refusal_of(stranger.go, others.id) is Reason.NO_SUCH_TABLE
            with pytest.raises((Problem, ValueError)):
                club.room.resume(others.match_id, stranger.viewer)
        if not restarted:
            club = launch()
            club.room.open_club()
            ann, bo = (club.phone(token=each.viewer.token) for each in (ann, bo))
    assert ann.go(table.id).scene().hand.cards == cards


def test_one_persons_private_tables_are_bounded(club, monkeypatch):
    monkeypatch.setattr(open_tables, "MAX_PRIVATE_TABLES", 2)
    ann = club.phone("Ann")
    ids = [club.room.start(alone(ann, bigtwo.Rules()), ann.viewer) for _table in range(3)]
    assert list(club.room.now.tables) == ids[1:]


def test_a_guest_alone_at_a_clubs_table_is_held_to_their_storage_too(club, monkeypatch):
    ann = club.phone("Ann")
    play_out(ann.start(for_friends(ann, POKER, "easy", rounds=1)))
    monkeypatch.setattr(playing, "GUEST_ROUNDS", 1)
    with pytest.raises(Problem, match="A guest's history holds"):
        ann.do(commands.DealNow(ann.now.moment))


def test_whoever_finds_a_table_closed_finds_its_successor_open(club, monkeypatch):
    ann, _bo = poker_for(club, "Ann", "Bo")
    old, publish, found = ann.table, LiveTable.publish, []

    def publish_and_look(table):
        is_new = publish(table)
        found.append(not old.closed or old.successor in club.room.now.tables)
        return is_new

    monkeypatch.setattr(LiveTable, "publish", publish_and_look)
    club.host.start(for_friends(club.host, POKER, "guest", "guest"), replacing=old.id)
    assert old.closed
    assert all(found)


def test_the_end_of_a_match_is_announced_once(copy, seat):
    ended = []
    copy.room.on_match_end = ended.append
    host = seat(draw.Rules(), "you", "always-call", rounds=1)
    host.take("Ante up 10")
    play_out(host)
    host.do(commands.SetOption("clock", 120))
    assert [match.over for match in ended] == [True]


def test_every_state_is_saved_before_it_is_shown_rematches_included(club, home):
    ann, bo = poker_for(club, "Ann", "Bo", rounds=1)
    table, seen = ann.table, []

    def compare():
        match = club.store.load(table.match_id)
        seen.append((match.step, match.setup) == (table.now.match.step, table.now.match.setup))
        assert (table_of_match(club.store, table.match_id), club.store.behind) == (table.id, False)

    table.subscribe(compare)
    play_out(ann, bo)
    for phone in (ann, bo):
        phone.take("Rematch")
    ann.until(lambda scene: scene.deal == "1.1")
    ann.settle()
    assert (set(seen), ann.scene().notices) == ({True}, ())


def test_bots_alone_at_full_speed_are_saved_once_a_round(copy, seat, monkeypatch):
    saved, save = [], copy.store.save
    monkeypatch.setattr(copy.store, "save", lambda new: saved.extend(new.matches) or save(new))
    host = seat(bigtwo.Rules(), "easy", "easy")
    host.until(lambda scene: scene.board)
    assert [change.match.turn is None for change in saved] == [False, True]


def test_a_whole_match_under_a_lock_is_saved_when_it_lifts(club, home, launch, monkeypatch):
    monkeypatch.setattr("cardnight.live.core.SECONDS_BETWEEN_SAVES", 0.01)
    with closing(sqlite3.connect(home / DATABASE)) as browser:
        browser.execute("BEGIN IMMEDIATE")
        ann, bo = poker_for(club, "Ann", "Bo", rounds=1)
        play_out(ann, bo)
        ann.take("End the table")
        assert club.store.behind
    while club.store.behind:
        club.host.change()
    store = launch(beside=True).store
    assert len(store.results(evening=store.evenings()[0].id)) == 1


def test_a_deletion_that_waits_for_a_lock_holds_up_no_rematch(club, home, monkeypatch):
    ann, bo = poker_for(club, "Ann", "Bo", rounds=1)
    play_out(ann, bo)
    play_out(club.host.start(setup_for(bigtwo.Rules(), players("you", "easy"))))
    match, waiting, write_now = club.host.table.match_id, threading.Event(), Database.write_now
    club.host.go(None)
    monkeypatch.setattr(locks, "PATIENCE", PATIENCE / 2)
    monkeypatch.setattr(Database, "write_now", lambda *args: (waiting.set(), write_now(*args))[1])
    with ThreadPoolExecutor() as pool, closing(sqlite3.connect(home / DATABASE)) as other:
        other.execute("BEGIN IMMEDIATE")
        deleting = pool.submit(club.store.delete, match)
        assert waiting.wait(PATIENCE)
        ann.do(commands.DealNow(ann.now.moment))
        assert not deleting.done()
    deleting.result()


def test_a_listener_that_fails_is_told_of_and_play_goes_on(seat):
    host = seat(draw.Rules(), "normal", "you")
    host.take("Ante up 10")
    host.table.subscribe(lambda: 1 / 0)
    play_out(host)
    (notice,) = host.scene().notices
    assert "ZeroDivisionError" in notice.text


def test_a_fault_in_a_job_or_in_the_clubs_listener_stops_nothing(club, monkeypatch):
    monkeypatch.setattr(Club, "renew_link", lambda club: 1 / 0)
    assert "ZeroDivisionError" in str(club.room.renew_link().exception())
    club.room.subscribe(lambda: [][0])
    play_out(*poker_for(club, "Ann", "Bo"))
    assert "IndexError" in club.told[0]


class Drill(Exercise, frozen=True):
    """It takes only a check, and searches long about anything else."""

    may_answer: threading.Event
    recorded: list
    tries: int = 0

    def guide(self, match):
        return Guide("Drill", f"{self.tries} tries")

    def offers(self, match):
        return ()

    @property
    def is_slow(self):
        return True

    def answered(self, match, move):
        if str(move) != "check":
            assert self.may_answer.wait(PATIENCE)
            return Response(replace(self, tries=self.tries + 1))
        return Response(self, move)

    def is_done(self, match):
        return match.step > 1

    def record(self, match):
        self.recorded.append(match.step)

    @property
    def has_coach(self):
        return True


def test_an_exercise_is_one_screens_own_and_is_not_saved(club):
    start = match_of(draw.Rules(), "you", "always-call", practice=True).dealt()
    drill = Drill(start=start, may_answer=threading.Event(), recorded=[])
    ann = club.phone("Ann", language="zh_TW")
    ann.go(club.room.start_exercise(drill, ann.viewer))
    for other in (club.host, Screen(club.room, person=ann.viewer.person)):
        assert refusal_of(other.go, ann.table.id) is Reason.NO_SUCH_TABLE
    searching = ann.send(commands.Play("bet 20", ann.now.moment))
    assert refusal_of(ann.do, commands.End()) is Reason.NOT_YOUR_TABLE
    drill.may_answer.set()
    searching.result(PATIENCE)
    assert ann.scene().guide.text == "1 tries"
    ann.do(commands.Advise(True))
    assert not ann.until(lambda scene: scene.coaching.advice).coaching.advice[0].label.isascii()
    ann.play("check")
    ann.until(lambda scene: scene.own_turn)
    assert (drill.recorded, club.store.count()) == ([2], 0)


def test_importing_it_loads_nothing_heavy():
    code = "import sys, cardnight.live; print({'numpy', 'numba', 'aiohttp'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
