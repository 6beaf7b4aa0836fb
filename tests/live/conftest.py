from contextlib import ExitStack, closing

import pytest

from cardnight.games import game_of
from cardnight.scene.settings import PAUSES
from cardnight.store.clubs import Changes, MatchChange, SavedSeat, SavedTable
from tests.live.rooms import NEVER, Copy
from tests.tables import players, setup_for


@pytest.fixture
def launch(monkeypatch):
    """Starts a copy of the program. A second call restarts it, unless it is `beside` the first."""
    monkeypatch.setitem(PAUSES, NEVER, 600)
    with ExitStack() as stack:

        def launch(beside=False):
            if not beside:
                stack.close()
            return stack.enter_context(closing(Copy()))

        yield launch


@pytest.fixture
def copy(launch):
    return launch()


@pytest.fixture
def club(copy):
    copy.room.open_club()
    return copy


@pytest.fixture
def seat(copy):
    """The host's screen, at a new table of those kinds of player."""

    def seat(rules, *kinds, seed=1, speed="instant", **more):
        return copy.host.set(speed=speed).start(
            setup_for(rules, players(*kinds), seed=seed, **more)
        )

    return seat


@pytest.fixture
def resume(copy):
    """The host's screen, at a saved match that has been dealt and has had those moves."""

    def resume(rules, kinds, moves=(), seed=1):
        store = copy.store
        opened = store.begin(setup_for(rules, players(*kinds), seed=seed))
        match = game_of(rules).new_match(opened.match.setup).dealt()
        for move in moves:
            match = match.played(move)
        table = SavedTable(seed + len(moves), seats=(SavedSeat(),) * len(kinds))
        store.save(Changes([MatchChange(opened.key, match, table)]))
        number = store.number_of(opened.key)
        store.release(opened.key)
        return copy.host.go(copy.room.resume(number, copy.host.viewer))

    return resume
