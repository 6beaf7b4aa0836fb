"""Hosting a table or a club, and the panel that shows its link."""

from functools import partial
from itertools import product
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from PySide6.QtCore import QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardnight.control import Controller
from cardnight.desktop.controls import Dropdown
from cardnight.desktop.navigation import Shell
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    Label,
    Panel,
    Part,
    PushButton,
    centred,
    column,
)
from cardnight.refusal import Refused
from cardnight.web import Host, network
from cardnight.words import Problem, _

if TYPE_CHECKING:
    from cardnight.control.club import Club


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


class Hosting(QObject):
    """A host, or the reason why it is not listening. It starts and stops in the background."""

    changed = Signal()

    def __init__(self, shell: Shell, hosted: "Controller | Club") -> None:
        super().__init__()
        self._shell, self._hosted = shell, hosted
        self._host = Host(hosted)
        self._link = self._obstacle = ""
        self._listen(None)

    def follow_link(self) -> None:
        if self._link not in ("", self._host.link):
            self._link = self._host.link
            self.changed.emit()

    def stop(self) -> None:
        self.blockSignals(True)
        self._shell.in_background(self._host.stop)

    def invitation(self) -> QWidget:
        parts: list[Part]
        if self._link:
            parts = self._link_and_code()
        elif self._obstacle:
            again = PushButton(_("Try again"), partial(self._listen, None))
            parts = [STRETCH, centred(Label(self._obstacle, "danger", True)), again, STRETCH]
        else:
            parts = [centred(Label(_("Getting the link ready…"), "muted", True))]
        return Panel(column(*parts, margin=16))

    def _link_and_code(self) -> list[Part]:
        site, key, _end = self._link.rsplit("/", 2)
        link = Label(f"{site}/\n{key}/", "small", wrap=True)
        link.setAccessibleName(_("Link"))
        link.setAccessibleDescription(self._link)
        link.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        parts: list[Part] = [
            centred(Label(_("Scan this with a phone on the same network."), "strong", True)),
            QrCode(self._host.qr_matrix()),
            Panel(column(centred(link), margin=4), "inset"),
            PushButton(_("Copy the link"), self._copy),
            *(Label(warning, "danger", wrap=True) for warning in self._host.warnings),
        ]
        now, addresses = urlsplit(self._link).hostname, network.addresses()
        if len(addresses) > 1 and now in addresses:
            choices = {address: address for address in addresses}
            parts.append(Dropdown(_("Network address"), choices, now, self._listen))
        return parts

    def _listen(self, address: str | None) -> None:
        """With None, where this was hosted before, or else wherever is likeliest."""
        last, host = self._host, Host(self._hosted, address)

        def start() -> str:
            last.stop()
            try:
                host.start()
            except (Problem, Refused) as problem:
                return str(problem)
            return ""

        def show(obstacle: str) -> None:
            if host is self._host:
                self._link, self._obstacle = "" if obstacle else host.link, obstacle
                self.changed.emit()

        self._host, self._link, self._obstacle = host, "", ""
        self._shell.in_background(start, show)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._link)
        self._shell.tell(_("The link is copied."))
