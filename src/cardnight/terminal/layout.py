"""The parts that screens are made of, and how they are fitted into the terminal's height."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import TypeAlias

from msgspec import Struct
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.segment import Segment
from rich.table import Column, Table
from rich.text import Text
from rich.theme import Theme

from cardnight.cards import SUIT_SIGNS, Suit

NAME_WIDTH = 16
POINTER = "▸"

_CARD = re.compile(f"(?:10|[2-9JQKA])?([{SUIT_SIGNS}])")
_IVORY = "color(230)"
_BLACK, _RED = ("none", "color(16)"), ("color(203)", "color(160)")  # in text, and on ivory
_GREEN, _BLUE = ("color(35)", "color(28)"), ("color(33)", "color(26)")

Line: TypeAlias = list[Segment]


class Spare(Struct, frozen=True):
    """Left out, from the top down, of a screen that is too tall even without its gaps."""

    part: RenderableType
    instead: RenderableType | None = None  # something shorter, to try first


class Tail(Struct, frozen=True):
    """The last of `sentences`, in as many of `rows` as the other parts leave."""

    sentences: Sequence[str]
    rows: int


Block: TypeAlias = RenderableType | Spare | Tail

GAP = Spare("")
_LEAST_TAIL = 3


def theme(four_colour: bool) -> Theme:
    """Its colours read on a dark background and on a light one."""
    inks = (_GREEN, _BLUE, _RED, _BLACK) if four_colour else (_BLACK, _RED, _RED, _BLACK)
    styles = {
        "accent": "bold color(172)",
        "felt": "color(29)",
        "gain": "bold color(35)",
        "alarm": "bold color(203)",
        "ivory": _IVORY,
    }
    for suit, (in_text, on_ivory) in zip(Suit, inks, strict=True):
        styles |= {f"ink.{suit.letter}": in_text, f"face.{suit.letter}": f"{on_ivory} on {_IVORY}"}
    return Theme(styles)


def text(words: str, style: str = "") -> Text:
    """Never read as markup, and with the cards that it names in their suits' colours."""
    shown = Text(words, style)
    for card in _CARD.finditer(words):
        shown.stylize(f"ink.{Suit(SUIT_SIGNS.index(card[1])).letter}", *card.span())
    return shown


def short_name(name: str, style: str = "") -> Text:
    shown = Text(name, style, no_wrap=True)
    shown.truncate(NAME_WIDTH, overflow="ellipsis")
    return shown


def grid(aligned: str, rows: Iterable[Sequence[RenderableType]], gap: int = 2) -> Table:
    """Rows in columns, with a letter of `aligned` for each: l or r, or w for one that may wrap."""
    columns = (
        Column(justify="right" if side == "r" else "left", no_wrap=side != "w", overflow="fold")
        for side in aligned
    )
    table = Table.grid(*columns, padding=(0, gap, 0, 0))
    for row in rows:
        table.add_row(*(text(cell) if isinstance(cell, str) else cell for cell in row))
    return table


def headings(*words: str) -> list[Text]:
    return [Text(word, "dim") for word in words]


class Title(Struct, frozen=True):
    """A rule across the screen, with words at either end."""

    left: str
    right: str = ""
    aside: str = ""  # after `left` if there is room, and under it if not

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        room = options.max_width - cell_len(self.left) - cell_len(self.right) - 2
        aside = f" {self.aside} " if 0 < cell_len(self.aside) < room - 2 else ""
        rule = "─" * max(1, room - cell_len(aside))
        line = Text.assemble((self.left, "bold"), " ", (aside, "dim"), (rule, "felt"), no_wrap=True)
        yield line.append(f" {self.right}", "bold") if self.right else line.append("─", "felt")
        if self.aside and not aside:
            yield Text(self.aside, "dim")


class Flow(Struct, frozen=True):
    """Items side by side, each kept whole when they run on to another line."""

    items: Sequence[Text]
    gap: int = 0  # or else as much as suits the width

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        wanted = sum(item.cell_len + 3 for item in self.items) - 3
        space = Text(" " * (self.gap or (3 if wanted <= options.max_width else 2)))
        line: list[Text] = []
        for item in self.items:
            if line and space.join([*line, item]).cell_len > options.max_width:
                yield space.join(line)
                line = []
            line.append(item)
        if line:
            yield space.join(line)


def lines_of(part: RenderableType, console: Console, width: int) -> list[Line]:
    part = text(part) if isinstance(part, str) else part
    lines = console.render_lines(part, console.options.update(width=width), pad=False)
    return list(map(_trimmed, lines))


def fitted(parts: Sequence[Block], console: Console, width: int, height: int) -> list[Line]:
    blocks: list[list[Line]] = [
        [[Segment("…")]] * min(part.rows, _LEAST_TAIL)
        if isinstance(part, Tail)
        else lines_of(part.part if isinstance(part, Spare) else part, console, width)
        for part in parts
    ]
    gaps = [place for place, part in enumerate(parts) if part is GAP]
    spares = [place for place, part in enumerate(parts) if isinstance(part, Spare)]
    for place, part in enumerate(parts):
        if isinstance(part, Spare) and part.instead and sum(map(len, blocks)) - len(gaps) > height:
            blocks[place] = lines_of(part.instead, console, width)
    for place in spares:
        if place not in gaps and sum(map(len, blocks)) - len(gaps) > height:
            blocks[place] = []
    for place in gaps:
        if sum(map(len, blocks)) > height or (place and not _last_line(blocks[:place])):
            blocks[place] = []
    for place, part in enumerate(parts):
        if isinstance(part, Tail):
            rows = min(part.rows, len(blocks[place]) + height - sum(map(len, blocks)))
            blocks[place] = _last_lines(part.sentences, console, width, max(rows, 1))
    return [line for block in blocks for line in block]


def screenfuls(parts: Sequence[list[Line]], rows: int) -> list[list[Line]]:
    """A part is split only if it is too tall for a screenful of its own."""
    screens: list[list[Line]] = [[]]
    for part in parts:
        if len(screens[-1]) + len(part) > rows >= len(part):
            screens.append([])
        for line in part:
            if len(screens[-1]) == rows:
                screens.append([])
            if line or screens[-1]:
                screens[-1].append(line)
    return [screen[:-1] if not screen[-1] else screen for screen in screens if screen] or [[]]


def side_by_side(left: Sequence[Line], right: Sequence[Line], gap: int) -> list[Line]:
    width = max(map(Segment.get_line_length, left)) + gap
    pairs = zip_longest(left, right, fillvalue=Line())
    return [
        _trimmed([*Segment.adjust_line_length(first, width), *second]) for first, second in pairs
    ]


def _last_line(blocks: Sequence[list[Line]]) -> Line:
    return next((block[-1] for block in reversed(blocks) if block), [])


def _last_lines(sentences: Sequence[str], console: Console, width: int, rows: int) -> list[Line]:
    kept: list[Line] = []
    for sentence in reversed(sentences):
        lines = lines_of(text(sentence, "dim" if kept else ""), console, width)
        if kept and len(lines) + len(kept) > rows:
            break
        kept = lines + kept
    return kept + [[]] * (rows - len(kept))


def _trimmed(line: Line) -> Line:
    """Without the spaces that pad its end, unless they are painted."""
    while line and not (line[-1].style and line[-1].style.bgcolor):
        *line, last = line
        if ending := last.text.rstrip():
            return [*line, Segment(ending, last.style)]
    return line
