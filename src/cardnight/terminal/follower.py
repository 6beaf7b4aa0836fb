"""Keeping the terminal up with a controller, whose table moves on without it."""

import threading
from collections import deque
from collections.abc import Callable

from cardnight.control import Controller
from cardnight.scene import Remark, Scene, Tone, commands
from cardnight.terminal import table
from cardnight.terminal.console import Terminal
from cardnight.terminal.keyboard import GLANCE_SECONDS
from cardnight.terminal.layout import GAP

_MOST_UNTOLD = 200  # guests may play on for hours behind a menu


class Follower:
    """It keeps each scene until it is told, so that what is printed never depends on timing."""

    def __init__(self, terminal: Terminal, controller: Controller) -> None:
        self.terminal = terminal
        self.controller = controller
        self._untold: deque[Scene] = deque(maxlen=_MOST_UNTOLD)
        self._changed = threading.Condition()
        self._deal = ""
        self._lines_told = self._notices_told = 0
        self._prompt: Remark | None = None
        self.scene: Scene  # the latest
        controller.subscribe(self._keep_scene)
        self.follow_settings()

    def send(self, command: commands.Command) -> None:
        """`scene` then shows what came of it. Raises `Refused` or `Problem`."""
        self.controller.send(command).result()

    def follow_settings(self) -> None:
        self._keep_scene()  # in the language now in force
        self.send(commands.AutoPass(self.terminal.settings.auto_pass))
        self.send(commands.Pace(self.terminal.pause))

    def wait_until(self, holds: Callable[[Scene], object]) -> Scene:
        with self._changed:
            while not holds(self.scene):
                self._changed.wait(GLANCE_SECONDS)  # Windows lets Ctrl-C in only between waits
            return self.scene

    def narrate(self) -> Scene:
        """Print what has happened since last time, and return the scene that it has led to."""
        with self._changed:
            untold, latest = list(self._untold), self.scene
            self._untold.clear()
        for scene in untold:
            self._tell(scene)
        return latest

    def _keep_scene(self) -> None:
        with self._changed:
            self.scene = self.controller.scene()
            self._untold.append(self.scene)
            self._changed.notify_all()

    def _tell(self, scene: Scene) -> None:
        terminal = self.terminal
        if scene.deal != self._deal:
            # A person who is about to act gets the whole table anyway.
            is_watched = not (scene.own_turn or scene.curtain or scene.board)
            self._deal, self._lines_told = scene.deal, 0 if is_watched else len(scene.log)
            if is_watched:
                hand = table.hand(scene, terminal.settings.sort)
                terminal.show(table.title(scene), GAP, table.seats(scene), GAP, hand)
        if news := scene.log[self._lines_told :]:
            terminal.say(*news)
        self._lines_told = len(scene.log)
        prompt = None if scene.own_turn or scene.board else scene.prompt
        if prompt and prompt != self._prompt and prompt.tone is not Tone.PLAIN:
            terminal.say(table.styled(prompt))
        self._prompt = prompt
        self._notices_told = warn_of_notices(terminal, scene, self._notices_told)


def warn_of_notices(terminal: Terminal, scene: Scene, last_told: int) -> int:
    """Those after number `last_told`. Returns the number of the last."""
    for notice in scene.notices:
        if notice.number > last_told:
            terminal.warn(notice.text)
            last_told = notice.number
    return last_told
