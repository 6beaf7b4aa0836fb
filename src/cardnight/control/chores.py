"""What a table does unasked: the bots' moves, automatic passes, dealing, and saving again."""

import random
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from cardnight.control.actor import Chore, Job
from cardnight.control.bots import STAND_IN, STRONG_LEVELS, Bots, weakness_of
from cardnight.control.live_table import LiveTable
from cardnight.control.pacing import play_in_advance, waiting_on_people
from cardnight.control.reactions import fade
from cardnight.control.situation import Situation
from cardnight.control.worker import Worker
from cardnight.scene import commands

SECONDS_TO_SEEM_TO_THINK = (1.5, 4.0)

_PAUSES_BETWEEN_ROUNDS = 5  # at a table of bots alone
_SECONDS_BETWEEN_SAVES = 1.0


class Chores:
    """Only the controller's thread comes here. `post` is the way back to it from the bots'."""

    def __init__(self, live: LiveTable, post: Callable[[Job], object], pause: float) -> None:
        self.pause = pause
        self._live, self._post = live, post
        self._thinker = Worker("bots")
        self._bots = self._new_bots()
        self._last = live.now
        self._since = self._saved = time.monotonic()  # of this moment; of the last try at saving
        self._hesitation = random.uniform(*SECONDS_TO_SEEM_TO_THINK)
        self._shown: tuple[str | None, float] = (None, 0)  # which moment, and when
        self._busy_until = 0.0
        self._asked: object = None  # the turn that a bot was last given
        self._thought: tuple[object, Any] = (None, None)  # a turn, and its move
        if any(player.kind in STRONG_LEVELS for player in live.table.setup.players):
            live.table.setup.game.warm_up()

    def note_shown(self, shown: commands.Shown) -> None:
        if self._shown[0] is None and shown.moment and not self._live.table.setup.has_guests:
            self._live.change(since=time.monotonic())  # no clock ran while it was out of sight
        if shown.moment != self._shown[0]:
            self._shown = shown.moment, time.monotonic()
        self._busy_until = max(self._busy_until, time.monotonic() + shown.busy_seconds)

    def follow(self) -> None:
        """After every change."""
        before, now = self._last, self._live.now
        self._last, match = now, now.match
        if now.moment != before.moment:
            self._since = time.monotonic()
            self._hesitation = random.uniform(*SECONDS_TO_SEEM_TO_THINK)
        if now.guests.keys.rematches != before.guests.keys.rematches:
            self._bots = self._new_bots()
        elif match.state and match.turn is None and before.match.turn is not None:
            self._thinker.do(partial(self._bots.observe, match, match.state))
        if (turn := _bots_turn(now)) and turn != self._asked:
            self._asked = turn
            if now.exercise and (move := now.exercise.scripted(match)) is not None:
                self._thought = turn, move
            else:
                self._thinker.do(partial(self._think, self._bots, now, turn))

    def next(self) -> Chore | None:
        chores = () if self._live.table.closed else self._waiting()
        return min(chores, key=lambda chore: chore.due, default=None)

    def stop(self) -> None:
        self._asked = None
        self._thinker.stop()

    def _waiting(self) -> Iterator[Chore]:
        live, now = self._live, self._live.now
        match, setup = now.match, now.match.setup
        shown = self._shown[1] if self._shown[0] == now.moment else None
        if live.table.journal.behind:
            yield Chore(self._saved + _SECONDS_BETWEEN_SAVES, self._save)
        for seat, reaction in now.reactions.items():
            yield Chore(reaction.until, partial(fade, live, seat))
        yield from waiting_on_people(live, in_sight=shown is not None)
        after_a_pause = max(self._since + self.pause, self._busy_until)
        if now.exercise and not _bots_turn(now):
            return  # the student makes even a forced move, and nothing more is dealt
        if turn := _bots_turn(now):
            if self._thought[0] == turn:
                yield Chore(after_a_pause, partial(live.play, match.turn, self._thought[1]))
        elif match.turn in now.kept.idling:
            yield Chore(after_a_pause, partial(live.play, match.turn, match.idle_move))
        elif match.turn in now.in_advance:
            yield Chore(after_a_pause, partial(play_in_advance, live))
        elif match.turn is not None:
            yield from self._passing(now, match.turn, shown)
        elif now.next_match.bar_to_dealing and not match.over:
            return
        elif (now.ready or now.newcomers) and not now.awaited and not setup.local_seats:
            if now.ready or not match.over:
                yield Chore(0, self._deal_for_guests)
        elif setup.bots_alone and not match.over and shown is not None:
            yield Chore(shown + _PAUSES_BETWEEN_ROUNDS * self.pause, live.deal)

    def _passing(self, now: Situation, seat: int, shown: float | None) -> Iterator[Chore]:
        match, began = now.match, self._since
        if seat in match.setup.local_seats:
            if shown is None or now.viewpoint.seat != seat:
                return
            began = shown
        if seat in now.auto_passing and (move := match.forced_pass) is not None:
            # Among people it takes as long as a choice might, and so tells them nothing.
            delay = self._hesitation if len(now.people) > 1 else self.pause
            yield Chore(began + delay, partial(self._live.play, seat, move))

    def _deal_for_guests(self) -> None:
        """If it is refused, they are asked again."""
        try:
            self._live.deal()
        finally:
            self._live.change(ready=frozenset())

    def _save(self) -> None:
        self._saved = time.monotonic()
        self._live.table.save()

    def _new_bots(self) -> Bots:
        return Bots(lambda message: self._post(partial(self._live.tell, message)))

    def _think(self, bots: Bots, now: Situation, turn: tuple[str, str]) -> None:
        """On the bots' thread."""
        if turn == self._asked:
            thought = turn, bots.choose(now.match, turn[1])
            if turn[1] in STRONG_LEVELS and (weakness := weakness_of(now.match.setup.game)):
                self._post(partial(self._live.tell, weakness, ever=True))
            self._post(partial(setattr, self, "_thought", thought))


def _bots_turn(now: Situation) -> tuple[str, str] | None:
    """The moment and the level, if a bot is to move."""
    seat = now.match.turn
    if seat is None or now.is_held:
        return None
    player = now.match.setup.players[seat]
    if player.is_bot:
        return now.moment, player.kind
    return (now.moment, STAND_IN) if seat in now.kept.stood_in else None
