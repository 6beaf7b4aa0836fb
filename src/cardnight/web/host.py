"""Hosting, as the desktop and the terminal see it."""

from typing import TYPE_CHECKING

from cardnight.control import Controller
from cardnight.web import network
from cardnight.words import _

if TYPE_CHECKING:
    from cardnight.web.server import Server


class Host:
    """Serves a controller's table to guests, on a thread of its own.

    Stop it before the controller is closed, and never from one of the controller's listeners.
    """

    def __init__(
        self, controller: Controller, bind: str | None = None, port: int | None = None
    ) -> None:
        """An address or port left out is the one that this match last had, or a likely one."""
        self.controller = controller
        self.link = ""
        self.warnings: list[str] = []  # to show beside the link
        self._bind, self._port = bind, port
        self._server: Server | None = None

    def start(self) -> None:
        """It returns once guests can join. Raises `Problem` or `Refused` if they cannot."""
        from cardnight.web.server import Server

        last, proxy = self.controller.keys, network.public_site()
        listener = network.listen(self._bind, self._port, last)
        address, port = listener.getsockname()[:2]
        if refusal := self.controller.open_to_guests(address, port).exception():
            listener.close()
            raise refusal
        self._server = Server(self.controller, listener, proxy)
        self.link, self.warnings = f"{proxy or network.site(address, port)}/{last.link}/", []
        if network.is_local(self.link):
            self.warnings.append(_("This link works on this machine only, so phones cannot join."))
        if last.seats and not proxy and (last.address, last.port) != (address, port):
            moved = _("The link has changed. Free the guests' seats, and let them join again.")
            self.warnings.append(moved)

    def stop(self) -> None:
        """The table stays open. Guests' pages wait for the match to be hosted again."""
        if server := self._server:
            self._server = None
            server.stop()

    def qr_matrix(self) -> list[list[bool]]:
        """The link's QR code row by row, with its border. True is dark."""
        import segno

        return [list(map(bool, row)) for row in segno.make_qr(self.link).matrix_iter()]
