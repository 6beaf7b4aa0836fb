"""An X server with no screen, whose pixels can be watched from outside the program under test."""

import mmap
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

WIDTH, HEIGHT = 1920, 1080
_PATIENCE_SECONDS = 120


@dataclass
class Display:
    environment: dict[str, str]  # for a program that is to open its window here
    pixels: mmap.mmap

    def is_lit(self) -> bool:
        """Whether a window has been painted. The bare screen is black."""
        return any(self._channel(1))

    def shows_gold(self) -> bool:
        """As the lobby's main button is."""
        return any(
            red - blue > 120 for red, blue in zip(self._channel(2), self._channel(0), strict=True)
        )

    def _channel(self, which: int) -> bytes:
        """Blue, green or red, down a line that crosses the window, be it in a corner or centred."""
        top = len(self.pixels) - 4 * WIDTH * HEIGHT
        return self.pixels[top + 4 * 500 + which :: 4 * WIDTH * 8]


def wait_for(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the screen did not change as expected")
        time.sleep(0.002)


@contextmanager
def virtual_display(xvfb: str = "Xvfb") -> Iterator[Display]:
    with tempfile.TemporaryDirectory() as folder:
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-br", "-fbdir", folder]
        command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                assert server.stdout is not None
                chosen = {"DISPLAY": f":{int(server.stdout.readline())}", "QT_QPA_PLATFORM": "xcb"}
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                yield Display(os.environ | chosen, pixels)
            finally:
                server.terminate()
