"""A page's items as rows, in columns that line up."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from cardnight.scene.fields import is_avatar
from cardnight.scene.pages import Item
from cardnight.terminal import table
from cardnight.terminal.cards import Fan
from cardnight.terminal.charts import bar
from cardnight.terminal.fields import value_of
from cardnight.terminal.layout import POINTER, grid, text
from cardnight.terminal.page_figures import cards_of

_MARK_WIDTH = 3
_GAP = 2
_NARROWEST_DETAIL = 30  # with less room than this beside the title, it goes underneath
_SHARE_WIDTH = 10
_CARDS_ON_A_PLATE, _PLATE_CARDS_WIDTH = 5, 25


class ItemRow(NamedTuple):
    mark: str  # what to type for it
    title: Text
    detail: Text
    value: Text = Text()
    actions: Text = Text()
    below: Sequence[Text] = ()
    marked: bool = False


def title_of(item: Item) -> str:
    return item.title or next((field.label for field in item.fields), "")


def row_of(item: Item, mark: str) -> ItemRow:
    dim = "dim" if item.dimmed else ""
    fields = [each for each in item.fields if len(item.fields) == 1 or not is_avatar(each)]
    values = " / ".join(shown for shown in map(value_of, fields) if shown != item.title)
    share = Text() if item.share is None else bar(item.share, 1, _SHARE_WIDTH, rest="·")
    offers = () if item.opens or item.fields else item.offers
    actions = " / ".join(o.label for o in offers if o.label != item.title and not o.key)
    notes = [item.detail, *(field.note for field in item.fields if field.note != item.detail)]
    value = _joined(text(values, dim or "bold"), table.styled(item.figure), share)
    cards = Text() if item.cards_told else cards_of(item)
    detail = _joined(cards, *(text(note, "dim") for note in notes))
    remark = table.styled(item.remark)
    if not (value or detail):
        detail, remark = remark, Text()
    title = text(title_of(item), dim or ("bold" if item.marked else ""))
    if not title:
        title, detail = detail, Text()
    below = [remark, *(text(field.problem, "alarm") for field in item.fields)]
    if inset := item.inset:
        below.append(
            _joined(text(inset.title), table.styled(inset.figure), text(inset.detail, "dim"))
        )
    return ItemRow(
        mark,
        title,
        detail,
        value,
        Text(actions, "felt"),
        [line for line in below if line],
        item.marked,
    )


def lined_up(rows: Sequence[ItemRow], width: int) -> list[RenderableType]:
    """A part for each row. Details stand beside the titles if there is room for them."""
    if not rows:
        return []

    def widest(column: str) -> int:
        cells = max(getattr(row, column).cell_len for row in rows)
        return int(cells and cells + _GAP)

    margin = _MARK_WIDTH if any(row.mark or row.marked for row in rows) else 0
    room = width - margin
    value = min(widest("value"), room // 2)
    actions = widest("actions") if widest("actions") <= room // 3 else 0  # its menu has them all
    title = min(widest("title"), room - value - actions)
    detail = min(widest("detail"), room - title - value - actions)
    if detail < min(widest("detail"), _NARROWEST_DETAIL):
        detail = 0
    is_figure = all(row.value.plain[-1:].isdecimal() or not row.value for row in rows)
    widths = {"title": title, "value": value, "detail": detail, "actions": actions}
    return [_drawn(row, margin, widths, is_figure) for row in rows]


def _drawn(row: ItemRow, margin: int, widths: dict[str, int], is_figure: bool) -> RenderableType:
    pointer = POINTER if row.marked and len(row.mark) < margin else ""
    line = Table.grid()
    cells: list[RenderableType] = []
    if margin:
        line.add_column(width=margin, no_wrap=True)
        cells.append(Text(pointer + row.mark.rjust(margin - len(pointer)), "accent"))
    for column, width in widths.items():
        if width:
            is_right = column == "value" and is_figure
            line.add_column(width=width, justify="right" if is_right else "left", overflow="fold")
            cells.append(Padding(getattr(row, column), (0, 0, 0, _GAP)))
    line.add_row(*cells)
    below = [*([row.detail] if row.detail and not widths["detail"] else []), *row.below]
    return Group(line, *(Padding(each, (0, 0, 0, margin + 2 * _GAP)) for each in below))


def plate(item: Item, page_title: str) -> RenderableType:
    """One that stands alone has large cards, with its words beside them."""
    title = text(item.title if item.title != page_title else "", "bold")
    inset = [text(item.inset.title, "dim"), text(item.inset.detail, "dim")] if item.inset else []
    words = [*filter(None, [title, text(item.detail), *inset, table.styled(item.figure)])]
    if not item.cards:
        return Group(*words)
    return grid("lw", [(Fan(item.cards[:_CARDS_ON_A_PLATE], large=True), Group("", *words))], gap=1)


def plate_row(item: Item, mark: str) -> RenderableType:
    row = row_of(replace(item, cards=()), mark)
    heading = _joined(text(item.title, "bold"), row.value)
    cards = Fan(item.cards[:_CARDS_ON_A_PLATE])
    drawn = grid(
        "rlw", [(Text(f"\n{mark:>3}", "accent"), cards, Group(heading, row.detail, *row.below))]
    )
    drawn.columns[1].min_width = _PLATE_CARDS_WIDTH
    return drawn


def _joined(*parts: Text) -> Text:
    return Text("  ").join(filter(None, parts))
