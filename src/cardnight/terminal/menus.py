"""Menus: a choice is made by its number, its key or its name."""

from collections.abc import Callable, Sequence
from functools import partial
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

Action: TypeAlias = Callable[[], object]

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


def key_hint(key: str, label: str) -> Text:
    return Text.assemble((key or "Enter", "accent"), " ", text(label))


def key_row(tools: Sequence[MenuItem]) -> Flow:
    return Flow([key_hint(choice.keys[0], choice.label) for choice in tools])


def numbered(items: Sequence[MenuItem], first: int = 1) -> RenderableType:
    rows = (
        (Text(f" {number}", "accent"), item.label, text(item.detail, "dim"))
        for number, item in enumerate(items, first)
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


def pick(
    typed: str,
    items: Sequence[MenuItem],
    tools: Sequence[MenuItem] = (),
    unlisted: Sequence[MenuItem] = (),
) -> MenuItem:
    """As `find`, or by the start or one word of a label, if no other label has it.

    Those that are `unlisted` answer only to a key or a whole label.
    """
    if found := find(typed, items, tools) or find(typed, (), unlisted):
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
    unlisted: Sequence[MenuItem] = (),
) -> Any:
    """Show a menu under `above`, and return the value chosen."""
    listing = [numbered(items), GAP] if items else []
    terminal.show(*above, GAP, *listing, key_row(tools))
    return terminal.ask(lambda typed: pick(typed, items, tools, unlisted).value, unless=unless)


def choose_from_list(terminal: Terminal, title: str, note: str, items: Sequence[MenuItem]) -> Any:
    """A menu of any length, a screen at a time. Going back returns None."""
    notes = [text(note, "dim")] if note else []
    size = max(terminal.height - terminal.rows_for(*notes) - _ROWS_AROUND_A_PAGE, 1)
    page, pages = 0, -(-len(items) // size)
    while True:
        turners = page_turners(page, pages)
        listing = numbered(items[page * size :][:size], page * size + 1)
        tools = [*turners, way_back()]
        heading = Title(title, page_number(page, pages))
        terminal.show(heading, *notes, GAP, listing, GAP, key_row(tools))
        chosen = terminal.ask(partial(pick, items=items, tools=tools))
        if chosen not in turners:
            return chosen.value
        page = chosen.value


def way_back() -> MenuItem:
    """For a menu where Enter has nothing better to do."""
    return on_enter(_("Back"), None, *WAYS_BACK)


def confirm(terminal: Terminal, question: str) -> bool:
    answers = [tool("y yes", _("yes"), True), MenuItem(_("no"), False, ("n", "no", ENTER, "q"))]
    terminal.say(question)
    agreed: bool = terminal.ask(lambda typed: pick(typed, (), answers).value, "y/n")
    return agreed


def ask_field(terminal: Terminal, label: str, use: Callable[[str], object], note: str = "") -> None:
    """Until `use` accepts a line. A bare Enter changes nothing."""
    terminal.say(Flow([text(tip, "dim") for tip in (note, _("Enter changes nothing.")) if tip]))
    terminal.ask(lambda typed: typed and use(typed), label)


def wait_for_enter(terminal: Terminal, above: Sequence[Block], label: str) -> None:
    terminal.show(*above, GAP, key_hint(ENTER, label))
    terminal.ask(str)


def leaf_through(
    terminal: Terminal, title: str, items: Sequence[T], draw: Callable[[Sequence[T]], Block]
) -> None:
    """As many of `items` on each screen as fit. Enter turns to the next."""
    pages, first = [], 0
    for end in range(1, len(items) + 1):
        rows = terminal.rows_for(draw(items[first : end + 1])) + _ROWS_AROUND_A_LEAF
        if end == len(items) or rows > terminal.height:
            pages.append(draw(items[first:end]))
            first = end
    for number, page in enumerate(pages):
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
