"""The server, as the room starts and stops it."""

from typing import TYPE_CHECKING

from cardnight.client import Guests
from cardnight.web import network
from cardnight.words import _

if TYPE_CHECKING:
    from cardnight.web.server import Server


class Host:
    """It serves guests on a thread of its own, and fills in `live.Host`."""

    def __init__(self, guests: Guests) -> None:
        self.site = ""  # what the link begins with
        self.warnings: list[str] = []  # to show beside the link
        self.guests = guests
        self._server: Server | None = None

    def start(
        self, bind: str | None, port: int | None, last: tuple[str | None, int | None]
    ) -> tuple[str, int]:
        """Listen where asked, or else where the club did `last`, or else in a likely place.

        It returns the address and the port once guests can join, and raises `Problem` or `Refused`
        if they cannot.
        """
        from cardnight.web.server import Server

        proxy = network.public_site()
        listener = network.listen(bind, port, *last)
        address, port = listener.getsockname()[:2]
        self._server = Server(self.guests, listener, proxy)
        self.site, self.warnings = proxy or network.site(address, port), []
        if network.is_local(self.site):
            self.warnings.append(_("This link works on this machine only, so phones cannot join."))
        if last[0] and not proxy and last != (address, port):
            told = _("The link has changed. Guests give their names again, and you let them in.")
            self.warnings.append(told)
        return address, port

    def stop(self) -> None:
        """Guests' pages wait for the club to be hosted again."""
        if server := self._server:
            self._server = None
            server.stop()
            self.guests.close()

    def addresses(self) -> list[str]:
        return network.addresses()
