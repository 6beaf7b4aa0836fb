"""The window's `Navigator`. A screen loads when it is first opened: the lobby waits for none."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cardnight.desktop.navigation import Shell
from cardnight.desktop.screens.screen import Screen
from cardnight.game import Rules
from cardnight.scene import commands
from cardnight.scene.parts import Place
from cardnight.table import Setup, Table
from cardnight.table.rounds import Rounds
from cardnight.words.language import current_language


class Routes:
    def __init__(self, shell: Shell, show: Callable[[*tuple[Screen, ...]], None]) -> None:
        self._shell, self._show = shell, show

    def history(self) -> None:
        from cardnight.desktop.screens.history import HistoryScreen

        self._show(HistoryScreen(self._shell))

    def profiles(self) -> None:
        from cardnight.desktop.screens.profiles import ProfilesScreen

        self._show(ProfilesScreen(self._shell))

    def settings(self) -> None:
        from cardnight.desktop.screens.settings import SettingsScreen

        self._show(SettingsScreen(self._shell))

    def statistics(self, name: str | None = None) -> None:
        from cardnight.desktop.screens.statistics import StatisticsScreen

        self._show(StatisticsScreen(self._shell, name))

    def setup(self, setup: Setup) -> None:
        from cardnight.desktop.screens.setup import SetupScreen

        self._show(SetupScreen(self._shell, setup))

    def rules(self, rules: Rules, browsing: bool = False) -> None:
        from cardnight.desktop.screens.rules import RulesScreen

        self._show(RulesScreen(self._shell, rules, browsing))

    def review(self, rounds: Rounds, place: Place | None = None) -> None:
        from cardnight.desktop.screens.review import ReviewScreen

        self._show(ReviewScreen(self._shell, rounds, place))

    def replay(self, rounds: Rounds, *where: Any, **more: Any) -> None:
        from cardnight.desktop.screens.replay import ReplayScreen

        self._show(ReplayScreen(self._shell, rounds, *where, **more))

    def table(self, table: Table) -> None:
        """A table with guests is hosted, and the link is shown before the cards."""
        from cardnight.control import Controller
        from cardnight.desktop.screens.match import MatchScreen

        shell = self._shell
        controller = Controller(table, shell.store, shell.preferences.settings.pause)
        screen = MatchScreen(shell, controller, self._show)
        self._show(
            screen, *([screen.guests_screen(arriving=True)] if table.setup.has_guests else [])
        )

    def study(self, first: commands.Study) -> None:
        from cardnight.control import StudyVisit
        from cardnight.desktop.screens.study import StudyScreen

        self._show(StudyScreen(self._shell, partial(StudyVisit, self._shell.store, first)))

    def club(self) -> None:
        from cardnight.control import Visitor
        from cardnight.control.club import Club
        from cardnight.desktop.screens.club import ClubScreen

        shell, language = self._shell, current_language()

        def restore() -> tuple[Club, Visitor]:
            club = Club(shell.store, shell.tell, shell.preferences.settings.pause)
            return club, club.admit_host(language).result()

        shell.open_later(restore, lambda opened: self._show(ClubScreen(shell, *opened)))
