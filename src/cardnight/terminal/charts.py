"""Charts of block characters."""

from math import ceil

from msgspec import Struct
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from cardnight.scene.pages import Chart

_ROWS = 4
_ROWS_WITH_LEVELS = 7
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_HALVES_DOWN = " ▀█"
_WIDEST_COLUMN = 5


def bar(value: float, most: float, width: int, style: str = "felt", rest: str = "") -> Text:
    """Anything above nothing shows. `rest` fills what the bar leaves of `width`."""
    length = max(1, round(width * min(value / most, 1))) if value > 0 else 0
    return Text.assemble(("━" * length, style), (rest * (width - length), "dim"))


class Columns(Struct, frozen=True):
    """A column for each point, or for an even pick of too many. Losses hang from a line at 0."""

    chart: Chart

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        chart, points = self.chart, self.chart.points
        rows, span = _ROWS_WITH_LEVELS if chart.levels else _ROWS, (chart.high - chart.low) or 1
        has_losses = chart.low < 0

        def height(value: float) -> float:
            """In rows above row 0, which is the line."""
            return (value - max(chart.low, 0)) * rows / span

        def cell(value: float, row: int) -> str:
            if row < 0 and value < 0:
                return _HALVES_DOWN[max(0, min(2, ceil(-height(value) * 2) + (row + 1) * 2))]
            if row > 0 and (value > 0 or not has_losses):
                return _EIGHTHS[max(0, min(8, max(1, round(height(value) * 8)) - (row - 1) * 8))]
            return " "

        only_losses = has_losses and all(point.value <= 0 for point in points)
        top = 0 if only_losses else ceil(height(chart.high))
        bottom = -ceil(-height(chart.low)) if has_losses else 1
        ends = {top: chart.high, 0: 0, bottom: chart.low}
        levels = {max(1, ceil(height(at.value))): f"{at.text} {at.value:,}" for at in chart.levels}
        labels = levels or {row: f"{value:,}{chart.unit}" for row, value in ends.items()}
        margin, count = max(map(cell_len, labels.values())), len(points)
        room = options.max_width - margin - 2
        shown = min(count, room)
        picked = [points[(count - 1) * column // max(shown - 1, 1)] for column in range(shown)]
        step = min(_WIDEST_COLUMN, room // max(shown, 1))
        width = max(1, step - 1)
        for row in range(top, bottom - 1, -1):
            label = labels.get(row, "")
            padded = " " * (margin - cell_len(label)) + label
            line = Text.assemble((f"{padded} {'┤' if label else '│'}", "dim"))
            rule = "┄" if row in levels or not row else " "
            for point in picked:
                drawn = cell(point.value, row).strip() * width
                line.append(drawn, "accent" if point.flagged else "felt")
                line.append(rule * (step - len(drawn)), "dim")
            yield line
        if any(point.flagged for point in points):
            under = (("!" * point.flagged).center(width).ljust(step) for point in picked)
            yield Text(" " * (margin + 2) + "".join(under), "accent")
