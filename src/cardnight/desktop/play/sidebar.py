"""The column beside the felt: the coach's advice, the tracker and the log."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QSizePolicy, QTextEdit, QWidget

from cardnight.art.palette import TEXT, WHITE
from cardnight.desktop.offers import Take
from cardnight.desktop.play.coach import CoachPanel
from cardnight.desktop.play.model import TableModel
from cardnight.desktop.play.tracker import TrackerGrid
from cardnight.desktop.theme import font, px
from cardnight.desktop.widgets import STRETCH, Label, Panel, Part, column
from cardnight.scene import Advice, Coaching
from cardnight.words import _

_WIDTH = 232
_MARGIN = 10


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
    def __init__(self, model: TableModel, adopt: Callable[[Advice], None], take: Take) -> None:
        self._model = model
        self._coach = CoachPanel(px(_WIDTH - 2 * _MARGIN) - 2, adopt, take)
        self.tracker, self.log = TrackerGrid(), Log()
        self._sections = [
            self._coach,
            _section(_("Cards gone"), self.tracker),
            _section(_("Log"), self.log),
        ]
        super().__init__(layout := column(*self._sections, STRETCH, gap=8, margin=_MARGIN))
        # Whatever the coach says, it keeps its share, so that what is below stays put.
        self._coach.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        layout.setStretch(0, 3000)
        layout.setStretch(2, 1000)
        self.setFixedWidth(px(_WIDTH))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)

    def refresh(self, ready: str) -> None:
        """`ready` is the move that the person has put together."""
        scene, settings = self._model.scene, self._model.settings
        with_past = bool(scene.guide and scene.guide.with_past)
        tracker = scene.tracker if settings.show_tracker or with_past else None
        with_log = settings.show_log or with_past
        wanted = (bool(self._model.advised), bool(tracker), with_log)
        for section, shown in zip(self._sections, wanted, strict=True):
            section.setHidden(not shown)
        self.setHidden(not any(wanted))
        self._coach.show_coaching(scene.coaching or Coaching(), ready, settings.four_colour)
        if tracker:
            self.tracker.show_cards(tracker, scene.hand.cards, settings.four_colour)
        if with_log:
            self.log.show_lines(scene.log)


def _section(title: str, content: Part) -> QWidget:
    section = QWidget()
    section.setLayout(lines := column(Label(title, "section"), content, gap=5))
    lines.setStretch(1, 1)
    return section
