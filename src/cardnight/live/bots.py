"""The computer players of a table. They think and learn in the background, from views alone."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cardnight import scheduler
from cardnight.game import Bot, Learner, State
from cardnight.live.state import Message, TableState
from cardnight.live.table import LiveTable
from cardnight.table import Game, Match
from cardnight.words import N_

THINKING_SECONDS = 0.9
STAND_IN = "normal"
STRONG_LEVELS = ("hard", "expert")

_SIMPLER = "easy"


class Thinker:
    """The bots of one level in one match. Their jobs run one at a time and in order."""

    def __init__(self, level: str, tell: Callable[[Message], object]) -> None:
        self._level, self._tell = level, tell
        self._bots: dict[int, Bot[Any, Any]] = {}  # by seat

    def choose(self, match: Match) -> Any:
        """A legal move for the seat on turn, whatever its bot does."""
        state, seat = match.dealt_state, match.turn
        assert seat is not None
        for name in (self._level, _SIMPLER):
            try:
                if seat not in self._bots:
                    self._bots[seat] = make_bot(match, seat, name)
                match.setup.game.brief(self._bots[seat], match)
                return state.check(self._bots[seat].choose(state.view(seat)))
            except Exception as error:
                self._bots.pop(seat, None)
                self._tell_of(error, match, seat)
        return state.view(seat).moves[0]

    def observe(self, match: Match, state: State) -> None:
        """Show a finished round to those that learn."""
        for seat, bot in list(self._bots.items()):
            try:
                if isinstance(bot, Learner):
                    bot.observe(state.view(seat))
            except Exception as error:
                self._bots[seat] = make_bot(match, seat, _SIMPLER)
                self._tell_of(error, match, seat)

    def _tell_of(self, error: Exception, match: Match, seat: int) -> None:
        told = N_("The computer player for {name} failed ({error}), so a simpler one plays on.")
        # Only its kind: its text might name the bot's cards.
        self._tell(
            Message(told, {"name": match.setup.players[seat].name, "error": type(error).__name__})
        )


class Bots:
    """It sets a bot thinking as soon as its turn comes. The timers decide when it moves."""

    def __init__(self, table: LiveTable) -> None:
        self._table, self._last = table, table.state
        self._thinkers: dict[str, Thinker] = {}  # by level
        self.turn: tuple[str, str] | None = None  # the moment and the level, if a bot is to move
        self.move: Any = None  # for that turn, once it has been chosen
        setup = table.state.match.setup
        if any(player.kind in STRONG_LEVELS for player in setup.players):
            setup.game.warm_up()

    def follow(self) -> None:
        """After every change."""
        before, now = self._last, self._table.state
        self._last, match = now, now.match
        if now.rematches != before.rematches:
            self._thinkers = {}
        elif match.state and match.turn is None and before.match.turn is not None:
            for level, thinker in self._thinkers.items():
                self._submit(level, partial(thinker.observe, match, match.state))
        if (turn := None if self._table.closing else _bots_turn(now)) == self.turn:
            return
        self.turn = turn
        self.move = now.exercise.scripted(match) if turn and now.exercise else None
        if turn and self.move is None:
            level = turn[1]
            if level not in self._thinkers:
                self._thinkers[level] = Thinker(level, self._tell)
            self._submit(level, partial(self._think, self._thinkers[level], match, turn))

    def _submit(self, level: str, work: Callable[[], None]) -> None:
        workers = scheduler.STRONG_BOTS if level in STRONG_LEVELS else scheduler.BOTS
        # A guest's game against bots gives way to the tables that people share.
        workers.submit(self._table.id, work, awaited=not self._table.state.is_a_guests_own)

    def _think(self, thinker: Thinker, match: Match, turn: tuple[str, str]) -> None:
        """In the background."""
        if turn == self.turn:
            move = thinker.choose(match)
            if turn[1] in STRONG_LEVELS:
                tell_of_weakness(self._table, match.setup.game)
            self._table.post(partial(self._take, turn, move))

    def _take(self, turn: tuple[str, str], move: Any) -> None:
        if turn == self.turn:
            self.move = move

    def _tell(self, message: Message) -> None:
        self._table.post(partial(self._table.tell, message))


def tell_of_weakness(table: LiveTable, game: Game) -> None:
    """From any thread: say so if the strong bots and the coach cannot do their best here."""
    if weakness := game.weakness():
        table.post(partial(table.tell, Message.of(weakness), only_once=True))


def make_bot(match: Match, seat: int, name: str) -> Bot[Any, Any]:
    setup = match.setup
    seed = None if setup.seed is None else setup.seed * len(setup.players) + seat
    return setup.game.seated_bot(setup.players[seat].avatar, name, seed, THINKING_SECONDS)


def _bots_turn(now: TableState) -> tuple[str, str] | None:
    seat = now.match.turn
    if seat is None or now.is_held:
        return None
    player = now.match.setup.players[seat]
    if player.is_bot:
        return now.moment, player.kind
    return (now.moment, STAND_IN) if now.seats[seat].stood_in else None
