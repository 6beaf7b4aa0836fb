"""A page's cards, grids and charts in characters."""

from collections.abc import Callable, Sequence

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from cardnight.scene import Offer
from cardnight.scene.pages import Chart, Grid, Item
from cardnight.terminal import table
from cardnight.terminal.cards import Fan
from cardnight.terminal.charts import Columns
from cardnight.terminal.layout import POINTER, grid, headings, short_name, text
from cardnight.words import _
from cardnight.words.cards import cards_label

_CHART_ROWS = 4
_MOST_FANNED = 7


def cards_of(item: Item) -> Text:
    """Those that are raised come first, in brackets."""
    rest = cards_label([card for card in item.cards if card not in item.raised])
    return text(f"[{cards_label(item.raised)}] {rest}".rstrip() if item.raised else rest)


def grid_of(shown: Grid, numbered: Callable[[Offer], str]) -> RenderableType:
    rows = [
        [
            Text(f"{numbered(entry.offer) if entry.offer else '':>2}", "accent"),
            Text(POINTER * entry.marked, "accent"),
            short_name(entry.name) if entry.avatar is not None else text(entry.name),
            *map(table.styled, entry.figures),
        ]
        for entry in shown.entries
    ]
    above = [headings("", "", "", *shown.headings)] if any(shown.headings) else []
    return grid("rll" + "r" * len(shown.headings), [*above, *rows])


def chart_of(chart: Chart) -> RenderableType:
    values = [point.value - chart.low for point in chart.points]
    marks = {place: "!" for place, point in enumerate(chart.points) if point.flagged}
    top, bottom = (f"{end:,}{chart.unit}" for end in (chart.high, chart.low))
    return Columns(values, chart.high - chart.low, top, _CHART_ROWS, marks, bottom)


def abreast(items: Sequence[Item]) -> RenderableType:
    columns = Table.grid(*(Column(ratio=1) for _item in items), padding=(0, 3), expand=True)
    for cell in (_heading, _fan, _kept, lambda item: text(item.detail)):
        columns.add_row(*map(cell, items))
    return columns


def _heading(item: Item) -> RenderableType:
    return Text.assemble(table.styled(item.figure), "  ", text(item.title, "bold"))


def _fan(item: Item) -> RenderableType:
    """Half a screen has no room for a long hand."""
    if len(item.cards) > _MOST_FANNED:
        return Fan(item.raised)
    return Fan(item.cards, item.raised or None)


def _kept(item: Item) -> RenderableType:
    if len(item.cards) <= _MOST_FANNED:
        return ""
    kept = [card for card in item.cards if card not in item.raised]
    return text(_("Left: {cards}").format(cards=cards_label(kept)))
