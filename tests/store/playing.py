"""Saved tables to test with."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from cardnight import bigtwo, draw
from cardnight.store.clubs import Changes, MatchChange, SavedSeat, SavedTable
from cardnight.table.people import new_id
from cardnight.table.view import view_of
from tests.tables import Table, play_round, players, setup_for

SAMPLES = Path(__file__).parent / "samples"
BIGTWO, DRAW = bigtwo.Rules(), draw.Rules()


class StoredTable(Table):
    """It saves every change, as a live table does."""

    def __init__(self, store, opened, saved=None, evening=0):
        super().__init__(opened.match)
        seats = tuple(SavedSeat(player.person) for player in self.setup.players)
        self.saved = saved or opened.table or SavedTable(new_id(), seats=seats)
        self.store, self.key, self.evening = store, opened.key, evening
        self.change(self.match)

    @property
    def id(self):
        return self.store.number_of(self.key)

    def change(self, match):
        super().change(match)
        self.store.save(Changes([MatchChange(self.key, self.match, self.saved, self.evening)]))

    def rematch(self):
        opened = self.store.begin(self.setup.rematch())
        again = StoredTable(self.store, opened, self.saved, self.evening)
        self.close()
        return again

    def close(self):
        self.store.release(self.key)


def start(store, setup):
    return StoredTable(store, store.begin(setup))


def resume(store, id=None):
    return StoredTable(store, store.resume(store.match_to_resume() if id is None else id))


def table_of_match(store, id):
    rows = store._rows("SELECT table_id FROM matches WHERE id = ? AND table_id", id)
    return int(rows[0][0]) if rows else 0


def setup_of(rules, *kinds, seed=1, **more):
    return setup_for(rules, players(*kinds or ("you", "normal")), seed=seed, **more)


def passive(view):
    moves = view.round.moves
    return next((move for move in moves if str(move) in ("check", "call", "stand")), moves[0])


def played(store, rules, *kinds, rounds=1, **more):
    """A table after some rounds, whose match may go on."""
    table = start(store, setup_of(rules, *kinds, **more))
    for _ in range(rounds):
        play_round(table, passive)
    return table


def put_away(store, rules, *kinds, **more):
    """As `played`, and then closed."""
    table = played(store, rules, *kinds, **more)
    table.close()
    return table


def move(table, times=1):
    for _ in range(times):
        seat = table.match.turn
        table.play(seat, passive(view_of(table.match, seat)))


def seen(table):
    """All that anybody at the table can see."""
    views = (view_of(table.match, seat) for seat in range(len(table.match.scores)))
    standings = table.match.standings
    return [(v.step, v.scores, standings, v.players, v.round.hand, v.round.events) for v in views]


def id_of(store, name="Ann"):
    return store.profile_named(name).id


def statistics_of(store, name="Ann"):
    return store.statistics(id_of(store, name))


def wallets(store):
    return {profile.name: store.wallet(profile.id).chips for profile in store.profiles()}


def sql(home, script):
    with closing(sqlite3.connect(home / "cardnight.db")) as db:
        db.executescript(script)


@contextmanager
def locked(home):
    with closing(sqlite3.connect(home / "cardnight.db")) as browser:
        browser.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full_disk():
    """The system refuses every write to a file."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def install_released_club(home):
    """A folder left by the last release with `club.json`. Returns what its pages had shown."""
    shutil.copytree(SAMPLES / "released-club", home, dirs_exist_ok=True)
    return json.loads((SAMPLES / "released-club.json").read_text())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
