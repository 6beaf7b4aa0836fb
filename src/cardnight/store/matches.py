"""Matches in the database. Each function works inside its caller's transaction."""

from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec import Struct

from cardnight.game import Rules
from cardnight.games import game_named
from cardnight.store import notation, profiles
from cardnight.store.history import Summary
from cardnight.store.notation import WrittenChange, WrittenRound, WrittenSetup
from cardnight.table import Game, Match, Player
from cardnight.words import Problem, _

_SUMMARIES = """
    SELECT id, game, setup, finished, played, players, standings, settled, winners, practice,
    imported FROM matches
"""
# A set-up lists wallets only if people brought their own.
_WITH_WALLETS = """instr(setup, '"wallets":[')"""
# A club takes up its own tables, so they are nobody's to continue.
_OF_A_CLUB = """instr(coalesce(CAST(hosting AS TEXT), ''), '"clubs_own"')"""
_NOT_A_SUMMARY = (msgspec.MsgspecError, ValueError, TypeError, OverflowError, OSError)


class Entry(Struct, frozen=True, array_like=True):
    """Enough of a match to lock it."""

    id: int
    token: str


def save(db: Connection, token: str, match: Match, when: datetime, imported: bool = False) -> int:
    """Write what the database lacks of `match`, however far behind it is. Returns the id."""
    row = db.execute("SELECT id, settled FROM matches WHERE token = ?", (token,)).fetchone()
    if row is None:
        row = _insert(db, token, match, imported), 0
        if not imported:
            profiles.seat(db, row[0], match, when)
    number, settled = msgspec.convert(row, tuple[int, int])
    db.executemany(
        "INSERT INTO rounds VALUES (?, ?, ?)"
        " ON CONFLICT (match, number) DO UPDATE SET round = excluded.round",
        (
            (number, index, _json(notation.write_round(played, match.setup.game)))
            for index, played in enumerate(match.rounds[settled:], settled)
        ),
    )
    db.execute(
        """UPDATE matches SET recency = (SELECT max(recency) + 1 FROM matches), played = ?,
        dealt = ?, settled = ?, finished = ?, left_early = ?, players = ?, standings = ?,
        winners = ?, changes = ? WHERE id = ?""",
        (
            when.timestamp(),
            len(match.rounds),
            match.finished_rounds,
            match.over,
            match.left,
            _json(match.setup.players),
            _json(match.standings),
            _json(match.winners),
            _json(list(map(notation.write_change, match.changes))),
            number,
        ),
    )
    profiles.credit(db, number, match, settled, when)
    return number


def load(db: Connection, number: int) -> Match:
    """Raises `Problem` unless every step of it can be taken again."""
    setup, changes, left, dealt = _row(db, number, "setup, changes, left_early, dealt")
    rounds = db.execute("SELECT round FROM rounds WHERE match = ? ORDER BY number", (number,))
    with notation.at(_("Match {id} is damaged").format(id=number)):
        try:
            written = (
                msgspec.json.decode(setup, type=WrittenSetup),
                [msgspec.json.decode(text, type=WrittenRound) for (text,) in rounds],
                msgspec.json.decode(changes, type=list[WrittenChange]),
            )
        except (msgspec.MsgspecError, TypeError):
            written = None
        if written is None or len(written[1]) != dealt:
            raise Problem(_("Part of it cannot be read."))
        return notation.rebuild(*written, bool(left))


def entry(db: Connection, number: int) -> Entry:
    return msgspec.convert(_row(db, number, "id, token"), Entry)


def numbered(db: Connection, token: str) -> int | None:
    row = db.execute("SELECT id FROM matches WHERE token = ?", (token,)).fetchone()
    return None if row is None else int(row[0])


def summary(db: Connection, number: int) -> Summary:
    _row(db, number, "id")
    for found in _summaries(db, "WHERE id = ?", number):
        return found
    with notation.at(_("Match {id} is damaged").format(id=number)):
        raise Problem(_("Part of it cannot be read."))


def history(db: Connection, limit: int, offset: int) -> list[Summary]:
    return _summaries(db, "WHERE dealt ORDER BY recency DESC LIMIT ? OFFSET ?", limit, offset)


def count(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM matches WHERE dealt").fetchone()[0])


def latest_unfinished(db: Connection, game: Game | None) -> Summary | None:
    wanted = f"""WHERE NOT finished AND NOT imported AND dealt AND game = coalesce(?, game)
        AND NOT {_OF_A_CLUB} ORDER BY recency DESC LIMIT 1"""
    return next(iter(_summaries(db, wanted, game and game.key)), None)


def undealt(db: Connection) -> list[Entry]:
    return _entries(db.execute("SELECT id, token FROM matches WHERE NOT dealt").fetchall())


def open_tables(db: Connection, keys: list[str]) -> list[Entry]:
    """The unfinished poker matches at which the wallets of those profiles lie."""
    query = f"""SELECT m.id, m.token FROM matches m INDEXED BY matches_open
        WHERE NOT finished AND NOT imported AND {_WITH_WALLETS} AND EXISTS (
            SELECT 1 FROM seats JOIN profiles p ON p.id = profile
            WHERE match = m.id AND key IN ({",".join("?" * len(keys))}))"""
    return _entries(db.execute(query, keys).fetchall())


def holds_wallets(db: Connection, number: int) -> bool:
    query = f"""SELECT 1 FROM seats JOIN matches ON id = match
        WHERE match = ? AND {_WITH_WALLETS} AND NOT finished"""
    return db.execute(query, (number,)).fetchone() is not None


def give_up(db: Connection, token: str) -> None:
    """End a match that cannot be loaded. Its wallets stay as its last finished hand left them."""
    db.execute("UPDATE matches SET finished = 1 WHERE token = ?", (token,))


def delete(db: Connection, token: str) -> None:
    db.execute("DELETE FROM matches WHERE token = ?", (token,))


def delete_undealt(db: Connection, token: str) -> None:
    db.execute("DELETE FROM matches WHERE token = ? AND NOT dealt", (token,))


def hosting(db: Connection, number: int) -> bytes | None:
    row = db.execute("SELECT hosting FROM matches WHERE id = ?", (number,)).fetchone()
    return row[0] if row and isinstance(row[0], bytes) else None


def keep_hosting(db: Connection, number: int, data: bytes) -> None:
    db.execute("UPDATE matches SET hosting = ? WHERE id = ?", (data, number))


def _insert(db: Connection, token: str, match: Match, imported: bool) -> int:
    setup = match.first_setup
    made = db.execute(
        "INSERT INTO matches (token, game, practice, imported, setup) VALUES (?, ?, ?, ?, ?)",
        (token, setup.game.key, setup.practice, imported, _json(notation.write_setup(setup))),
    )
    assert made.lastrowid is not None
    return made.lastrowid


def _row(db: Connection, number: int, columns: str) -> Any:
    with suppress(OverflowError):
        if row := db.execute(f"SELECT {columns} FROM matches WHERE id = ?", (number,)).fetchone():
            return row
    raise Problem(_("There is no match {id} in the history.").format(id=number))


def _entries(rows: list[Any]) -> list[Entry]:
    return msgspec.convert(rows, list[Entry])


def _summaries(db: Connection, which: str, *values: object) -> list[Summary]:
    """One that is garbled is left out, so that it does not hide the rest."""
    found = []
    for row in db.execute(_SUMMARIES + which, values).fetchall():
        with suppress(*_NOT_A_SUMMARY):
            found.append(_summary(*row))
    return found


def _summary(*row: Any) -> Summary:
    number, game, setup, finished, played, players, standings, settled, winners, *marks = row
    practice, imported = marks
    found = Summary(
        id=number,
        game=game_named(game),
        rules=_rules(game, setup),
        finished=bool(finished),
        when=datetime.fromtimestamp(int(played), UTC),
        players=_players(players),
        scores=msgspec.json.decode(standings, type=tuple[int, ...]),
        rounds=int(settled),
        winners=msgspec.json.decode(winners, type=tuple[int, ...]),
        practice=bool(practice),
        imported=bool(imported),
    )
    seats = range(len(found.players))
    if len(found.scores) != len(seats) or not all(seat in seats for seat in found.winners):
        raise ValueError(row)
    return found


class _WithRules(Struct):
    rules: msgspec.Raw


def _rules(game: str, setup: str) -> Rules:
    """They only name the game here, so a match whose set-up is damaged is still listed."""
    with suppress(Problem, *_NOT_A_SUMMARY):
        return _read_rules(game, bytes(msgspec.json.decode(setup, type=_WithRules).rules))
    usual: Rules = game_named(game).default_rules
    return usual


@lru_cache(maxsize=256)
def _read_rules(game: str, written: bytes) -> Rules:
    return notation.with_settings(game_named(game).default_rules, msgspec.json.decode(written))


@lru_cache(maxsize=256)
def _players(text: str) -> tuple[Player, ...]:
    """Checking names is most of the cost of a long history, and the same people come back."""
    return msgspec.json.decode(text, type=tuple[Player, ...])


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
