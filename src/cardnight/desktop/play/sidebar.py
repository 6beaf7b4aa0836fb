"""The column beside the felt: the coach's advice, the tracker and the log."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QSizePolicy, QTextEdit, QWidget

from cardnight.art.palette import TEXT, WHITE
from cardnight.desktop.controls import Scroller
from cardnight.desktop.play.model import TableModel
from cardnight.desktop.play.tracker import TrackerGrid
from cardnight.desktop.theme import font, px
from cardnight.desktop.widgets import STRETCH, Label, Panel, Part, PushButton, announce, column
from cardnight.scene import Advice, Coaching
from cardnight.words import _
from cardnight.words.cards import capitalised

_WIDTH = 232
_MARGIN = 10
_ADVICE_HEIGHT = 236  # whatever the coach says, so that what is below stays put


class AdviceButton(PushButton):
    """One of the coach's moves. Pressing it makes the move ready, and does not play it."""

    def __init__(self, advice: Advice, adopt: Callable[[], object]) -> None:
        super().__init__("", adopt)
        reason = capitalised(advice.reason)
        lines = [
            Label(advice.label, "strong", wrap=True),
            Label(advice.expected, "section", wrap=True),
            Label(reason, "muted", wrap=True),
        ]
        for line, size in zip(lines, (13, 12, 12), strict=True):
            line.setFont(font(px(size)))
            line.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(inside := column(*lines, gap=0))
        inside.setContentsMargins(px(9), px(5), px(9), px(6))
        self.setFixedHeight(inside.heightForWidth(px(_WIDTH - 2 * _MARGIN - 12) - 2))
        self.setAccessibleName(advice.label)
        self.setAccessibleDescription(f"{advice.expected}. {reason}")


class Log(QTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        self.setAccessibleName(_("Log"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet(
            f"Log {{ background: transparent; color: {TEXT}; border: 1px solid transparent; }}"
            f"Log:focus {{ border-color: {WHITE}; }}"
        )
        self.setFont(font(px(13)))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.document().setDocumentMargin(0)
        self.verticalScrollBar().rangeChanged.connect(self._keep_to_the_end)
        self._lines: tuple[str, ...] = ()

    def show_lines(self, lines: tuple[str, ...]) -> None:
        if lines == self._lines:
            return
        if lines[: len(self._lines)] != self._lines:
            self.clear()
            self._lines = ()
        spacing = QTextBlockFormat()
        spacing.setBottomMargin(px(4))
        end = QTextCursor(self.document())
        end.movePosition(QTextCursor.MoveOperation.End)
        for line in lines[len(self._lines) :]:
            if not end.atStart():
                end.insertBlock()
            end.setBlockFormat(spacing)
            end.insertText(line)
        self._lines = lines

    def _keep_to_the_end(self, _first: int, last: int) -> None:
        self.verticalScrollBar().setValue(last)


class Sidebar(Panel):
    def __init__(self, model: TableModel, adopt: Callable[[Advice], None]) -> None:
        self._model, self._adopt = model, adopt
        self._coaching = Coaching()
        self._excuse = Label("", "small", wrap=True)
        self._moves = column(self._excuse, gap=5)
        advice = Scroller(column(self._moves, STRETCH, gap=0))
        advice.setFixedHeight(px(_ADVICE_HEIGHT))
        self.tracker, self.log = TrackerGrid(), Log()
        self._sections = [
            _section(_("Advice"), advice),
            _section(_("Cards gone"), self.tracker),
            _section(_("Log"), self.log),
        ]
        super().__init__(layout := column(*self._sections, STRETCH, gap=8, margin=_MARGIN))
        layout.setStretch(2, 1000)
        self.setFixedWidth(px(_WIDTH))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)

    def refresh(self) -> None:
        scene, settings = self._model.scene, self._model.preferences.settings
        tracker = scene.tracker if settings.show_tracker else None
        wanted = (bool(self._model.advised), bool(tracker), settings.show_log)
        for section, shown in zip(self._sections, wanted, strict=True):
            section.setHidden(not shown)
        self.setHidden(not any(wanted))
        self._show_advice(scene.coaching or Coaching())
        if tracker:
            self.tracker.show_cards(tracker, scene.hand.cards, settings.four_colour)
        if settings.show_log:
            self.log.show_lines(scene.log)

    def _show_advice(self, coaching: Coaching) -> None:
        if coaching == self._coaching:
            return
        self._coaching, advice = coaching, coaching.advice
        self._excuse.setText(coaching.excuse)
        self._excuse.setHidden(not coaching.excuse)
        for old in self.findChildren(AdviceButton):
            old.hide()
            old.deleteLater()
        for each in advice:
            self._moves.addWidget(AdviceButton(each, partial(self._adopt, each)))
        if advice:
            announce(self, f"{advice[0].label}. {advice[0].reason}")


def _section(title: str, content: Part) -> QWidget:
    section = QWidget()
    section.setLayout(lines := column(Label(title, "section"), content, gap=5))
    lines.setStretch(1, 1)
    return section
