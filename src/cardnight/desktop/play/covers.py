"""What stands over the felt: the board between rounds, and the curtain at a shared screen."""

from PySide6.QtCore import QObject, QRect, QTimer, Signal
from PySide6.QtWidgets import QWidget

from cardnight.art.sounds import Sound
from cardnight.desktop import theme
from cardnight.desktop.felt.effects import fireworks
from cardnight.desktop.felt.view import FeltView
from cardnight.desktop.offers import Take
from cardnight.desktop.play.board import BoardPanel
from cardnight.desktop.play.curtain import CurtainPanel
from cardnight.desktop.play.model import TableModel
from cardnight.desktop.widgets import announce, discard

_PAUSES_BEFORE_BOARD = 1.8  # in which to see the last play


class Covers(QObject):
    changed = Signal()

    def __init__(self, screen: QWidget, felt: FeltView, model: TableModel, take: Take) -> None:
        super().__init__(screen)
        self.cover: BoardPanel | CurtainPanel | None = None
        self.board_waits = False
        self._screen, self._felt, self._model, self._take = screen, felt, model, take
        self._cover_for: object = None
        self._seen = model.scene.moment  # the end of round whose board need not wait
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.show_board)

    @property
    def shows_board(self) -> bool:
        return isinstance(self.cover, BoardPanel)

    def refresh(self) -> None:
        scene, settings = self._model.scene, self._model.settings
        board = scene.board if scene.board and not scene.board.optional else None
        self.board_waits = bool(board and scene.number and scene.moment != self._seen)
        # A showdown takes reading, so people who play for chips go on when they choose.
        if not self.board_waits:
            self._timer.stop()
        elif not (scene.has_betting and scene.near is not None) and not self._timer.isActive():
            self._timer.start(round(1000 * _PAUSES_BEFORE_BOARD * settings.pause))
        board = None if self.board_waits else board
        shown = (board, scene.seats, scene.offers, scene.prompt) if board else scene.curtain
        wanted = shown and (shown, settings.four_colour, theme.zoom())
        if wanted == self._cover_for:
            return
        self._cover_for = wanted
        if self.cover is not None:
            discard(self.cover)
            self.cover = None
        if board:
            self.cover = BoardPanel(scene, board, self._take, settings.four_colour)
        elif scene.curtain:
            self.cover = CurtainPanel(scene.curtain, scene.seats[scene.curtain.seat], self._take)
        if self.cover is not None:
            self.cover.setParent(self._screen)
            self.cover.lower()  # under any question that is being asked
            self._felt.lower()
            self.cover.show()
            announce(self.cover, self.cover.accessibleName())

    def show_board(self) -> None:
        scene = self._model.scene
        self._seen = scene.moment
        self._model.connection.note_press()  # one that was meant for Show the scores must not deal
        self.changed.emit()
        if scene.board and scene.board.champions:
            self._model.connection.speaker.play(Sound.WIN)
            self._felt.stage.flourish(fireworks(self._felt.plan))

    def place(self, spared: int) -> None:
        """`spared` is the height that a board leaves free at the bottom."""
        felt = self._felt.geometry()
        if isinstance(self.cover, BoardPanel):  # the dock is empty, so it may reach over that
            bottom = self._screen.height() - spared
            self.cover.place(QRect(0, felt.top(), felt.width(), bottom - felt.top()))
        elif self.cover is not None:
            self.cover.setGeometry(self._felt.hand_area().translated(felt.topLeft()))
