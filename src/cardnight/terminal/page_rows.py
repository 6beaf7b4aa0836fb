"""A page's items as rows, in columns that line up."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from cardnight.scene.pages import Item
from cardnight.terminal import table
from cardnight.terminal.charts import bar
from cardnight.terminal.fields import is_avatar, value_of
from cardnight.terminal.layout import POINTER, text
from cardnight.terminal.page_figures import cards_of

_MARK_WIDTH = 3
_GAP = 2
_NARROWEST_DETAIL = 30  # with less room than this beside the title, it goes underneath
_SHARE_WIDTH = 10


class ItemRow(NamedTuple):
    mark: str  # what to type for it
    title: Text
    detail: Text
    value: Text = Text()
    actions: Text = Text()
    below: Sequence[Text] = ()
    marked: bool = False


def row_of(item: Item, mark: str) -> ItemRow:
    dim = "dim" if item.dimmed else ""
    fields = [each for each in item.fields if len(item.fields) == 1 or not is_avatar(each)]
    values = " / ".join(shown for shown in map(value_of, fields) if shown != item.title)
    share = Text() if item.share is None else bar(item.share, 1, _SHARE_WIDTH, rest="·")
    offers = () if item.opens or item.fields else item.offers
    actions = " / ".join(o.label for o in offers if o.label != item.title and not o.key)
    notes = [item.detail, *(field.note for field in item.fields if field.note != item.detail)]
    below = [table.styled(item.remark), *(text(field.problem, "alarm") for field in item.fields)]
    if inset := item.inset:
        below.append(
            _joined(text(inset.title), table.styled(inset.figure), text(inset.detail, "dim"))
        )
    return ItemRow(
        mark,
        text(item.title, dim or ("bold" if item.marked else "")),
        _joined(cards_of(item), *(text(note, "dim") for note in notes)),
        _joined(text(values, dim or "bold"), table.styled(item.figure), share),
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

    room = width - _MARK_WIDTH
    value, actions = min(widest("value"), room // 2), min(widest("actions"), room // 3)
    title = min(widest("title"), room - value - actions)
    detail = min(widest("detail"), room - title - value - actions)
    if detail < min(widest("detail"), _NARROWEST_DETAIL):
        detail = 0
    is_figure = all(row.value.plain[-1:].isdecimal() or not row.value for row in rows)
    widths = {"title": title, "value": value, "detail": detail, "actions": actions}
    return [_drawn(row, widths, is_figure) for row in rows]


def _drawn(row: ItemRow, widths: dict[str, int], is_figure: bool) -> RenderableType:
    line = Table.grid(Column(width=_MARK_WIDTH, no_wrap=True))
    pointer = POINTER if row.marked and len(row.mark) < 2 else ""
    cells: list[RenderableType] = [
        Text(pointer + row.mark.rjust(_MARK_WIDTH - len(pointer)), "accent")
    ]
    for column, width in widths.items():
        if width:
            is_right = column == "value" and is_figure
            line.add_column(width=width, justify="right" if is_right else "left", overflow="fold")
            cells.append(Padding(getattr(row, column), (0, 0, 0, _GAP)))
    line.add_row(*cells)
    below = [*([row.detail] if row.detail and not widths["detail"] else []), *row.below]
    return Group(line, *(Padding(each, (0, 0, 0, _MARK_WIDTH + 2 * _GAP)) for each in below))


def _joined(*parts: Text) -> Text:
    return Text("  ").join(filter(None, parts))
