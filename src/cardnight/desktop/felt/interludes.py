"""What interrupts play: the curtain, the boards, and the dock's menus between rounds."""

from PySide6.QtCore import QObject, QRect, QTimer, Signal

from cardnight.art.sounds import Sound
from cardnight.desktop import theme
from cardnight.desktop.felt.boards import Board
from cardnight.desktop.felt.curtain import Curtain
from cardnight.desktop.felt.dock import Dock
from cardnight.desktop.felt.doors import Doors
from cardnight.desktop.felt.menus import Offer, offers
from cardnight.desktop.felt.scene.moments import fireworks
from cardnight.desktop.felt.sitting import Sitting
from cardnight.desktop.felt.view import FeltView
from cardnight.desktop.widgets import announce
from cardnight.table import Game
from cardnight.words import _
from cardnight.words.numbers import chips
from cardnight.words.language import current_language

_PAUSES_BEFORE_SCORES = 1.8  # in which to see the last play


class Interludes(QObject):
    changed = Signal()

    def __init__(self, felt: FeltView, sitting: Sitting, doors: Doors) -> None:
        super().__init__(felt)
        self.cover: Board | Curtain | None = None
        self._felt, self._sitting, self._doors = felt, sitting, doors
        self._cover_for: object = None
        self._scored = sitting.view.step  # the end of round whose board need not wait
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._show_scores)

    @property
    def dims_the_felt(self) -> bool:
        return isinstance(self.cover, Board)

    def refresh(self, dock: Dock) -> None:
        sitting, view = self._sitting, self._sitting.view
        due = view.turn is None and (view.game is Game.BIGTWO or view.over or view.round is None)
        waiting = due and view.step != self._scored
        self._time_scores(waiting)
        self._cover_with(Board if due and not waiting else Curtain if sitting.curtained else None)
        if waiting:
            dock.show_menu([Offer(_("Show the scores"), self._show_scores)])
        elif view.turn is None and not due:
            dock.show_menu(offers(sitting, self._doors), self._wallet())
        elif sitting.viewpoint.lingering:
            dock.show_menu([Offer(_("Hide my cards"), sitting.put_down)])
        elif due or not sitting.viewpoint.people:
            dock.show_menu([])
        else:
            dock.show_play()

    def _wallet(self) -> str:
        view = self._sitting.view
        if view.seat is None:
            return ""
        return _("Your wallet: {wallet}").format(wallet=chips(view.scores[view.seat]))

    def _time_scores(self, waiting: bool) -> None:
        """A showdown takes reading, so people at a poker table go on when they choose."""
        sitting = self._sitting
        by_itself = sitting.game is Game.BIGTWO or not sitting.viewpoint.people
        seconds = _PAUSES_BEFORE_SCORES * sitting.preferences.settings.pause
        if not waiting:
            self._timer.stop()
        elif by_itself and not self._timer.isActive():
            self._timer.start(round(1000 * seconds))

    def _show_scores(self) -> None:
        view = self._sitting.view
        self._scored = view.step
        self.changed.emit()
        if view.winners:
            self._sitting.preferences.speaker.play(Sound.WIN)
            self._felt.stage.flourish(fireworks(self._felt.floor))

    def _cover_with(self, kind: type[Board | Curtain] | None) -> None:
        sitting, view = self._sitting, self._sitting.view
        four_colour = sitting.preferences.settings.four_colour
        wanted = kind and (kind, view, four_colour, current_language(), theme.zoom())
        if wanted != self._cover_for:
            self._cover_for = wanted
            if self.cover is not None:
                self.cover.hide()
                self.cover.deleteLater()
                self.cover = None
            if kind is Board:
                self.cover = Board(view, offers(sitting, self._doors), four_colour)
            elif kind is Curtain:
                self.cover = Curtain(view.players[sitting.viewpoint.bottom], sitting.reveal)
            if self.cover is not None:
                self.cover.setParent(self._felt)
                self.cover.show()
                announce(self.cover, self.cover.accessibleName())

    def place(self) -> None:
        if isinstance(self.cover, Board):
            area = QRect(0, 0, self.cover.width(), self.cover.heightForWidth(self.cover.width()))
            area.setHeight(max(area.height(), self.cover.minimumSizeHint().height()))
            area.moveCenter(self._felt.rect().center())
            self.cover.setGeometry(area)
        elif self.cover is not None:
            self.cover.setGeometry(self._felt.hand_area())
