"""Ctrl-Z with a hand in view. Its handler is called directly, as a signal cannot be aimed."""

import io
import signal
import sys
from contextlib import redirect_stdout, suppress
from itertools import count
from unittest.mock import patch

import pyte
import pytest

from cardnight.terminal import console, ctrl_z, display, streams
from tests.terminal.driver import COLUMNS, ROWS

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no Ctrl-Z")

HAND = "Your cards: 3c Ks"
_DRAWING = {module.__file__ for module in (console, ctrl_z, display, streams)}


class Glass(io.StringIO):
    """A terminal, which notes what it showed whenever the program stopped."""

    def __init__(self):
        super().__init__()
        self.at_stops = []

    def isatty(self):
        return True

    @property
    def lines(self):
        screen = pyte.Screen(COLUMNS, ROWS)
        pyte.Stream(screen).feed(self.getvalue().replace("\n", "\r\n"))
        return [line.strip() for line in screen.display if line.strip()]


def press_ctrl_z():
    signal.getsignal(signal.SIGTSTP)(signal.SIGTSTP, None)


class Finger:
    """As a trace function, it presses Ctrl-Z at one line that the terminal's code comes to."""

    def __init__(self, lines_before):
        self.lines_left = lines_before

    def __call__(self, frame, event, argument):
        if frame.f_code.co_filename not in _DRAWING:
            return None
        self.lines_left -= 1
        if self.lines_left == -1:
            press_ctrl_z()
        return self


@pytest.fixture(autouse=True)
def _on_an_xterm(monkeypatch):
    for name, value in {"TERM": "xterm", "COLUMNS": COLUMNS, "LINES": ROWS}.items():
        monkeypatch.setenv(name, str(value))
    usual, tracer = signal.getsignal(signal.SIGTSTP), sys.gettrace()
    yield
    sys.settrace(tracer)
    signal.signal(signal.SIGTSTP, usual)


def terminal_on(glass):
    with redirect_stdout(glass):
        terminal = console.Terminal()
    terminal.hide_when_suspended()
    terminal.show("Pass the keyboard to Ann")
    return terminal


def take_a_turn(finger):
    terminal = terminal_on(glass := Glass())

    def type_a_move(unless):
        unless()
        glass.at_prompt = glass.lines
        return "3c"

    terminal.keyboard.line = type_a_move
    stopping = patch("signal.raise_signal", lambda number: glass.at_stops.append(glass.lines))
    with stopping, redirect_stdout(glass):
        sys.settrace(finger)
        with terminal.in_private():
            terminal.show(HAND)
            terminal.say("Lead with the 3c")
            terminal.ask(str, "Ann")
        sys.settrace(None)
    return glass


def test_whenever_it_comes_the_hand_is_hidden_and_then_drawn_whole():
    for lines_before in count():
        glass = take_a_turn(finger := Finger(lines_before))
        if finger.lines_left >= 0:
            break
        (at_stop,) = glass.at_stops
        assert HAND not in at_stop
        assert glass.at_prompt == [HAND, "Lead with the 3c", "Ann >"]
        assert HAND not in glass.lines
    assert lines_before > 100


def test_a_kill_meanwhile_leaves_the_shells_screen_alone(monkeypatch):
    terminal = terminal_on(glass := Glass())

    def work_and_kill(number):
        glass.write("shell> kill %1")
        sys.exit()

    monkeypatch.setattr(signal, "raise_signal", work_and_kill)
    with suppress(SystemExit), terminal.in_private():
        terminal.show(HAND)
        press_ctrl_z()
    assert glass.lines == ["shell> kill %1"]


def test_the_system_itself_stops_a_program_that_writes_to_a_pipe():
    usual = signal.getsignal(signal.SIGTSTP)
    terminal_on(io.StringIO())
    assert signal.getsignal(signal.SIGTSTP) is usual
