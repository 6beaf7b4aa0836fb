"""Menus: a choice is made by its number, its key or its name."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct
from rich.console import RenderableType
from rich.text import Text

from cardnight.cards import plain_text
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import GAP, Block, Flow, Title, grid, text
from cardnight.words import Problem, _, listed
from cardnight.words.refusals import quoted

T = TypeVar("T")

Deed: TypeAlias = Callable[[], object]

ENTER = ""
_ROWS_AROUND_A_PAGE = 4
_ROWS_AROUND_A_LEAF = 2  # the title, and the key that leads on
WAYS_BACK = ("q", "x", "quit", "exit", "back", "leave")


class MenuItem(Struct, frozen=True):
    label: str
    value: Any
    keys: tuple[str, ...] = ()  # what may be typed for it; a row of keys shows the first
    detail: str = ""


def tool(keys: str, label: str, value: Any, detail: str = "") -> MenuItem:
    return MenuItem(label, value, tuple(keys.split()), detail)


def on_enter(label: str, value: Any, *keys: str) -> MenuItem:
    return MenuItem(label, value, (ENTER, *keys))


def back(label: str | None = None, detail: str = "") -> MenuItem:
    """Its value is None."""
    return MenuItem(label or _("Back"), None, WAYS_BACK, detail)


def key_hint(key: str, label: str) -> Text:
    return Text.assemble((key or "Enter", "accent"), " ", text(label))


def key_row(tools: Sequence[MenuItem]) -> Flow:
    return Flow([key_hint(choice.keys[0], choice.label) for choice in tools])


def numbered(items: Sequence[MenuItem], keyed: Sequence[MenuItem] = ()) -> RenderableType:
    """Under those that go by their key."""
    marked = [*((choice.keys[0], choice) for choice in keyed), *enumerate(items, 1)]
    rows = (
        (Text(f" {mark}", "accent"), item.label, text(item.detail, "dim")) for mark, item in marked
    )
    return grid("rlw" if any(item.detail for item in items) else "rwl", rows)


def find(typed: str, items: Sequence[MenuItem], tools: Sequence[MenuItem] = ()) -> MenuItem | None:
    """By an item's number, by a key, or by a whole label."""
    plain = " ".join(plain_text(typed).split())
    by_number = {key: c for c in tools for key in c.keys if key.isdecimal()}
    by_number |= {str(number): item for number, item in enumerate(items, 1)}
    if item := by_number.get(plain.strip(".)([] ").lstrip("0")):
        return item
    named = (c for c in (*items, *tools) if plain in c.keys or plain == plain_text(c.label))
    return next(named, None)


def pick(typed: str, items: Sequence[MenuItem], tools: Sequence[MenuItem] = ()) -> MenuItem:
    """As `find`, or by the start or one word of a label, if no other label has it."""
    if found := find(typed, items, tools):
        return found
    plain, choices = plain_text(typed), (*items, *tools)
    starting = [c for c in choices if plain_text(c.label).startswith(plain)]
    likely = starting or [c for c in choices if plain in plain_text(c.label).split()]
    if len(likely) == 1 and plain and not plain.isdecimal():
        return likely[0]
    keys = [*map(str, range(1, len(items) + 1)), *(c.keys[0] or "Enter" for c in tools)]
    allowed = listed(_with_numbers_in_runs(keys), alternatives=True)
    if not plain:
        raise Problem(_("Choose {choices}.").format(choices=allowed))
    wrong = _("{text} is not a choice. Choose {choices}.")
    raise Problem(wrong.format(text=quoted(typed), choices=allowed))


def _with_numbers_in_runs(keys: Sequence[str]) -> list[str]:
    """`1-3`, `5`, `q`."""
    numbers = {int(key) for key in keys if key.isdecimal()}
    firsts = sorted(n for n in numbers if n - 1 not in numbers)
    lasts = sorted(n for n in numbers if n + 1 not in numbers)
    runs = (f"{a}-{b}" if a < b else str(a) for a, b in zip(firsts, lasts, strict=True))
    return [*runs, *(key for key in keys if not key.isdecimal())]


def choose(
    terminal: Terminal,
    above: Sequence[Block],
    items: Sequence[MenuItem],
    tools: Sequence[MenuItem] = (),
    unless: Callable[[], bool] = lambda: False,
) -> Any:
    """Show a menu under `above`, and return the value chosen."""
    listing = [numbered(items), GAP] if items else []
    terminal.show(*above, GAP, *listing, key_row(tools))
    return terminal.ask(lambda typed: pick(typed, items, tools).value, unless=unless)


def choose_value(terminal: Terminal, title: str, labels: Mapping[T, str], now: T) -> T:
    """One of `labels`' keys. Going back keeps the one that is set `now`."""
    items = [
        MenuItem(label, (value,), detail=_("(now)") if value == now else "")
        for value, label in labels.items()
    ]
    chosen: tuple[T] | None = choose(terminal, [Title(title)], items, [way_back()])
    return now if chosen is None else chosen[0]


def way_back() -> MenuItem:
    """For a menu where Enter has nothing better to do."""
    return on_enter(_("Back"), None, *WAYS_BACK)


def confirm(terminal: Terminal, question: str) -> bool:
    answers = [tool("y yes", _("yes"), True), MenuItem(_("no"), False, ("n", "no", ENTER, "q"))]
    terminal.say(question)
    agreed: bool = terminal.ask(lambda typed: pick(typed, (), answers).value, "y/n")
    return agreed


def ask_field(
    terminal: Terminal, label: str, now: T, read: Callable[[str], T], note: str = ""
) -> T:
    """A new value, or on a bare Enter the old."""
    terminal.say(Flow([text(tip, "dim") for tip in (note, _("Enter changes nothing.")) if tip]))
    return terminal.ask(lambda typed: read(typed) if typed else now, label)


def wait_for_enter(terminal: Terminal, above: Sequence[Block], label: str) -> None:
    terminal.show(*above, GAP, key_hint(ENTER, label))
    terminal.ask(str)


def pages_of(
    terminal: Terminal, items: Sequence[T], draw: Callable[[Sequence[T]], Block]
) -> list[Block]:
    """As many of `items` on each as fit, for `leaf_through`."""
    pages, first = [], 0
    for end in range(1, len(items) + 1):
        rows = terminal.rows_for(draw(items[first : end + 1])) + _ROWS_AROUND_A_LEAF
        if end == len(items) or rows > terminal.height:
            pages.append(draw(items[first:end]))
            first = end
    return pages


def leaf_through(terminal: Terminal, pages: Sequence[tuple[str, Block]]) -> None:
    """Each has its title. Enter turns to the next."""
    for number, (title, page) in enumerate(pages):
        onward = _("Back") if number == len(pages) - 1 else _("Next page")
        wait_for_enter(terminal, [Title(title, page_number(number, len(pages))), GAP, page], onward)


def page_through(terminal: Terminal, title: str, sentences: Sequence[str]) -> None:
    """A long list a screen at a time, starting with its end."""
    pages: list[list[str]] = [[]]
    rows = 0
    for sentence in reversed(sentences):
        rows += terminal.rows_for(sentence)
        if rows > terminal.height - _ROWS_AROUND_A_PAGE:
            pages.insert(0, [])
            rows = terminal.rows_for(sentence)
        pages[0].insert(0, sentence)
    page: int | None = len(pages) - 1
    while page is not None:
        above: list[Block] = [Title(title, page_number(page, len(pages))), GAP, *pages[page]]
        page = choose(terminal, above, (), [*page_turners(page, len(pages)), way_back()])


def page_number(page: int, pages: int) -> str:
    return f"{page + 1:,} / {pages:,}" if pages > 1 else ""


def page_turners(page: int, pages: int) -> list[MenuItem]:
    """Their values are the pages that they lead to."""
    turners = [tool("p", _("Previous page"), page - 1), tool("n", _("Next page"), page + 1)]
    return [turner for turner in turners if 0 <= turner.value < pages]


def typed_path(typed: str) -> str:
    """Without the quotes or backslashes that a terminal adds when a file is dropped on it."""
    if len(typed) > 1 and typed[0] == typed[-1] and typed[0] in "'\"":
        return typed[1:-1]
    return typed.replace("\\ ", " ") if os.name == "posix" else typed
