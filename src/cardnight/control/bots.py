"""The computer players of one match. They think and learn on one thread, from views alone."""

import os
import threading
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

from cardnight.control.situation import Message
from cardnight.game import Bot, Learner, State
from cardnight.table import Game, Match
from cardnight.words import N_

THINKING_SECONDS = 0.9
STAND_IN = "normal"
STRONG_LEVELS = ("hard", "expert")

_SIMPLER = "easy"
# However many tables there are, their strong bots leave half the cores to the people.
_THINKING = threading.Semaphore(max(1, (os.cpu_count() or 2) // 2))


class Bots:
    def __init__(self, tell: Callable[[Message], object]) -> None:
        self._tell = tell
        self._bots: dict[tuple[int, str], Bot[Any, Any]] = {}  # by seat and level

    def choose(self, match: Match, level: str) -> Any:
        """A legal move for the seat on turn, whatever its bot does."""
        state, seat = match.state, match.turn
        assert state is not None
        assert seat is not None
        for name in (level, _SIMPLER):
            try:
                if (seat, level) not in self._bots:
                    self._bots[seat, level] = _made(match, seat, name)
                match.setup.game.brief(self._bots[seat, level], match)
                with _THINKING if name in STRONG_LEVELS else nullcontext():
                    return state.check(self._bots[seat, level].choose(state.view(seat)))
            except Exception as error:
                self._bots.pop((seat, level), None)
                self._tell_of(error, match, seat)
        return state.view(seat).moves[0]

    def observe(self, match: Match, state: State) -> None:
        """Show a finished round to those that learn."""
        for (seat, level), bot in list(self._bots.items()):
            try:
                if isinstance(bot, Learner):
                    bot.observe(state.view(seat))
            except Exception as error:
                self._bots[seat, level] = _made(match, seat, _SIMPLER)
                self._tell_of(error, match, seat)

    def _tell_of(self, error: Exception, match: Match, seat: int) -> None:
        told = N_("The computer player for {name} failed ({error}), so a simpler one plays on.")
        # Only its kind: its text might name the bot's cards.
        self._tell(
            Message(told, {"name": match.setup.players[seat].name, "error": type(error).__name__})
        )


def weakness_of(game: Game) -> Message | None:
    weakness = game.weakness()
    return None if weakness is None else Message("{weakness}", {"weakness": weakness})


def _made(match: Match, seat: int, name: str) -> Bot[Any, Any]:
    setup = match.setup
    seed = None if setup.seed is None else setup.seed * len(setup.players) + seat
    return setup.game.seated_bot(setup.players[seat].avatar, name, seed, THINKING_SECONDS)
