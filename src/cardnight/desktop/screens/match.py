"""One match as a screen of the window, and the ways that lead from it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from cardnight.control import Controller, Visit
from cardnight.desktop.navigation import Shell
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.screens.visit import VisitScreen
from cardnight.desktop.visiting import Visiting
from cardnight.scene import Destination

if TYPE_CHECKING:
    from cardnight.desktop.invitation import Hosting


class MatchScreen(VisitScreen):
    """It closes the controller as it leaves."""

    def __init__(
        self, shell: Shell, controller: Controller, show: Callable[[Screen], None]
    ) -> None:
        super().__init__(shell, Visiting(partial(Visit.at, controller)))
        self.controller = controller
        self.hosting: Hosting | None = None
        self._show = show

    def guests_screen(self, arriving: bool = False) -> Screen:
        from cardnight.desktop.invitation import Hosting
        from cardnight.desktop.screens.guests import GuestsScreen

        assert self.table is not None
        self.hosting = self.hosting or Hosting(self.shell, self.controller)
        return GuestsScreen(self.shell, self.hosting, self.table.model, arriving)

    def put_away(self) -> None:
        super().put_away()
        if self.hosting is not None:
            self.hosting.stop()
        self.visiting.visit.close()
        self.shell.in_background(self.controller.close)

    def go_to(self, destination: Destination) -> None:
        match destination:
            case Destination.LOBBY:
                self.shell.to_lobby()
            case Destination.BACK:
                self.shell.back()
            case Destination.OPTIONS:
                self.shell.go.setup(self.controller.setup)
            case Destination.GUESTS:
                self._show(self.guests_screen())
            case Destination.REVIEW:
                with self.shell.telling_problems():
                    self.shell.go.review(self.controller.rounds())
