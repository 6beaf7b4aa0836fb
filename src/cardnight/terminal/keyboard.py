"""Lines of input. They are read on a thread, so that a wait can end when a guest moves instead."""

import codecs
import io
import os
import queue
import re
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

# Enough for any path. A longer line is cut here, and whoever reads it refuses it as too long.
_LONGEST_LINE = 8192
GLANCE_SECONDS = 0.1
# What arrow and function keys send, control characters, and the mark that starts a Windows file.
_NOT_TEXT = re.compile(r"\x1b(\[[0-9;]*|O).?|[\x00-\x08\x0a-\x1f\x7f-\x9f\ufeff]")


class Overtaken(Exception):
    """What was being asked no longer needs an answer."""


class Keyboard:
    """It keeps no history, in which one player could look up what another had typed."""

    def __init__(self) -> None:
        self._stream = sys.stdin
        self.is_terminal = self._stream is not None and self._stream.isatty()
        self.closed = False
        self.is_needed = True  # a host with no seat serves on when its input closes
        self._answers: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._reading = False
        self._unread = ""
        decoder = codecs.getincrementaldecoder(getattr(self._stream, "encoding", None) or "utf-8")
        self._decoder = io.IncrementalNewlineDecoder(decoder("replace"), translate=True)

    @property
    def is_in_background(self) -> bool:
        if sys.platform == "win32" or not self.is_terminal:
            return False
        try:
            return os.tcgetpgrp(self._stream.fileno()) != os.getpgrp()
        except OSError:  # it is not this process's own terminal
            return False

    def line(self, unless: Callable[[], bool] = lambda: False) -> str:
        """Raises `Overtaken` once `unless()` holds, or for a line that ends in Esc.

        Raises `EOFError` when the input has closed.
        """
        if not self._reading and not self.closed:
            self._reading = True
            threading.Thread(target=self._read, name="keyboard", daemon=True).start()
        while not self.closed:
            try:
                typed = self._answers.get(timeout=GLANCE_SECONDS)
            except queue.Empty:
                if unless():
                    raise Overtaken from None
                continue
            self._reading, self.closed = False, typed is None
            if typed is not None and typed.endswith("\x1b"):
                raise Overtaken
            if typed is not None:
                return _NOT_TEXT.sub("", typed).strip()
        while not self.is_needed:
            if unless():
                raise Overtaken
            time.sleep(GLANCE_SECONDS)
        raise EOFError

    def forget_keys_typed_ahead(self) -> None:
        if not self.is_terminal or self.is_in_background:
            return
        if sys.platform == "win32":
            import msvcrt

            while msvcrt.kbhit():
                msvcrt.getwch()
        else:
            import termios

            with suppress(termios.error):
                termios.tcflush(self._stream, termios.TCIFLUSH)
        # A prompt that was overtaken leaves its reader behind, which may have taken a line since.
        if not self._answers.empty():
            with suppress(Overtaken):
                self.line()

    def _read(self) -> None:
        ended = False
        while "\n" not in self._unread and not ended:
            ended = not (more := self._next_bytes())
            self._unread = self._unread[:_LONGEST_LINE] + self._decoder.decode(more, final=ended)
        line, end, self._unread = self._unread.partition("\n")
        self._answers.put(line[:_LONGEST_LINE] if line or end else None)

    def _next_bytes(self) -> bytes:
        # Past the buffer, whose lock a waiting thread would hold against the interpreter's exit.
        while True:
            while self.is_in_background:
                time.sleep(GLANCE_SECONDS)  # until `fg`
            try:
                _wait_for_a_windows_pipe(self._stream)
                return self._stream.buffer.raw.read(_LONGEST_LINE) or b""  # type: ignore[union-attr]
            except (AttributeError, OSError, ValueError):
                if not self.is_in_background:
                    return b""


def _wait_for_a_windows_pipe(stream: TextIO) -> None:
    """There, loading a library such as NumPy hangs while a read of the input is waiting."""
    if sys.platform == "win32":
        import _winapi
        import msvcrt

        with suppress(OSError):  # it has closed, or is no pipe
            while not _winapi.PeekNamedPipe(msvcrt.get_osfhandle(stream.fileno()))[0]:
                time.sleep(GLANCE_SECONDS / 5)
