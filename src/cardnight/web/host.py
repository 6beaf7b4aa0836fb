"""The server, as the room starts, moves, shares and stops it."""

import time
from contextlib import suppress
from typing import TYPE_CHECKING

from cardnight.client import Guests, Place, Reach, Way
from cardnight.web import network
from cardnight.web.tunnel import Tunnel
from cardnight.words import Problem, _

if TYPE_CHECKING:
    from cardnight.web.server import Server

SECONDS_OF_A_GAP = 30.0  # in the Wi-Fi, after which it is taken to be gone


class Host:
    """It serves guests on threads of its own, and fills in `live.Host`."""

    def __init__(self, guests: Guests) -> None:
        self.guests = guests
        self._server: Server | None = None
        self._address, self._port = "", 0  # of that server
        self._proxy: str | None = None
        self._is_pinned = False  # to its address, since another network may not be trusted
        self._place = Place()
        self._has_moved = False
        self._beside: list[str] = []  # the machine's addresses, when ours was last among them
        self._seen_at = 0.0
        self._sharing: _Sharing | None = None
        self._failure = ""

    def start(self, bind: str | None, port: int | None, last: Place) -> None:
        self._proxy, self._place = network.public_site(), last
        self._is_pinned = bind is not None or self._proxy is not None
        if bind is not None:
            address = network.read_address(bind)
        else:
            address = network.LOOPBACK if self._proxy else network.usual_address(last.address)
        if self._proxy and port is None:
            port = network.port_behind_proxy(last.port)
        self._serve(address, port, is_chosen=bind is not None)

    def move(self, address: str) -> None:
        if address != self._address:
            self._serve(address, None, is_chosen=True)

    def share(self, wanted: bool) -> None:
        self._failure = ""
        if wanted and self._proxy:
            told = _("{variable} gives a link for friends elsewhere already.")
            self._failure = told.format(variable=network.PUBLIC_URL)
        elif wanted and self._sharing is None:
            try:
                self._sharing = _Sharing(self.guests)
            except Problem as problem:
                self._failure = str(problem)
        elif not wanted and (sharing := self._sharing):
            self._sharing = None
            sharing.stop()

    def follow(self) -> Reach:
        if not self._is_pinned:
            self._follow_address()
        if self._sharing:
            try:
                self._sharing.follow()
            except Problem as problem:
                self.share(False)
                self._failure = str(problem)
        return self._reach()

    def stop(self) -> None:
        """Guests' pages wait for the club to be hosted again."""
        self.share(False)
        if server := self._server:
            self._server = None
            server.stop()
            self.guests.close()

    def _follow_address(self) -> None:
        """It leaves a fallback, and goes to a new address, as soon as it can.

        A move has every guest scan again, so a cable that was there all along waits out a gap.
        """
        better = network.usual_address(self._place.address)
        if better == self._address:
            self._beside, self._seen_at = network.addresses(), time.monotonic()
            return
        is_on_fallback = self._address != self._place.address
        is_a_gap = better in self._beside and time.monotonic() < self._seen_at + SECONDS_OF_A_GAP
        if is_on_fallback or (network.reaches_phones(better) and not is_a_gap):
            with suppress(Problem):  # the address may not be ready yet
                self._serve(better, None, is_chosen=False)

    def _serve(self, address: str, port: int | None, is_chosen: bool) -> None:
        from cardnight.web.server import Server

        last, listener = self._place, network.listen(address, port, self._place.port)
        self._address, self._port = address, listener.getsockname()[1]
        if self._server:
            self._server.stop()
        self._server = Server(self.guests, listener, self._proxy)
        is_worth_keeping = is_chosen or network.reaches_phones(address)
        self._place = Place(address if is_worth_keeping else last.address, self._port)
        self._has_moved |= last.address is not None and self._place != last

    def _reach(self) -> Reach:
        way, site = Way.NETWORK, network.site(self._address, self._port)
        if self._proxy:
            way, site = Way.PROXY, self._proxy
        elif self._sharing and self._sharing.site:
            way, site = Way.TUNNEL, self._sharing.site
        elif self._sharing:
            way = Way.OPENING
        may_move = way is Way.NETWORK and not self._is_pinned
        return Reach(
            way=way,
            site=site,
            address=self._address,
            addresses=network.choices(self._address) if may_move else (),
            place=self._place,
            warnings=tuple(self._warnings(way, site)),
            failure=self._failure,
        )

    def _warnings(self, way: Way, site: str) -> list[str]:
        warnings = []
        if self._sharing and way is Way.TUNNEL and not self._sharing.tunnel.is_connected:
            warnings.append(_("Cloudflare cannot be reached. If this lasts, share a new link."))
        if network.is_local(site) and way is not Way.OPENING:
            warnings.append(_("This link works on this machine only, so phones cannot join."))
        elif way is Way.NETWORK and network.is_lost(self._address):
            warnings.append(_("This machine is off that network, so phones cannot join."))
        if way is Way.NETWORK and self._has_moved:
            warnings.append(_("The link has changed, so show guests the new one."))
        return warnings


class _Sharing:
    """A tunnel has a server of its own on loopback, so guests at home notice nothing of it."""

    def __init__(self, guests: Guests) -> None:
        self.site = ""  # once it is served
        self._guests = guests
        self._server: Server | None = None
        self._listener = network.listen(network.LOOPBACK, 0, None)
        try:
            self.tunnel = Tunnel(self._listener.getsockname()[1])
        except Problem:
            self._listener.close()
            raise

    def follow(self) -> None:
        """Raises `Problem` if the tunnel has failed."""
        from cardnight.web.server import Server

        self.tunnel.check()
        if self.tunnel.site and self._server is None:
            self.site = self.tunnel.site
            self._server = Server(self._guests, self._listener, self.site)

    def stop(self) -> None:
        if self._server:  # first, so that its guests can still be told
            self._server.stop()
        self.tunnel.stop()
        self._listener.close()
