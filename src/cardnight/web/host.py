"""Hosting, as the desktop and the terminal see it."""

from typing import TYPE_CHECKING

from cardnight.control import Controller
from cardnight.control.club import Club
from cardnight.web import network
from cardnight.words import _

if TYPE_CHECKING:
    from cardnight.web.server import Server


class Host:
    """Serves one table or a club to guests, on a thread of its own.

    Stop it before its venue is closed, and never from one of the venue's listeners.
    """

    def __init__(
        self, venue: Controller | Club, bind: str | None = None, port: int | None = None
    ) -> None:
        """An address or port left out is the one that this venue last had, or a likely one."""
        self.venue = venue
        self._site = ""
        self.warnings: list[str] = []  # to show beside the link
        self._bind, self._port = bind, port
        self._server: Server | None = None

    @property
    def link(self) -> str:
        """Empty until it has started. A club's may be renewed while it runs."""
        return self._site and f"{self._site}/{self.venue.keys.link}/"

    def start(self) -> None:
        """It returns once guests can join. Raises `Problem` or `Refused` if they cannot."""
        from cardnight.web.server import Server

        last, proxy = self.venue.keys, network.public_site()
        listener = network.listen(self._bind, self._port, last)
        address, port = listener.getsockname()[:2]
        if refusal := self.venue.open_to_guests(address, port).exception():
            listener.close()
            raise refusal
        self._server = Server(self.venue, listener, proxy)
        self._site, self.warnings = proxy or network.site(address, port), []
        if network.is_local(self.link):
            self.warnings.append(_("This link works on this machine only, so phones cannot join."))
        if last.seats and not proxy and (last.address, last.port) != (address, port):
            self.warnings.append(
                _("The link has changed. Guests give their names again, and you let them in.")
                if isinstance(self.venue, Club)
                else _("The link has changed. Free the guests' seats, and let them join again.")
            )

    def stop(self) -> None:
        """The venue stays open. Guests' pages wait for it to be hosted again."""
        if server := self._server:
            self._server = None
            server.stop()

    def qr_matrix(self) -> list[list[bool]]:
        """The link's QR code row by row, with its border. True is dark."""
        import segno

        return [list(map(bool, row)) for row in segno.make_qr(self.link).matrix_iter()]
