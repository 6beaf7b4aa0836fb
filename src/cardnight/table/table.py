"""The live table. Solo, hot-seat and network play differ only in who answers for a seat."""

import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from msgspec.structs import replace

from cardnight.game import Bot, Learner, check_seat
from cardnight.refusal import IllegalMove, Reason, Refused
from cardnight.table.match import Match
from cardnight.table.players import Player
from cardnight.table.replay import Replay
from cardnight.table.setup import Setup
from cardnight.table.view import TableView, view_of

THINKING_SECONDS = 0.9
STAND_IN = "normal"


class Journal(Protocol):
    """Where a table keeps its match."""

    @property
    def id(self) -> int | None: ...

    def save(self, match: Match) -> None:
        """Called with every change before anybody is shown it. It must not raise."""

    def close(self) -> None: ...


class Table:
    """Any thread may call it. Listeners run on the thread that made the change."""

    def __init__(self, match: Match, journal: Journal | None = None) -> None:
        self._match = match
        self._journal = journal
        self._lock = threading.RLock()
        self._listeners: list[Callable[[], None]] = []
        self._stood_in: frozenset[int] = frozenset()
        self._bots: dict[tuple[int, str], Bot[Any, Any]] = {}
        self._lessons: deque[Callable[[], None]] = deque()
        self._closed = False
        if any(player.kind in ("hard", "expert") for player in match.setup.players):
            match.setup.game.warm_up()

    @property
    def id(self) -> int | None:
        """The match's number in the history, if it is being saved."""
        return None if self._journal is None else self._journal.id

    @property
    def setup(self) -> Setup:
        return self._match.setup

    @property
    def bot_to_act(self) -> bool:
        return self._bot_on_turn(self._match) is not None

    def view(self, seat: int | None) -> TableView:
        match = self._match
        return replace(
            view_of(match, seat),
            stood_in=tuple(sorted(self._stood_in)),
            can_undo=seat is not None and seat == self._lone_person() and match.can_undo(seat),
        )

    def replay(self, index: int) -> Replay:
        """A finished round of this match, counted from 0."""
        return Replay(self._match, index)

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` after every change, until the function returned is called."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def deal(self, step: int | None = None) -> None:
        self._change(lambda match: match.dealt(), step)

    def check(self, seat: int, move: Any) -> Any:
        """`move` as a value if `play` would accept it. Raises `IllegalMove` if not."""
        match = self._match
        if match.state is None or match.turn is None:
            raise IllegalMove(Reason.ROUND_OVER)
        if seat != match.turn:
            raise IllegalMove(Reason.NOT_YOUR_TURN)
        return match.state.check(move)

    def play(self, seat: int, move: Any, step: int | None = None) -> None:
        """Make a move, or its text. With the `step` of the view it answers, it cannot be stale."""
        self._change(lambda match: match.played(self.check(seat, move)), step)

    def play_bot(self, wait: Callable[[], object] = lambda: None) -> None:
        """Let the bot on turn think, then `wait`, then move unless the table has changed."""
        match = self._match
        on_turn = self._bot_on_turn(match)
        if on_turn is None or match.state is None:
            return
        # Bots learn on the thread that they think on, so never in the middle of a thought.
        while self._lessons:
            self._lessons.popleft()()
        move = self._bot(*on_turn).choose(match.state.view(on_turn[0]))
        wait()
        with self._lock:
            if self._match.state is not match.state or self._bot_on_turn(self._match) != on_turn:
                return
            self._commit(self._match.played(move))
        self._announce()

    def undo(self) -> None:
        """Take back the last decision of the one person at a table of bots."""
        seat = self._lone_person()
        if seat is None:
            raise Refused(Reason.NOTHING_TO_UNDO)
        self._change(lambda match: match.undone(seat))

    def take_new_wallet(self, seat: int) -> None:
        self._change(lambda match: match.with_new_wallet(seat))

    def reseat(self, seat: int, player: Player) -> None:
        """Give a guest's or a bot's seat, with its cards and score, to another guest or bot."""
        check_seat(seat, len(self.setup.players))
        # The wallet and record of a person at this machine are their profile's.
        if player.is_local or self.setup.players[seat].is_local:
            raise Refused(Reason.SEAT_IS_KEPT)
        self._change(lambda match: match.with_player(seat, player))

    def stand_in(self, seat: int, wanted: bool) -> None:
        """Have a bot play for a person who is away, or stop doing so."""
        with self._lock:
            self._stood_in = self._stood_in | {seat} if wanted else self._stood_in - {seat}
        self._announce()

    def leave(self) -> None:
        """End the match for good."""
        self._change(lambda match: match if match.over else match.ended())

    def close(self) -> None:
        """Put the table away. An unfinished match can be resumed."""
        with self._lock:
            if self._journal is not None and not self._closed:
                self._journal.close()
            self._closed = True

    def _change(self, change: Callable[[Match], Match], step: int | None = None) -> None:
        with self._lock:
            if self._closed:
                raise Refused(Reason.TABLE_CLOSED)
            if step not in (None, self._match.step):
                raise IllegalMove(Reason.STALE_MOVE)
            self._commit(change(self._match))
        self._announce()

    def _commit(self, match: Match) -> None:
        if self._journal is not None:
            self._journal.save(match)
        if match.state is not None and match.turn is None and match.state is not self._match.state:
            for (seat, _), bot in list(self._bots.items()):
                if isinstance(bot, Learner):
                    self._lessons.append(partial(bot.observe, match.state.view(seat)))
        self._match = match

    def _announce(self) -> None:
        for listener in list(self._listeners):
            listener()

    def _lone_person(self) -> int | None:
        people = [seat for seat, player in enumerate(self.setup.players) if not player.is_bot]
        return people[0] if len(people) == 1 and self.setup.local_seats else None

    def _bot_on_turn(self, match: Match) -> tuple[int, str] | None:
        seat = match.turn
        if seat is None or self._closed:
            return None
        player = match.setup.players[seat]
        if player.is_bot:
            return seat, player.kind
        return (seat, STAND_IN) if seat in self._stood_in else None

    def _bot(self, seat: int, name: str) -> Bot[Any, Any]:
        """Made when first needed, so that loading it falls to the thread that thinks."""
        if (seat, name) not in self._bots:
            number = self.setup.seed
            seed = None if number is None else number * len(self.setup.players) + seat
            self._bots[seat, name] = self.setup.game.bot(name, seed, THINKING_SECONDS)
        return self._bots[seat, name]
