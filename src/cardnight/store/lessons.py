"""The lessons that each profile has finished."""

from datetime import datetime
from sqlite3 import Connection

from cardnight.store import profiles
from cardnight.table import Game, Player


def finished(db: Connection, name: str, game: Game) -> frozenset[str]:
    query = "SELECT lesson FROM lessons JOIN profiles ON id = profile WHERE (key, game) = (?, ?)"
    return frozenset(key for (key,) in db.execute(query, (profiles.key_of(name), game.key)))


def finish(db: Connection, player: Player, game: Game, lesson: str, when: datetime) -> None:
    profiles.enrol(db, player, when)
    db.execute(
        "INSERT OR IGNORE INTO lessons SELECT id, ?, ? FROM profiles WHERE key = ?",
        (game.key, lesson, profiles.key_of(player.name)),
    )
