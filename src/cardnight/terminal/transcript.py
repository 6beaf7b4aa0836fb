"""A match of bots alone, written to a file or a pipe."""

import threading

from cardnight.control import Controller
from cardnight.scene import commands
from cardnight.terminal.board import board_screen
from cardnight.terminal.console import Terminal
from cardnight.terminal.follower import warn_of_notices
from cardnight.terminal.keyboard import GLANCE_SECONDS


def transcribe(terminal: Terminal, controller: Controller) -> None:
    """Poker can take thousands of hands, so it asks for one scene a round and draws few."""
    paused = threading.Event()
    controller.subscribe(lambda: None if controller.in_round else paused.set())
    controller.send(commands.Pace(0))
    deal, notices_told = "", 0
    while True:
        paused.clear()
        if controller.in_round or (scene := controller.scene()).deal == deal or not scene.board:
            paused.wait(GLANCE_SECONDS)
            continue
        deal, notices_told = scene.deal, warn_of_notices(terminal, scene, notices_told)
        terminal.say_unbroken("\n ".join([scene.title, *scene.log]) + "\n")
        terminal.tell_warnings()
        if not scene.board.optional:
            terminal.show(*board_screen(scene))
        if scene.over:
            return
        controller.send(commands.Shown(scene.moment))
