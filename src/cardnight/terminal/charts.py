"""Charts of block characters."""

from msgspec import Struct
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from cardnight.scene.pages import Chart

_ROWS = 4
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_WIDEST_COLUMN = 5


def bar(value: float, most: float, width: int, style: str = "felt", rest: str = "") -> Text:
    """Anything above nothing shows. `rest` fills what the bar leaves of `width`."""
    length = max(1, round(width * min(value / most, 1))) if value > 0 else 0
    return Text.assemble(("━" * length, style), (rest * (width - length), "dim"))


class Columns(Struct, frozen=True):
    """A column for each point, or for an even pick of them where they are too many."""

    chart: Chart

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        chart, points = self.chart, self.chart.points
        labels = {_ROWS - 1: f"{chart.high:,}{chart.unit}", 0: f"{chart.low:,}{chart.unit}"}
        margin, count = max(map(cell_len, labels.values())), len(points)
        room = options.max_width - margin - 2
        shown = min(count, room)
        picked = [points[(count - 1) * column // max(shown - 1, 1)] for column in range(shown)]
        step = min(_WIDEST_COLUMN, room // max(shown, 1))
        width, span = max(1, step - 1), (chart.high - chart.low) or 1
        for row in reversed(range(_ROWS)):
            label = labels.get(row, "")
            line = Text.assemble((f"{label:>{margin}} {'┤' if label else '│'}", "dim"))
            for point in picked:
                eighths = max(1, round((point.value - chart.low) / span * _ROWS * 8))
                block = _EIGHTHS[max(0, min(8, eighths - row * 8))] * width
                line.append(block.ljust(step), "accent" if point.flagged else "felt")
            yield line
        if any(point.flagged for point in points):
            under = (("!" * point.flagged).center(width).ljust(step) for point in picked)
            yield Text(" " * (margin + 2) + "".join(under), "accent")
