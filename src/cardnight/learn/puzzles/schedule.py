"""What comes back, and when: a player's own mistakes, and the puzzles that they missed."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from cardnight.learn.puzzles.mistakes import key_of
from cardnight.learn.puzzles.shipped import Position, shipped
from cardnight.learn.student import Student
from cardnight.store.history import Attempt, Mistake
from cardnight.table import Game


class Schedule(NamedTuple):
    due: list[Mistake | Position]  # in the order to offer them
    next_due: datetime | None  # when the first of the rest will be


def attempts_by_puzzle(student: Student, game: Game) -> dict[str, list[Attempt]]:
    found: dict[str, list[Attempt]] = {}
    for attempt in student.store.attempts(student.person.id, game):
        found.setdefault(attempt.puzzle, []).append(attempt)
    return found


def schedule(student: Student, game: Game, now: datetime) -> Schedule:
    """The longest overdue come first. Then come new mistakes: each round's costliest."""
    tried = attempts_by_puzzle(student, game)
    mistakes = student.store.mistakes(student.person.id, game)
    mistakes.sort(key=lambda mistake: (-mistake.match, -mistake.judgement.cost))

    returning: dict[str, Mistake | Position] = {key_of(each): each for each in mistakes}
    for key, position in shipped(game).items():
        if not all(attempt.solved for attempt in tried.get(key, ())):
            returning[key] = position
    dates = sorted((due_after(tried[key]), key) for key in returning if key in tried)

    costliest: dict[tuple[int, int], Mistake] = {}
    for mistake in mistakes:
        costliest.setdefault((mistake.match, mistake.index), mistake)
    overdue = [returning[key] for when, key in dates if when <= now]
    new = [mistake for mistake in costliest.values() if key_of(mistake) not in tried]
    return Schedule([*overdue, *new], next((when for when, key in dates if when > now), None))


def due_after(attempts: Sequence[Attempt]) -> datetime:
    """It is worked out afresh each time, so nothing is stored in the library's own form."""
    from fsrs import Card, Rating, Scheduler

    # With the usual steps of minutes, a puzzle would be back while its answer is fresh.
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card = Card(card_id=0)
    for attempt in attempts:
        rating = Rating.Good if attempt.solved else Rating.Again
        card = scheduler.review_card(card, rating, attempt.when)[0]
    return card.due
