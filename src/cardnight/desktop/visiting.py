"""The window's visit to a table or a club, as Qt sees it: what to draw, and commands to send."""

import time
from collections.abc import Callable
from concurrent.futures import Future

from PySide6.QtCore import QObject, Signal

from cardnight.control import Controller, Visit
from cardnight.desktop.background import main_thread
from cardnight.scene import Scene, commands
from cardnight.scene.pages import Page

# For so long after a press has been answered, another is taken for a slip of the finger.
SLIP_SECONDS = 0.4
_SLIPS_TO_HAND_OVER = 3  # the curtain waits longer, since the screen has to change hands


class Visiting(QObject):
    changed = Signal()
    failed = Signal(str)  # why a command was refused

    def __init__(self, begin: Callable[[Callable[[], None]], Visit]) -> None:
        """`begin` makes the visit, given what to call when it changes."""
        super().__init__()
        self.page: Page | None = None
        self.scene: Scene | None = None
        self.table: Controller | None = None  # whose scene it is
        self.unanswered = 0  # commands
        self._pressed_at: float | None = None
        self._pressing = self._stale = self._stopped = False
        self._call = main_thread().call
        self.visit = begin(self._note_change)
        self.follow()

    def follow(self) -> None:
        if self._stopped:
            return
        self._stale = False
        table, page, scene = self.visit.table, self.visit.page(), self.visit.scene()
        if table is self.visit.table:  # or the visitor has just moved, and news of it is coming
            self.table, self.page, self.scene = table, page, scene
            self.changed.emit()

    def is_slip(self) -> bool:
        """Whether a press now would land on what the last one brought up."""
        seconds = SLIP_SECONDS * (_SLIPS_TO_HAND_OVER if self.scene and self.scene.curtain else 1)
        recent = self._pressed_at is not None and time.monotonic() < self._pressed_at + seconds
        return self._pressing or recent

    def note_press(self) -> None:
        self._pressed_at = time.monotonic()

    def forget_press(self) -> None:
        self._pressed_at = None

    def press(self, command: commands.Command) -> None:
        """Send a command that brings up something else to press."""
        self._pressing = True
        self.send(command, pressed=True)

    def send(self, command: commands.Command, pressed: bool = False) -> None:
        self.unanswered += 1
        sent = self.visit.send(command)
        sent.add_done_callback(lambda done: self._call(lambda: self._answer(done, pressed)))

    def stop(self) -> None:
        """Nothing more is emitted. The visit is left for its owner to close."""
        self._stopped = True

    def _answer(self, done: Future[None], pressed: bool) -> None:
        self.unanswered -= 1
        if self._stopped:
            return
        if pressed:
            self._pressing = False
            self.note_press()
        if failure := done.exception():
            self.failed.emit(str(failure))

    def _note_change(self) -> None:
        """On any thread. Many changes between two frames are drawn once."""
        if not self._stale:
            self._stale = True
            self._call(self.follow)
