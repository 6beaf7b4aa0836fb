"""Which puzzle comes next."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from cardnight.game import check_choice, check_range
from cardnight.games import game_named
from cardnight.learn.puzzles.mistakes import mistake_puzzle
from cardnight.learn.puzzles.puzzle import Puzzle
from cardnight.learn.puzzles.schedule import attempts_by_puzzle, schedule
from cardnight.learn.puzzles.shipped import DIFFICULTIES, Position, shipped, shipped_puzzle
from cardnight.learn.student import Student
from cardnight.scene import routes
from cardnight.store.history import Attempt
from cardnight.table import Game
from cardnight.words import Problem, _

DUE = "due"  # as a theme, it asks for the mistakes and missed puzzles that have come back


def next_puzzle(route: routes.Puzzle, student: Student) -> Puzzle:
    """The one that was tried longest ago, or never."""
    game = game_named(route.game)
    if route.theme == DUE:
        return _next_due(route, game, student)
    check_choice("theme", route.theme, ["", *game.coach.themes])
    check_range("difficulty", route.difficulty, 0, len(DIFFICULTIES))
    choices, tried = chosen(game, route.theme, route.difficulty), attempts_by_puzzle(student, game)
    if not choices:
        raise Problem(_("There is no such puzzle."))
    key = min(choices, key=lambda key: _last_tried(tried.get(key, ())))
    return shipped_puzzle(game, choices[key], student, route, bool(route.theme))


def chosen(game: Game, theme: str, difficulty: int) -> Mapping[str, Position]:
    return {
        key: position
        for key, position in shipped(game).items()
        if theme in ("", position.theme) and difficulty in (0, position.difficulty)
    }


def _last_tried(attempts: Sequence[Attempt]) -> float:
    return attempts[-1].when.timestamp() if attempts else 0


def _next_due(route: routes.Puzzle, game: Game, student: Student) -> Puzzle:
    due = schedule(student, game, datetime.now(UTC)).due
    if not due:
        raise Problem(_("Nothing is due."))
    first, following = due[0], route if len(due) > 1 else None
    if isinstance(first, Position):
        return shipped_puzzle(game, first, student, following)
    return mistake_puzzle(student.store.load(first.match), first, student, following, own=True)
