"""Lessons, puzzles and progress: a visit with no live table under it."""

from collections.abc import Callable

from cardnight.control import StudyVisit
from cardnight.desktop.navigation import Shell
from cardnight.desktop.screens.visit import VisitScreen
from cardnight.desktop.visiting import Visiting
from cardnight.scene import Destination


class StudyScreen(VisitScreen):
    def __init__(self, shell: Shell, begin: Callable[[Callable[[], None]], StudyVisit]) -> None:
        super().__init__(shell, Visiting(begin))

    def put_away(self) -> None:
        super().put_away()
        self.visiting.visit.close()

    def go_to(self, destination: Destination) -> None:
        if destination is Destination.LOBBY:
            self.shell.to_lobby()
        else:
            self.shell.back()
