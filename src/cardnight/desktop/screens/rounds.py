"""What the replay and the review share: a choice of round and of seat."""

from PySide6.QtWidgets import QWidget

from cardnight.desktop.controls import Dropdown
from cardnight.desktop.navigation import Shell
from cardnight.desktop.screens.screen import Screen
from cardnight.table.rounds import Rounds
from cardnight.words import _


class RoundScreen(Screen):
    """One round at a time, from one seat: at first, that of the first person at the table."""

    def __init__(self, shell: Shell, rounds: Rounds, index: int, seat: int | None) -> None:
        super().__init__(shell)
        self.rounds = rounds
        self.replay = rounds.replay(index)
        self.seat = self.replay.first_seat if seat is None else seat

    def round_turned(self) -> None:
        raise NotImplementedError

    def seat_taken(self) -> None:
        raise NotImplementedError

    def pickers(self) -> list[QWidget]:
        game = self.replay.setup.game
        titles = {index: game.round_name(index + 1) for index in range(self.rounds.count)}
        names = dict(enumerate(self.replay.view(0, None).names))
        seats = Dropdown(_("Player"), names, self.seat, self._take_seat, widest=170)
        return [Dropdown(_("Round"), titles, self.replay.index, self._turn_to), seats]

    def _turn_to(self, index: int) -> None:
        self.replay = self.rounds.replay(index)
        self.round_turned()

    def _take_seat(self, seat: int) -> None:
        self.seat = seat
        self.seat_taken()
