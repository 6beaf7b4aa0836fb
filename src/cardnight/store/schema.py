"""The database's tables. A new version adds a step to `MIGRATIONS` and alters none before it."""

import sqlite3
from collections.abc import Callable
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

# People replace profiles, and the club moves in. `upgrade.py` fills in what SQL cannot.
_THIRD = """
ALTER TABLE profiles RENAME TO people;
CREATE TABLE new_people (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    avatar INTEGER NOT NULL,
    is_profile INTEGER NOT NULL,
    wallet INTEGER NOT NULL,
    new_wallets INTEGER NOT NULL DEFAULT 0,
    recency INTEGER NOT NULL DEFAULT 0,  -- orders the profiles by who played last
    preferences TEXT  -- the settings of their phone
);
INSERT INTO new_people SELECT id, name, avatar, 1, wallet, new_wallets, 0, NULL FROM people;
DROP TABLE people;
ALTER TABLE new_people RENAME TO people;
ALTER TABLE seats RENAME COLUMN profile TO person;
ALTER TABLE seats ADD COLUMN at_the_screen INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tallies RENAME COLUMN profile TO person;
ALTER TABLE wallets RENAME COLUMN profile TO person;
ALTER TABLE lessons RENAME COLUMN profile TO person;
ALTER TABLE attempts RENAME COLUMN profile TO person;
ALTER TABLE daily_deals RENAME COLUMN profile TO person;
ALTER TABLE daily_deals ADD COLUMN rules TEXT NOT NULL DEFAULT '{}';
ALTER TABLE matches RENAME COLUMN token TO key;
ALTER TABLE matches RENAME COLUMN hosting TO details;
ALTER TABLE matches ADD COLUMN changed INTEGER NOT NULL DEFAULT -1;
ALTER TABLE matches ADD COLUMN uses_wallets INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN lone_person INTEGER;
ALTER TABLE matches ADD COLUMN table_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN entrants TEXT;
CREATE INDEX matches_by_table ON matches (table_id);
ALTER TABLE rounds ADD COLUMN evening INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN outline TEXT;

CREATE TABLE host (  -- one row
    person INTEGER NOT NULL  -- the profile at this machine's screen, which may not exist yet
);
INSERT INTO host VALUES (4503599627370496);

CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE old_tokens (  -- so that a phone can be told why it is signed out
    hash TEXT PRIMARY KEY,
    why TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE setups (  -- each guest's last
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game TEXT NOT NULL,
    setup TEXT NOT NULL,
    PRIMARY KEY (person, game)
);

CREATE TABLE hands (  -- who was dealt each finished round
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (person, match, number)
) WITHOUT ROWID;
CREATE INDEX hands_by_match ON hands (match);

CREATE TABLE puzzles (  -- those found for a person's own rules
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game TEXT NOT NULL,
    puzzle TEXT NOT NULL
);
CREATE INDEX puzzles_by_person ON puzzles (person, game);

CREATE TABLE clubs (
    id INTEGER PRIMARY KEY,
    link TEXT NOT NULL,
    single INTEGER NOT NULL,
    address TEXT,
    port INTEGER,
    host_only INTEGER NOT NULL,
    evening INTEGER NOT NULL,
    last_played REAL NOT NULL,
    old_links TEXT NOT NULL
);

CREATE TABLE members (
    club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    UNIQUE (club, person)
);

CREATE TABLE tables (
    id INTEGER NOT NULL UNIQUE,  -- not the rowid, which keeps the order in which they began
    club INTEGER,
    match INTEGER REFERENCES matches ON DELETE SET NULL,  -- its latest
    ended INTEGER NOT NULL DEFAULT 0,
    state TEXT NOT NULL  -- its options, its runner and its seats
);
CREATE INDEX tables_by_match ON tables (match);
CREATE INDEX tables_open ON tables (club) WHERE NOT ended;

CREATE TABLE evenings (
    id INTEGER NOT NULL UNIQUE,  -- not the rowid, which keeps their order whatever the clock does
    club INTEGER NOT NULL,
    began REAL NOT NULL,
    ended REAL,
    ends_season INTEGER NOT NULL
);

CREATE TABLE results (  -- of each finished round that was not practice
    id INTEGER PRIMARY KEY,
    evening INTEGER NOT NULL,  -- 0 outside a club
    table_id INTEGER NOT NULL,
    match INTEGER REFERENCES matches ON DELETE SET NULL,
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    at REAL NOT NULL,
    payoffs TEXT NOT NULL  -- each with its seat, its player and their person
);
CREATE INDEX results_by_evening ON results (evening) WHERE evening;
CREATE INDEX results_by_table ON results (table_id);
CREATE INDEX results_by_match ON results (match)
"""

MIGRATIONS = [_FIRST, _SECOND, _THIRD]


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


def migrate(db: sqlite3.Connection, fill_in: Callable[[sqlite3.Connection], None]) -> None:
    """Take every missing step, or none of them. `fill_in` follows the third."""
    db.execute("PRAGMA foreign_keys = OFF")  # or replacing a table would delete what refers to it
    try:
        with db:
            db.execute("BEGIN IMMEDIATE")
            version = known_version(db)
            _take_steps(db, range(version, len(MIGRATIONS)))
            if version < 3:
                fill_in(db)
    finally:
        db.execute("PRAGMA foreign_keys = ON")


def _take_steps(db: sqlite3.Connection, steps: range) -> None:
    for step in steps:
        for statement in MIGRATIONS[step].split(";\n"):
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {step + 1}")


def _shape(db: sqlite3.Connection) -> set[tuple[str, str | None]]:
    """Every table with each of its columns, and every index."""
    query = "SELECT m.name, c.name FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c"
    return set(db.execute(query))
