"""Lessons from the terminal, beyond what tests/faces asks of every face."""

import re

from cardnight import bigtwo
from cardnight.table.scenes import scene_of
from cardnight.table.view import view_of
from cardnight.terminal.board import board_screen
from tests.learn.studying import against_bots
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


def test_a_lone_round_of_big_two_ends_with_no_talk_of_chips_or_of_a_match(
    client, terminal, printed
):
    replay = client.store.rounds(against_bots(client, bigtwo.Rules())).replay(0)
    terminal.show(*board_screen(scene_of(view_of(replay.play_from(len(replay.moves), 0), 0))))
    assert re.findall("wins the round|chips|match", printed.tear_off().lower()) == [
        "wins the round"
    ]
