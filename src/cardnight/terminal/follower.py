"""Keeping the terminal up with a visit, whose table moves on without it."""

import threading
from collections import deque
from collections.abc import Callable

from cardnight.control import Controller, Visit
from cardnight.scene import Remark, Scene, Tone, commands
from cardnight.terminal import table
from cardnight.terminal.console import Terminal
from cardnight.terminal.countdown import Countdown
from cardnight.terminal.keyboard import GLANCE_SECONDS, Overtaken
from cardnight.terminal.layout import GAP, text
from cardnight.words import _

_MOST_UNTOLD = 200  # guests may play on for hours behind a menu


class Follower:
    """It keeps each scene until it is told, so that what is printed never depends on timing."""

    def __init__(self, terminal: Terminal, visiting: Callable[[Callable[[], None]], Visit]) -> None:
        self.terminal = terminal
        self.changes = 0  # so far, of the page or the scene
        self.table: Controller | None = None  # None in a club's lobby
        self.scene: Scene  # the latest, once there has been a table
        self._untold: deque[Scene] = deque(maxlen=_MOST_UNTOLD)
        self._changed = threading.Condition()
        self._deal = ""
        self._lines_told = self._notices_told = 0
        self._prompt: Remark | None = None
        self._reactions: list[str] = []
        with self._changed:
            self.visit = visiting(self._keep_scene)
            self._keep_scene()

    def close(self) -> None:
        self.visit.close()
        self.terminal.countdown = None
        self.terminal.forget_typing()

    def send(self, command: commands.Command) -> None:
        """`scene` then shows what came of it. Raises `Refused` or `Problem`."""
        self.visit.send(command).result()

    def follow_settings(self) -> None:
        self._keep_scene()  # in the language now in force
        settings = self.terminal.settings
        is_hosted = self.table is not None and self.table.setup.has_guests
        self.visit.send(commands.AutoPass(settings.auto_pass))
        self.visit.send(commands.Pace(settings.pause if is_hosted else self.terminal.pause))

    def note_shown(self, moment: str | None) -> None:
        self.visit.send(commands.Shown(moment)).exception()  # a club's table may just have ended

    def wait_until(self, holds: Callable[[Scene], object]) -> Scene:
        """Raises `Overtaken` if the visit moves on from this table first."""
        with self._changed:
            here = self.table
            while not holds(self.scene):
                if here is None or self.table is not here:
                    raise Overtaken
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

    def start_afresh(self) -> None:
        """Another screen has covered the table, so the next telling begins with all of it."""
        with self._changed:
            self._deal = ""
            self._untold.clear()
            self._keep_scene()

    def _keep_scene(self) -> None:
        with self._changed:
            at, scene = self.visit.table, self.visit.scene()
            if scene is None:
                self.table = self.terminal.countdown = None
            else:
                if at is not self.table:
                    self._arrive(scene)
                self.table, self.scene = at, scene
                self._untold.append(scene)
                clock = scene.clock
                self.terminal.countdown = Countdown(clock, scene.own_turn) if clock else None
            self.changes += 1
            self._changed.notify_all()

    def _arrive(self, scene: Scene) -> None:
        """What was said at a club's table before one came to it is no news."""
        self._deal = ""
        self._untold.clear()
        old = scene.notices if self.visit.viewer else ()
        self._notices_told = old[-1].number if old else 0

    def _tell(self, scene: Scene) -> None:
        terminal = self.terminal
        if scene.deal != self._deal:
            # A person who is about to act gets the whole table anyway.
            is_read = scene.guide and scene.offers
            is_watched = not (scene.own_turn or scene.curtain or scene.board or is_read)
            self._deal, self._lines_told = scene.deal, 0 if is_watched else len(scene.log)
            if is_watched:
                hand = table.hand(scene, terminal.settings)
                terminal.show(table.title(scene), GAP, table.seats(scene), GAP, hand)
        if news := scene.log[self._lines_told :]:
            terminal.say(*news)
        self._lines_told = len(scene.log)
        prompt = None if scene.own_turn or scene.board else scene.prompt
        if prompt and prompt != self._prompt and prompt.tone is not Tone.PLAIN:
            terminal.say(table.styled(prompt))
        self._prompt = prompt
        before, self._reactions = self._reactions, reactions(scene)
        terminal.say(*(text(said, "accent") for said in self._reactions if said not in before))
        self._notices_told = warn_of_notices(terminal, scene, self._notices_told)


def reactions(scene: Scene) -> list[str]:
    told = _("{name}: {status}")
    return [told.format(name=s.name, status=s.reaction) for s in scene.seats if s.reaction]


def warn_of_notices(terminal: Terminal, scene: Scene, last_told: int) -> int:
    """Those after number `last_told`. Returns the number of the last."""
    for notice in scene.notices:
        if notice.number > last_told:
            terminal.warn(notice.text)
            if notice.sound:
                terminal.ring()
            last_told = notice.number
    return last_told
