"""Slow work for a page, done in short steps on the coach's thread."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future

from cardnight import scheduler
from cardnight.refusal import Refused
from cardnight.words import Problem, _


class Task:
    """It takes one step for each `advance`, so it stops when its page is no longer being made."""

    def __init__(self, owner: int, steps: Iterator[object], changed: Callable[[], None]) -> None:
        """`owner` is a person's id. `changed` is called on another thread after each step."""
        self._owner, self._steps, self._changed = owner, steps, changed
        self._job: Future[bool] | None = None
        self.finished = False
        self.failure = ""  # why it ended early

    def advance(self) -> None:
        """Start the next step, unless one is under way or there are no more."""
        if self._job is not None:
            if not self._job.done():
                return
            error = self._job.exception()
            if error or not self._job.result():
                self.finished, self.failure = True, _explained(error) if error else ""
                return
        self._job = scheduler.COACH.submit(self._owner, lambda: take_step(self._steps))
        self._job.add_done_callback(self._report)

    def cancel(self) -> None:
        """Drop a step that has not begun. The task cannot be used afterwards."""
        if self._job is not None:
            self._job.cancel()

    def _report(self, job: Future[bool]) -> None:
        if not job.cancelled():
            self._changed()


def take_step(steps: Iterator[object]) -> bool:
    """Returns whether there was one to take."""
    return any(True for _step in steps)


def _explained(error: BaseException) -> str:
    if isinstance(error, Problem | Refused):
        return str(error)
    return _("The coach failed ({error}).").format(error=type(error).__name__)
