"""Lines and a prompt on the screen.

The terminal itself edits what is being typed, and only tells the program once Enter is pressed. So
a prompt that is still open is never erased: new lines are inserted above it.
"""

from collections.abc import Sequence

from rich.console import Console
from rich.segment import Segment, Segments

from cardnight.terminal.ctrl_z import ctrl_z
from cardnight.terminal.layout import Line

CLEAR = "\x1b[H\x1b[2J"

_ERASE_LINE = "\r\x1b[2K"
_SAVE_CURSOR, _RESTORE_CURSOR = "\x1b7", "\x1b8"
_UP, _DOWN, _TOP_ROW = "\x1b[A", "\x1b[B", "\x1b[1d"
_MAKE_ROOM_BELOW = "\x1bD" + _UP  # it scrolls, if this is the last row
_ERASE_BELOW = f"{_SAVE_CURSOR}{_DOWN}\r\x1b[J{_RESTORE_CURSOR}"
_INSERT_ROW = "\r\x1b[L"


class Display:
    def __init__(self, console: Console) -> None:
        self._console = console
        self.prompt: Segment | None = None  # while it is open
        self._rows = 0  # written since the screen was cleared
        self._size: tuple[int, int] | None = None  # as it was then

    @property
    def can_erase(self) -> bool:
        console = self._console
        return console.is_terminal and not (console.is_dumb_terminal or console.legacy_windows)

    @ctrl_z.held_back()
    def send(self, codes: str) -> None:
        self._console.file.write(codes)
        self._console.file.flush()

    @ctrl_z.held_back()
    def replace(self, lines: Sequence[Line]) -> None:
        if self.prompt is not None and self._size == self._console.size:
            above = min(self._rows, self._console.height - 1)
            deleted = f"\x1b[H\x1b[{above}M" if above else ""
            lifted = f"{_SAVE_CURSOR}{deleted}{_RESTORE_CURSOR}{_TOP_ROW}{_ERASE_BELOW}"
            self.send(lifted + self._inserted(lines))
            self._rows = len(lines)
        else:
            self.send(CLEAR)
            self.prompt, self._rows, self._size = None, 0, self._console.size
            self.add(lines)

    @ctrl_z.held_back()
    def add(self, lines: Sequence[Line]) -> None:
        """One that is wider than the screen is left for the terminal to wrap."""
        width = self._console.width
        rows = sum(max(1, -(-Segment.get_line_length(line) // width)) for line in lines)
        if rows > len(lines):
            self.take_prompt_back()
        if self.prompt is None:
            self._write([segment for line in lines for segment in (*line, Segment.line())])
        else:
            self.send(self._inserted(lines))
        self._rows += rows

    @ctrl_z.held_back()
    def ask(self, prompt: Segment) -> None:
        """One that is open gives way to it, and what has been typed stays."""
        if self.prompt is None:
            self._write([prompt])
        else:
            wider = prompt.cell_length - self.prompt.cell_length
            room = f"\x1b[{wider}@" if wider > 0 else f"\x1b[{-wider}P" if wider else ""
            along = f"\x1b[{wider}C" if wider > 0 else f"\x1b[{-wider}D" if wider else ""
            self.send(f"{_SAVE_CURSOR}\r{room}{self._coded([prompt])}{_RESTORE_CURSOR}{along}")
        self.prompt = prompt

    @ctrl_z.held_back()
    def close_prompt(self, echo: str) -> None:
        """`echo` ends the line, unless the terminal has."""
        self.prompt, self._rows = None, self._rows + 1
        self.send(echo)

    @ctrl_z.held_back()
    def take_prompt_back(self) -> None:
        if self.prompt is not None:
            self.prompt = None
            self.send(_ERASE_LINE if self.can_erase else "\n")

    def lose_place(self) -> None:
        """Something else has written to the terminal."""
        self.prompt = self._size = None

    def _inserted(self, lines: Sequence[Line]) -> str:
        before, after = _MAKE_ROOM_BELOW + _SAVE_CURSOR + _INSERT_ROW, _RESTORE_CURSOR + _DOWN
        return "".join(before + self._coded(line) + after for line in lines)

    def _coded(self, line: Line) -> str:
        with self._console.capture() as captured:
            self._write(line)
        return captured.get()

    def _write(self, segments: Line) -> None:
        self._console.print(Segments(segments), end="", crop=False)
