"""The finished rounds of a match, and what the replay and the review share in showing them."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Self

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from cardnight.desktop.controls import Dropdown
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.theme import px
from cardnight.table import Game, Match, Replay, Table
from cardnight.words import Problem, _

if TYPE_CHECKING:
    from cardnight.desktop.window import Window


class Rounds(Struct, frozen=True):
    count: int
    replay: Callable[[int], Replay]

    @classmethod
    def of(cls, match: Match) -> Self:
        if not Replay.count(match):
            raise Problem(_("No round of this match is finished yet."))
        return cls(Replay.count(match), partial(Replay, match))

    @classmethod
    def at(cls, table: Table) -> Self:
        view = table.view(None)
        return cls(view.number - (view.turn is not None), table.replay)


class RoundScreen(Screen):
    """One round at a time, from one seat: at first, that of the first person at the table."""

    def __init__(self, shell: "Window", rounds: Rounds, index: int, seat: int | None) -> None:
        super().__init__(shell)
        self.rounds = rounds
        self.replay = rounds.replay(index)
        self.seat = (self.replay.setup.local_seats or (0,))[0] if seat is None else seat

    def round_turned(self) -> None:
        raise NotImplementedError

    def seat_taken(self) -> None:
        raise NotImplementedError

    def pickers(self) -> list[QWidget]:
        title = _("Round {number}") if self.replay.setup.game is Game.BIGTWO else _("Hand {number}")
        titles = {index: title.format(number=index + 1) for index in range(self.rounds.count)}
        names = dict(enumerate(self.replay.view(0, None).names))
        seats = Dropdown(_("Player"), names, self.seat, self._take_seat)
        seats.setMaximumWidth(px(210))
        return [Dropdown(_("Round"), titles, self.replay.index, self._turn_to), seats]

    def _turn_to(self, index: int) -> None:
        self.replay = self.rounds.replay(index)
        self.round_turned()

    def _take_seat(self, seat: int) -> None:
        self.seat = seat
        self.seat_taken()
