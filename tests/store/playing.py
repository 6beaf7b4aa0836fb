"""Saved tables to test with."""

import sqlite3
from contextlib import closing
from pathlib import Path

from cardnight import bigtwo, draw
from cardnight.table.view import view_of
from tests.tables import play_round, players, setup_for

SAMPLES = Path(__file__).parent / "samples"
BIGTWO, DRAW = bigtwo.Rules(), draw.Rules()


def setup_of(rules, *kinds, seed=1, **more):
    return setup_for(rules, players(*kinds or ("you", "normal")), seed=seed, **more)


def passive(view):
    moves = view.round.moves
    return next((move for move in moves if str(move) in ("check", "call", "stand")), moves[0])


def played(store, rules, *kinds, rounds=1, **more):
    """A table after some rounds, whose match may go on."""
    table = store.start(setup_of(rules, *kinds, **more))
    for _ in range(rounds):
        play_round(table, passive)
    return table


def move(table, times=1):
    for _ in range(times):
        seat = table.match.turn
        table.play(seat, passive(view_of(table.match, seat)))


def seen(table):
    """All that anybody at the table can see."""
    views = (view_of(table.match, seat) for seat in range(len(table.setup.players)))
    return [(view.step, view.scores, view.round.hand, view.round.events) for view in views]


def sql(home, script):
    with closing(sqlite3.connect(home / "cardnight.db")) as db:
        db.executescript(script)
