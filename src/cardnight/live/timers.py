"""What a table does unasked, and when: the bots' moves, the clock, automatic passes and deals."""

import random
import time
from collections.abc import Iterator
from functools import partial
from math import inf

from cardnight.live import absence, dealing, exercises, stakes_clock
from cardnight.live.bots import Bots
from cardnight.live.coaching import AdviceLimit, Adviser
from cardnight.live.loop import Job, Timer
from cardnight.live.state import Venue
from cardnight.live.table import LiveTable
from cardnight.live.tutor import Tutor
from cardnight.refusal import Reason, Refused

SECONDS_TO_SEEM_TO_THINK = (1.5, 4.0)

_PAUSES_BETWEEN_ROUNDS = 5  # at a table of bots alone
_SECONDS_AFTER_A_FAULT = 1.0  # before the next timer, so that one that keeps failing cannot spin


def wake(table: LiveTable, slept: float) -> None:
    """Time asleep is nobody's turn. Any wait begins again, as phones need a moment to return."""
    now, counted_at = time.monotonic(), table.state.counted_at
    table.change(since=now, nudged_at=now, counted_at=counted_at and min(counted_at + slept, now))


class Timers:
    def __init__(self, table: LiveTable, advice_limit: AdviceLimit, end_table: Job) -> None:
        """`end_table` carries out its ending."""
        self._table, self._end_table = table, end_table
        self._countdown = 0
        self._bots, self._adviser = Bots(table), Adviser(table, advice_limit)
        self._tutor = Tutor(table, advice_limit)
        self._moment = ""
        self._began = self._hesitation = 0.0  # of that moment

    def follow(self) -> Timer | None:
        """After every change: start any thinking that is due, and return the next timer."""
        table = self._table
        exercises.record_if_done(table)
        if table.state.match.seconds_to_double:
            is_running = table.state.counted_at is not None
            if is_running != table.is_in_play or not self._moment:
                table.count_time()
        if table.state.moment != self._moment:
            self._moment, self._began = table.state.moment, time.monotonic()
            self._hesitation = random.uniform(*SECONDS_TO_SEEM_TO_THINK)
        before, self._countdown = self._countdown, table.state.countdown
        if self._countdown not in (0, before):
            table.change(since=time.monotonic())
        self._bots.follow()
        self._adviser.follow()
        self._tutor.follow()
        # A private table waits for its screen, which would otherwise miss the first moves.
        if table.closing or table.held_until == inf or not (table.visited or table.state.is_hosted):
            return None
        first = min(self._timers(), key=lambda timer: timer.due, default=None)
        return first and Timer(max(first.due, table.held_until), partial(self._run, first.job))

    def _run(self, job: Job) -> None:
        self._table.touch()
        self._table.attempt(job, rest=_SECONDS_AFTER_A_FAULT)

    def _timers(self) -> Iterator[Timer]:
        table, now = self._table, self._table.state
        seat = now.match.turn
        for number, state in enumerate(now.seats):
            if state.reaction:
                yield Timer(state.reaction.until, partial(table.change_seat, number, reaction=None))
        if (due := stakes_clock.next_count(now)) is not None:
            yield Timer(due, table.count_time)
        yield from self._tutor.timers()
        if not now.paused:
            yield from self._waiting_on_people()
        if now.ending and now.ending.asked and seat is not None and not now.undecided:
            yield Timer(0, self._end_table)
        after_a_pause = max(self._began + table.pause, table.busy_until)
        if seat is not None and now.seats[seat].is_played_for:
            is_chosen = self._bots.move is not None or not now.seats[seat].stood_in
            # No round is played out in an empty room.
            if is_chosen and not (now.venue is Venue.CLUB and now.is_deserted):
                yield Timer(after_a_pause, partial(absence.play_for, table, seat, self._bots.move))
        elif self._bots.turn:
            if self._bots.move is not None:
                yield Timer(after_a_pause, partial(table.play, seat, self._bots.move))
        elif now.exercise and (now.is_held or seat is None or not now.exercise.is_free_play):
            return  # the student makes even a forced move, and nothing more is dealt
        elif seat is None:
            yield from self._dealing()
        elif now.seats[seat].in_advance:
            yield Timer(after_a_pause, partial(absence.play_in_advance, table, seat))
        else:
            yield from self._passing(seat)

    def _waiting_on_people(self) -> Iterator[Timer]:
        table, now = self._table, self._table.state
        if not (countdown := now.countdown):
            yield from absence.patience_timers(table)
        elif now.guest_seats or now.ending or self._shown_since() is not None:
            yield Timer(now.since + countdown, self._at_zero)

    def _at_zero(self) -> None:
        table, now = self._table, self._table.state
        if now.match.turn is not None:
            absence.time_out(table)
        elif now.ending:
            self._end_table()
        else:
            if not now.deals_itself:
                absence.stop_waiting(table)
            self._deal_for_guests()

    def _dealing(self) -> Iterator[Timer]:
        table, now = self._table, self._table.state
        match, setup = now.match, now.match.setup
        if now.ending or (now.next_match.bar_to_dealing and not match.over):
            return
        anybody_new = any(not player.is_bot for player in now.newcomers.values())
        if (now.anybody_ready or anybody_new) and not now.awaited and not now.dealers:
            if now.anybody_ready or not match.over:
                yield Timer(0, self._deal_for_guests)
        elif setup.bots_alone and not match.over and (shown := self._shown_since()) is not None:
            yield Timer(shown + _PAUSES_BETWEEN_ROUNDS * table.pause, partial(dealing.deal, table))

    def _passing(self, seat: int) -> Iterator[Timer]:
        """For somebody who has no play, and has asked to have the pass made for them."""
        table, now = self._table, self._table.state
        wanting = [v for v in now.viewers if v.settings.auto_pass and now.seat_of(v) == seat]
        if not wanting or (move := now.match.forced_pass) is None:
            return
        began = self._shown_since() if all(map(now.is_own_screen, wanting)) else self._began
        if began is not None:
            # Among people it takes as long as a choice might, and so tells them nothing.
            delay = self._hesitation if len(now.people) > 1 else table.pause
            play = exercises.play if now.exercise else LiveTable.play
            yield Timer(began + delay, partial(play, table, seat, move))

    def _shown_since(self) -> float | None:
        """When its screen began to show this moment, if it has. A phone need not say so."""
        now, (moment, since) = self._table.state, self._table.shown
        if moment == now.moment:
            return since
        phones = (viewer for viewer in now.viewers if viewer.connected and not viewer.at_host)
        return self._began if any(map(now.is_own_screen, phones)) else None

    def _deal_for_guests(self) -> None:
        """If it is refused, they are asked again."""
        try:
            dealing.deal(self._table)
        except Refused as refusal:
            if refusal.reason is not Reason.TOO_FEW_PLAYERS:  # which the table shows anyway
                raise
        finally:
            self._table.change_seats(ready=False)
