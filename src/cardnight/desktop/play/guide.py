"""What a lesson, a puzzle or the tutor says, on a plate above the felt."""

from PySide6.QtWidgets import QLayout, QWidget

from cardnight.desktop import theme
from cardnight.desktop.card_strip import CardStrip
from cardnight.desktop.card_tops import CardTops
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    Label,
    Panel,
    Part,
    announce,
    column,
    discard,
    role_of,
    row,
)
from cardnight.scene import Guide, Insight
from cardnight.words import _

_LEAST_ROOM = 84  # enough for most, so that the felt stays where it is
_WIDEST = 1100
_WIDEST_HAND = 340
_MARGIN = 8


class GuidePlate:
    def __init__(self, screen: QWidget) -> None:
        self.panel: Panel | None = None
        self._screen = screen
        self._built_for: object = None

    def show(self, guide: Guide | None, four_colour: bool) -> None:
        wanted = guide and (guide, four_colour, theme.zoom())
        if wanted == self._built_for:
            return
        self._built_for = wanted
        if self.panel is not None:
            discard(self.panel)
        self.panel = _panel(guide, four_colour) if guide else None
        if self.panel is not None:
            self.panel.setParent(self._screen)
            self.panel.lower()
            self.panel.show()
            announce(self._screen, self.panel.accessibleName())

    def place(self, top: int) -> int:
        """Returns the height that it takes."""
        if self.panel is None:
            return 0
        width = min(px(_WIDEST), self._screen.width() - px(2 * _MARGIN))
        height = self.panel.heightForWidth(width)
        room = max(px(_LEAST_ROOM), height)
        left = (self._screen.width() - width) // 2
        self.panel.setGeometry(left, top + (room - height) // 2, width, height)
        return room


def _panel(guide: Guide, four_colour: bool) -> Panel:
    words = [Label(guide.text, "strong", wrap=True)] if guide.text else []
    if verdict := guide.verdict:
        words.append(Label(verdict.text, role_of(verdict.tone, "strong"), wrap=True))
    cards = [CardStrip(guide.cards, (), four_colour)] if guide.cards else []
    sides = (
        [row(*(_side(side, four_colour) for side in guide.sides), gap=24)] if guide.sides else []
    )
    line = row(column(STRETCH, *words, *sides, STRETCH, gap=2), *cards, gap=14)
    line.setStretch(0, 1)
    line.setContentsMargins(px(18), px(8), px(14), px(8))
    panel = Panel(line, "solid")
    panel.setAccessibleName(guide.verdict.text if guide.verdict else guide.text)
    return panel


def _side(side: Insight, four_colour: bool) -> QLayout:
    name = Label(_("{name}: {status}").format(name=side.title, status=side.text), "strong", True)
    left: list[Part] = []
    if side.groups:
        tops = CardTops(side.groups, four_colour, px(_WIDEST_HAND))
        left = [row(Label(_("Left in hand"), "small"), tops, STRETCH)]
    return column(name, *left, STRETCH, gap=2)
