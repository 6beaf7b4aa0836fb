"""The database's tables. A new version adds a step to `MIGRATIONS` and alters none before it."""

import sqlite3
from contextlib import closing

_FIRST = """
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token TEXT NOT NULL UNIQUE,  -- random, or the hash of an imported record
    game TEXT NOT NULL,
    practice INTEGER NOT NULL,
    imported INTEGER NOT NULL,
    recency INTEGER NOT NULL DEFAULT 0,  -- orders the history, whatever the clock does
    played REAL NOT NULL DEFAULT 0,
    dealt INTEGER NOT NULL DEFAULT 0,
    settled INTEGER NOT NULL DEFAULT 0,  -- rounds finished and credited to the profiles
    finished INTEGER NOT NULL DEFAULT 0,
    left_early INTEGER NOT NULL DEFAULT 0,
    players TEXT NOT NULL DEFAULT '[]',
    standings TEXT NOT NULL DEFAULT '[]',
    winners TEXT NOT NULL DEFAULT '[]',
    changes TEXT NOT NULL DEFAULT '[]',
    setup TEXT NOT NULL,
    hosting BLOB
);
CREATE INDEX matches_by_recency ON matches (recency, dealt);
CREATE INDEX matches_open ON matches (recency) WHERE NOT finished AND NOT imported;
CREATE INDEX matches_undealt ON matches (id) WHERE NOT dealt;

CREATE TABLE rounds (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    round TEXT NOT NULL,
    PRIMARY KEY (match, number)
);

CREATE TABLE profiles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    avatar INTEGER NOT NULL,
    wallet INTEGER NOT NULL,
    new_wallets INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE seats (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    new_wallets INTEGER NOT NULL DEFAULT 0,
    won INTEGER,  -- NULL unless the match is over and counts
    PRIMARY KEY (profile, game, match)
) WITHOUT ROWID;
CREATE INDEX seats_by_match ON seats (match);

CREATE TABLE tallies (  -- the rounds of one match that were alike for one person
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    opponents TEXT NOT NULL,
    pool INTEGER NOT NULL,  -- chance gave them `size` cards out of `pool`
    size INTEGER NOT NULL,
    holding INTEGER NOT NULL,  -- the number of 2s, or the poker category
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    rounds INTEGER NOT NULL,
    won INTEGER NOT NULL,
    total REAL NOT NULL,  -- of the payoffs
    squares REAL NOT NULL,
    PRIMARY KEY (profile, game, opponents, pool, size, holding, match)
) WITHOUT ROWID;
CREATE INDEX tallies_by_match ON tallies (match);

CREATE TABLE wallets (
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    entry INTEGER NOT NULL,
    at REAL NOT NULL,
    hands INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    PRIMARY KEY (profile, entry)
) WITHOUT ROWID
"""

_SECOND = """
CREATE TABLE lessons (  -- those that are finished
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (profile, game, lesson)
) WITHOUT ROWID;

CREATE TABLE attempts (  -- at puzzles
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    at REAL NOT NULL,
    solved INTEGER NOT NULL,
    PRIMARY KEY (profile, game, at, puzzle)
) WITHOUT ROWID;

CREATE TABLE daily_deals (  -- the first try at each
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    moves TEXT NOT NULL,  -- the player's own, one a line
    payoff INTEGER,  -- NULL until the round is over
    PRIMARY KEY (profile, game, day)
) WITHOUT ROWID;

CREATE TABLE reviews (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,  -- of the round
    seat INTEGER NOT NULL,
    counts INTEGER NOT NULL,  -- the seat was dealt in, and it was not practice
    review TEXT NOT NULL,
    PRIMARY KEY (match, seat, number)
)
"""

MIGRATIONS = [_FIRST, _SECOND]


class NewerError(Exception):
    """A later release wrote it."""


class ForeignError(Exception):
    """It lacks something that its version has."""


def known_version(db: sqlite3.Connection) -> int:
    version = int(db.execute("PRAGMA user_version").fetchone()[0])
    if version > len(MIGRATIONS):
        raise NewerError
    return version


def inspect(db: sqlite3.Connection) -> int:
    """Its version, which is 0 if it is empty. Raises unless this release can work with it."""
    with db:
        db.execute("BEGIN")
        version, found = known_version(db), _shape(db)
    with closing(sqlite3.connect(":memory:")) as model:
        _take_steps(model, range(version))
        if not (found >= _shape(model) if version > 0 else version == 0 and not found):
            raise ForeignError
    return version


def migrate(db: sqlite3.Connection) -> None:
    """Take every missing step, or none of them."""
    if known_version(db) < len(MIGRATIONS):
        with db:
            db.execute("BEGIN IMMEDIATE")
            _take_steps(db, range(known_version(db), len(MIGRATIONS)))


def _take_steps(db: sqlite3.Connection, steps: range) -> None:
    for step in steps:
        for statement in MIGRATIONS[step].split(";\n"):
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {step + 1}")


def _shape(db: sqlite3.Connection) -> set[tuple[str, str | None]]:
    """Every table with each of its columns, and every index."""
    query = "SELECT m.name, c.name FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c"
    return set(db.execute(query))
