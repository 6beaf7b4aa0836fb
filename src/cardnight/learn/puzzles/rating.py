"""A person's puzzle rating, by Elo's method, from their first attempt at each puzzle."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cardnight.learn.puzzles.positions import Position
from cardnight.store.history import Attempt

_FIRST_STEP, _LEAST_STEP = 160, 32
_SETTLING = 8  # puzzles, after which the step has halved


class PuzzleRating(NamedTuple):
    points: int = 1000
    puzzles: int = 0  # that it rests on

    def after(self, puzzle_rating: int, solved: bool) -> "PuzzleRating":
        expected = 1 / (1 + 10 ** ((puzzle_rating - self.points) / 400))
        step = max(_FIRST_STEP / (1 + self.puzzles / _SETTLING), _LEAST_STEP)
        return PuzzleRating(self.points + round(step * (solved - expected)), self.puzzles + 1)


def ratings_after(
    first_attempts: Iterable[Attempt], positions: Mapping[str, Position]
) -> list[PuzzleRating]:
    """From the start to now. Own mistakes are left out, and so are puzzles that have gone."""
    ratings = [PuzzleRating()]
    for attempt in first_attempts:
        if position := positions.get(attempt.puzzle):
            ratings.append(ratings[-1].after(position.rating, attempt.solved))
    return ratings
