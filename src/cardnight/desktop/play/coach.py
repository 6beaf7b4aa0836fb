"""The coach's part of the sidebar: its moves or, on another tab, its plan and reads."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from cardnight.desktop.card_tops import CardTops
from cardnight.desktop.controls import Scroller, Segments
from cardnight.desktop.offers import Take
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

_BAR = 12  # kept free for a scroll bar
_PADDING = 8


class AdviceButton(PushButton):
    """One of the coach's moves. Pressing it makes the move ready, and does not play it."""

    def __init__(
        self,
        advice: Advice,
        four_colour: bool,
        width: int,
        adopt: Callable[[], object],
        is_compared: bool,
    ) -> None:
        """There is room for the hand that a move leaves only if it `is_compared`."""
        super().__init__("", adopt)
        verdict = advice.verdict
        named = [_line(verdict.text, role_of(verdict.tone, "muted"))] if verdict else []
        named.append(_line(advice.label, "strong", 13))
        cards = [CardTops((advice.cards,), four_colour, width)] if advice.cards else []
        top = row(column(STRETCH, *named, STRETCH, gap=0), *cards, gap=6)
        top.setStretch(0, 1)
        reason = [_line(advice.reason, "body")] if advice.reason else []
        reason.append(_line(advice.expected, "muted"))
        left: list[Part] = []
        if advice.groups and is_compared:
            tops = CardTops(advice.groups, four_colour, width - px(2 * _PADDING))
            left = [_line(_("Left in hand"), "muted"), tops]
        self.setLayout(inside := column(top, *reason, *left, gap=2))
        inside.setContentsMargins(px(_PADDING), px(6), px(_PADDING), px(6))
        self.setFixedSize(width, inside.heightForWidth(width))
        self.setAccessibleName(advice.label)
        said = (verdict and verdict.text, *map(card_name, advice.cards), advice.expected)
        self.setAccessibleDescription(f"{listed(filter(None, said))}. {advice.reason}")


class CoachPanel(QWidget):
    def __init__(self, width: int, adopt: Callable[[Advice], None], take: Take) -> None:
        super().__init__()
        self._width, self._adopt, self._take = width - px(_BAR), adopt, take
        self._coaching, self._four_colour, self._on_insights = Coaching(), False, False
        self._ready = self._pressed = ""
        self._lines = PushButton(_("What follows"), self._show_lines, "small")
        self._lines.hide()
        labels = {False: _("Moves"), True: _("Insights")}
        self._scroller = Scroller(column())
        tabs = Segments(_("Advice"), labels, self._on_insights, self._turn_to)
        self.setLayout(column(tabs, self._scroller, self._lines, gap=5))

    def show_coaching(self, coaching: Coaching, ready: str, four_colour: bool) -> None:
        """`ready` is the move that the person has put together."""
        before, compared = self._coaching, self._coaching.compared_with(self._ready)
        self._ready = ready
        drawn = before, compared, self._four_colour
        if (coaching, coaching.compared_with(ready), four_colour) != drawn:
            self._coaching, self._four_colour = coaching, four_colour
            self._turn_to(self._on_insights)
        if coaching.raised and coaching.raised != before.raised:
            announce(self, f"{coaching.raised.label}. {coaching.raised.reason}")
        if coaching.advice and coaching.advice != before.advice:
            announce(self, f"{coaching.advice[0].label}. {coaching.advice[0].reason}")

    def _show_lines(self) -> None:
        if (other := self._coaching.compared_with(self._ready)) and other.lines:
            self._take(other.lines)

    def _turn_to(self, on_insights: bool) -> None:
        self._on_insights, coaching = on_insights, self._coaching
        parts: list[Part] = [Label(coaching.excuse, "small", wrap=True)] if coaching.excuse else []
        other = coaching.compared_with(self._ready)
        compared = other, *coaching.advice[:1]
        self._lines.setHidden(on_insights or not (other and other.lines))
        if not on_insights:
            for each in self._listed():
                adopt, is_compared = partial(self._press, each), each in compared
                button = AdviceButton(each, self._four_colour, self._width, adopt, is_compared)
                parts.append(button)
                if each.move == self._ready:  # once it has been laid out
                    QTimer.singleShot(0, button, partial(self._scroll_to, button))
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

    def _listed(self) -> list[Advice]:
        """The person's own move comes first. One that they have pressed stays where it was."""
        listed = filter(None, (self._coaching.raised, *self._coaching.advice))
        own = self._ready if self._ready != self._pressed else None
        return sorted(listed, key=lambda each: each.move != own)

    def _press(self, advice: Advice) -> None:
        self._pressed = advice.move
        self._adopt(advice)

    def _scroll_to(self, button: QWidget) -> None:
        self._scroller.ensureWidgetVisible(button, 0, 0)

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
