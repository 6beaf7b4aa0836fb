"""Which puzzle comes next."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from cardnight.game import check_choice, check_range
from cardnight.games import game_named
from cardnight.learn.puzzles.mistakes import key_of, mistake_puzzle
from cardnight.learn.puzzles.puzzle import Puzzle
from cardnight.learn.puzzles.schedule import attempts_by_puzzle, schedule
from cardnight.learn.puzzles.shipped import DIFFICULTIES, Position, shipped, shipped_puzzle
from cardnight.learn.student import Student
from cardnight.scene.commands import Study
from cardnight.store.puzzles import Attempt
from cardnight.table import Game, Replay
from cardnight.words import Problem, _

DUE = "due"


def next_puzzle(command: Study, student: Student) -> Puzzle:
    """Its key is `DUE`, a theme, or empty for any; its number is a difficulty, or 0 for any."""
    game = game_named(command.game)
    if command.key == DUE:
        return _next_due(command, game, student)
    check_choice("theme", command.key, ["", *game.coach.themes])
    check_range("difficulty", command.number, 0, len(DIFFICULTIES))
    choices, tried = chosen(game, command.key, command.number), attempts_by_puzzle(student, game)
    if not choices:
        raise Problem(_("There is no such puzzle."))
    key = min(choices, key=lambda key: _last_tried(tried.get(key, ())))
    return shipped_puzzle(game, choices[key], student, command, bool(command.key))


def chosen(game: Game, theme: str, difficulty: int) -> Mapping[str, Position]:
    return {
        key: position
        for key, position in shipped(game).items()
        if theme in ("", position.theme) and difficulty in (0, position.difficulty)
    }


def _last_tried(attempts: Sequence[Attempt]) -> float:
    return attempts[-1].when.timestamp() if attempts else 0


def _next_due(command: Study, game: Game, student: Student) -> Puzzle:
    due = schedule(student, game, datetime.now(UTC)).due
    if not due:
        raise Problem(_("Nothing is due."))
    first, following = due[0], command if len(due) > 1 else None
    if isinstance(first, Position):
        return shipped_puzzle(game, first, student, following)
    replay = Replay(student.store.load(first.match), first.index)
    return mistake_puzzle(replay, first.judgement, student, key_of(first), following)
