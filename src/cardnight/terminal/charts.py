"""Charts of block characters."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_WIDEST_COLUMN = 5


def bar(value: float, most: float, width: int, style: str = "felt", rest: str = "") -> Text:
    """Anything above nothing shows. `rest` fills what the bar leaves of `width`."""
    length = max(1, round(width * min(value / most, 1))) if value > 0 else 0
    return Text.assemble(("━" * length, style), (rest * (width - length), "dim"))


class Columns(Struct, frozen=True):
    """A column for each value, or for an even pick of them where they are too many."""

    values: Sequence[float]
    most: float
    top_label: str
    height: int
    marks: Mapping[int, str] = {}  # a letter to put under some of the values, by their place
    bottom_label: str = "0"

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        margin, count = max(map(cell_len, (self.top_label, self.bottom_label))), len(self.values)
        room = options.max_width - margin - 2
        shown = min(count, room)
        places = [(count - 1) * column // max(shown - 1, 1) for column in range(shown)]
        step = min(_WIDEST_COLUMN, room // max(shown, 1))
        width = max(1, step - 1)
        for row in reversed(range(self.height)):
            label = {self.height - 1: self.top_label, 0: self.bottom_label}.get(row, "")
            line = Text.assemble((f"{label:>{margin}} {'┤' if label else '│'}", "dim"))
            for place in places:
                eighths = max(1, round(self.values[place] / self.most * self.height * 8))
                block = _EIGHTHS[max(0, min(8, eighths - row * 8))] * width
                line.append(block.ljust(step), "accent" if place in self.marks else "felt")
            yield line
        if self.marks:
            under = (self.marks.get(place, "").center(width).ljust(step) for place in places)
            yield Text(" " * (margin + 2) + "".join(under), "accent")
