"""Hosting, as the desktop and the terminal see it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cardnight.table import Table
from cardnight.table.table import STAND_IN
from cardnight.web import network
from cardnight.web.guests import Guest
from cardnight.web.room import Room
from cardnight.words import _

if TYPE_CHECKING:
    from cardnight.store import Store
    from cardnight.web.server import Server


class Host:
    """Serves a table to its guests, on a thread of its own. Any thread may call it.

    The face runs `Autoplay`. If somebody plays at this machine the face also deals; if not, rounds
    and rematches start when every guest is ready. What is refused is a `Problem` or `Refused`.
    """

    def __init__(
        self, table: Table, store: "Store", bind: str | None = None, port: int | None = None
    ) -> None:
        """An address or port left out is the one that this match last had, or a likely one."""
        self.link = ""
        self.warnings: list[str] = []  # to show beside the link
        self._room = Room(table, store)
        self._bind, self._port = bind, port
        self._server: Server | None = None

    def start(self) -> None:
        """It returns once guests can join."""
        from cardnight.web.server import Server

        last, proxy = self._room.keys, network.public_site()
        listener = network.listen(self._bind, self._port, last)
        address, port = listener.getsockname()[:2]
        self._room.open(address, port)
        self._server = Server(self._room, listener, proxy)
        self.link = f"{proxy or network.site(address, port)}/{last.link}/"
        if network.is_local(self.link):
            self.warnings.append(_("This link works on this machine only, so phones cannot join."))
        if last.seats and not proxy and (last.address, last.port) != (address, port):
            moved = _("The link has changed. Free the guests' seats, and let them join again.")
            self.warnings.append(moved)

    def stop(self) -> None:
        """The table stays open. Guests' pages wait for the match to be hosted again."""
        if server := self._server:
            self._server = None
            self._room.close()
            server.stop()

    @property
    def table(self) -> Table:
        """It changes at a rematch."""
        return self._room.table

    @property
    def watchers(self) -> int:
        """How many pages are open without a seat."""
        return self._room.watchers

    def guests(self) -> tuple[Guest, ...]:
        """Every guest's seat, taken or open."""
        return self._room.guests(self.table.view(None))

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener`, on any thread, after every change, until the result is called."""
        return self._room.subscribe(listener)

    def free_seat(self, seat: int) -> None:
        """Open a guest's seat, with its cards and score, to whoever joins next."""
        self._room.free_seat(seat)

    def give_to_bot(self, seat: int, level: str = STAND_IN) -> None:
        self._room.give_to_bot(seat, level)

    def stand_in(self, seat: int, wanted: bool) -> None:
        """Have a bot play for a guest until they are back."""
        self._room.stand_in(seat, wanted)

    def rematch(self) -> Table:
        """Once the match is over, a new table with the same link and seats. It closes the old."""
        return self._room.rematch()

    def qr_matrix(self) -> list[list[bool]]:
        """The link's QR code row by row, with its border. True is dark."""
        import segno

        return [list(map(bool, row)) for row in segno.make_qr(self.link).matrix_iter()]
