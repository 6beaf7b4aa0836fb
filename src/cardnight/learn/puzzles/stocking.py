"""Finding puzzles in the background, for somebody who has few left under their own rules."""

import secrets
from collections.abc import Callable, Iterator
from itertools import islice

from cardnight import scheduler
from cardnight.learn.puzzles.choosing import Shelf
from cardnight.learn.puzzles.finding import as_puzzle, suspects
from cardnight.learn.reviews.limit import count_review
from cardnight.learn.student import Student
from cardnight.learn.tasks import take_step
from cardnight.table import Game
from cardnight.table.setup import MAX_SEED

STOCK = 8  # puzzles that the person has not tried

_MOST_DEALS = 150  # in one go, since some rules may give hardly any puzzles
_JUDGED_A_DEAL = 4
_SHARE_OF_REVIEWS = 0.5  # of a guest's, so that looking for puzzles never uses them up
_SECONDS_BETWEEN_LOOKS = 2.0  # at whether the judge is ready

_searches: dict[tuple[Student, Game], Shelf] = {}  # those under way


def stock_up(shelf: Shelf, changed: Callable[[], object]) -> None:
    """It returns at once. `changed` is called on another thread after each find."""
    key, steps = (shelf.student, shelf.game), _finding(shelf, changed)
    earlier = _searches.get(key)
    if len(shelf.fresh) >= STOCK:
        _searches.pop(key, None)
    elif earlier is None or earlier.rules != shelf.rules:
        _searches[key] = shelf
        shelf.game.warm_up()
        _go_on(shelf, steps)


def _go_on(shelf: Shelf, steps: Iterator[None]) -> None:
    """A step at a time, each after all the work that anybody is waiting for."""
    key = shelf.student, shelf.game

    def step() -> None:
        has_more = False
        try:  # it raises once the store has closed, or a guest has had their share
            has_more = _searches.get(key) is shelf and take_step(steps)
        finally:
            if has_more:
                _go_on(shelf, steps)
            elif _searches.get(key) is shelf:
                _searches.pop(key, None)

    if shelf.game.coach.is_ready():
        scheduler.COACH.submit(shelf.student.person.id, step, awaited=False)
    else:  # a step would keep the coach's thread waiting
        scheduler.call_later(_SECONDS_BETWEEN_LOOKS, lambda: _go_on(shelf, steps))


def _finding(shelf: Shelf, changed: Callable[[], object]) -> Iterator[None]:
    game, store, person = shelf.game, shelf.student.store, shelf.student.person
    lacking = STOCK - len(shelf.fresh)
    for _deal in range(_MOST_DEALS):
        if not lacking or store.person(person.id) is None:
            return
        count_review(person, _SHARE_OF_REVIEWS)
        found = suspects(game, shelf.rules, secrets.randbelow(MAX_SEED))
        for position, *_moves in islice(found, _JUDGED_A_DEAL):
            yield
            puzzle = as_puzzle(game, position)
            if puzzle and puzzle.theme and store.person(person.id):
                store.add_puzzle(person, game, puzzle)
                lacking -= 1
                changed()
                break
        yield
