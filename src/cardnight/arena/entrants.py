"""Our bots and users' own, each answerable by name for what it does."""

import importlib
import inspect
import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from cardnight.arena.watchdog import watched
from cardnight.game import Learner, State, View
from cardnight.refusal import IllegalMove
from cardnight.table import Game
from cardnight.words import Problem, _
from cardnight.words.refusals import quoted


def is_users_own(name: str) -> bool:
    return ":" in name


class Entrant:
    """A level, a baseline, or `module:Class`."""

    def __init__(self, name: str, game: Game, seed: int) -> None:
        self._name = name
        self._bot: Any = self._make_own(seed) if is_users_own(name) else game.bot(name, seed, None)
        self._learns = isinstance(self._bot, Learner)

    def move(self, state: State, seat: int) -> State:
        with self._answerable():
            move = self._bot.choose(state.view(seat))
            try:
                return state.play(move)
            except IllegalMove as refusal:
                message = _("The bot {name} made an illegal move, {move}. {reason}")
                raise Problem(
                    message.format(name=self._name, move=quoted(str(move)), reason=refusal)
                ) from None

    def observe(self, view: View) -> None:
        if self._learns:
            with self._answerable():
                self._bot.observe(view)

    def _make_own(self, seed: int) -> Any:
        module, _colon, attribute = self._name.partition(":")
        if str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        random.seed(seed)  # so that a bot which simply calls `random.choice` repeats too
        with self._answerable():
            make = getattr(importlib.import_module(module.removesuffix(".py")), attribute)
            bot = make(seed=seed) if "seed" in inspect.signature(make).parameters else make()
        if not callable(getattr(bot, "choose", None)):
            raise Problem(_("The bot {name} has no method choose(view).").format(name=self._name))
        return bot

    @contextmanager
    def _answerable(self) -> Iterator[None]:
        try:
            with watched(self._name) if is_users_own(self._name) else nullcontext():
                yield
        except Problem:
            raise
        except (Exception, SystemExit) as error:
            message = _("The bot {name} failed: {error}")
            raise Problem(message.format(name=self._name, error=_described(error))) from None


def _described(error: BaseException) -> str:
    """The error, with the last line of the user's own code that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    not_theirs = (Path(__file__).parent.parent, Path(inspect.__file__).parent)
    own = [
        f" ({path.name}:{frame.lineno})"
        for frame in frames
        if (path := Path(frame.filename)).is_file()
        and not any(map(path.is_relative_to, not_theirs))
    ]
    return f"{type(error).__name__}: {error}" + "".join(own[-1:])
