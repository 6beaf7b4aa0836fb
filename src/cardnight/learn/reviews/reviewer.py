"""The one thread that reviews a store's matches, a round at a time."""

import threading
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from weakref import WeakValueDictionary

from msgspec import Struct

from cardnight.learn.reviews.findings import Findings
from cardnight.learn.student import Student
from cardnight.refusal import Refused
from cardnight.scene.pages import Page
from cardnight.store import Store
from cardnight.table import Game
from cardnight.table.rounds import Rounds
from cardnight.words import Problem, _

# Every step has its page made again, and a page that is no longer made has been left.
PAGE_SECONDS = 8.0
# Work that nobody waits for gives way to the end of a match, and to the start of the next.
REST_SECONDS = 3.0


class Task(Struct):
    what: Hashable
    steps: Iterator[object]
    changed: Callable[[], None] | None  # None if nobody waits for it
    asked: float  # when, last
    busy: bool = True
    error: Exception | None = None

    @property
    def failure(self) -> str:
        if self.error is None or isinstance(self.error, Problem | Refused):
            return str(self.error or "")
        return _("The coach failed ({error}).").format(error=type(self.error).__name__)


class Reviewer:
    """Open pages take turns. The rest is done only while no match is being played here."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._tasks: dict[Hashable, Task] = {}  # the next to have a turn is first
        self._open: WeakValueDictionary[int, Findings] = WeakValueDictionary()
        self._news = threading.Condition()
        self._running = False

    def findings(self, rounds: Rounds) -> Findings:
        """Shared by all who look at that match, so that nothing is worked out twice."""
        found = self._open.get(rounds.id or 0)
        if found is None or found.match.rounds != rounds.match.rounds:
            found = Findings(rounds, self._store)
            if rounds.id:
                self._open[rounds.id] = found
        return found

    def review(
        self, findings: Findings, due: Sequence[tuple[int, int]], changed: Callable[[], None]
    ) -> Task:
        """Those rounds and seats, in order, for as long as a page goes on asking."""
        steps = (findings.work_out(*each) for each in due if findings.of(*each) is None)
        return self._take_on(changed, (findings, tuple(due)), steps, changed)

    def catch_up(self, name: str, game: Game, changed: Callable[[], None] | None = None) -> Task:
        """On a profile's own seat in its recent matches; for a page, or else at leisure."""
        what = name, game.key
        return self._take_on(changed or what, what, self._catching_up(name, game), changed)

    def _catching_up(self, name: str, game: Game) -> Iterator[object]:
        damaged = None
        with self._store.still_open():
            due = self._store.unreviewed(name, game)
        for id, seat in due:
            try:
                with self._store.still_open():
                    findings = self.findings(Rounds(self._store.load(id), id))
            except Problem as problem:
                damaged = problem
                continue
            yield from (findings.work_out(index, seat) for index in range(findings.rounds.count))
        if damaged:
            raise damaged

    def _take_on(
        self,
        owner: Hashable,
        what: Hashable,
        steps: Iterator[object],
        changed: Callable[[], None] | None,
    ) -> Task:
        with self._news:
            task = self._tasks.get(owner)
            if task is None or task.what != what or changed is None:
                task = self._tasks[owner] = Task(what, steps, changed, 0)
            task.asked = time.monotonic()
            if not self._running:
                self._running = True
                threading.Thread(target=self._run, name="review", daemon=True).start()
            self._news.notify()
            return task

    def _run(self) -> None:
        while task := self._next_task():
            try:
                next(task.steps)
            except StopIteration:
                task.busy = False
            except Exception as error:  # with nobody waiting, the next page meets it again
                task.error, task.busy = error, False
            if task.changed:
                task.changed()

    def _next_task(self) -> Task | None:
        with self._news:
            while not self._store.closed:
                now = time.monotonic()
                self._tasks = {k: task for k, task in self._tasks.items() if _is_wanted(task, now)}
                if not self._tasks:
                    break
                busy = {owner: task for owner, task in self._tasks.items() if task.busy}
                due = [owner for owner, task in busy.items() if task.changed]
                if not (due or self._store.in_play):
                    due = [owner for owner, t in busy.items() if now >= t.asked + REST_SECONDS]
                if due:
                    task = self._tasks[due[0]] = self._tasks.pop(due[0])
                    return task
                self._news.wait(REST_SECONDS)
            self._tasks, self._running = {}, False
            return None


def _is_wanted(task: Task, now: float) -> bool:
    return now < task.asked + PAGE_SECONDS if task.changed else task.busy


@lru_cache(maxsize=1)
def reviewer_of(store: Store) -> Reviewer:
    return Reviewer(store)


def catch_up_for(page: Page, name: str, game: Game, student: Student) -> None:
    """Have the profile's unreviewed matches reviewed while the page is open, and say so on it."""
    if lacking := student.store.unreviewed(name, game):
        task = reviewer_of(student.store).catch_up(name, game, student.changed)
        page.detail = task.failure or page.detail
        page.progress = 1 / (len(lacking) + 1) if task.busy else None
