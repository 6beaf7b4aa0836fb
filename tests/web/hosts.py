"""Hosts for the tests, on loopback."""

import multiprocessing
import time
from contextlib import contextmanager

import pytest

from cardnight.store import Store
from cardnight.table import Autoplay, Setup
from cardnight.web import Host
from tests.tables import players

LOOPBACK = "127.0.0.1"
PATIENCE = 60


def setup_of(rules, *kinds, seed=1, **more):
    return Setup(rules, players(*kinds), seed=seed, **more)


@contextmanager
def hosting(setup=None, bots=True):
    """A host of a new match, or else of the last unfinished one, with its bots playing."""
    store = Store(pytest.fail)
    host = Host(store.start(setup) if setup else store.resume(), store, LOOPBACK, 0)
    autoplays = {}

    def follow_rematch():
        if bots and host.table not in autoplays:
            autoplays[host.table] = Autoplay(host.table, 0)

    host.subscribe(follow_rematch)
    follow_rematch()
    host.start()
    try:
        yield host
    finally:
        host.stop()
        store.close()
        for autoplay in autoplays.values():
            autoplay.stop()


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
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
