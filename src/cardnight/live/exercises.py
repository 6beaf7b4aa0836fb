"""How a lesson or a puzzle judges the moves at its table."""

from concurrent.futures import Future
from functools import partial
from typing import Any

from cardnight import scheduler
from cardnight.learn.exercise import Exercise, Response
from cardnight.live.table import LiveTable
from cardnight.live.viewer import Viewer
from cardnight.scene import commands


def respond(
    table: LiveTable, exercise: Exercise, command: commands.Play | commands.Prompt, student: Viewer
) -> Future[Any] | None:
    """It returns a future if the coach must first think the move over."""
    now = table.state
    if isinstance(command, commands.Prompt):
        response = partial(exercise.prompted, now.match, command.key)
    elif now.is_held:
        return None
    else:
        move = now.match.checked(now.viewpoint.seat, command.move)
        response = partial(exercise.answered, now.match, move)
    apply = partial(_apply, table, now.moment)
    if exercise.is_slow and not exercise.is_free_play:
        return scheduler.COACH.submit(
            student.identity, lambda: table.ask(partial(apply, response()))
        )
    apply(response())
    return None


def play(table: LiveTable, seat: int | None, move: Any) -> None:
    """Make a move for the student, as if they had. It must need no search."""
    now = table.state
    assert now.exercise is not None
    _apply(table, now.moment, now.exercise.answered(now.match, now.match.checked(seat, move)))


def record_if_done(table: LiveTable) -> None:
    now = table.state
    if now.exercise and not now.recorded and now.exercise.is_done(now.match):
        table.change(recorded=True)
        table.attempt(partial(now.exercise.record, now.match))


def _apply(table: LiveTable, moment: str, response: Response) -> None:
    if moment == table.state.moment:
        if response.back_to is not None:
            table.change_match(response.back_to)
        if response.move is not None:
            table.play(table.state.viewpoint.seat, response.move)
        table.change(exercise=response.exercise, retakes=table.state.retakes + 1)
