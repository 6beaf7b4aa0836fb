"""Charts of block characters."""

from msgspec import Struct
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from cardnight.scene.pages import Chart

_ROWS = 4
_ROWS_WITH_LEVELS = 7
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
        rows, span = _ROWS_WITH_LEVELS if chart.levels else _ROWS, (chart.high - chart.low) or 1

        def eighths(value: float) -> int:
            return max(1, round((value - chart.low) / span * rows * 8))

        ends = {rows - 1: f"{chart.high:,}{chart.unit}", 0: f"{chart.low:,}{chart.unit}"}
        levels = {(eighths(at.value) - 1) // 8: f"{at.text} {at.value:,}" for at in chart.levels}
        labels = levels or ends
        margin, count = max(map(cell_len, labels.values())), len(points)
        room = options.max_width - margin - 2
        shown = min(count, room)
        picked = [points[(count - 1) * column // max(shown - 1, 1)] for column in range(shown)]
        step = min(_WIDEST_COLUMN, room // max(shown, 1))
        width = max(1, step - 1)
        for row in reversed(range(rows)):
            label = labels.get(row, "")
            padded = " " * (margin - cell_len(label)) + label
            line = Text.assemble((f"{padded} {'┤' if label else '│'}", "dim"))
            rule = "┈" if row in levels else " "
            for point in picked:
                if filled := max(0, min(8, eighths(point.value) - row * 8)):
                    line.append(_EIGHTHS[filled] * width, "accent" if point.flagged else "felt")
                line.append(rule * (step - width * bool(filled)), "dim")
            yield line
        if any(point.flagged for point in points):
            under = (("!" * point.flagged).center(width).ljust(step) for point in picked)
            yield Text(" " * (margin + 2) + "".join(under), "accent")
