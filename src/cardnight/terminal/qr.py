"""The invitation's QR code."""

from collections.abc import Sequence
from itertools import zip_longest

from msgspec import Struct
from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}
_INK_ON_PAPER = "color(16) on color(231)"


class QrCode(Struct, frozen=True):
    """Its border gives way, down to one module, where it is taller than `height`."""

    rows: Sequence[str]  # in which `1` is dark
    height: int

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        matrix = [[module == "1" for module in row] for row in self.rows]
        while len(matrix) > 2 * self.height and not any(matrix[1]):
            matrix = [row[1:-1] for row in matrix[1:-1]]
        yield _drawn(matrix, options.ascii_only, console.color_system is not None)


def _drawn(matrix: list[list[bool]], ascii_only: bool, coloured: bool) -> Text:
    """Without colour, the terminal is taken to be dark, so that its ink is the code's paper."""
    inked = [[dark == coloured for dark in row] for row in matrix]
    if ascii_only and coloured:
        rows = [Text.assemble(*(("  ", "on black" if i else "on white") for i in r)) for r in inked]
    elif ascii_only:
        rows = [Text("".join("##" if ink else "  " for ink in row)) for row in inked]
    else:
        pairs = zip_longest(inked[::2], inked[1::2], fillvalue=[False] * len(inked))
        blocks = ("".join(map(_BLOCKS.__getitem__, zip(*pair, strict=True))) for pair in pairs)
        rows = [Text.assemble((row, _INK_ON_PAPER if coloured else "")) for row in blocks]
    return Text("\n", no_wrap=True, overflow="crop").join(rows)
