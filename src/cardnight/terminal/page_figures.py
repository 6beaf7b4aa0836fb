"""A page's cards, prose, grids and charts in characters."""

from collections.abc import Callable, Sequence

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from cardnight.scene import Offer
from cardnight.scene.pages import Bar, Grid, Item
from cardnight.terminal import table
from cardnight.terminal.cards import Fan
from cardnight.terminal.charts import bar
from cardnight.terminal.layout import POINTER, grid, headings, short_name, text
from cardnight.words.cards import cards_label

_BAR_WIDTH = 24


def cards_of(item: Item) -> Text:
    """Those that are raised come first, in brackets."""
    rest = cards_label([card for card in item.cards if card not in item.raised])
    return text(f"[{cards_label(item.raised)}] {rest}".rstrip() if item.raised else rest)


def grid_of(shown: Grid, numbered: Callable[[Offer], str]) -> RenderableType:
    rows = [
        [
            Text(f"{numbered(row.offer) if row.offer else '':>2}", "accent"),
            Text(POINTER * row.marked, "accent"),
            short_name(row.name) if row.avatar is not None else text(row.name),
            *map(table.styled, row.figures),
        ]
        for row in shown.rows
    ]
    above = [headings("", "", "", *shown.headings)] if any(shown.headings) else []
    return grid("rll" + "r" * len(shown.headings), [*above, *rows])


def bars_of(bars: Sequence[Bar]) -> RenderableType:
    """A loss is as long as a gain of its size, and its figure has the sign."""
    most = max(max(abs(each.value), each.expected or 0) for each in bars) or 1
    return grid("wrl", [(each.label, text(each.figure, "bold"), _bar(each, most)) for each in bars])


def _bar(shown: Bar, most: float) -> Text:
    """An upright stands where chance would have it end."""
    drawn = bar(abs(shown.value), most, _BAR_WIDTH, "alarm" if shown.value < 0 else "felt", " ")
    if shown.expected is None:
        return drawn
    place = min(round(_BAR_WIDTH * shown.expected / most), _BAR_WIDTH - 1)
    return Text.assemble(drawn[:place], ("│", "accent"), drawn[place + 1 :])


def prose(items: Sequence[Item]) -> list[RenderableType]:
    return _captioned([(Text(item.title, "accent"), text(item.detail)) for item in items])


def gallery(items: Sequence[Item]) -> list[RenderableType]:
    """An item's title is left out where its detail says it too."""
    captions = (
        item.detail if item.title.lower() in item.detail.lower() else f"{item.title}  {item.detail}"
        for item in items
    )
    return _captioned(
        [(cards_of(item), text(it)) for item, it in zip(items, captions, strict=True)]
    )


def _captioned(rows: Sequence[tuple[Text, Text]]) -> list[RenderableType]:
    """A part for each row, so that a screenful can end between any two."""
    width = max(first.cell_len for first, _words in rows)
    for first, _words in rows:
        first.align("left", width)
    return [grid("lw", [row]) for row in rows]


def abreast(items: Sequence[Item]) -> RenderableType:
    columns = Table.grid(*(Column(ratio=1) for _item in items), padding=(0, 3), expand=True)
    for cell in (_heading, _fan, _left, lambda item: text(item.detail)):
        columns.add_row(*map(cell, items))
    return columns


def _heading(item: Item) -> RenderableType:
    return Text.assemble(table.styled(item.figure), "  ", text(item.title, "bold"))


def _fan(item: Item) -> RenderableType:
    return Fan(item.cards, item.raised or None)


def _left(item: Item) -> RenderableType:
    return table.left_in_hand(item.groups) if item.groups else ""
