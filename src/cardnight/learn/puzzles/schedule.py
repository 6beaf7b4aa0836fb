"""What comes back, and when: a player's own mistakes, and the puzzles that they missed."""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from typing import NamedTuple

from cardnight.learn.puzzles.mistakes import key_of
from cardnight.learn.puzzles.positions import Position
from cardnight.store.history import Attempt, Mistake

_DAWN = timedelta(hours=5)  # until then, it is still the evening before


class Schedule(NamedTuple):
    due: list[Mistake | Position]  # the longest overdue first
    untried: list[Mistake]  # each round's costliest, the latest first
    days_to_next: int | None  # until the first of the rest is due


def schedule(
    tried: Mapping[str, Sequence[Attempt]],
    positions: Mapping[str, Position],
    mistakes: Sequence[Mistake],
    now: datetime,
) -> Schedule:
    """`tried` has the attempts at each puzzle, by its key."""
    ranked = sorted(mistakes, key=lambda mistake: (-mistake.match, -mistake.judgement.cost))
    returning: dict[str, Mistake | Position] = {key_of(each): each for each in ranked}
    for key, attempts in tried.items():
        if key in positions and not all(attempt.solved for attempt in attempts):
            returning[key] = positions[key]
    today = day_of(now)
    days = sorted((due_day(tried[key]), key) for key in tried if key in returning)

    costliest: dict[tuple[int, int], Mistake] = {}
    for mistake in ranked:
        costliest.setdefault((mistake.match, mistake.index), mistake)
    return Schedule(
        due=[returning[key] for day, key in days if day <= today],
        untried=[mistake for mistake in costliest.values() if key_of(mistake) not in tried],
        days_to_next=next(((day - today).days for day, _key in days if day > today), None),
    )


def day_of(when: datetime) -> date:
    """Whole local days are counted, so that what is missed late is due early the next evening."""
    return (when.astimezone() - _DAWN).date()


def due_day(attempts: Sequence[Attempt]) -> date:
    first = day_of(attempts[0].when)
    return first + _wait(tuple((day_of(each.when) - first, each.solved) for each in attempts))


@lru_cache(maxsize=4096)
def _wait(attempts: tuple[tuple[timedelta, bool], ...]) -> timedelta:
    """All from the first attempt. Nothing is stored in the library's own form."""
    from fsrs import Card, Rating, Scheduler

    # With the usual steps of minutes, a puzzle would be back while its answer is fresh.
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card, start = Card(card_id=0), datetime.combine(date(2000, 1, 1), time(), UTC)
    for since, solved in attempts:
        rating = Rating.Good if solved else Rating.Again
        card, _log = scheduler.review_card(card, rating, start + since)
    last, solved = attempts[-1]
    return card.due - start if solved else last + timedelta(days=1)
