"""A table that is being played."""

import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from itertools import count
from typing import Any

from msgspec.structs import replace

from cardnight.game import replaced
from cardnight.live import stakes_clock
from cardnight.live.animals import saying_after
from cardnight.live.calls import call_to
from cardnight.live.judge import Judge
from cardnight.live.loop import Job, Loop, message_about
from cardnight.live.saving import Saver
from cardnight.live.scenes import preview_for, scene_for
from cardnight.live.state import Message, Patience, Reaction, TableState, Word
from cardnight.live.viewer import Viewer
from cardnight.live.viewpoint import Viewpoint
from cardnight.refusal import IllegalMove, Reason, Refused
from cardnight.scene import Offer, Preview, Scene
from cardnight.store.clubs import MatchChange, Missed
from cardnight.table import Match
from cardnight.table.spec import Typed
from cardnight.table.view import view_of

SECONDS_OF_A_REACTION = 4  # a seat says nothing more meanwhile
_MESSAGES_KEPT = 5
_WORDS_KEPT = 20

_word_numbers = count(1)


class LiveTable:
    """Any thread may read `now` and use the first group of methods. The rest are the room's."""

    def __init__(self, state: TableState, key: str | None, loop: Loop, saver: Saver) -> None:
        """`key` is the store's for its match, or None if it is not saved."""
        self.id = state.id  # it is kept through rematches
        self.now = state  # as it was last saved and published
        self.closed = False
        self.successor = 0  # the table that its people have moved to, once it has closed

        self.state = state  # as the room's thread has left it
        self.key, self.saver = key, saver
        self.closing = False
        self.visited = False  # whether anybody has had it open
        self.held_until = 0.0  # no timer of its own runs sooner
        self.pause = 0.0  # seconds before a bot's move
        self.shown: tuple[str | None, float] = (None, 0)  # the moment on its screen, and since when
        self.busy_until = 0.0  # when that screen's cards come to rest
        self.evening = 0  # in which its last round was dealt
        self.evening_for_deal: Callable[[], int] = lambda: 0
        self._loop = loop
        self._listeners: list[Callable[[], None]] = []
        self._told: list[tuple[Message, str]] = []
        self._saved: MatchChange | None = None

    @property
    def match_id(self) -> int | None:
        """The match's number in the history. It changes at a rematch."""
        return self.now.match_id

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` on the room's thread after every change. The result stops that."""
        self._listeners.append(listener)
        return partial(self._listeners.remove, listener)

    def scene(self, viewer: Viewer) -> Scene:
        """In the language of the thread or task that asks."""
        return scene_for(viewer, self.now)

    def preview(self, viewer: Viewer, move: str) -> Preview:
        return preview_for(viewer, self.now, move)

    def read_typed(self, viewer: Viewer, line: str) -> Typed:
        """What a typed line means. Raises `Refused` or `Problem`."""
        now = self.now
        match, seat = now.match, now.seat_of(viewer)
        if match.state is None or seat is None or seat != match.turn:
            raise IllegalMove(Reason.NOT_YOUR_TURN)
        return match.setup.game.read_typed(line, match.state.view(seat))

    def call_to(self, viewer: Viewer) -> Offer | None:
        """For a viewer who is looking elsewhere: why the table wants them, and the time left."""
        return None if self.closed else call_to(viewer, self.now)

    def words_for(self, viewer: Viewer) -> dict[int, str]:
        """The latest that are to be said to them on whatever screen they are, by number."""
        return {w.number: str(w.message) for w in self.now.words if viewer.id in w.viewers}

    def ask(self, job: Job) -> Future[Any]:
        """As `Loop.ask`, but the job is refused if the table has closed by then."""

        def if_open() -> object:
            if self.closing:
                raise Refused(Reason.TABLE_CLOSED)
            self.touch()
            return job()

        return self._loop.ask(if_open)

    def post(self, job: Job) -> None:
        """As `ask`, for a job that nobody waits for."""
        self.ask(partial(self.attempt, job))

    # For the room's thread.

    def attempt(self, job: Job, rest: float = 0) -> None:
        """If it fails, everybody at the table is told, and no timer runs for `rest` seconds."""
        try:
            job()
        except Exception as error:
            self.held_until = max(self.held_until, time.monotonic() + rest)
            self.tell(message_about(error))

    def touch(self) -> None:
        """Have it looked at, saved and published at the end of this batch."""
        if not self.closed:
            self.saver.tables[self.id] = self

    def change(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)
        self.touch()

    def change_seat(self, seat: int, **changes: Any) -> None:
        seats = self.state.seats
        self.change(seats=replaced(seats, seat, replace(seats[seat], **changes)))

    def change_seats(self, **changes: Any) -> None:
        self.change(seats=tuple(replace(seat, **changes) for seat in self.state.seats))

    def change_match(self, match: Match) -> None:
        before, after = self.state.match, match.replenished()
        self.change(match=after)
        if after.state is before.state and after.over == before.over:
            return
        self.change(viewpoint=self.state.viewpoint.following(before, after))
        self.turn_to_the_next()
        self.change(judge=None, raised=None, attempt=None)
        self.restart_clock()
        self.count_time()
        if len(after.rounds) != len(before.rounds):
            self.change_seats(showing=False)
        if before.turn is None or after.turn is None:
            self.change_seats(ready=False, in_advance=False, has_say=False)
            self.change(overnight=False)
        elif any(seat.in_advance for seat in self.state.seats):
            self.change_seat(before.turn, in_advance=False)
            if before.trick != after.trick:
                self.change_seats(in_advance=False)
        if after.finished_rounds > before.finished_rounds and not after.rounds[-1].practice:
            if self.pause and (saying := saying_after(after)):  # at full speed nobody could read it
                self.react(*saying)
            for number, seat in enumerate(self.state.seats):
                if after.state and (seat.missed.moves or seat.is_played_for):
                    self.add_to_missed(number, payoff=after.state.payoffs[number])

    def turn_to_the_next(self) -> None:
        """Where people do without the curtain, the hand of the one on turn is shown unasked."""
        now = self.state
        if not now.options.curtain and now.viewpoint.is_curtained(now.match):
            self.change(viewpoint=Viewpoint(now.match.turn, now.match.turn))

    def react(self, seat: int, key: str) -> None:
        self.change_seat(seat, reaction=Reaction(key, time.monotonic() + SECONDS_OF_A_REACTION))

    def add_to_missed(self, seat: int, moves: int = 0, rounds: int = 0, payoff: int = 0) -> None:
        """For whoever holds the seat to be told when they are back."""
        if seat in self.state.people and seat not in self.state.open_seats:
            so_far = self.state.seats[seat].missed
            missed = Missed(so_far.moves + moves, so_far.rounds + rounds, so_far.payoff + payoff)
            self.change_seat(seat, missed=missed)

    def play(self, seat: int | None, move: Any) -> None:
        """Make a move, or its text, that the seat's own player has chosen."""
        match = self.state.match
        self.change_match(match.played(match.checked(seat, move)))

    def play_attempt(self) -> None:
        """The move that the tutor has held back stands, and so was the player's own."""
        now = self.state
        assert now.attempt is not None
        self.change_match(now.match.with_aid(now.attempt.aid).played(now.attempt.move))

    def judge(self) -> Judge:
        """Of the position in which somebody is to move."""
        now, judge = self.state, self.state.judge
        if judge is None or judge.moment != now.moment:
            self.change(judge=(judge := Judge(now.moment, view_of(now.match, now.match.turn))))
        return judge

    def restart_clock(self) -> None:
        self.change(since=time.monotonic(), waited=0, patience=Patience.WHOLE)

    @property
    def is_in_play(self) -> bool:
        return not self.closing and stakes_clock.is_in_play(self.state)

    def count_time(self) -> None:
        """For stakes that go by the clock."""
        if self.state.match.seconds_to_double:
            self.state = stakes_clock.counted(self.state, self.is_in_play)
            self.touch()

    def tell(self, message: Message, only_once: bool = False) -> None:
        """It is said once a round, however often it happens, or else `only_once`."""
        deal = self.state.deal
        self._told = [told for told in self._told if told[1] in ("", deal)]
        if not any(str(told) == str(message) for told, _deal in self._told):
            self._told.append((message, "" if only_once else deal))
            self.announce(message)

    def announce(self, message: Message) -> None:
        messages = self.state.messages
        numbered = (messages[-1][0] + 1 if messages else 1, message)
        self.change(messages=(*messages, numbered)[-_MESSAGES_KEPT:])

    def tell_screens(self, viewers: Iterable[Viewer], message: Message) -> None:
        word = Word(next(_word_numbers), frozenset(viewer.id for viewer in viewers), message)
        self.change(words=(*self.state.words, word)[-_WORDS_KEPT:])

    def take_unsaved(self) -> MatchChange | None:
        """What has changed since this was last called, if anything that is saved has."""
        state, match = self.state, self.state.match
        if self.key is None or (self._saves_once_a_round and match.turn is not None):
            return None
        before, table = self._saved, state.saved
        if before and before.match is match and before.table == table:
            return None
        self._saved = MatchChange(self.key, match, table, self.evening)
        return self._saved

    @property
    def has_just_ended(self) -> bool:
        """Whether its match has ended since it was last published."""
        return self.state.match.over and not self.now.match.over

    def publish(self) -> bool:
        """Make what has been saved visible. Returns whether there is anything new."""
        if self.key is not None and not self.closing:
            match_id = self.saver.store.number_of(self.key)
            if match_id != self.state.match_id:
                self.state = replace(self.state, match_id=match_id)
        is_new = self.now is not self.state or self.closing
        self.now = self.state
        return is_new

    def call_listeners(self) -> None:
        for listener in list(self._listeners):
            self.attempt(listener)

    @property
    def _saves_once_a_round(self) -> bool:
        """With only bots, at full speed, saving every move would be half of the work."""
        state = self.state
        is_racing = self.visited and not (self.pause or self.closing or state.is_hosted)
        return is_racing and state.match.setup.bots_alone
