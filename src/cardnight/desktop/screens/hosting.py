"""Hosting: the link and its code, who has joined, and what the host may do with their seats."""

from functools import partial
from itertools import product
from urllib.parse import urlsplit

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from cardnight.control import Controller
from cardnight.desktop.avatars import Avatars
from cardnight.desktop.controls import Dropdown, labelled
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
    Part,
    PushButton,
    announce,
    centred,
    column,
    row,
)
from cardnight.scene import Offer, Presence, Seat
from cardnight.table import Player
from cardnight.table.seats import kind_in_full
from cardnight.web import Host, network
from cardnight.words import Problem, _

_ROLES: dict[Presence, LabelRole] = {
    Presence.OPEN: "muted",
    Presence.HERE: "good",
    Presence.AWAY: "danger",
}


class QrCode(QWidget):
    """Each module is a whole number of the screen's own pixels, so that its edges are sharp."""

    def __init__(self, modules: list[list[bool]]) -> None:
        super().__init__()
        self._modules = modules
        self.setAccessibleName(_("The link as a QR code"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(160), px(160))

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, count = self.devicePixelRatioF(), len(self._modules)
        room = self.size() * ratio
        unit = min(room.width(), room.height()) // count
        side = unit * count
        with QPainter(self) as painter:
            painter.scale(1 / ratio, 1 / ratio)
            painter.translate((room.width() - side) // 2, (room.height() - side) // 2)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(Qt.GlobalColor.white)
            painter.drawRoundedRect(QRect(0, 0, side, side), 2 * unit, 2 * unit)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            for down, along in product(range(count), repeat=2):
                if self._modules[down][along]:
                    painter.fillRect(along * unit, down * unit, unit, unit, Qt.GlobalColor.black)


class Hosting:
    """A table's host, or the reason why it is not listening."""

    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._start(None)

    def move_to(self, address: str | None) -> None:
        """With None, where this match was hosted before, or else wherever is likeliest."""
        self.host.stop()
        self._start(address)

    def _start(self, address: str | None) -> None:
        self.host, self.obstacle = Host(self._controller, address), ""
        try:
            self.host.start()
        except Problem as problem:
            self.obstacle = str(problem)


class HostingScreen(Screen):
    largest = QSize(1180, 680)

    def __init__(self, shell: Shell, hosting: Hosting, model: TableModel, arriving: bool) -> None:
        """When `arriving`, the table has not been seen yet, so Back leads away from it."""
        super().__init__(shell)
        self._hosting, self._model = hosting, model
        self._arriving = arriving
        self._undealt = not model.scene.number
        self._shown = (self._facts(), [seat.offers for seat in model.scene.seats])
        model.changed.connect(self._follow)

    def build(self) -> QLayout:
        body = row(self._invitation(), self._seats(), gap=14)
        body.setStretch(0, 2)
        body.setStretch(1, 3)
        return self.page(_("Invite friends"), body)

    def go_back(self) -> None:
        self.shell.back(2 if self._arriving else 1)

    def put_away(self) -> None:
        self._model.changed.disconnect(self._follow)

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

    def _move_to(self, address: str | None) -> None:
        self._hosting.move_to(address)
        self.refresh()

    def _invitation(self) -> QWidget:
        host = self._hosting.host
        parts: list[Part]
        if self._hosting.obstacle:
            again = PushButton(_("Try again"), partial(self._move_to, None))
            parts = [
                STRETCH,
                centred(Label(self._hosting.obstacle, "danger", True)),
                again,
                STRETCH,
            ]
        else:
            link = Label(host.link, "small", wrap=True)
            link.setAccessibleName(_("Link"))
            link.setAccessibleDescription(host.link)
            link.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            copying = row(link, PushButton(_("Copy"), self._copy), margin=8)
            copying.setStretch(0, 1)
            parts = [
                centred(Label(_("Scan this with a phone on the same network."), "strong", True)),
                QrCode(host.qr_matrix()),
                Panel(copying, "inset"),
                *(Label(warning, "danger", wrap=True) for warning in host.warnings),
            ]
        now, addresses = urlsplit(host.link).hostname, network.addresses()
        if len(addresses) > 1 and now in addresses:
            choices = {address: address for address in addresses}
            name = _("Network address")
            parts.append(labelled(name, Dropdown(name, choices, now, self._move_to)))
        return Panel(column(*parts, margin=16))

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
            self._model.send(offer.command)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._hosting.host.link)
        self.shell.tell(_("The link is copied."))
