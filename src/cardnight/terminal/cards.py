"""A row of cards: ivory where the terminal has the colours, and in outline where it has not."""

from collections.abc import Collection, Iterator

from msgspec import Struct
from rich.console import Console, ConsoleOptions, RenderResult
from rich.measure import Measurement
from rich.text import Text

from cardnight.cards import Card, Cards
from cardnight.words.cards import rank_label

_NARROWEST = 2  # a ten's index
_SMALL, _LARGE = 3, 5
_GAP = 2


class Fan(Struct, frozen=True):
    """The cards narrow to fit: 26 take 79 columns."""

    cards: Cards
    raised: Collection[Card] | None = None  # None leaves no room to raise any
    large: bool = False
    numbered: bool = False
    dimmed: Collection[Card] = ()  # they are drawn in a broken outline
    apart: Collection[Card] = ()  # they have a gap before them, if there is room for one

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        whole = len(self.cards) * self._step(_is_painted(console)) + _GAP * len(self.apart)
        width = min(options.max_width, whole)
        return Measurement(width, width)

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        in_a_row = max(1, (options.max_width - 1) // (_NARROWEST + 1))
        for first in range(0, len(self.cards), in_a_row):
            row = self.cards[first : first + in_a_row]
            yield from self._row(row, options.max_width, _is_painted(console))

    def _step(self, painted: bool) -> int:
        """From one whole card to the next, with its outline or the gap after it."""
        return _LARGE + 2 + painted if self.large else _SMALL + 2

    def _row(self, cards: Cards, room: int, painted: bool) -> Iterator[Text]:
        gaps = _GAP * len(self.apart)
        if len(cards) * (_NARROWEST + 1) + 1 + gaps > room:
            gaps = 0
        room -= gaps
        whole = len(cards) * self._step(painted) <= room
        if whole:
            width = self._step(painted) - (1 if painted else 2)
        else:
            width = min(_SMALL, (room - 1) // len(cards) - 1)
        columns = []
        for card, after in zip(cards, (*cards[1:], None), strict=True):
            gap = _GAP if gaps and after in self.apart else 0
            closed = whole or bool(gap) or after is None
            if card in self.dimmed:
                rows = _outlined(_face(card, width - (painted and whole), self.large), closed, None)
            elif painted:
                rows = _painted(card, _face(card, width, self.large))
            else:
                rows = _outlined(_face(card, width, self.large), closed, card)
            for row in rows if gap else ():
                row.align("left", (self._step(painted) if whole else width + 1) + gap)
            blank = Text(" " * rows[0].cell_len)
            if self.raised is not None:
                rows = [*rows, blank] if card in self.raised else [blank, *rows]
            if self.numbered:
                place = str(self.cards.index(card) + 1).center(blank.cell_len - painted)
                rows.append(Text(place.ljust(blank.cell_len), "accent"))
            columns.append(rows)
        for line in zip(*columns, strict=True):
            yield Text(no_wrap=True, overflow="crop").join(line)


def _is_painted(console: Console) -> bool:
    return console.color_system in ("256", "truecolor") and not console.options.ascii_only


def _face(card: Card, width: int, large: bool) -> list[str]:
    rank, suit = rank_label(card.rank), card.suit.sign
    if large:
        inner = min(width, _LARGE)
        rows = (rank.ljust(inner), suit.center(inner), rank.rjust(inner))
        return [row.center(width) for row in rows]
    return [f"{rank:^{width}}", f"{suit:^{width}}"]


def _painted(card: Card, faces: list[str]) -> list[Text]:
    width, style = len(faces[0]), f"face.{card.suit.letter}"
    rows = [("▄" * width, "ivory"), *((face, style) for face in faces), ("▀" * width, "ivory")]
    return [Text.assemble(row, " ") for row in rows]


def _outlined(faces: list[str], closed: bool, card: Card | None) -> list[Text]:
    """Without the `card` to give it a colour, it is dim and its edges are broken."""
    (across, down), ink = ("┄┆", "") if card is None else ("─│", f"ink.{card.suit.letter}")
    edge, style = across * len(faces[0]), "dim" if card is None else ""
    return [
        Text(f"╭{edge}" + "╮" * closed, style),
        *(Text.assemble(down, (face, ink), down * closed, style=style) for face in faces),
        Text(f"╰{edge}" + "╯" * closed, style),
    ]
