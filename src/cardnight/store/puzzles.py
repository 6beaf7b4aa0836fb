"""Each profile's attempts at puzzles, and its first try at each deal of the day."""

from datetime import UTC, date, datetime
from sqlite3 import Connection

import msgspec
from msgspec import Struct

from cardnight.store import profiles
from cardnight.table import Game, Player

_OF_PROFILE = "JOIN profiles ON id = profile WHERE (key, game) = (?, ?)"


class Attempt(Struct, frozen=True):
    puzzle: str
    when: datetime
    solved: bool  # with the first move tried


class FirstTry(Struct, frozen=True):
    moves: tuple[str, ...] = ()  # the player's own
    payoff: int | None = None  # None until the round is over


def attempts(db: Connection, name: str, game: Game) -> list[Attempt]:
    query = f"SELECT puzzle, at, solved FROM attempts {_OF_PROFILE} ORDER BY at"
    rows = db.execute(query, (profiles.key_of(name), game.key)).fetchall()
    found = msgspec.convert(rows, list[tuple[str, datetime, bool]], strict=False)
    return [Attempt(*row) for row in found]


def add_attempt(db: Connection, player: Player, game: Game, attempt: Attempt) -> None:
    profiles.enrol(db, player, attempt.when)
    values = (game.key, attempt.puzzle, attempt.when.timestamp(), attempt.solved)
    db.execute(
        "INSERT OR IGNORE INTO attempts SELECT id, ?, ?, ?, ? FROM profiles WHERE key = ?",
        (*values, profiles.key_of(player.name)),
    )


def first_try(db: Connection, name: str, game: Game, day: date) -> FirstTry:
    query = f"SELECT moves, payoff FROM daily_deals {_OF_PROFILE} AND day = ?"
    row = db.execute(query, (profiles.key_of(name), game.key, day.isoformat())).fetchone()
    moves, payoff = msgspec.convert(row or ("", None), tuple[str, int | None])
    return FirstTry(tuple(moves.splitlines()), payoff)


def keep_first_try(db: Connection, player: Player, game: Game, day: date, kept: FirstTry) -> None:
    """One that is over stays as it is."""
    profiles.enrol(db, player, datetime.now(UTC))
    values = (game.key, day.isoformat(), "\n".join(kept.moves), kept.payoff)
    db.execute(
        """INSERT INTO daily_deals SELECT id, ?, ?, ?, ? FROM profiles WHERE key = ?
        ON CONFLICT (profile, game, day) DO UPDATE
        SET moves = excluded.moves, payoff = excluded.payoff WHERE payoff IS NULL""",
        (*values, profiles.key_of(player.name)),
    )
