"""The real program on a pseudo-terminal, seen through a terminal emulator."""

import os
import re
import select
import subprocess
import sys
import time
from copy import copy

import pexpect
import pyte
import pytest

# Whatever a test types, a host that it starts listens on loopback alone.
_ON_LOOPBACK = """
import ifaddr, runpy
ifaddr.get_adapters = list
runpy.run_module("cardnight", run_name="__main__")
"""
COMMAND = [sys.executable, "-c", _ON_LOOPBACK]
PATIENCE = 180
COLUMNS, ROWS = 80, 24

_OF_THE_RUNNER = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "NO_COLOR", "COLUMNS", "LINES")
_CLEAR = b"\x1b[2J"
_PROMPT = rb"> (?:\x1b\[0m)?(?:\x1b8(?:\x1b\[\d+[CD])?)?"  # the cursor may go back to the typing


def environment(**changes):
    """A colour terminal with Unicode, on a machine with no display."""
    kept = {name: value for name, value in os.environ.items() if name not in _OF_THE_RUNNER}
    usual = {"TERM": "xterm-256color", "PYTHONUTF8": "1", "SSH_CONNECTION": "test"}
    return {name: value for name, value in (kept | usual | changes).items() if value is not None}


def run(*arguments, typed="", **variables):
    """With pipes for input and output."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=environment(**variables),
        timeout=PATIENCE,
    )


class _Emulator(pyte.HistoryScreen):
    """At its least discreet: it has no spare screen, and a cleared one joins the scrollback."""

    scrolled = 0  # lines, since the screen was last cleared

    # pyte wraps every attribute to support paging back, which is slow and is not needed here.
    __getattribute__ = object.__getattribute__

    def erase_in_display(self, how=0, *arguments, **keywords):
        if how == 2:
            self.history.top.extend(copy(self.buffer[row]) for row in range(self.lines))
            self.scrolled = 0
        super().erase_in_display(how, *arguments, **keywords)

    def index(self):
        self.scrolled += self.cursor.y == self.lines - 1
        super().index()


class Session:
    """Each method that types returns when the program prompts again."""

    def __init__(self, *arguments, program=None, columns=COLUMNS, rows=ROWS, **variables):
        if sys.platform == "win32":
            pytest.skip("Windows has no pseudo-terminals for pexpect")
        child = pexpect.spawn(
            COMMAND[0] if program is None else program,
            [*(COMMAND[1:] if program is None else ()), *map(str, arguments)],
            env=environment(**variables),
            dimensions=(rows, columns),
        )
        self._watch(child, columns, rows)

    def _watch(self, child, columns, rows):
        self.emulator = _Emulator(columns, rows, history=10_000)
        self.output = b""
        self._stream = pyte.ByteStream(self.emulator)
        self.child = child
        self.child.delaybeforesend = None

    @property
    def lines(self):
        return [self._text_of(self.emulator.buffer[row]) for row in range(self.emulator.lines)]

    @property
    def screen(self):
        return "\n".join(self.lines).rstrip()

    @property
    def scrollback(self):
        return "\n".join(map(self._text_of, self.emulator.history.top))

    @property
    def prompt(self):
        """The line that the cursor is on."""
        return self.lines[self.emulator.cursor.y].strip()

    def type(self, *lines):
        for line in lines:
            self.send(line)
            self.wait_for_prompt()
        return self.screen

    def send(self, line):
        heard = len(self.output)
        self.child.sendline(line)
        self.wait_until(lambda: b"\n" in self.output[heard:])

    def wait_for_prompt(self):
        """Every screen of every test must fit, so that is checked here."""
        self.wait_until(self.is_prompting)
        _before, cleared, drawn = self.output.rpartition(_CLEAR)
        if cleared and len(re.findall(_PROMPT, drawn)) == 1 and "m Menu" not in self.prompt:
            assert not self.emulator.scrolled, f"taller than the terminal:\n{self.screen}"
        return self.screen

    def is_prompting(self):
        # Without Unicode, the same sign points at the seat on turn, but more follows at once.
        return re.search(_PROMPT + b"$", self.output[-20:]) and not self._is_talking()

    def _is_talking(self):
        return bool(select.select([self.child], [], [], 0)[0])

    def wait_for(self, words):
        self.wait_until(lambda: words in self.screen)
        return self.screen

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"still waiting at:\n{self.screen}"
            assert self._listen(), f"the program ended at:\n{self.screen}"

    def finish(self):
        """The exit status, once the program has ended without a traceback."""
        deadline = time.monotonic() + PATIENCE
        while self._listen():
            assert time.monotonic() < deadline, f"still running at:\n{self.screen}"
        self.child.wait()
        assert b"Traceback" not in self.output
        return self.child.exitstatus

    def start_typing(self, letters):
        self.child.send(letters)
        self.wait_until(lambda: self.prompt.endswith(letters))

    def interrupt(self):
        self.child.sendintr()
        return self.finish()

    def close(self):
        self.child.close(force=True)

    def _listen(self):
        try:
            heard = self.child.read_nonblocking(65536, timeout=0.2)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.output += heard
        self._stream.feed(heard)
        return True

    def _text_of(self, line):
        return "".join(line[column].data for column in range(self.emulator.columns)).rstrip()
