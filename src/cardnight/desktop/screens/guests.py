"""One hosted table: its link, who has joined, and what the host may do with their seats."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout, QWidget

from cardnight.desktop.avatars import Avatars
from cardnight.desktop.invitation import Hosting
from cardnight.desktop.navigation import Shell
from cardnight.desktop.offers import ask_about
from cardnight.desktop.play.model import TableModel
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    ElidedLabel,
    Label,
    LabelRole,
    Panel,
    PushButton,
    announce,
    column,
    row,
)
from cardnight.scene import Offer, Presence, Seat
from cardnight.table import Player
from cardnight.table.seats import kind_in_full
from cardnight.words import _

_ROLES: dict[Presence, LabelRole] = {
    Presence.OPEN: "muted",
    Presence.HERE: "good",
    Presence.AWAY: "danger",
}


class GuestsScreen(Screen):
    largest = QSize(1180, 680)

    def __init__(self, shell: Shell, hosting: Hosting, model: TableModel, arriving: bool) -> None:
        """When `arriving`, the table has not been seen yet, so Back leads away from it."""
        super().__init__(shell)
        self._hosting, self._model = hosting, model
        self._arriving = arriving
        self._undealt = not model.scene.number
        self._shown = (self._facts(), [seat.offers for seat in model.scene.seats])
        model.changed.connect(self._follow)
        hosting.changed.connect(self.refresh)

    def build(self) -> QLayout:
        body = row(self._hosting.invitation(), self._seats(), gap=14)
        body.setStretch(0, 2)
        body.setStretch(1, 3)
        return self.page(_("Invite friends"), body)

    def go_back(self) -> None:
        self.shell.back(2 if self._arriving else 1)

    def put_away(self) -> None:
        self._model.changed.disconnect(self._follow)
        self._hosting.changed.disconnect(self.refresh)

    def _facts(self) -> list[str]:
        scene = self._model.scene
        return [scene.watchers, *(f"{s.name}: {s.attendance or s.kind}" for s in scene.seats)]

    def _follow(self) -> None:
        """Every move brings a scene too, and those change nothing here."""
        shown = (self._facts(), [seat.offers for seat in self._model.scene.seats])
        if self._undealt and self._model.scene.number:
            self.shell.back()  # the guests were all ready, and have dealt
        elif shown != self._shown:
            for fact in set(shown[0]) - set(self._shown[0]):
                announce(self, fact)
            self._shown = shown
            self.refresh()

    def _seats(self) -> QWidget:
        scene, setup = self._model.scene, self._model.controller.setup
        lines = map(self._seat, scene.seats, setup.players)
        heading = row(Label(_("Players"), "heading"), STRETCH, Label(scene.watchers, "muted"))
        self.first_focus = PushButton(_("Go to table"), self.shell.back, "primary")
        self.first_focus.setMinimumSize(px(170), px(44))
        shared = _("This screen is the shared table. It shows public cards only.")
        footer = row(Label("" if setup.local_seats else shared, "small", True), self.first_focus)
        footer.setStretch(0, 1)
        return Panel(column(heading, *lines, STRETCH, footer, gap=8, margin=16))

    def _seat(self, seat: Seat, player: Player) -> QWidget:
        role = _ROLES[seat.presence] if seat.presence else "muted"
        status = ElidedLabel(seat.attendance or kind_in_full(player.kind), role)
        about = column(ElidedLabel(seat.name, "strong"), status, gap=0)
        buttons = [
            PushButton(offer.label, partial(ask_about, self, offer, self._take), "small")
            for offer in seat.offers
        ]
        for button in buttons:
            button.setAccessibleDescription(seat.name)
        line = row(Avatars([seat.avatar], 44), about, *buttons, gap=6, margin=8)
        line.setStretch(1, 1)
        return Panel(line, "inset")

    def _take(self, offer: Offer) -> None:
        if offer.command:
            self._model.visiting.send(offer.command)
