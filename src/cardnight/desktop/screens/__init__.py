"""Every screen, loaded when first named: the lobby waits for none, and any can lead to any."""

from importlib import import_module
from typing import TYPE_CHECKING

_MODULES = {
    "HistoryScreen": "history",
    "HostingScreen": "hosting",
    "Lobby": "lobby",
    "ProfilesScreen": "profiles",
    "ReplayScreen": "replay",
    "ReviewScreen": "review",
    "RulesScreen": "rules",
    "SettingsScreen": "settings",
    "SetupScreen": "setup",
    "StatisticsScreen": "statistics",
    "TablePage": "table",
}

if TYPE_CHECKING:
    from cardnight.desktop.screens.history import HistoryScreen as HistoryScreen
    from cardnight.desktop.screens.hosting import HostingScreen as HostingScreen
    from cardnight.desktop.screens.lobby import Lobby as Lobby
    from cardnight.desktop.screens.profiles import ProfilesScreen as ProfilesScreen
    from cardnight.desktop.screens.replay import ReplayScreen as ReplayScreen
    from cardnight.desktop.screens.review import ReviewScreen as ReviewScreen
    from cardnight.desktop.screens.rules import RulesScreen as RulesScreen
    from cardnight.desktop.screens.settings import SettingsScreen as SettingsScreen
    from cardnight.desktop.screens.setup import SetupScreen as SetupScreen
    from cardnight.desktop.screens.statistics import StatisticsScreen as StatisticsScreen
    from cardnight.desktop.screens.table import TablePage as TablePage
else:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(name)
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
