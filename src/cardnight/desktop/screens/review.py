"""The expert's opinion of one seat's play in a finished round."""

import threading
from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLayout, QProgressBar, QWidget

from cardnight import coach
from cardnight.desktop.charts import LineChart, Point
from cardnight.desktop.controls import Scroller
from cardnight.desktop.navigation import Shell
from cardnight.desktop.screens.rounds import RoundScreen
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import Label, Panel, PushButton, announce, centred, column, row
from cardnight.table.rounds import Rounds
from cardnight.words import _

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
        self, shell: Shell, rounds: Rounds, index: int | None = None, seat: int | None = None
    ) -> None:
        super().__init__(shell, rounds, rounds.count - 1 if index is None else index, seat)
        self._watch = QTimer(self, interval=_LOOK_EVERY_MILLISECONDS)
        self._watch.timeout.connect(self._look)
        self._begin()

    @property
    def busy(self) -> bool:
        return self._watch.isActive()

    def build(self) -> QLayout:
        halves = row(self._chances(), self._verdicts(), gap=14)
        halves.setStretch(0, 5)
        halves.setStretch(1, 4)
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
        """Until the end, it adds to what is there: building again would swallow a click."""
        busy = self._reviewer.busy
        for judgement in self._reviewer.found[len(self.judgements) :]:
            self.judgements.append(judgement)
            if busy and self.isVisible():
                self._add(judgement)
        if busy and self.isVisible():
            self._status_line.setText(self._status())
        if not busy:
            self._watch.stop()
            self.refresh()
            announce(self, self._status())

    def _add(self, judgement: coach.Judgement) -> None:
        self.chart.points = list(map(self._point, self.judgements))
        self.chart.update()
        self._every_move.addWidget(self._line(judgement))
        self._bar.setValue(len(self.judgements))

    def _cancel(self) -> None:
        self._reviewer.cancel()
        self._look()

    def _chances(self) -> QWidget:
        title = _("Chance of winning, move by move")
        usual = _("Choose a point to see that position in the replay.")
        reading = Label(usual, "muted", wrap=True)
        reading.setFixedHeight(px(76))
        points = list(map(self._point, self.judgements))
        across = (1, max(self._due, 1))
        self.chart = chart = LineChart(title, points, across, "{:.0%}".format, _CHANCES)
        chart.setCursor(Qt.CursorShape.PointingHandCursor)
        chart.picked.connect(lambda at: reading.setText(usual if at < 0 else chart.points[at].text))
        chart.activated.connect(lambda at: self._replay(self.judgements[at].position))
        return Panel(column(Label(title, "heading"), chart, centred(reading), gap=6, margin=16))

    def _point(self, judgement: coach.Judgement) -> Point:
        told = f"{self._title(judgement)}\n{judgement.sentence}"
        return Point(self._number(judgement), judgement.chance, told, flagged=judgement.is_mistake)

    def _verdicts(self) -> QWidget:
        costliest = list(map(self._line, coach.costliest(self.judgements)))
        if not costliest and self._is_whole():
            clean = _("No move fell short of the expert's by more than luck could explain.")
            costliest = [Label(clean if self._due else _("This player had no move."), "good", True)]
        lines = column(gap=8)
        if costliest and not self.busy:
            lines.addLayout(column(Label(_("Costliest decisions"), "heading"), *costliest, gap=6))
            lines.addSpacing(px(8))
        heading = Label(_("Every move"), "heading")
        self._every_move = column(heading, *map(self._line, self.judgements), gap=6)
        lines.addLayout(self._every_move)
        lines.addStretch(1)
        return Panel(column(Scroller(lines), margin=16))

    def _line(self, judgement: coach.Judgement) -> QWidget:
        title = Label(self._title(judgement), "danger" if judgement.is_mistake else "small")
        show = PushButton(_("Show"), partial(self._replay, judgement.position), "small")
        show.setAccessibleDescription(f"{title.text()} {judgement.sentence}")
        line = row(column(title, Label(judgement.sentence, wrap=True), gap=2), show, margin=9)
        line.setStretch(0, 1)
        return Panel(line, "inset")

    def _number(self, judgement: coach.Judgement) -> int:
        return self.judgements.index(judgement) + 1

    def _title(self, judgement: coach.Judgement) -> str:
        title = _("Move {number}, {chance:.0%} to win")
        return title.format(number=self._number(judgement), chance=judgement.chance)

    def _progress(self) -> QWidget:
        self._status_line = Label(self._status(), "muted")
        line = row(self._status_line, gap=16, margin=12)
        if self.busy:
            self._bar = QProgressBar(maximum=max(self._due, 1), textVisible=False)
            self._bar.setValue(len(self.judgements))
            self._bar.setAccessibleName(_("Review"))
            line.addWidget(self._bar, 1)
            line.addWidget(PushButton(_("Cancel"), self._cancel))
        else:
            line.addStretch(1)
            if not self._is_whole():
                line.addWidget(PushButton(_("Start again"), self.round_turned))
        line.addWidget(PushButton(_("Replay"), lambda: self._replay(0)))
        return Panel(line)

    def _is_whole(self) -> bool:
        return len(self.judgements) == self._due

    def _status(self) -> str:
        if self._is_whole():
            return _("Each move is judged only on what the player knew at the time.")
        if self.busy and not self.replay.setup.game.coach.is_ready():
            return _("The coach is getting ready. The first time, that takes a little while.")
        judging = _("Judging move {next} of {due}…")
        told = judging if self.busy else _("Stopped before move {next} of {due}.")
        return told.format(next=len(self.judgements) + 1, due=self._due)

    def _replay(self, position: int) -> None:
        remarks = {each.position: each.sentence for each in self.judgements}
        where = (self.replay.index, self.seat, position)
        self.shell.go.replay(self.rounds, *where, remarks)
