"""The coach's part of the sidebar: its moves or, on another tab, its plan and reads."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardnight.cards import Cards
from cardnight.desktop import pictures
from cardnight.desktop.controls import Scroller, Segments
from cardnight.desktop.theme import font, px
from cardnight.desktop.widgets import (
    STRETCH,
    Label,
    LabelRole,
    Part,
    PushButton,
    announce,
    column,
    role_of,
    row,
)
from cardnight.scene import Advice, Coaching, Insight
from cardnight.words import _, listed
from cardnight.words.cards import card_name

_CARD, _STEP, _TOPS, _GAP = 64, 15, 37, 6
_BAR = 12  # kept free for a scroll bar
_PADDING = 8


class CardTops(QWidget):
    """Groups of cards in rows, cut off below the index so that small ones can still be read."""

    def __init__(self, groups: tuple[Cards, ...], four_colour: bool, room: int) -> None:
        super().__init__()
        self._four_colour = four_colour
        self._places = []
        left = top = width = 0
        most = max(1, (room - px(8)) // px(_STEP))
        runs = (
            cards[first : first + most] for cards in groups for first in range(0, len(cards), most)
        )
        for run in runs:
            span = px(_STEP) * len(run) + px(1)
            if left and left + span > room:
                left, top = 0, top + px(_TOPS + _GAP)
            self._places.append((run, QRectF(left, top, span, px(_TOPS))))
            left, width = left + span + px(_GAP), max(width, left + span)
        self.setFixedSize(width, top + px(_TOPS))
        self.setAccessibleName("; ".join(listed(map(card_name, cards)) for cards in groups))
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for cards, area in self._places:
                outline = QPainterPath()
                outline.addRoundedRect(area, px(4), px(4))
                painter.setClipPath(outline)
                for place, card in enumerate(cards):
                    face = pictures.card(
                        card, px(_CARD), self.devicePixelRatioF(), self._four_colour
                    )
                    painter.drawPixmap(area.topLeft() + QPointF(place * px(_STEP), 0), face)


class AdviceButton(PushButton):
    """One of the coach's moves. Pressing it makes the move ready, and does not play it."""

    def __init__(
        self, advice: Advice, four_colour: bool, width: int, adopt: Callable[[], object]
    ) -> None:
        super().__init__("", adopt)
        verdict = advice.verdict
        named = [_line(verdict.text, role_of(verdict.tone, "muted"))] if verdict else []
        named.append(_line(advice.label, "strong", 13))
        cards = [CardTops((advice.cards,), four_colour, width)] if advice.cards else []
        top = row(column(STRETCH, *named, STRETCH, gap=0), *cards, gap=6)
        top.setStretch(0, 1)
        reason = [_line(advice.reason, "body")] if advice.reason else []
        self.setLayout(inside := column(top, *reason, _line(advice.expected, "muted"), gap=2))
        inside.setContentsMargins(px(_PADDING), px(6), px(_PADDING), px(6))
        self.setFixedSize(width, inside.heightForWidth(width))
        self.setAccessibleName(advice.label)
        said = (verdict and verdict.text, *map(card_name, advice.cards), advice.expected)
        self.setAccessibleDescription(f"{listed(filter(None, said))}. {advice.reason}")


class CoachPanel(QWidget):
    def __init__(self, width: int, adopt: Callable[[Advice], None]) -> None:
        super().__init__()
        self._width, self._adopt = width - px(_BAR), adopt
        self._coaching, self._four_colour, self._on_insights = Coaching(), False, False
        labels = {False: _("Moves"), True: _("Insights")}
        self._scroller = Scroller(column())
        tabs = Segments(_("Advice"), labels, self._on_insights, self._turn_to)
        self.setLayout(column(tabs, self._scroller, gap=5))

    def show_coaching(self, coaching: Coaching, four_colour: bool) -> None:
        before = self._coaching
        if (coaching, four_colour) != (before, self._four_colour):
            self._coaching, self._four_colour = coaching, four_colour
            self._turn_to(self._on_insights)
        if coaching.advice and coaching.advice != before.advice:
            announce(self, f"{coaching.advice[0].label}. {coaching.advice[0].reason}")

    def _turn_to(self, on_insights: bool) -> None:
        self._on_insights, coaching = on_insights, self._coaching
        parts: list[Part] = [Label(coaching.excuse, "small", wrap=True)] if coaching.excuse else []
        if not on_insights:
            for each in coaching.advice:
                adopt = partial(self._adopt, each)
                parts.append(AdviceButton(each, self._four_colour, self._width, adopt))
        elif coaching.insights:
            parts += [column(*self._insight(each), gap=3) for each in coaching.insights]
        elif not parts:
            parts.append(Label(_("The coach has nothing to add."), "small", wrap=True))
        # The insights have no buttons for Tab to scroll by.
        self._scroller.setFocusPolicy(
            Qt.FocusPolicy.TabFocus if on_insights else Qt.FocusPolicy.NoFocus
        )
        if old := self._scroller.takeWidget():
            old.deleteLater()  # one of its buttons may be being pressed
        page = QWidget()
        page.setLayout(column(*parts, STRETCH, gap=9 if on_insights else 5))
        self._scroller.setWidget(page)

    def _insight(self, insight: Insight) -> Iterator[Part]:
        yield _line(insight.title, "section", 13)
        if insight.groups:
            yield CardTops(insight.groups, self._four_colour, self._width)
        yield _line(insight.text, "body", 13)


def _line(text: str, role: LabelRole, size: int = 12) -> Label:
    line = Label(text, role, wrap=True)
    line.setFont(font(px(size)))
    line.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return line
