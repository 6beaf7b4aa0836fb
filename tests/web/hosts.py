"""Hosts for the tests, on loopback."""

import copyreg
import multiprocessing
import time
from contextlib import contextmanager

import pytest

from cardnight.control import Controller
from cardnight.games import GAMES, game_of
from cardnight.store import Store
from cardnight.web import Host
from tests.tables import players, setup_for

LOOPBACK = "127.0.0.1"
PATIENCE = 60
NEVER = 3600

# A setup that is sent to another process finds its game again there.
copyreg.pickle(type(GAMES[0]), lambda game: (game_of, (game.default_rules,)))


def setup_of(rules, *kinds, seed=1, **more):
    return setup_for(rules, players(*kinds), seed=seed, **more)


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
def serving(controller):
    host = Host(controller, LOOPBACK, 0)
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
    live = host.controller._live
    host.controller._ask(lambda: (change(live.table), live._follow_table())).result(PATIENCE)


def match_at(host):
    """With its hidden cards, which no face is given."""
    return host.controller._now.match


def obey(host, command):
    """As the screen at the host's machine would ask."""
    host.controller.send(command).result(PATIENCE)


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


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result
