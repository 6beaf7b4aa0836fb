"""The tutor, which holds a mistake back and offers to take it back.

A move is judged before it is played, so nobody sees a card or a reply that it would have brought.
"""

import time
from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from cardnight import scheduler
from cardnight.coach.evaluation import Evaluation
from cardnight.live.coaching import AdviceLimit, coach_failed
from cardnight.live.judge import Judge
from cardnight.live.loop import Timer
from cardnight.live.state import Attempt, Message, TableState
from cardnight.live.table import LiveTable
from cardnight.live.viewer import Viewer
from cardnight.words import N_

SECONDS_TO_JUDGE = 3.0  # after which the move stands, so that a busy coach holds up no table


def play(table: LiveTable, seat: int, move: Any, player: Viewer) -> None:
    """A legal move, which is played at once unless the tutor has yet to pass it."""
    now = table.state
    if now.attempt:
        return  # a second tap
    evaluation = now.judge.found(move) if now.judge else None
    if _is_tutored(player, now) and (evaluation is None or evaluation.of(move).verdict.is_mistake):
        table.change(attempt=Attempt(move, time.monotonic(), now.match.rounds[-1].aid))
    else:
        table.play(seat, move)


def take_back(table: LiveTable, wanted: bool) -> None:
    if (attempt := table.state.attempt) and attempt.objection:
        if wanted:
            table.change(attempt=None)
        else:
            table.play_attempt()


class Tutor:
    """It belongs to one table. It begins to think when the turn comes, and not at the move."""

    def __init__(self, table: LiveTable, limit: AdviceLimit) -> None:
        self._table, self._limit = table, limit
        self._moment = ""
        self._attempt: Attempt | None = None

    def follow(self) -> None:
        """After every change."""
        table, now = self._table, self._table.state
        pupil = next((each for each in now.viewers if _is_tutored(each, now)), None)
        if pupil is None or table.closing:
            return
        if self._moment != now.moment:
            self._moment = now.moment
            if self._limit.allows(pupil):
                scheduler.COACH.submit(pupil.identity, partial(self._prepare, table.judge()))
        if now.attempt and now.attempt is not self._attempt and not now.attempt.objection:
            self._attempt = now.attempt
            self._weigh(now.attempt, pupil)

    def timers(self) -> Iterator[Timer]:
        if (attempt := self._table.state.attempt) and not attempt.objection:
            busy = Message(N_("The coach was too busy to check that move."))
            yield Timer(attempt.since + SECONDS_TO_JUDGE, partial(self._give_up, attempt, busy))

    def _prepare(self, judge: Judge) -> None:
        """In the background."""
        if judge is self._table.state.judge:
            judge.evaluate()

    def _weigh(self, attempt: Attempt, pupil: Viewer) -> None:
        table, judge = self._table, self._table.judge()

        def think() -> None:
            if table.state.attempt is attempt:
                try:
                    table.post(partial(self._decide, attempt, judge.evaluate(attempt.move)))
                except Exception as error:
                    table.post(partial(self._give_up, attempt, coach_failed(error)))

        if evaluation := judge.found(attempt.move):
            table.post(partial(self._decide, attempt, evaluation))
        elif self._limit.allows(pupil):
            scheduler.COACH.submit(pupil.identity, think)
        else:
            table.post(partial(self._give_up, attempt, self._limit.excuse()))

    def _decide(self, attempt: Attempt, evaluation: Evaluation) -> None:
        table = self._table
        if table.state.attempt is not attempt:
            return
        if evaluation.of(attempt.move).verdict.is_mistake:
            # Noted now, since to leave the table and come back is a take-back too.
            noted = table.state.match.with_take_back(attempt.move)
            table.change(match=noted, attempt=replace(attempt, objection=evaluation))
        else:
            table.play_attempt()

    def _give_up(self, attempt: Attempt, why: Message) -> None:
        """Its silence must not pass for approval."""
        table, now = self._table, self._table.state
        if now.attempt is attempt:
            table.tell_screens((each for each in now.viewers if _is_on_turn(each, now)), why)
            table.play_attempt()


def _is_on_turn(viewer: Viewer, now: TableState) -> bool:
    return now.match.turn is not None and now.holding_up == [now.seat_of(viewer)]


def _is_tutored(viewer: Viewer, now: TableState) -> bool:
    """Not where there is no choice, nor for a player who has the coach's advice already."""
    match, seat = now.match, now.match.turn
    if not (viewer.settings.tutor and now.has_coach) or now.exercise:
        return False
    if seat is None or match.state is None or not _is_on_turn(viewer, now):
        return False
    return not now.seats[seat].advised and len(match.state.view(seat).moves) > 1
