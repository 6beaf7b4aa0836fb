"""Each person's reviews, lessons, puzzles and deals of the day."""

from datetime import UTC, date, datetime
from functools import lru_cache
from sqlite3 import Connection
from typing import Any, TypeVar

from cardnight.store import matches, notation, people
from cardnight.store.base import Base
from cardnight.store.history import Attempt, DueReview, FirstTry, KeptReview, Mistake
from cardnight.store.rows import decoded, encoded, sound
from cardnight.table import Game, Match, Person
from cardnight.table.judgements import JUDGE, RoundReview

RECENT_ROUNDS = 1000  # of a person, whose reviews are read
REVIEWED_UNASKED = 200  # of those rounds, the latest
GUEST_ATTEMPTS = 20_000  # at each game's puzzles; the oldest give way
FOUND_PUZZLES = 1000  # of a person at each game; likewise

T = TypeVar("T")

_OWN = "(person, game) = (?, ?)"


class Learning(Base):
    def keep_review(self, id: int, match: Match, review: RoundReview) -> None:
        """Unless the match has gone, or its number has passed to another."""
        played = match.rounds[review.index]
        # A take-back makes its round practice, but the choices up to it were made in earnest.
        is_practice = match.setup.practice if played.aid.taken_back else played.practice
        counts = not is_practice and match.was_dealt_in(played, review.seat)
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

    def unreviewed(self, person: int, game: Game) -> list[DueReview]:
        """Their latest rounds that lack a review, and recent ones whose review is out of date.

        The latest is first.
        """
        query = """SELECT s.match, h.number, h.seat, review
            FROM seats s JOIN matches ON id = s.match JOIN hands h USING (person, match)
            LEFT JOIN reviews r ON (r.match, r.seat, r.number) = (h.match, h.seat, h.number)
            WHERE (person, s.game) = (?, ?) AND NOT practice
            ORDER BY s.match DESC, h.number DESC LIMIT ?"""
        rows = self._rows(query, person, game.key, RECENT_ROUNDS)
        due = (
            where
            for age, (*where, text) in enumerate(rows)
            if (age < REVIEWED_UNASKED if text is None else _current_review(text) is None)
        )
        return sound(due, DueReview)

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
        query = f"SELECT moves, payoff, rules FROM daily_deals WHERE {_OWN} AND day = ?"
        rows = self._rows(query, person, game.key, day.isoformat())
        for moves, payoff, rules in sound(rows, tuple[str, int | None, str]):
            return FirstTry(tuple(moves.splitlines()), payoff, decoded(rules, dict) or {})
        return FirstTry()

    def keep_first_try(self, person: Person, game: Game, day: date, kept: FirstTry) -> None:
        """One that is over stays as it is."""
        insert = """INSERT INTO daily_deals VALUES (?1, ?2, ?3, ?4, ?5, ?6)
            ON CONFLICT (person, game, day) DO UPDATE SET (moves, payoff, rules) = (?4, ?5, ?6)
            WHERE payoff IS NULL"""
        values = ("\n".join(kept.moves), kept.payoff, encoded(kept.settings))
        self._keep(person, game, insert, day.isoformat(), *values)

    def keep_practice(self, key: str, match: Match) -> int:
        """Put a finished practice match in the history, once for each key. Returns its number."""
        when = datetime.now(UTC)
        return self._database.write_now(lambda db: matches.save(db, key, match, when))

    def found_puzzles(self, person: int, game: Game, kind: type[T]) -> list[T]:
        """Those that were found for their own rules, the oldest first."""
        query = f"SELECT puzzle FROM puzzles WHERE {_OWN} ORDER BY rowid"
        found = (decoded(text, kind) for (text,) in self._rows(query, person, game.key))
        return [each for each in found if each]

    def add_puzzle(self, person: Person, game: Game, puzzle: object) -> None:
        self._keep(person, game, "INSERT INTO puzzles VALUES (?, ?, ?)", encoded(puzzle))
        trim = """DELETE FROM puzzles WHERE rowid IN (SELECT rowid FROM puzzles
            WHERE (person, game) = (?, ?) ORDER BY rowid DESC LIMIT -1 OFFSET ?)"""
        self._keep(person, game, trim, FOUND_PUZZLES)

    def _keep(self, person: Person, game: Game, statement: str, *values: object) -> None:
        """The statement's first two values are the person and the game."""

        def work(db: Connection) -> None:
            people.add(db, person)
            db.execute(statement, (person.id, game.key, *values))

        self._write(work)


def _reviews(rows: list[Any]) -> list[KeptReview]:
    return [KeptReview(number, each) for number, text in rows if (each := _current_review(text))]


@lru_cache(maxsize=2 * RECENT_ROUNDS)  # one person's at both games, which every study page reads
def _current_review(text: Any) -> RoundReview | None:
    """One that is garbled, or an older judge's, is passed over until it is worked out again."""
    review = decoded(text, RoundReview)
    return review if review and review.judge == JUDGE else None
