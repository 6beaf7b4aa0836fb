"""The card table as one of the window's screens, and the ways that lead from it."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent

from cardnight.desktop import screens
from cardnight.desktop.felt import TableScreen
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.sitting import Sitting
from cardnight.table import Table
from cardnight.words.table import game_name

if TYPE_CHECKING:
    from cardnight.desktop.window import Window


class TablePage(Screen):
    def __init__(self, shell: "Window", table: Table) -> None:
        super().__init__(shell)
        self.setAccessibleName(game_name(table.setup.game))
        self.sitting = Sitting(table, shell.library)
        self.sitting.changed.connect(self._follow_rematch)
        self._lay_table()

    def refresh(self) -> None:
        """The felt follows the language and the zoom by itself."""
        self.felt.setFocus()

    def put_away(self) -> None:
        self.sitting.changed.disconnect(self._follow_rematch)
        self.sitting.close()
        self.felt.shut_down()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.felt.setGeometry(self.rect())

    def _lay_table(self) -> None:
        self.table = self.sitting.table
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

    def _follow_rematch(self) -> None:
        if self.sitting.table is not self.table:
            old = self.felt
            old.shut_down()
            self._lay_table()
            if self.isVisible():
                self.felt.setFocus()
            old.hide()
            old.deleteLater()

    def _rematch(self) -> None:
        with self.shell.telling_problems():
            self.sitting.rematch()

    def _show_rules(self) -> None:
        self.shell.open(screens.RulesScreen(self.shell, self.table.setup.rules))

    def _show_settings(self) -> None:
        self.shell.open(screens.SettingsScreen(self.shell))

    def _show_options(self) -> None:
        self.shell.open(screens.SetupScreen(self.shell, self.table.setup))

    def _show_guests(self) -> None:
        if self.sitting.host is not None:
            self.shell.open(screens.HostingScreen(self.shell, self.sitting))

    def _review(self, index: int) -> None:
        with self.shell.telling_problems():
            self.shell.open(screens.ReviewScreen(self.shell, screens.Rounds.at(self.table), index))
