"""Lessons from the terminal, beyond what tests/faces asks of every face."""

import re

from tests.terminal.driver import run


def test_a_lesson_is_taken_from_a_pipe_and_each_screen_is_printed_once():
    typed = ["", "", "4d", "3c", "m", "", "x", "q"]
    done = run("learn", "bigtwo", "--terminal", typed="\n".join(typed) + "\n")
    assert (done.returncode, done.stderr) == (0, "")
    opening, _aim, rest = done.stdout.partition("The aim is to be the first")
    assert opening.count("Panda") == 1
    assert "The 3♣ is the lowest card, so it must go first." in rest
    assert "You can play" not in rest
    assert re.search(r"\d  Cards gone", rest)
