"""The card table as one of the window's screens, and the ways that lead from it."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent

from cardnight.desktop import screens
from cardnight.desktop.felt import TableScreen
from cardnight.desktop.keeper import TableKeeper
from cardnight.desktop.screens.screen import Screen
from cardnight.table import Table
from cardnight.table.rounds import Rounds
from cardnight.words.table import game_name

if TYPE_CHECKING:
    from cardnight.desktop.window import Window


class TablePage(Screen):
    def __init__(self, shell: "Window", table: Table) -> None:
        super().__init__(shell)
        self.setAccessibleName(table.setup.game.name)
        self.keeper = TableKeeper(table, shell.store)
        self.keeper.changed.connect(self._follow_rematch)
        self.table = table
        self.felt: TableScreen | None = None
        # Laying the table deals the first round, which waits while guests are being invited.
        if table.view(None).number:
            self._lay_table()

    def refresh(self) -> None:
        """The felt follows the language and the zoom by itself."""
        (self.felt or self._lay_table()).setFocus()

    def put_away(self) -> None:
        self.keeper.changed.disconnect(self._follow_rematch)
        self.keeper.close()
        if self.felt is not None:
            self.felt.shut_down()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.felt is not None:
            self.felt.setGeometry(self.rect())

    def _lay_table(self) -> TableScreen:
        self.table = self.keeper.table
        self.felt = felt = TableScreen(self.table, self.shell.preferences)
        felt.leave_requested.connect(self.go_back)
        felt.rematch_requested.connect(self._rematch)
        felt.rules_requested.connect(self._show_rules)
        felt.settings_requested.connect(self._show_settings)
        felt.options_requested.connect(self._show_options)
        felt.guests_requested.connect(self._show_guests)
        felt.review_requested.connect(self._review)
        felt.setParent(self)
        felt.setGeometry(self.rect())
        felt.show()
        return felt

    def _follow_rematch(self) -> None:
        if (old := self.felt) is not None and self.keeper.table is not self.table:
            old.shut_down()
            self._lay_table().setFocus()
            old.hide()
            old.deleteLater()

    def _rematch(self) -> None:
        with self.shell.telling_problems():
            self.keeper.rematch()

    def _show_rules(self) -> None:
        self.shell.open(screens.RulesScreen(self.shell, self.table.setup.rules))

    def _show_settings(self) -> None:
        self.shell.open(screens.SettingsScreen(self.shell))

    def _show_options(self) -> None:
        self.shell.open(screens.SetupScreen(self.shell, self.table.setup))

    def _show_guests(self) -> None:
        if self.keeper.host is not None:
            self.shell.open(screens.HostingScreen(self.shell, self.keeper))

    def _review(self, index: int) -> None:
        with self.shell.telling_problems():
            self.shell.open(screens.ReviewScreen(self.shell, Rounds.at(self.table), index))
