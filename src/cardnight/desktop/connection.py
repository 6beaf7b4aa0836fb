"""The window's client as Qt sees it: the latest screen, as signals, and a way to send commands."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache

from PySide6.QtCore import QObject, Qt, Signal

from cardnight.art.sounds import Sound
from cardnight.client import HostClient
from cardnight.desktop.sound import Speaker
from cardnight.scene import commands
from cardnight.scene.settings import Settings

# For so long after a press has been answered, another is taken for a slip of the finger.
SLIP_SECONDS = 0.4
_SLIPS_TO_HAND_OVER = 3  # the curtain waits longer, since the screen has to change hands


class _MainThread(QObject):
    _sent = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._sent.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def call(self, function: Callable[[], object]) -> None:
        """Any thread may have a call made on Qt's."""
        with suppress(RuntimeError):  # the program is closing
            self._sent.emit(function)

    def _deliver(self, function: Callable[[], object]) -> None:
        function()


# It outlives every window, so a thread that finishes late has something to talk to.
_main_thread = cache(_MainThread)


class Connection(QObject):
    changed = Signal()  # `screen` has
    settings_changed = Signal()  # just before `changed`
    failed = Signal(str)  # why a command was refused

    def __init__(self, client: HostClient) -> None:
        super().__init__()
        self.client = client
        self.speaker = Speaker()
        self.unanswered = 0  # commands
        self._pressed_at: float | None = None
        self._pressing = self._stale = self._closed = False
        self._call = _main_thread().call
        self._unsubscribe = client.subscribe(self._note_change)
        self.screen = client.screen()
        self._set_volume()

    @property
    def settings(self) -> Settings:
        return self.screen.settings

    def is_slip(self) -> bool:
        """Whether a press now would land on what the last one brought up."""
        scene = None if self.screen.page else self.screen.scene
        seconds = SLIP_SECONDS * (_SLIPS_TO_HAND_OVER if scene and scene.curtain else 1)
        recent = self._pressed_at is not None and time.monotonic() < self._pressed_at + seconds
        return self._pressing or recent

    def note_press(self) -> None:
        self._pressed_at = time.monotonic()

    def forget_press(self) -> None:
        self._pressed_at = None

    def press(self, command: commands.Command) -> None:
        """Send a command that brings up something else to press."""

        def release() -> None:
            self._pressing = False
            self.note_press()

        self._pressing = True
        self.send(command, release)

    def send(self, command: commands.Command, then: Callable[[], object] | None = None) -> None:
        """`then` is called once `screen` shows the result, or the command has been refused."""

        def answer(done: Future[None]) -> None:
            self._follow()
            self.unanswered -= 1
            if self._closed:
                return
            if then is not None:
                then()
            if failure := done.exception():
                self.failed.emit(str(failure))

        self.unanswered += 1
        self.client.send(command).add_done_callback(lambda done: self._call(lambda: answer(done)))

    def change_setting(self, key: str, value: bool | int | str) -> None:
        self.send(commands.ChangeSetting(key, value))

    def close(self) -> None:
        """Nothing more is emitted. The client is left for its owner to close."""
        if not self._closed:
            self._closed = True
            self._unsubscribe()
            self.speaker.close()

    def _note_change(self) -> None:
        """On any thread. Many changes between two frames are drawn once."""
        if not self._stale:
            self._stale = True
            self._call(self._follow)

    def _follow(self) -> None:
        if self._closed:
            return
        self._stale = False
        before, screen = self.screen, self.client.screen()
        if screen == before:
            return
        self.screen = screen
        if screen.settings != before.settings:
            self._set_volume()
            if screen.settings.volume != before.settings.volume:
                self.speaker.play(Sound.PLAY)  # so that the new volume can be judged
            self.settings_changed.emit()
        self.changed.emit()

    def _set_volume(self) -> None:
        self.speaker.volume, self.speaker.muted = self.settings.volume / 100, self.settings.muted
