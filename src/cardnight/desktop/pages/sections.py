"""A page's sections as panels, in their columns. `room` is always the width that there is."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtWidgets import QLayout, QWidget

from cardnight.desktop.pages import figures
from cardnight.desktop.pages.box import Box
from cardnight.desktop.pages.fields import button, control, labelled
from cardnight.desktop.pages.items import lines
from cardnight.desktop.pages.spread import Spread
from cardnight.desktop.pages.styles import LAYOUTS, is_form, is_picture
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import STRETCH, ElidedLabel, PanelRole, Part, centred, column, row
from cardnight.scene import Offer
from cardnight.scene.pages import Section, Style
from cardnight.words import _

_GAP, _MARGIN = 12, 12
_ADD = "add"  # an offer with this icon is drawn as an empty item
_SCROLL_BAR = 18  # with the ring round what scrolls
_ON_THE_FELT = (Style.TILES, Style.PLATES)  # their items are panels themselves


def growth(section: Section) -> int:
    """How much more than its least height its pictures can use, before zoom."""
    is_gallery = section.style is Style.GALLERY or any(map(is_picture, section.items))
    if is_gallery or section.chart or section.invitation:
        return 220
    has_fans = section.style is Style.PLATES and any(item.cards for item in section.items)
    return 70 if has_fans or _is_empty(section) else 0


def has_form(section: Section) -> bool:
    return is_form(section.items) and not section.invitation


def _stretches(section: Section) -> bool:
    """To the foot of its column. A mere list keeps the height of its content."""
    return bool(growth(section) or section.bars or has_form(section))


def lay_out_body(
    box: Box, title: str, sections: Sequence[Section], widths: Sequence[int], room: int
) -> QLayout:
    """Columns that fill the page each scroll by themselves. Otherwise it scrolls as a whole."""
    if len(widths) < 2 or any(section.column is None for section in sections):
        return column(_scrolling(box, None, title, sections, widths, room))
    line = row(gap=_GAP - 4)
    for place, (own, share, width) in _columns(sections, widths, room).items():
        rest = [] if len(own) > 1 or _stretches(own[0]) else [STRETCH]
        ring = 2 if len(own) == 1 else 0  # as wide as the focus ring of a column that scrolls
        line.addLayout(
            column(_scrolling(box, place, title, own, (), width), *rest, gap=0, margin=ring), share
        )
    return line


def _scrolling(
    box: Box, key: object, title: str, sections: Sequence[Section], widths: Sequence[int], room: int
) -> QWidget:
    """A section that is alone scrolls inside its panel, under its heading."""
    if len(sections) == 1 and (only := sections[0]).style not in _ON_THE_FELT:
        return box.part(key, "plain", _lay_out_section, only, room, only.heading or title)
    name = sections[0].heading if sections and key is not None else ""
    return box.scrolled(
        key, name or title, _lay_out_bands, sections, widths, room - px(_SCROLL_BAR)
    )


def _lay_out_bands(
    box: Box, sections: Sequence[Section], widths: Sequence[int], room: int
) -> QLayout:
    bands = column(gap=_GAP)
    for spanning, run in groupby(sections, lambda each: each.column is None or len(widths) < 2):
        band = list(run)
        columns = {0: (band, 1, room)} if spanning else _columns(band, widths, room)
        line = row(gap=_GAP)
        for own, share, width in columns.values():
            line.addLayout(_stack(box, own, width), share)
        bands.addLayout(line, 1 if any(map(growth, band)) or not spanning else 0)
    return bands


def _columns(
    sections: Sequence[Section], widths: Sequence[int], room: int
) -> dict[int, tuple[list[Section], int, int]]:
    """Those that have any sections, each with them, its share and its width."""
    used = sorted({section.column or 0 for section in sections})
    whole, room = sum(widths[place] for place in used), room - px(_GAP) * (len(used) - 1)
    return {
        place: (
            [s for s in sections if s.column == place],
            widths[place],
            room * widths[place] // whole,
        )
        for place in used
    }


def _stack(box: Box, sections: Sequence[Section], room: int) -> QLayout:
    """Spare height goes to the pictures or, if there are none, to forms and bars."""
    stack = column(gap=_GAP)
    growing = [each for each in sections if growth(each)] or [*filter(_stretches, sections)]
    for section in sections:
        role: PanelRole = "bare" if section.style in _ON_THE_FELT else "plain"
        panel = box.part(section.heading, role, _lay_out_section, section, room, "")
        stack.addWidget(panel, max(1, len(section.items)) * (section in growing))
    return stack if growing else column(stack, STRETCH, gap=0)


def _lay_out_section(box: Box, section: Section, room: int, scroll_name: str) -> QLayout:
    """With a `scroll_name`, all between its heading and its note can scroll."""
    margin = 0 if section.style in _ON_THE_FELT else _MARGIN
    room -= px(2 * margin + 2) * bool(margin)
    panel = column(*_heading(box, section, room), gap=5, margin=margin)
    if scroll_name:
        inside, tab = room - px(_SCROLL_BAR), section.tabs and section.tabs.value
        panel.addWidget(
            box.scrolled(tab, scroll_name, _lay_out_contents, section, inside, False),
            1,
        )
    else:
        panel.addLayout(_lay_out_contents(box, section, room, has_form(section)), 1)
    note = "" if _is_empty(section) else section.note
    if not note and section.chart and any(point.offer for point in section.chart.points):
        note = _("Choose a point to go there.")
    for label in lines(note, "small"):
        panel.addWidget(centred(label) if section.invitation or not margin else label)
    if offers := [offer for offer in section.offers if offer.icon != _ADD]:
        panel.addLayout(_offers(box, offers, room))
    return panel


def _heading(box: Box, section: Section, room: int) -> list[Part]:
    is_large = box.form.large_headings and not section.invitation
    line = row(*lines(section.heading, "heading" if is_large else "section"))
    line.setStretch(0, 1)
    if section.caption:
        line.addWidget(ElidedLabel(section.caption, "small"))
    for tool in section.tools:
        line.addLayout(labelled(box, tool, 250 if room > px(400) else 150))
    line.setContentsMargins(px(2), 0, px(2), 0)
    return [
        *([line] if line.count() else []),
        *([control(box, section.tabs)] if section.tabs else []),
    ]


def _lay_out_contents(box: Box, section: Section, room: int, spaced: bool) -> QLayout:
    """If they are `spaced`, its rows share any height that is left over."""
    if _is_empty(section):
        cards = box.keep(Spread, lambda: Spread((None,) * 3, four_colour=False, bend=12))
        cards.setMaximumHeight(px(130))
        words = map(centred, lines(section.note, "muted"))
        empty = column(STRETCH, cards, *words, STRETCH)
        empty.setStretch(1, 100)
        return empty
    parts: list[Part] = [LAYOUTS[section.style](box, section.items, room)] if section.items else []
    parts += [button(box, offer, "vacant") for offer in section.offers if offer.icon == _ADD]
    if section.invitation:
        contents = column(*parts, gap=8)
        contents.addLayout(figures.invitation(box, section.invitation), 1)
        return contents
    if section.grid:
        parts.append(figures.grid(box, section.grid, room))
    if section.chart:
        parts.append(figures.line_chart(box, section.chart, section.heading))
    if section.bars:
        parts.append(figures.bar_chart(box, section.bars, section.heading))
    return column(*parts, *([] if spaced or growth(section) or section.bars else [STRETCH]), gap=8)


def _offers(box: Box, offers: Sequence[Offer], room: int) -> QLayout:
    """On as many lines as they need."""
    rows, used = [row(gap=6)], 0
    for offer in offers:
        made = button(box, offer, "small")
        width = made.sizeHint().width() + px(6)
        if used and used + width > room:
            rows.append(row(gap=6))
            used = 0
        rows[-1].addWidget(made)
        used += width
    return column(*rows, gap=6)


def _is_empty(section: Section) -> bool:
    figure = section.invitation or section.grid or section.chart or section.bars
    return bool(section.note) and not (section.items or figure)
