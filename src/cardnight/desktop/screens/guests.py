"""Hosting: the link and its code, who has joined, and what the host may do with their seats."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import TYPE_CHECKING, cast
from urllib.parse import urlsplit

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from cardnight.desktop.avatars import Avatars
from cardnight.desktop.controls import Dropdown, labelled
from cardnight.desktop.keeper import TableKeeper
from cardnight.desktop.overlays import confirm
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    Button,
    ElidedLabel,
    Label,
    LabelRole,
    Panel,
    Part,
    announce,
    centred,
    column,
    row,
)
from cardnight.table import Player
from cardnight.web import Guest, Host, Presence, network
from cardnight.words import _, ngettext
from cardnight.words.table import kind_in_full

if TYPE_CHECKING:
    from cardnight.desktop.window import Window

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


class HostingScreen(Screen):
    largest = QSize(1180, 680)

    def __init__(self, shell: "Window", keeper: TableKeeper, arriving: bool = False) -> None:
        """When `arriving`, the table has not been seen yet, so Back leads away from it."""
        super().__init__(shell)
        self._keeper = keeper
        self._arriving = arriving
        self._undealt = not keeper.table.view(None).number
        self._shown = self._facts()
        keeper.changed.connect(self._follow)

    @property
    def _host(self) -> Host:
        return cast(Host, self._keeper.host)

    def build(self) -> QLayout:
        body = row(self._invitation(), self._seats(), gap=14)
        body.setStretch(0, 2)
        body.setStretch(1, 3)
        return self.page(_("Invite friends"), body)

    def go_back(self) -> None:
        self.shell.back(2 if self._arriving else 1)

    def put_away(self) -> None:
        self._keeper.changed.disconnect(self._follow)

    def _facts(self) -> tuple[tuple[Guest, ...], object]:
        host = self._host
        return host.guests(), (host.watchers, host.link, self._keeper.obstacle)

    def _follow(self) -> None:
        """The host also reports every move, and those change nothing here."""
        if self._undealt and self._keeper.table.view(None).number:
            self.shell.back()  # the guests were all ready, and have dealt
        elif (facts := self._facts()) != self._shown:
            for guest in set(facts[0]) - set(self._shown[0]):
                announce(self, f"{guest.name}: {guest.status}")
            self._shown = facts
            self.refresh()

    def _invitation(self) -> QWidget:
        host = self._host
        parts: list[Part]
        if self._keeper.obstacle:
            again = Button(_("Try again"), partial(self._keeper.host_at, None))
            parts = [
                STRETCH,
                centred(Label(self._keeper.obstacle, "danger", True)),
                again,
                STRETCH,
            ]
        else:
            link = Label(host.link, "small", wrap=True)
            link.setAccessibleName(_("Link"))
            link.setAccessibleDescription(host.link)
            link.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            copying = row(link, Button(_("Copy"), self._copy), margin=8)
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
            parts.append(labelled(name, Dropdown(name, choices, now, self._keeper.host_at)))
        return Panel(column(*parts, margin=16))

    def _seats(self) -> QWidget:
        guests = {guest.seat: guest for guest in self._host.guests()}
        setup, watchers = self._keeper.table.setup, self._host.watchers
        lines = [self._seat(player, guests.get(seat)) for seat, player in enumerate(setup.players)]
        watching = ngettext("{count} watcher", "{count} watchers", watchers)
        heading = row(
            Label(_("Players"), "heading"),
            STRETCH,
            Label(watching.format(count=watchers) if watchers else "", "muted"),
        )
        self.first_focus = Button(_("Go to table"), self.shell.back, "primary")
        self.first_focus.setMinimumSize(px(170), px(44))
        shared = _("This screen is the shared table. It shows public cards only.")
        footer = row(Label("" if setup.local_seats else shared, "small", True), self.first_focus)
        footer.setStretch(0, 1)
        return Panel(column(heading, *lines, STRETCH, footer, gap=8, margin=16))

    def _seat(self, player: Player, guest: Guest | None) -> QWidget:
        if guest is None:
            status = ElidedLabel(kind_in_full(player.kind), "muted")
        else:
            status = ElidedLabel(guest.status, _ROLES[guest.presence])
        about = column(ElidedLabel(player.name, "strong"), status, gap=0)
        actions = [] if guest is None else self._actions(guest)
        line = row(Avatars([player.avatar], 44), about, *actions, gap=6, margin=8)
        line.setStretch(1, 1)
        return Panel(line, "inset")

    def _actions(self, guest: Guest) -> list[Button]:
        def button(text: str, action: Callable[[], None]) -> Button:
            made = Button(text, action, "small")
            made.setAccessibleDescription(guest.name)
            return made

        def telling(action: Callable[[int], None]) -> Callable[[], None]:
            return self.shell.telling_problems()(partial(action, guest.seat))

        def asking(verb: str, detail: str, action: Callable[[int], None]) -> Button:
            if guest.presence is Presence.OPEN:
                return button(verb, telling(action))
            told = detail.format(name=guest.name)
            return button(verb, lambda: confirm(self, verb, told, verb, telling(action)))

        host, freed = self._host, _("{name}'s cards and score go to whoever joins next.")
        replaced = _("A bot takes {name}'s cards and score for the rest of the match.")
        stand_in = partial(host.stand_in, wanted=not guest.stood_in)
        buttons = [
            button(_("Stop stand-in") if guest.stood_in else _("Stand in"), telling(stand_in)),
            asking(_("Free seat"), freed, host.free_seat),
            asking(_("Give to a bot"), replaced, host.give_to_bot),
        ]
        buttons[1].setEnabled(guest.presence is not Presence.OPEN)
        return buttons

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._host.link)
        self.shell.tell(_("The link is copied."))
