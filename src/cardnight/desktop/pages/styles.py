"""The ways in which a section lays out its items. `room` is always the width that there is."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from cardnight.desktop.avatars import Avatars
from cardnight.desktop.card_tops import CardTops
from cardnight.desktop.pages.box import Box
from cardnight.desktop.pages.fields import button, control
from cardnight.desktop.pages.items import (
    breakable,
    card_strip,
    chip_stack,
    lay_out_row,
    lines,
    remark_label,
    share_bar,
    with_door,
)
from cardnight.desktop.pages.spread import Spread
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    ElidedLabel,
    Label,
    Panel,
    PanelRole,
    Part,
    centred,
    column,
    row,
)
from cardnight.scene.pages import Item, Style
from cardnight.words import _

Items = Sequence[Item]

_MILLISECONDS_APART = 160  # from the deal of one tile to the next
_NARROWEST_PLATE, _PLATE_GAP = 250, 18


def is_form(items: Items) -> bool:
    return any(item.fields for item in items)


def is_picture(item: Item) -> bool:
    return bool(item.cards) and not (item.title or item.fields or item.offers)


def _list(box: Box, items: Items, room: int) -> QLayout:
    in_form, indent = is_form(items), max(len(item.avatars) for item in items)
    rows = column(gap=4)
    for item in items:
        role: PanelRole = "lit" if item.marked else "bare" if in_form else "inset"
        if is_picture(item):
            rows.addWidget(_fan(box, item, 6), 1)
        else:
            key = item.key or item.title
            rows.addWidget(box.part(key, role, lay_out_row, item, room, in_form, indent))
    return rows


def _prose(_box: Box, items: Items, _room: int) -> QLayout:
    topics = (column(*lines(i.title, "section"), *lines(i.detail, "body"), gap=2) for i in items)
    return column(*topics, gap=12)


def _tiles(_box: Box, items: Items, _room: int) -> QLayout:
    def tile(item: Item) -> QWidget:
        figure = ElidedLabel(item.figure.text if item.figure else "", "figure")
        figure.setProperty("tone", item.figure and item.figure.tone.value)
        content = column(Label(item.title, "small"), figure, *lines(item.detail, "small"), gap=0)
        content.setContentsMargins(px(16), px(7), px(16), px(7))
        return Panel(content)

    return _shared_equally(list(map(tile, items)))


def _abreast(box: Box, items: Items, room: int) -> QLayout:
    def side(box: Box, item: Item, scale: float) -> QLayout:
        role = [remark_label(item.figure)] if item.figure else []
        words = map(centred, [*role, *lines(item.title, "heading")])
        cards = [row(STRETCH, card_strip(box, item, scale), STRETCH, gap=0)] if item.cards else []
        detail = map(centred, lines(item.detail, "body"))
        return column(*words, *cards, *detail, _buttons(box, item), *left(item), gap=4, margin=12)

    def left(item: Item) -> list[Part]:
        if not item.groups:
            return []
        tops = CardTops(item.groups, box.four_colour, room // len(items) - px(40))
        return [centred(Label(_("Left in hand"), "small")), row(STRETCH, tops, STRETCH, gap=0)]

    scale = 2.0 if room / len(items) > px(390) else 1.0
    scale = min(scale, 1.3) if any(item.groups for item in items) else scale
    sides = [box.part(i.title, "lit" if i.marked else "inset", side, i, scale) for i in items]
    return _shared_equally(sides)


def _gallery(box: Box, items: Items, _room: int) -> QLayout:
    across = 2 if len(items) <= 6 else 3

    def tile(box: Box, item: Item, place: int) -> QLayout:
        cards = _fan(box, item, 4, place * _MILLISECONDS_APART)
        cards.deals_under_pointer = not box.form.connection.settings.reduced_motion
        caption = column(*map(centred, lines(item.title, "strong")), gap=0)
        for note in lines(item.detail, "small"):
            note.setMinimumHeight(px(16 * (across + 1)))  # alike in all, so that the cards line up
            note.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            caption.addWidget(note)
        return column(cards, caption, gap=2, margin=4)

    grid = _grid(6, 6)
    for place, item in enumerate(items):
        down, along = divmod(place, across)
        grid.addWidget(box.part(item.title, "inset", tile, item, place), down, along)
        grid.setRowStretch(down, 1)
        grid.setColumnStretch(along, 1)
    return grid


def _plates(box: Box, items: Items, room: int) -> QLayout:
    across = max(1, min(len(items), room // px(_NARROWEST_PLATE + _PLATE_GAP)))
    widest = px(500 if len(items) == 1 or any(item.cards for item in items) else 280)
    width = min(widest, (room - px(_PLATE_GAP) * (across - 1)) // across)
    rows = column(gap=_PLATE_GAP)
    for first in range(0, len(items), across):
        plates = items[first : first + across]
        grid = _row_of_plates(box, plates, width)
        spare = room - len(plates) * (width + px(_PLATE_GAP)) + px(_PLATE_GAP)
        grid.setContentsMargins(spare // 2, 0, spare // 2, 0)
        rows.addLayout(grid)
    return rows


def _row_of_plates(box: Box, items: Items, width: int) -> QLayout:
    """They share one grid, so that their parts line up. Cards lie half on the felt."""
    grid = _grid(_PLATE_GAP, 0)
    for place, item in enumerate(items):
        panel = box.keep(Panel, Panel)
        panel.lower()
        top = int(bool(item.cards))
        grid.addWidget(panel, top, place, 7 - top, 1)
        if item.cards:
            grid.addWidget(cards := _fan(box, item, 8), 0, place, 2, 1)
            cards.setMinimumHeight(px(104))
            grid.setRowStretch(0, 1)
            grid.setRowStretch(1, 1)
        elif item.avatars:
            faces = Avatars(item.avatars, 96)
            grid.addLayout(row(STRETCH, faces, STRETCH, gap=0, margin=14), 1, place)
        parts = _plate_parts(box, item, width - px(36))
        for down, part in enumerate(parts, 2):
            part.setContentsMargins(px(18), 0, px(18), px(7))
            # With no buttons, the inset takes their room.
            grid.addLayout(part, down, place, 6 - down if part is parts[-1] else 1, 1)
        grid.setColumnStretch(place, 1)
        if item.opens and not (item.offers or item.fields):
            grid.addLayout(with_door(box, item, column()), top, place, 7 - top, 1)
    grid.setRowMinimumHeight(6, px(11))
    return grid


def _plate_parts(box: Box, item: Item, room: int) -> list[QLayout]:
    """Its name, its figures, its inset and its buttons."""
    name = Label(breakable(item.title), "title" if room > px(300) else "heading", wrap=True)
    about = column(*map(centred, [name, *lines(item.detail, "muted")]), STRETCH, gap=0)
    middle: list[Part] = [centred(chip_stack(box, item.chips, 100))] if item.chips else []
    for remark in filter(None, (item.figure, item.remark)):
        middle.append(centred(remark_label(remark, "strong", wrap=True)))
    if item.share is not None:
        middle.append(share_bar(item.title, item.share))
    middle += [control(box, field) for field in item.fields]
    inset = row()
    if item.inset:
        inset.addWidget(box.part(item.title, "inset", lay_out_row, item.inset, room, False, 0))
        inset.addStrut(px(64))
    buttons = [_buttons(box, item)] if item.offers else []
    return [about, column(*middle, STRETCH, gap=4), inset, *buttons]


def _buttons(box: Box, item: Item) -> QLayout:
    """In pairs. Of an odd number, the first has a line to itself."""
    buttons = [button(box, offer, about=item.title) for offer in item.offers]
    is_main = any(offer.main for offer in item.offers)
    first = 2 - len(buttons) % 2
    pairs = [buttons[:first], *(buttons[at : at + 2] for at in range(first, len(buttons), 2))]
    for each in pairs[0] if len(pairs) > 1 or is_main else ():
        each.setMinimumHeight(px(44))
    return column(STRETCH, *(row(*pair, gap=8) for pair in pairs if pair), gap=8)


def _fan(box: Box, item: Item, bend: int, delay: int = 0) -> Spread:
    """It is dealt as it first appears."""

    def make() -> Spread:
        cards = Spread(item.cards, box.four_colour, bend)
        if not box.form.connection.settings.reduced_motion:
            cards.deal_after(delay)
        return cards

    return box.keep((Spread, item.cards, box.four_colour), make)


def _shared_equally(widgets: Sequence[QWidget]) -> QLayout:
    for widget in widgets:
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return row(*widgets)


def _grid(across: int, down: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(px(across))
    grid.setVerticalSpacing(px(down))
    return grid


LAYOUTS: dict[Style, Callable[[Box, Items, int], QLayout]] = {
    Style.LIST: _list,
    Style.TILES: _tiles,
    Style.PLATES: _plates,
    Style.GALLERY: _gallery,
    Style.PROSE: _prose,
    Style.ABREAST: _abreast,
}
