"""Each person's reviews, lessons, puzzles and deals of the day."""

from datetime import date
from sqlite3 import Connection
from typing import Any

from cardnight.store import notation, people
from cardnight.store.base import Base
from cardnight.store.history import Attempt, FirstTry, KeptReview, Mistake
from cardnight.store.rows import decoded, encoded, sound
from cardnight.table import Game, Match, Person
from cardnight.table.judgements import RoundReview

RECENT_ROUNDS = 1000  # of a person, whose reviews are read
RECENT_MATCHES = 10  # of a person, which are reviewed without being opened
GUEST_ATTEMPTS = 20_000  # at each game's puzzles; the oldest give way

_OWN = "(person, game) = (?, ?)"


class Learning(Base):
    def keep_review(self, id: int, match: Match, review: RoundReview) -> None:
        """Unless the match has gone, or its number has passed to another."""
        played = match.rounds[review.index]
        counts = not played.practice and match.was_dealt_in(played, review.seat)
        written = encoded(notation.write_round(played, match.setup.game))
        insert = """REPLACE INTO reviews SELECT match, number, ?, ?, ? FROM rounds
            WHERE (match, number, round) = (?, ?, ?)"""
        values = (review.seat, counts, encoded(review), id, review.index, written)
        self._write(lambda db: db.execute(insert, values))

    def reviews(self, id: int) -> list[RoundReview]:
        """Of every seat of a match."""
        rows = self._rows("SELECT match, review FROM reviews WHERE match = ?", id)
        return [kept.review for kept in _reviews(rows)]

    def reviews_of(self, person: int, game: Game) -> list[KeptReview]:
        """Of the recent rounds that they were dealt and that count, the oldest first."""
        query = f"""SELECT s.match, review FROM seats s JOIN hands h USING (person, match)
            JOIN reviews r ON (r.match, r.seat, r.number) = (h.match, h.seat, h.number)
            WHERE {_OWN} AND counts ORDER BY s.match DESC, h.number DESC LIMIT ?"""
        return _reviews(self._rows(query, person, game.key, RECENT_ROUNDS))[::-1]

    def mistakes(self, person: int, game: Game) -> list[Mistake]:
        """Those in `reviews_of`."""
        return [
            Mistake(kept.match, kept.review.index, kept.review.seat, judgement)
            for kept in self.reviews_of(person, game)
            for judgement in kept.review.mistakes
        ]

    def unreviewed(self, person: int, game: Game) -> list[tuple[int, int]]:
        """Their recent matches with rounds still to review, each with their seat."""
        query = """SELECT DISTINCT match, seat FROM hands h WHERE person = ?1 AND match IN (
                SELECT match FROM seats JOIN matches ON id = match
                WHERE (person, seats.game) = (?1, ?2) AND NOT practice ORDER BY match DESC LIMIT ?3)
            AND NOT EXISTS (SELECT 1 FROM reviews r
                WHERE (r.match, r.seat, r.number) = (h.match, h.seat, h.number))
            ORDER BY match DESC"""
        return sound(self._rows(query, person, game.key, RECENT_MATCHES), tuple[int, int])

    def finished_lessons(self, person: int, game: Game) -> frozenset[str]:
        rows = self._rows(f"SELECT lesson FROM lessons WHERE {_OWN}", person, game.key)
        return frozenset(lesson for (lesson,) in rows)

    def finish_lesson(self, person: Person, game: Game, lesson: str) -> None:
        self._keep(person, game, "INSERT OR IGNORE INTO lessons VALUES (?, ?, ?)", lesson)

    def attempts(self, person: int, game: Game) -> list[Attempt]:
        """At puzzles, the oldest first."""
        query = f"SELECT puzzle, at, solved FROM attempts WHERE {_OWN} ORDER BY at"
        return sound(self._rows(query, person, game.key), Attempt)

    def add_attempt(self, person: Person, game: Game, attempt: Attempt) -> None:
        insert = "INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?)"
        self._keep(person, game, insert, attempt.puzzle, attempt.when.timestamp(), attempt.solved)
        if not person.is_profile:
            trim = """DELETE FROM attempts WHERE (person, game) = (?1, ?2) AND at <= (
                SELECT at FROM attempts WHERE (person, game) = (?1, ?2)
                ORDER BY at DESC LIMIT 1 OFFSET ?3)"""
            self._keep(person, game, trim, GUEST_ATTEMPTS)

    def first_try(self, person: int, game: Game, day: date) -> FirstTry:
        """At that day's deal."""
        query = f"SELECT moves, payoff FROM daily_deals WHERE {_OWN} AND day = ?"
        rows = self._rows(query, person, game.key, day.isoformat())
        for moves, payoff in sound(rows, tuple[str, int | None]):
            return FirstTry(tuple(moves.splitlines()), payoff)
        return FirstTry()

    def keep_first_try(self, person: Person, game: Game, day: date, kept: FirstTry) -> None:
        """One that is over stays as it is."""
        insert = """INSERT INTO daily_deals VALUES (?, ?, ?, ?, ?) ON CONFLICT (person, game, day)
            DO UPDATE SET moves = excluded.moves, payoff = excluded.payoff WHERE payoff IS NULL"""
        self._keep(person, game, insert, day.isoformat(), "\n".join(kept.moves), kept.payoff)

    def _keep(self, person: Person, game: Game, statement: str, *values: object) -> None:
        """The statement's first two values are the person and the game."""

        def work(db: Connection) -> None:
            people.add(db, person)
            db.execute(statement, (person.id, game.key, *values))

        self._write(work)


def _reviews(rows: list[Any]) -> list[KeptReview]:
    """A garbled one is passed over, since it can be worked out again."""
    found = ((number, decoded(text, RoundReview)) for number, text in rows)
    return [KeptReview(number, review) for number, review in found if review]
