"""The expert's opinion of one seat's play in a finished round."""

import threading
from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLayout, QProgressBar, QWidget

from cardnight import coach
from cardnight.desktop import screens
from cardnight.desktop.charts import LineChart, Point
from cardnight.desktop.controls import Scroller
from cardnight.desktop.screens.rounds import RoundScreen
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import STRETCH, Button, Label, Panel, announce, column, row
from cardnight.table.rounds import Rounds
from cardnight.words import _

if TYPE_CHECKING:
    from cardnight.desktop.window import Window

_LOOK_EVERY_MILLISECONDS = 100
_CHANCES = (0, 0.25, 0.5, 0.75, 1)


class Reviewer:
    """Gathers judgements on a thread that touches nothing of Qt's."""

    def __init__(self, judgements: Iterable[coach.Judgement]) -> None:
        self.found: list[coach.Judgement] = []
        self._cancelled = False
        self._thread = threading.Thread(target=self._run, args=[judgements], daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        return self._thread.is_alive() and not self._cancelled

    def cancel(self) -> None:
        self._cancelled = True

    def _run(self, judgements: Iterable[coach.Judgement]) -> None:
        for judgement in judgements:
            if self._cancelled:
                return
            self.found.append(judgement)


class ReviewScreen(RoundScreen):
    def __init__(
        self, shell: "Window", rounds: Rounds, index: int | None = None, seat: int | None = None
    ) -> None:
        super().__init__(shell, rounds, rounds.count - 1 if index is None else index, seat)
        self._watch = QTimer(self, interval=_LOOK_EVERY_MILLISECONDS)
        self._watch.timeout.connect(self._look)
        self._begin()

    @property
    def busy(self) -> bool:
        return self._watch.isActive()

    def build(self) -> QLayout:
        halves = row(self._chances(), self._costliest(), gap=14)
        halves.setStretch(0, 3)
        halves.setStretch(1, 2)
        body = column(halves, self._progress(), gap=12)
        body.setStretch(0, 1)
        return self.page(_("Review"), body, *self.pickers())

    def round_turned(self) -> None:
        self._reviewer.cancel()
        self._begin()
        self.refresh()

    seat_taken = round_turned

    def put_away(self) -> None:
        self._reviewer.cancel()
        self._watch.stop()

    def _begin(self) -> None:
        self.judgements: list[coach.Judgement] = []
        self._due = len(coach.decisions(self.replay, self.seat))
        self._reviewer = Reviewer(coach.review(self.replay, self.seat))
        self._watch.start()

    def _look(self) -> None:
        busy, found = self._reviewer.busy, list(self._reviewer.found)
        if not busy:
            self._watch.stop()
        if not busy or found != self.judgements:
            self.judgements = found
            self.refresh()
            if not busy:
                announce(self, self._status())

    def _cancel(self) -> None:
        self._reviewer.cancel()
        self._look()

    def _chances(self) -> QWidget:
        points = [
            Point(number, each.chance, _told(number, each), flagged=each.is_mistake)
            for number, each in enumerate(self.judgements, 1)
        ]
        title = _("Chance of winning, move by move")
        usual = _("Choose a point to see that position in the replay.")
        reading = Label(usual, "muted", wrap=True)
        reading.setAlignment(Qt.AlignmentFlag.AlignTop)
        reading.setFixedHeight(3 * reading.fontMetrics().lineSpacing() + px(6))
        self.chart = LineChart(title, points, (1, self._due), "{:.0%}".format, _CHANCES)
        self.chart.setCursor(Qt.CursorShape.PointingHandCursor)
        self.chart.picked.connect(lambda at: reading.setText(usual if at < 0 else points[at].text))
        self.chart.activated.connect(lambda at: self._replay(self.judgements[at].position))
        return Panel(column(Label(title, "heading"), self.chart, reading, margin=16))

    def _costliest(self) -> QWidget:
        lines = [self._mistake(mistake) for mistake in coach.costliest(self.judgements)]
        if not lines and self._is_whole():
            clean = _("None. No move fell short of the expert's by more than luck could explain.")
            lines = [
                Label(clean if self._due else _("This player had no move."), "good", wrap=True)
            ]
        title = Label(_("Costliest decisions"), "heading")
        return Panel(column(title, Scroller(column(*lines, STRETCH, gap=8)), margin=16))

    def _mistake(self, mistake: coach.Judgement) -> QWidget:
        move = _("Move {number}").format(number=self.judgements.index(mistake) + 1)
        show = Button(_("Show"), partial(self._replay, mistake.position))
        show.setAccessibleDescription(f"{move} {mistake.sentence}")
        words = column(Label(move, "section"), Label(mistake.sentence, wrap=True), gap=2)
        line = row(words, show, margin=10)
        line.setStretch(0, 1)
        return Panel(line, "inset")

    def _progress(self) -> QWidget:
        line = row(Label(self._status(), "muted"), gap=16, margin=12)
        if self.busy:
            bar = QProgressBar(maximum=max(self._due, 1), textVisible=False)
            bar.setValue(len(self.judgements))
            bar.setAccessibleName(self._status())
            line.addWidget(bar, 1)
            line.addWidget(Button(_("Cancel"), self._cancel))
        else:
            line.addStretch(1)
            if not self._is_whole():
                line.addWidget(Button(_("Start again"), self.round_turned))
        line.addWidget(Button(_("Replay"), lambda: self._replay(0)))
        return Panel(line)

    def _is_whole(self) -> bool:
        return len(self.judgements) == self._due

    def _status(self) -> str:
        if self._is_whole():
            return _("Each move is judged only on what the player knew at the time.")
        told = _("Judging move {next} of {due}…") if self.busy else ""
        told = told or _("Stopped before move {next} of {due}.")
        return told.format(next=len(self.judgements) + 1, due=self._due)

    def _replay(self, position: int) -> None:
        remarks = {each.position: each.sentence for each in self.judgements}
        where = (self.replay.index, self.seat, position)
        self.shell.open(screens.ReplayScreen(self.shell, self.rounds, *where, remarks))


def _told(number: int, judgement: coach.Judgement) -> str:
    return _("Move {number}, {chance:.0%} to win. {verdict}").format(
        number=number, chance=judgement.chance, verdict=judgement.sentence
    )
