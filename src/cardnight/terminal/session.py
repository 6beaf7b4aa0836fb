"""The terminal's hold on its client: the latest screen, and the scenes that are yet to be told."""

import threading
from collections import deque
from collections.abc import Callable, Sequence

from cardnight.client import HostClient
from cardnight.scene import Notice, Offer, Scene, commands, routes
from cardnight.scene.screen import Screen
from cardnight.terminal import calls
from cardnight.terminal.console import Terminal
from cardnight.terminal.countdown import Countdown
from cardnight.terminal.keyboard import GLANCE_SECONDS, Overtaken

_MOST_UNTOLD = 200  # guests may play on for hours behind a menu


class Session:
    """It keeps each scene until it is told, so that what is printed never depends on timing."""

    def __init__(self, client: HostClient, terminal: Terminal, one_screen: bool = False) -> None:
        self.client, self.terminal = client, terminal
        self.screen = Screen()
        self.table = 0  # the one in view; 0 while a page is
        self.scene: Scene  # the latest in view, once there has been a table
        self.ends_at_home = one_screen
        self.skips_moves = False  # then `screen` changes only between rounds
        self.link_shown = ""  # the last that was drawn as a QR code
        self._untold: deque[Scene] = deque(maxlen=_MOST_UNTOLD)
        self._notices_told: dict[int, int] = {}  # the last number, by table; 0 is the client's own
        self._changed = threading.Condition()
        terminal.answer_call = self._answer_call
        self.close = client.subscribe(self._update)
        self._update()
        self.is_for_a_club = one_screen and self.is_in_club

    @property
    def is_over(self) -> bool:
        """A command that opened one screen ends when that is left, or its club is closed."""
        if self.is_for_a_club:
            return self.screen.finished or not self.client.is_hosting
        return self.screen.finished or (self.ends_at_home and len(self.screen.trail) == 1)

    @property
    def needs_keyboard(self) -> bool:
        """A club does not, nor does a hosted table at which nobody here has a seat."""
        scene = self.screen.scene
        has_seat = scene is not None and scene.near is not None and not self.is_in_club
        return has_seat or not self.client.is_hosting

    @property
    def is_in_club(self) -> bool:
        """Whether the screen in view was reached from the page of an open club."""
        under_friends = any(isinstance(route, routes.Friends) for route in self.screen.trail)
        return under_friends and self.client.is_hosting

    @property
    def news(self) -> object:
        """When it changes, what is in view should be drawn again."""
        return self.screen.notices, self.terminal.calls

    def send(self, command: commands.Command) -> None:
        """`screen` then shows what came of it. Raises `Refused` or `Problem`."""
        self.client.send(command).result()
        self._update()
        self.terminal.follow_settings(self.screen.settings)

    def note_shown(self, moment: str | None) -> None:
        self.client.send(commands.Shown(moment)).exception()  # a club's table may just have ended

    def wait_until(self, holds: Callable[[Screen], object]) -> None:
        with self._changed:
            while not holds(self.screen):
                self._changed.wait(GLANCE_SECONDS)  # Windows lets Ctrl-C in only between waits

    def wait_for_scene(self, holds: Callable[[Scene], object]) -> Scene:
        """Raises `Overtaken` if the table in view gives way to something else first."""
        with self._changed:
            here = self.table
            self.wait_until(lambda screen: self.table != here or not here or holds(self.scene))
            if self.table != here or not here:
                raise Overtaken
            return self.scene

    def take_untold(self) -> list[Scene]:
        """The scenes of the table in view since the last call. There is always the latest."""
        with self._changed:
            untold = [*self._untold] or [self.scene]
            self._untold.clear()
        return untold

    def pass_on_notices(self) -> None:
        """Have the terminal tell the new ones at its next prompt."""
        screen = self.screen
        self._pass_on(0, screen.notices)
        if screen.scene and not screen.page:
            if self.is_in_club and not screen.scene.guide:  # what was said before we came is old
                old = max((notice.number for notice in screen.scene.notices), default=0)
                self._notices_told.setdefault(screen.table, old)
            self._pass_on(screen.table, screen.scene.notices)

    def _pass_on(self, table: int, notices: Sequence[Notice]) -> None:
        for notice in notices:
            if notice.number > self._notices_told.get(table, 0):
                self._notices_told[table] = notice.number
                self.terminal.warn(notice.text, "alarm" if table else "accent")
                if notice.sound:
                    self.terminal.ring()

    def _update(self) -> None:
        """On any thread."""
        if self.skips_moves and self.client.is_in_round:
            return
        with self._changed:
            screen = self.client.screen()
            scene = None if screen.page else screen.scene
            table = screen.table if scene else 0
            if table != self.table:
                self._untold.clear()
            if scene:
                self.scene = scene
                self._untold.append(scene)
            self.screen, self.table = screen, table
            self._pass_on_calls(screen)
            self._changed.notify_all()

    def _pass_on_calls(self, screen: Screen) -> None:
        terminal, call, under = self.terminal, screen.call, screen.scene
        called = [calls.call_to_table(call)] if call else []
        terminal.calls = (*called, *map(calls.request, screen.requests[:1]))
        terminal.call_here = calls.call_to_table(screen.call_here) if screen.call_here else None
        if call and call.clock:
            terminal.countdown = Countdown(call.clock, own_turn=True)
        else:
            clock = Countdown(under.clock, under.own_turn) if under and under.clock else None
            terminal.countdown = clock

    def _answer_call(self, offer: Offer) -> None:
        if offer.command:
            self.send(offer.command)
