"""Any page as text, with all that can be typed on it."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import TypeAlias

from msgspec.structs import replace
from rich.console import Group, RenderableType
from rich.text import Text

from cardnight.cards import read_cards
from cardnight.scene import Offer, commands
from cardnight.scene.fields import Choice, Field
from cardnight.scene.pages import Item, Page, Section, Style
from cardnight.terminal import page_figures as figures
from cardnight.terminal import table
from cardnight.terminal.cards import Fan
from cardnight.terminal.charts import Columns
from cardnight.terminal.fields import labelled
from cardnight.terminal.layout import Flow, text
from cardnight.terminal.menus import ENTER, WAYS_BACK, MenuItem, key_hint
from cardnight.terminal.page_rows import ItemRow, lined_up, plate, plate_row, row_of, title_of

Target: TypeAlias = Offer | Field | Item

_EMBLEM = read_cards("2s Ah Kc Qd")


class PageLayout:
    """The value of each of its `entries` and `keyed` is a `Target`.

    `numbers` holds those that have been given out, so that each keeps its meaning when the same
    page is laid out again.
    """

    def __init__(self, page: Page, width: int, numbers: dict[str, str]) -> None:
        self._page, self._width, self._numbers = page, width, numbers
        self._tool_marks = (f"t{number}" for number in count(1))
        self.entries: list[MenuItem] = []  # their marks are drawn beside them
        self.keyed: list[MenuItem] = []  # for the row of keys
        self.head: list[RenderableType] = []  # on every screenful, as is `foot`
        self.foot: list[RenderableType] = []
        self.body: list[RenderableType] = []  # a screenful ends only between its parts

        self.head += self._tools(page.tabs, page.tools)
        if page.banner:
            self._lay_out_banner()
        else:
            self._lay_out_sections()
        self.foot += [table.styled(page.remark)] if page.remark else []

    @property
    def has_main(self) -> bool:
        return any(ENTER in entry.keys for entry in (*self.entries, *self.keyed))

    def _lay_out_banner(self) -> None:
        """Its plates and its ways on make one menu."""
        rows = [
            ItemRow(self._mark(item), text(item.title), text(item.detail, "dim"))
            for item in self._page.items
        ]
        for offer in self._page.offers:
            mark = self._enter(offer, offer.label, offer.key or self._number(offer.label))
            rows.append(ItemRow(mark, text(offer.label), text(offer.detail, "dim")))
        self.body += [Fan(_EMBLEM), "", *lined_up(rows, self._width)]

    def _lay_out_sections(self) -> None:
        """The page's own offers are numbered first, so that their numbers are always the same."""
        page, sections = self._page, self._page.sections
        if len(sections) == 1 and (lone := sections[0]).tabs:  # they are as good as the page's
            self.head += self._tools(lone.tabs, lone.tools)
            sections = (replace(lone, heading="", tabs=None, tools=()),)
        sections += (Section(items=tuple(Item(it.label, fields=(it,)) for it in page.fields)),)
        offers = self._offers(sorted(page.offers, key=lambda offer: offer.main)[::-1])
        before = len(self.entries)
        for section in sections:
            if parts := list(self._section(section)):
                self.body += ["", *parts] if self.body else parts
        has_numbers = any(entry.keys[0].isdecimal() for entry in self.entries[before:])
        if has_numbers and offers:
            self.head += ["", *offers]
        else:
            self.foot += offers

    def _section(self, section: Section) -> Iterator[RenderableType]:
        """Its heading stays with its first part."""
        heading = [Text(section.heading, "accent"), text(section.caption, "dim")]
        top = [Flow([*filter(None, heading)]), *self._tools(section.tabs, section.tools)]
        parts = [*self._figures(section), *self._items(section)]
        parts += [text(section.note, "dim")] if section.note else []
        parts += self._offers(section.offers)
        if parts or section.heading or section.tabs or section.tools:
            yield from (Group(*top, *parts[:1]), *parts[1:])

    def _figures(self, section: Section) -> Iterator[RenderableType]:
        if section.grid:
            yield figures.grid_of(section.grid, self._number_for)
        if section.chart:
            yield Columns(section.chart)
        if section.bars:
            yield figures.bars_of(section.bars)

    def _items(self, section: Section) -> list[RenderableType]:
        items = section.items
        match section.style:
            case _ if not items:
                return []
            case Style.PROSE:
                return figures.prose(items)
            case Style.GALLERY if not any(item.opens or item.offers for item in items):
                return figures.gallery(items)
            case Style.ABREAST:
                offers = [offer for item in items for offer in item.offers]
                return [figures.abreast(items), *self._offers(offers)]
            case Style.PLATES if len(items) == 1 and _is_a_poster(items[0]):
                return [plate(items[0], self._page.title), *self._offers(items[0].offers)]
            case Style.PLATES if all(item.cards for item in items):
                return [plate_row(item, self._mark(item)) for item in items]
        return lined_up([row_of(item, self._mark(item)) for item in items], self._width)

    def _mark(self, item: Item) -> str:
        """Its number, unless there is nothing to do with it."""
        offers = () if item.opens else item.offers
        self._offers([offer for offer in offers if offer.key])
        if not (item.opens or item.fields or offers):
            return ""
        names = [item.key, *(field.key for field in item.fields), item.opens and item.opens.key]
        keys = [f"#{name}" if name.isdecimal() else name for name in names if name]
        keys += [ENTER] * bool(item.opens and item.opens.main)
        keys += WAYS_BACK * bool(item.opens and isinstance(item.opens.command, commands.Back))
        number = self._number(item.key or item.title)
        self.entries.append(MenuItem(title_of(item), item, (number, *keys)))
        return number

    def _offers(self, offers: Sequence[Offer]) -> list[RenderableType]:
        """A row of those that need a number. On a form, Enter alone takes the main one."""
        is_form = bool(self._page.fields) or any(
            section.invitation or any(item.fields for item in section.items)
            for section in self._page.sections
        )
        row = []
        for offer in offers:
            is_main = offer.main and not self.has_main
            if offer.key or (offer.main and is_form):
                keys = (ENTER,) * is_main + (offer.key,) * bool(offer.key)
                self.keyed += [MenuItem(offer.label, offer, keys)] if keys else []
            else:
                mark = self._number_for(offer) + "/Enter" * is_main
                hint = key_hint(mark, offer.label)
                row.append(Text(hint.plain, "dim") if offer.disabled else hint)
        return [Flow(row)] if row else []

    def _tools(self, tabs: Choice | None, tools: Sequence[Field | Offer]) -> list[RenderableType]:
        """They go by `t1`, `t2` and so on, and so leave the numbers to the items."""
        rows, others = [], []
        for tool in (*filter(None, [tabs]), *tools):
            if isinstance(tool, Offer) and tool.key:
                self._offers([tool])
            elif isinstance(tool, Offer):
                others.append(key_hint(self._enter(tool, tool.label, ""), tool.label))
            elif isinstance(tool, Choice) and tool.spread and not tool.letter:
                rows.append(self._tabs(tool))
            else:
                others.append(key_hint(self._enter(tool, tool.label, tool.letter), labelled(tool)))
        rows[-1:] = [[*(rows[-1] if rows else []), *others]]
        return [Flow(row) for row in rows if row]

    def _tabs(self, tabs: Choice) -> list[Text]:
        hints = []
        for option in tabs.options:
            offer = Offer(option.label, commands.Edit(tabs.key, option.value, self._page.name))
            mark, label = self._enter(offer, option.label, ""), option.label + "*" * option.marked
            is_open = option.value == tabs.value
            shown = Text(f"[{label}]", "accent") if is_open else Text(label)
            hints.append(Text.assemble((mark, "dim"), " ", shown))
        return hints

    def _enter(self, target: Target, label: str, mark: str) -> str:
        """Without a `mark`, it gets the next of the tools'."""
        keys: tuple[str, ...] = (mark or next(self._tool_marks),)
        if isinstance(target, Offer) and target.main and not self.has_main:
            keys += (ENTER,)
        self.entries.append(MenuItem(label, target, keys))
        return keys[0]

    def _number_for(self, offer: Offer) -> str:
        return self._enter(offer, offer.label, self._number(f"{offer.label} {offer.command}"))

    def _number(self, identity: str) -> str:
        taken = {entry.keys[0] for entry in self.entries}
        while self._numbers.get(identity) in taken:
            identity += "+"
        return self._numbers.setdefault(identity, str(len(self._numbers) + 1))


def _is_a_poster(item: Item) -> bool:
    """Whether a plate is what its page is about, and not merely the only one of a list."""
    return not item.opens and bool(item.cards or any(offer.main for offer in item.offers))
