"""A finished round, move by move, as one seat saw it or with all cards open."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from cardnight.desktop.controls import Dropdown, Slider, Switch
from cardnight.desktop.felt.cloth import ROOM
from cardnight.desktop.felt.showing import Showing
from cardnight.desktop.felt.view import FeltView
from cardnight.desktop.icons import IconButton
from cardnight.desktop.navigation import Shell
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    ElidedLabel,
    Label,
    Panel,
    PushButton,
    announce,
    centred,
    column,
    row,
    set_tip,
)
from cardnight.scene.parts import Place
from cardnight.table.rounds import Rounds
from cardnight.words import _, paragraph

_QUICKEST_SECONDS = 0.25


class ReplayScreen(Screen):
    largest = None

    def __init__(
        self,
        shell: Shell,
        rounds: Rounds,
        index: int = 0,
        seat: int | None = None,
        position: int = 0,
        remarks: Mapping[int, str] | None = None,
    ) -> None:
        """`remarks` are a review's, by position, on that seat's play in that round."""
        super().__init__(shell)
        self.rounds, self.replay = rounds, rounds.replay(index)
        self.seat = self.replay.first_seat if seat is None else seat
        self.position = position
        self._all_open = False
        self._remarks = remarks
        self._remarks_on = (index, self.seat)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._player = QTimer(self)
        self._player.timeout.connect(lambda: self._go_to(self.position + 1))

    def build(self) -> QLayout:
        self.felt = FeltView(self.shell.preferences)
        body = column(self.felt, self._controls(), gap=4)
        body.setStretch(0, 1)
        name = _("All cards open")
        tools = [*self._pickers(), Label(name), Switch(name, self._all_open, self._open_all)]
        page = self.page(_("Replay"), body, *tools)
        page.setContentsMargins(px(10), px(8), px(10), px(8))
        page.setSpacing(px(4))
        self._show()
        return page

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._play_or_pause()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(ROOM))

    def hideEvent(self, event: QHideEvent) -> None:
        self._player.stop()

    def _pickers(self) -> list[QWidget]:
        game = self.replay.setup.game
        titles = {index: game.round_name(index + 1) for index in range(self.rounds.count)}
        names = dict(enumerate(self.replay.view(0, None).names))
        seats = Dropdown(_("Player"), names, self.seat, self._take_seat, widest=170)
        return [Dropdown(_("Round"), titles, self.replay.index, self._turn_to), seats]

    def _turn_to(self, index: int) -> None:
        self.replay = self.rounds.replay(index)
        self._slider.setMaximum(len(self.replay.moves))
        self._step_to(0)

    def _take_seat(self, seat: int) -> None:
        self.seat = seat
        self._show()

    def _controls(self) -> QWidget:
        self._caption = ElidedLabel()
        self._counter = Label(role="small")
        self._slider = Slider(_("Move"), len(self.replay.moves), self.position, self._slide_to)
        self._slider.setPageStep(5)
        self.first_focus = self._slider
        self._play = IconButton("play", "", self._play_or_pause, "primary")
        self._take_over = PushButton(_("Play from here"), self._play_from_here)
        set_tip(self._take_over, _("A practice round against the computer. It counts for nothing."))
        transport = row(
            IconButton("first", _("To the deal"), lambda: self._step_to(0)),
            IconButton("back", _("Previous move"), lambda: self._step_to(self.position - 1)),
            self._play,
            IconButton("forward", _("Next move"), lambda: self._step_to(self.position + 1)),
            IconButton("last", _("To the end"), lambda: self._step_to(len(self.replay.moves))),
            gap=2,
        )
        words = row(self._caption, self._counter)
        words.setStretch(0, 1)
        line = row(transport, column(words, self._slider, gap=0), self._take_over, margin=10)
        line.setStretch(1, 1)
        self._remark = Label(role="section", wrap=True)
        if self._remarks is None:
            line.addWidget(PushButton(_("Review"), self._review))
            return Panel(line)
        # Two lines whatever it says, or the table would change size at every step.
        self._remark.setFixedHeight(px(46))
        self._remark.setContentsMargins(px(20), px(8), px(20), 0)
        return Panel(column(centred(self._remark), line, gap=0))

    def _show(self) -> None:
        replay, position = self.replay, self.position
        scene = replay.scene(position, self.seat, self._all_open)
        self.felt.present(Showing(scene, scene.hand.in_order(self.shell.preferences.settings.sort)))
        since = len(replay.scene(position - 1, self.seat).log) if position else 0
        told = paragraph(*scene.log[since:])
        reviewed = self._remarks and self._remarks_on == (replay.index, self.seat)
        remark = self._remarks.get(position, "") if self._remarks and reviewed else ""
        self._caption.setText(told)
        self._remark.setText(remark)
        set_tip(self._caption, told)
        announce(self, f"{told} {remark}")
        self._counter.setText(f"{position} / {len(replay.moves)}")
        self._slider.setValue(position)
        self._take_over.setEnabled(position < len(replay.moves))
        sign = ("pause", _("Pause")) if self._player.isActive() else ("play", _("Play the replay"))
        self._play.show_sign(*sign)

    def _go_to(self, position: int) -> None:
        self.position = min(max(position, 0), len(self.replay.moves))
        if self.position == len(self.replay.moves):
            self._player.stop()
        self._show()

    def _step_to(self, position: int) -> None:
        self._player.stop()
        self._go_to(position)

    def _slide_to(self, position: int) -> None:
        if position != self.position:
            self._step_to(position)

    def _play_or_pause(self) -> None:
        if self._player.isActive():
            self._step_to(self.position)
        else:
            seconds = max(self.shell.preferences.settings.pause, _QUICKEST_SECONDS)
            self._player.start(round(1000 * seconds))
            self._go_to((self.position + 1) % (len(self.replay.moves) + 1))

    def _open_all(self, wanted: bool) -> None:
        self._all_open = wanted
        self._show()

    def _play_from_here(self) -> None:
        with self.shell.telling_problems():
            match = self.replay.play_from(self.position, self.seat)
            self.shell.open_later(partial(self.shell.store.adopt, match), self.shell.go.table)

    def _review(self) -> None:
        self.shell.go.review(self.rounds, Place(self.replay.index, self.seat))
