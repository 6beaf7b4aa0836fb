"""The invitation's QR code."""

from itertools import zip_longest

from msgspec import Struct
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.measure import Measurement
from rich.text import Text

from cardnight.terminal.layout import grid

_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}
_INK_ON_PAPER = "color(16) on color(231)"


class QrCode(Struct, frozen=True):
    """With something beside it if there is room, and under it if not."""

    matrix: list[list[bool]]
    beside: RenderableType

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        code = _drawn(self.matrix, options.ascii_only, console.color_system is not None)
        if Measurement.get(console, options, code).maximum > options.max_width * 0.6:
            yield from (code, self.beside)
        else:
            yield grid("lw", [(code, self.beside)])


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
