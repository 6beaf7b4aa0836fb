"""Hosts for the tests, on loopback."""

import copyreg
import multiprocessing
import time
from contextlib import contextmanager
from functools import partial
from itertools import repeat
from unittest import mock

from msgspec.structs import replace

from cardnight.games import GAMES, game_of
from cardnight.live import absence
from cardnight.scene.settings import PAUSES
from cardnight.web import Host
from tests.apps import host_screen, running
from tests.tables import players, setup_for

LOOPBACK = "127.0.0.1"
PATIENCE = 60
NEVER = 3600
GUESTS = ("Mei", "Zed", "Kim", "Lou", "Max")

# A setup that is sent to another process finds its game again there.
copyreg.pickle(type(GAMES[0]), lambda game: (game_of, (game.default_rules,)))


def setup_of(rules, *kinds, seed=1, **more):
    """Guests' seats are named for those who take them, who may then do so in mid-hand."""
    names = iter(GUESTS)
    seated = (replace(p, name=next(names)) if p.is_guest else p for p in players(*kinds))
    return setup_for(rules, tuple(seated), seed=seed, **more)


class Hosted:
    """A running app that serves guests, with the screen at its own machine."""

    def __init__(self, app):
        self.app, self.room, self.client = app, app.room, host_screen(app)
        self._last_table = None

    @property
    def link(self):
        return self.room.link

    @property
    def table(self):
        """The club's latest, even once it has closed."""
        now = self.room.now
        if now.club and now.club.tables:
            self._last_table = now.tables[now.club.tables[-1]]
        return self._last_table

    def scene(self):
        """As the host's screen would show it."""
        return self.table.scene(self.client.now.viewer)


@contextmanager
def hosting(setup=None, bots=True, match=None):
    """One table: a new match, or that saved one, or else the last unfinished one."""
    with mock.patch.dict(PAUSES, instant=0 if bots else NEVER), running(Host) as app:
        host = Hosted(app)
        started = host.client.start(setup, hosted=True) if setup else host.client.resume(match)
        started.result(PATIENCE)
        assert host.table
        yield host


@contextmanager
def hosting_a_club(seeds=None):
    """The one that was last open, if there was one. Its tables' deals are numbered."""
    seeds = seeds or repeat(1)
    with running(Host) as app:
        begin = app.store.begin
        app.store.begin = lambda setup: begin(replace(setup, seed=setup.seed or next(seeds)))
        host = Hosted(app)
        host.client.open_club().result(PATIENCE)
        yield host


def deal(host):
    """Even to open seats."""

    def deal(table):
        table.change_match(table.state.match.dealt())
        table.evening = table.evening_for_deal()

    host.table.ask(partial(deal, host.table)).result(PATIENCE)


def ask_for_stand_in(host, seat):
    """As that seat's guest would."""
    host.table.ask(partial(absence.ask_for_stand_in, host.table, seat)).result(PATIENCE)


def play(host, *moves):
    """For whoever is on turn, be it a guest or a bot."""
    table = host.table
    for move in moves:
        table.ask(lambda move=move: table.play(table.state.match.turn, move)).result(PATIENCE)


def finish_round(host, choose=lambda view: view.moves[0]):
    """Deal if need be, and play to the end of the round."""
    if match_at(host).turn is None:
        deal(host)
    while (match := match_at(host)).turn is not None:
        play(host, choose(match.state.view(match.turn)))


def all_in(view):
    return view.all_in_move or view.moves[0]


def match_at(host):
    """With its hidden cards, which no face is given."""
    return host.table.now.match


def obey(host, command):
    """As the screen at the host's machine would ask."""
    host.room.send(host.table.id, command, host.client.now.viewer).result(PATIENCE)


def serve_a_club(_setup, pipe):
    with hosting_a_club() as host:
        pipe.send(host.link)
        pipe.recv()


def serve(setup, pipe):
    with hosting(setup) as host:
        pipe.send(host.link)
        pipe.recv()


@contextmanager
def hosting_elsewhere(setup=None, serve=serve):
    """The link of a host in a process of its own, which is killed at the end without warning."""
    with host_process(setup, serve) as (link, _process):
        yield link


@contextmanager
def host_process(setup, serve):
    spawn = multiprocessing.get_context("spawn")
    ours, theirs = spawn.Pipe()
    process = spawn.Process(target=serve, args=(setup, theirs))
    process.start()
    theirs.close()
    try:
        yield ours.recv(), process
    finally:
        process.kill()
        process.join()


def wait_until(condition, patience=1):
    deadline = time.monotonic() + patience * PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result
