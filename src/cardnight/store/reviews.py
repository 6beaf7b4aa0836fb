"""Reviews in the database. A garbled one is passed over, since it can be worked out again."""

from contextlib import suppress
from sqlite3 import Connection

import msgspec

from cardnight.store import notation, profiles
from cardnight.store.history import KeptReview
from cardnight.table import Game, Match
from cardnight.table.judgements import RoundReview

_OWN_SEATS = "seats s JOIN profiles p ON p.id = s.profile AND p.key = ? AND s.game = ?"


def keep(db: Connection, number: int, match: Match, review: RoundReview) -> None:
    """Unless the match has gone, or a new database has given its number to another."""
    played = match.rounds[review.index]
    counts = not played.practice and match.was_dealt_in(played, review.seat)
    written = msgspec.json.encode(notation.write_round(played, match.setup.game)).decode()
    db.execute(
        """INSERT OR REPLACE INTO reviews SELECT match, number, ?, ?, ? FROM rounds
        WHERE (match, number, round) = (?, ?, ?)""",
        (review.seat, counts, msgspec.json.encode(review).decode(), number, review.index, written),
    )


def of_match(db: Connection, number: int) -> list[RoundReview]:
    rows = db.execute("SELECT match, review FROM reviews WHERE match = ?", (number,))
    return [kept.review for kept in _read(rows.fetchall())]


def of_profile(db: Connection, name: str, game: Game, latest: int) -> list[KeptReview]:
    query = f"""SELECT r.match, review FROM {_OWN_SEATS} JOIN reviews r USING (match, seat)
        WHERE counts ORDER BY r.match DESC, number DESC LIMIT ?"""
    return _read(db.execute(query, (profiles.key_of(name), game.key, latest)).fetchall())[::-1]


def lacking(db: Connection, name: str, game: Game, latest: int) -> list[tuple[int, int]]:
    query = f"""SELECT s.match, s.seat FROM {_OWN_SEATS} JOIN matches m ON m.id = s.match
        WHERE settled > (SELECT count(*) FROM reviews r WHERE (r.match, r.seat) = (s.match, s.seat))
        AND s.match IN (SELECT match FROM seats WHERE (profile, game) = (s.profile, s.game)
            ORDER BY match DESC LIMIT ?)
        ORDER BY s.match DESC"""
    rows = db.execute(query, (profiles.key_of(name), game.key, latest))
    return msgspec.convert(rows.fetchall(), list[tuple[int, int]])


def _read(rows: list[tuple[int, str]]) -> list[KeptReview]:
    found = []
    for number, text in rows:
        with suppress(msgspec.MsgspecError, TypeError):
            found.append(KeptReview(number, msgspec.json.decode(text, type=RoundReview)))
    return found
