"""Hosts for the tests, on loopback."""

import copyreg
import multiprocessing
import time
from contextlib import closing, contextmanager
from unittest import mock

import pytest
from msgspec.structs import replace

from cardnight.control import Controller
from cardnight.control.club import Club, people, plans
from cardnight.games import GAMES, game_of
from cardnight.store import Store
from cardnight.web import Host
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


@contextmanager
def hosting(setup=None, bots=True):
    """A host of a new match, or else of the last unfinished one, with its bots playing."""
    store = Store(pytest.fail)
    table = store.start(setup) if setup else store.resume()
    controller = Controller(table, store, pause=0 if bots else NEVER)
    try:
        with serving(controller) as host:
            yield host
    finally:
        controller.close()
        store.close()


@contextmanager
def hosting_a_club():
    """The one that was last open, if there was one. Its tables' deals are numbered."""
    with (
        mock.patch.object(people, "setup_of", lambda *plan: replace(plans.setup_of(*plan), seed=1)),
        closing(Store(pytest.fail)) as store,
        closing(Club(store, pytest.fail, pause=0)) as club,
        serving(club) as host,
    ):
        yield host


@contextmanager
def serving(venue):
    host = Host(venue, LOOPBACK, 0)
    host.start()
    try:
        yield host
    finally:
        host.stop()


def deal(host):
    """Even to open seats."""
    _behind_the_scenes(host, lambda table: table.deal())


def play(host, *moves):
    """For whoever is on turn, be it a guest or a bot."""
    for move in moves:
        _behind_the_scenes(host, lambda table, move=move: table.play(table.match.turn, move))


def finish_round(host, choose=lambda view: view.moves[0]):
    """Deal if need be, and play to the end of the round."""
    if match_at(host).turn is None:
        deal(host)
    while (match := match_at(host)).turn is not None:
        play(host, choose(match.state.view(match.turn)))


def all_in(view):
    return view.all_in_move or view.moves[0]


def _behind_the_scenes(host, change):
    """On the controller's thread, what no command may do."""
    live = host.venue._live
    host.venue._ask(lambda: (change(live.table), live.follow_table())).result(PATIENCE)


def match_at(host):
    """With its hidden cards, which no face is given."""
    return host.venue.now.match


def obey(host, command):
    """As the screen at the host's machine would ask."""
    host.venue.send(command).result(PATIENCE)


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
    spawn = multiprocessing.get_context("spawn")
    ours, theirs = spawn.Pipe()
    process = spawn.Process(target=serve, args=(setup, theirs))
    process.start()
    theirs.close()
    try:
        yield ours.recv()
    finally:
        process.kill()
        process.join()


def wait_until(condition, patience=1):
    deadline = time.monotonic() + patience * PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result
