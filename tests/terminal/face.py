"""The terminal's table for a controller, on a pseudo-terminal in this process."""

import os
import re
import threading
from contextlib import suppress
from functools import partial
from unittest import mock

import pytest
from pexpect.fdpexpect import fdspawn

from cardnight.control import Visit
from cardnight.store.settings import change_settings
from cardnight.terminal.console import Terminal
from cardnight.terminal.follower import Follower
from cardnight.terminal.match import MatchScreen, ToLobby
from tests.terminal.driver import COLUMNS, PATIENCE, ROWS, Session, environment


class Face(Session):
    """It needs only the `home` fixture. Close it before its controller.

    It takes its language from the settings, and sets the bots' pace to instant.
    """

    def __init__(self, controller):
        change_settings(pytest.fail, speed="instant")
        self._controller = controller
        master, line = os.openpty()
        self._ends = [os.fdopen(os.dup(line), mode, encoding="utf-8") for mode in "rw"]
        os.close(line)
        self._watch(fdspawn(master), COLUMNS, ROWS)
        variables = environment(COLUMNS=str(COLUMNS), LINES=str(ROWS))
        with (
            mock.patch.dict(os.environ, variables, clear=True),
            mock.patch.multiple("sys", stdin=self._ends[0], stdout=self._ends[1]),
        ):
            terminal = Terminal()
            terminal._console._environ = variables  # Rich looks at TERM each time
        self._follower = Follower(terminal, partial(Visit.at, controller))
        self._screen = MatchScreen(self._follower, controller, look_back=pytest.fail)
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        self.wait_until_drawn()

    def texts(self):
        self.wait_until_drawn()
        return self.screen

    def play(self, move):
        self._answer(move)

    def press(self, label):
        """An offer of the board or the curtain, by its number or key on the screen."""
        screen = self.texts()
        shown = re.search(rf"(?:^|  | )(\d|Enter|[a-z]) +{re.escape(label)}", screen, re.MULTILINE)
        assert shown, f"{label} is not offered:\n{screen}"
        self._answer(shown[1].replace("Enter", ""))

    def wait_until_drawn(self):
        """Until it prompts about the table as it is now."""
        self.wait_until(lambda: self._is_current() or not self._thread.is_alive())

    def close(self):
        self.child.send("\x04")
        self.wait_until(lambda: not self._thread.is_alive())
        self._thread.join(PATIENCE)
        self._follower.visit.close()
        for end in (self.child, *self._ends):
            end.close()

    def _answer(self, line):
        self.wait_until_drawn()
        self.send(line)
        self.wait_until_drawn()

    def _is_current(self):
        """A prompt that the table has overtaken is taken back within one silence."""
        before = len(self.output), self._controller.scene()
        if not self._is_prompting():
            return False
        self._listen()
        self._listen()
        return before == (len(self.output), self._controller.scene())

    def _run(self):
        with suppress(EOFError, ToLobby):
            self._screen.run()
