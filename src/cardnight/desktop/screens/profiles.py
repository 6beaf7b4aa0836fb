"""The people who have played here."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from cardnight.desktop import pictures
from cardnight.desktop.avatars import Avatars
from cardnight.desktop.controls import Scroller
from cardnight.desktop.overlays import confirm
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    ElidedLabel,
    Label,
    Panel,
    PushButton,
    centred,
    column,
    row,
)
from cardnight.store.history import Profile
from cardnight.store.reports import deleting_profile, wallet_line
from cardnight.words import _

_ACROSS = 3


class ProfilesScreen(Screen):
    def build(self) -> QLayout:
        how = _("Each name that a person plays under keeps its avatar, wallet and record.")
        profiles = self.shell.store.profiles()
        if not profiles:
            return self.page(_("Profiles"), self.nothing_stored(how))
        tiles = list(map(self._tile, profiles))
        rows = (
            row(STRETCH, *tiles[first : first + _ACROSS], STRETCH, gap=16)
            for first in range(0, len(tiles), _ACROSS)
        )
        people = Scroller(column(STRETCH, *rows, STRETCH, gap=16))
        return self.page(_("Profiles"), column(people, centred(Label(how, wrap=True))))

    def _tile(self, profile: Profile) -> QWidget:
        buttons = (
            PushButton(_("Statistics"), partial(self._show_statistics, profile)),
            PushButton(_("Delete"), partial(self._ask_to_delete, profile), "danger"),
        )
        for button in buttons:
            button.setAccessibleDescription(profile.name)
        chips = Label()
        chips.setFixedHeight(px(90))
        if profile.wallet:
            chips.setPixmap(pictures.chip_stack(profile.wallet, px(120), self.devicePixelRatioF()))
        tile = Panel(
            column(
                row(STRETCH, Avatars([profile.avatar], 112), STRETCH),
                centred(ElidedLabel(profile.name, "heading")),
                centred(chips),
                centred(Label(wallet_line(profile), "strong", wrap=True)),
                row(*buttons),
                margin=20,
            )
        )
        tile.setFixedWidth(px(280))
        return tile

    def _show_statistics(self, profile: Profile) -> None:
        self.shell.go.statistics(profile.name)

    def _ask_to_delete(self, profile: Profile) -> None:
        def delete() -> None:
            with self.shell.telling_problems():
                self.shell.store.delete_profile(profile.name)
            self.refresh()

        confirm(self, _("Delete the profile"), deleting_profile(profile), _("Delete"), delete)
