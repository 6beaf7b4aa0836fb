"""The card table as one of the window's screens, and the ways that lead from it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent

from cardnight.control import Controller
from cardnight.desktop.navigation import Shell
from cardnight.desktop.play.screen import TableScreen
from cardnight.desktop.screens.screen import Screen
from cardnight.scene import Destination

if TYPE_CHECKING:
    from cardnight.desktop.screens.hosting import Hosting


class TablePage(Screen):
    """It closes the controller as it leaves."""

    def __init__(
        self, shell: Shell, controller: Controller, show: Callable[[Screen], None]
    ) -> None:
        super().__init__(shell)
        self.controller = controller
        self.hosting: Hosting | None = None
        self._show = show
        self.table = table = TableScreen(controller, shell.preferences, shell.tell)
        self.setAccessibleName(table.model.scene.game)
        table.destination_requested.connect(self._go_to)
        table.rules_requested.connect(lambda: shell.go.rules(controller.setup.rules))
        table.settings_requested.connect(shell.go.settings)
        table.setParent(self)

    def hosting_screen(self, arriving: bool = False) -> Screen:
        from cardnight.desktop.screens.hosting import Hosting, HostingScreen

        self.hosting = self.hosting or Hosting(self.controller)
        return HostingScreen(self.shell, self.hosting, self.table.model, arriving)

    def refresh(self) -> None:
        """The table follows the language and the zoom by itself."""
        self.table.setFocus()

    def put_away(self) -> None:
        self.table.shut_down()
        if self.hosting is not None:
            self.hosting.host.stop()
        self.controller.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.table.setGeometry(self.rect())

    def _go_to(self, destination: Destination) -> None:
        match destination:
            case Destination.LOBBY:
                self.shell.to_lobby()
            case Destination.BACK:
                self.shell.back()
            case Destination.OPTIONS:
                self.shell.go.setup(self.controller.setup)
            case Destination.GUESTS:
                self._show(self.hosting_screen())
            case Destination.REVIEW:
                with self.shell.telling_problems():
                    self.shell.go.review(self.controller.rounds())
