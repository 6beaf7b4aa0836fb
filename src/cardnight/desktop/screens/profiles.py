"""The people who have played here."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout, QWidget

from cardnight.desktop import screens
from cardnight.desktop.controls import Scroller
from cardnight.desktop.faces import Faces
from cardnight.desktop.overlays import confirm
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.widgets import STRETCH, Button, ElidedLabel, Label, Panel, column, row
from cardnight.table.history import Profile
from cardnight.words import _
from cardnight.words.statistics import deleting_profile, wallet_line


class ProfilesScreen(Screen):
    largest = QSize(860, 740)

    def build(self) -> QLayout:
        how = _("Each name that a person plays under keeps its avatar, wallet and record.")
        profiles = self.shell.library.profiles()
        if not profiles:
            return self.page(_("Profiles"), self.nothing_stored(how))
        people = Scroller(column(*map(self._line, profiles), STRETCH, gap=8))
        return self.page(_("Profiles"), Panel(column(people, Label(how, "small"), margin=16)))

    def _line(self, profile: Profile) -> QWidget:
        buttons = (
            Button(_("Statistics"), partial(self._show_statistics, profile)),
            Button(_("Delete"), partial(self._ask_to_delete, profile), "danger"),
        )
        for button in buttons:
            button.setAccessibleDescription(profile.name)
        about = column(
            ElidedLabel(profile.name, "heading"), ElidedLabel(wallet_line(profile), "muted"), gap=0
        )
        line = row(Faces([profile.avatar], 56), about, *buttons, gap=12, margin=12)
        line.setStretch(1, 1)
        return Panel(line, "inset")

    def _show_statistics(self, profile: Profile) -> None:
        self.shell.open(screens.StatisticsScreen(self.shell, profile.name))

    def _ask_to_delete(self, profile: Profile) -> None:
        def delete() -> None:
            with self.shell.telling_problems():
                self.shell.library.delete_profile(profile.name)
            self.refresh()

        confirm(self, _("Delete the profile"), deleting_profile(profile), _("Delete"), delete)
