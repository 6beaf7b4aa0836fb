"""Terminals without colour or Unicode, pipes, and input that ends."""

import os
import re
import subprocess

import pytest

from cardnight.store.settings import change_settings
from tests.terminal.driver import COMMAND, PATIENCE, environment, run
from tests.terminal.saved import moves_of, stored

POKER = ("draw", "--terminal", "--seats", "you:Zoë陳,always-call", "--seed", 4)
STYLE = rb"\x1b\[[\d;]*m"


def test_no_color_means_no_style_at_all(start):
    plain, coloured = start(*POKER, NO_COLOR="1"), start("--terminal")
    assert "│K    ││Q    │" in plain.type("1", "1")
    assert not re.search(STYLE, plain.output)
    assert re.search(STYLE, coloured.output)


@pytest.mark.parametrize(
    "variables", [{"PYTHONIOENCODING": "ascii"}, {"LC_ALL": "C", "PYTHONUTF8": None}]
)
def test_without_unicode_all_is_plain_english(start, variables):
    change_settings(pytest.fail, language="zh_TW")
    session = start(*POKER, **variables)
    assert re.search(r"> Zoe\?\?.*\|  h  \|\|  h  \|\|  s  \|", session.type("1", "1"), re.DOTALL)
    assert "Kh Qh 10s 10d 7d" in session.type("c", "s", "c")
    assert session.output.isascii()


def test_a_dumb_terminal_gets_no_control_codes(start):
    session = start(*POKER, TERM="dumb")
    session.type("1", "1", "c")
    assert b"\x1b" not in session.output


def test_a_narrow_terminal_takes_the_hand_in_two_rows(start):
    session = start(
        "bigtwo", "--terminal", "--seats", "you,greedy", "--seed", 7, columns=44, rows=40
    )
    assert session.screen.count("▀▀") + session.screen.count("╰┄┄") == 26


@pytest.mark.skipif(os.name == "nt", reason="the pipe rewrites line ends on Windows")
def test_a_hand_can_be_played_from_a_file_with_any_line_ends():
    result = run(*POKER, typed="\ufeff1\r\n1\r\n bet 20 \rd 1 2\r\ncheck")
    assert (result.returncode, result.stderr) == (0, "")
    assert "\x1b" not in result.stdout
    assert "Your cards: K♥ Q♥ 10♠ 10♦ 7♦" in result.stdout
    assert moves_of()[:3] == ["bet 20", "call", "discard Kh Qh"]
    assert stored().turn is None


def test_what_a_pipe_gets_does_not_depend_on_timing(tmp_path):
    """The bots move first, and may or may not have done so when the terminal first looks."""
    match = ("bigtwo", "--terminal", "--seats", "greedy,greedy,you", "--seed", 7, "--rounds", 1)
    printed = {
        run(*match, typed="h\n\n" * 12, CARDNIGHT_HOME=str(tmp_path / name)).stdout
        for name in "abc"
    }
    assert len(printed) == 1
    assert " played " in printed.pop()


def test_ctrl_d_leaves_with_the_match_saved(start):
    session = start(*POKER)
    session.type("1", "1", "\x1b[Abet 20")
    session.child.sendeof()
    assert session.finish() == 0
    assert "Match 1 is saved" in session.screen
    assert moves_of() == ["bet 20", "call"]


def test_a_closed_pipe_ends_it_quietly():
    arguments = ["draw", "--terminal", "--seats", "always-call,always-call", "--rounds", "9000"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, *arguments], env=environment(), **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.wait(PATIENCE) == 1
        assert process.stderr.read() == b""
