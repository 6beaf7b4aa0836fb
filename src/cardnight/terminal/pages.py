"""Any page, as a numbered menu that keeps up with it."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from rich.console import RenderableType
from rich.segment import SegmentLines
from rich.text import Text

from cardnight.scene import Destination, Offer, commands
from cardnight.scene.pages import Item, Page
from cardnight.scene.parts import Place
from cardnight.terminal import table
from cardnight.terminal.console import Terminal
from cardnight.terminal.follower import Follower
from cardnight.terminal.keyboard import GLANCE_SECONDS, Overtaken
from cardnight.terminal.layout import GAP, Block, Flow, Line, Spare, Title, grid, text
from cardnight.terminal.menus import (
    ENTER,
    WAYS_BACK,
    MenuItem,
    key_hint,
    key_row,
    page_number,
    page_turners,
    pick,
    tool,
)
from cardnight.terminal.offers import take
from cardnight.terminal.page_figures import abreast, cards_of, chart_of, grid_of
from cardnight.words import _

_LEAST_ROWS = 4
_ROWS_FOR_GAPS = 2
# A full club's lobby is slow to draw and always changing, and the guests' moves come first.
_REST_PER_SECOND_OF_DRAWING = 40
_LONGEST_REST = 5.0


class LastPageLeft(Exception):
    """The visit began with it, so there is nothing to go back to."""


class ReplayWanted(Exception):
    """Whoever began the visit has the match, and shows it."""

    def __init__(self, place: Place) -> None:
        self.place = place


def browse(follower: Follower, tools: Sequence[MenuItem] = ()) -> None:
    """For as long as the visit shows a page."""
    menu: _PageMenu | None = None
    while page := follower.visit.page():
        if page.progress is not None and not follower.terminal.is_live:
            time.sleep(GLANCE_SECONDS)  # a file or a pipe gets only the finished page
            continue
        if menu is None or menu.name != page.name:
            follower.terminal.forget_typing()
            menu = _PageMenu(follower, page.name, tools)
        with suppress(Overtaken), follower.terminal.telling_problems():
            menu.ask(page)
    if menu is not None:
        follower.terminal.forget_typing()
        follower.start_afresh()


def print_to_copy(terminal: Terminal, words: str) -> None:
    for line in words.splitlines():
        terminal.say_unbroken(line)


def _show_text(terminal: Terminal, title: str, words: str) -> None:
    terminal.show(Title(title), GAP)
    print_to_copy(terminal, words)
    terminal.say("", key_hint(ENTER, _("Back")))
    terminal.ask(str)


class _PageMenu:
    def __init__(self, follower: Follower, name: str, tools: Sequence[MenuItem]) -> None:
        self.name = name
        self._follower, self._terminal, self._tools = follower, follower.terminal, tools
        self._screenful = 0
        # Until the next answer a number keeps its meaning, however the page changes meanwhile.
        self._numbers: dict[str, str] = {}
        self._told: list[Line] = []

    def ask(self, page: Page) -> None:
        """Show it, and do what is answered. Raises `Overtaken` if it changes first."""
        started = time.thread_time()
        choices: list[MenuItem] = []
        head = list(self._head(page, choices))
        body = self._terminal.lines_for(*self._body(page, choices))
        tools = self._draw(page, head, body)
        if page.back and page.offers:
            tools.append(MenuItem("", partial(self._take, page.offers[-1]), (ENTER,)))
        read = partial(pick, items=(), tools=[*choices, *tools])
        rest = min((time.thread_time() - started) * _REST_PER_SECOND_OF_DRAWING, _LONGEST_REST)
        deed = self._terminal.ask(read, unless=self._changes_from(page, rest)).value
        self._numbers, self._told = {}, []
        deed()

    def _draw(self, page: Page, head: list[Block], body: list[Line]) -> list[MenuItem]:
        """Returns the tools that are shown."""
        terminal, tools = self._terminal, self._page_tools(page)
        rows = len(body) or 1
        if terminal.clears:
            around = terminal.rows_for(Title(""), *head, key_row([*page_turners(1, 3), *tools]))
            rows = max(terminal.height - around - _ROWS_FOR_GAPS, _LEAST_ROWS)
        count = max(-(-len(body) // rows), 1)
        at = self._screenful = min(self._screenful, count - 1)
        turners = page_turners(at, count)
        tools[:0] = [MenuItem(t.label, partial(self._turn_to, t.value), t.keys) for t in turners]
        title = Title(page.title, page_number(at, count))
        if page.progress is not None:
            title = replace(title, aside=_("Thinking… {done:.0%}").format(done=page.progress))
        listing: list[Block] = [SegmentLines(body[at * rows :][:rows], new_lines=True), GAP]
        blocks: list[Block] = [title, *head, GAP, *(listing if body else []), key_row(tools)]
        lines = terminal.lines_for(*blocks)
        if terminal.clears or not self._told:
            terminal.show(*blocks)
        elif news := [line for line in lines if line not in self._told]:
            terminal.say(SegmentLines(news, new_lines=True))
        self._told = lines
        return tools

    def _changes_from(self, page: Page, rest: float) -> Callable[[], bool]:
        seen, rested = -1, time.monotonic() + rest

        def has_changed() -> bool:
            nonlocal seen
            if time.monotonic() < rested:
                return not self._follower.visit.has_page
            before, seen = seen, self._follower.changes
            if seen == before or (now := self._follower.visit.page()) == page:
                return False
            # Where screens follow one another, each step of the work is not worth another.
            return self._terminal.clears or now is None or now.progress is None

        return has_changed

    def _head(self, page: Page, choices: list[MenuItem]) -> Iterator[Block]:
        """The page's own offers come first, so that their numbers are always the same."""
        if page.alert:
            yield text(page.alert.text, "alarm")
        if page.detail:
            yield page.detail
        row = []
        for offer in reversed(page.offers):
            number = self._number(offer.label, offer.label, partial(self._take, offer), choices)
            is_main = offer is page.offers[-1]
            row.append(
                key_hint(f"{number}/Enter" if is_main and page.back else number, offer.label)
            )
        if row:
            yield from (GAP, Flow(row))

    def _body(self, page: Page, choices: list[MenuItem]) -> Iterator[Block]:
        if scene := page.scene:
            middle = table.middle(scene, self._terminal.settings.show_tracker)
            hand = table.hand(scene, self._terminal.settings)
            yield from (table.seats(scene), Spare(middle), hand)
        for section in page.sections:
            if section is not page.sections[0]:
                yield GAP
            if section.heading:
                yield Text(section.heading, "accent")
            if section.grid:
                yield grid_of(section.grid, partial(self._number_of, choices=choices))
            if section.chart:
                yield chart_of(section.chart)
            if section.abreast:
                yield abreast(section.items)
            elif section.items:
                yield grid("rwrl", [self._row(item, choices) for item in section.items])
            if section.note:
                yield text(section.note, "dim")

    def _number_of(self, offer: Offer, choices: list[MenuItem]) -> str:
        return self._number(repr(offer.command), offer.label, partial(self._take, offer), choices)

    def _row(self, item: Item, choices: list[MenuItem]) -> list[RenderableType]:
        number, labels = "", [offer.label for offer in item.offers if offer.label != item.title]
        if item.offers:
            identity = repr(item.offers[0].command or item.offers[0].place or item.title)
            number = self._number(identity, item.title, partial(self._open, item), choices)
        said = [text(item.title, "bold" if item.marked else ""), cards_of(item)]
        about = Flow([each for each in (*said, text(item.detail, "dim")) if each])
        actions = Text(" / ".join(labels), "felt" if len(labels) > 1 else "bold")
        return [Text(f"{number:>2}", "accent"), about, table.styled(item.figure), actions]

    def _number(self, identity: str, label: str, deed: object, choices: list[MenuItem]) -> str:
        while self._numbers.get(identity) in [each.keys[0] for each in choices]:
            identity += "+"
        number = self._numbers.setdefault(identity, str(len(self._numbers) + 1))
        choices.append(MenuItem(label, deed, (number,)))
        return number

    def _page_tools(self, page: Page) -> list[MenuItem]:
        tools = list(self._tools)
        if page.text:
            copy = partial(_show_text, self._terminal, page.title, page.text)
            tools.insert(0, tool("t text copy", _("Text to copy"), copy))
        if page.back:
            keys = WAYS_BACK if page.offers else (ENTER, *WAYS_BACK)
            tools.append(MenuItem(page.back.label, partial(self._take, page.back), keys))
        return tools

    def _turn_to(self, screenful: int) -> None:
        self._screenful = screenful

    def _open(self, item: Item) -> None:
        several = Offer(label=item.title, choices=item.offers, detail=item.detail)
        self._take(item.offers[0] if len(item.offers) == 1 else several, Title(item.title))

    def _take(self, offer: Offer, title: Title | None = None) -> None:
        taken = take(self._follower, offer, title)
        if taken and taken.place:
            raise ReplayWanted(taken.place)
        if taken and taken.opens is Destination.BACK:
            raise LastPageLeft
        if taken and isinstance(taken.command, commands.EndEvening):
            self._follower.send(commands.Open("standings"))
            if (final := self._follower.visit.page()) and final.text:
                _show_text(self._terminal, final.title, final.text)
                self._follower.send(commands.Back())
