"""How guests reach the club, and what the room asks of the server that they connect to."""

from enum import Enum, auto
from typing import NamedTuple, Protocol

from msgspec import Struct


class Way(Enum):
    NETWORK = auto()  # the one that this machine is on
    PROXY = auto()
    OPENING = auto()  # a tunnel, or the server itself, is not ready yet
    TUNNEL = auto()


class Place(NamedTuple):
    """Where to listen next time. A fallback is never remembered, so either may be missing."""

    address: str | None = None
    port: int | None = None


class Reach(Struct, frozen=True, kw_only=True):
    way: Way = Way.OPENING
    site: str = ""  # what the link begins with
    address: str = ""  # that the server listens on
    addresses: tuple[str, ...] = ()  # that the host may choose from
    place: Place = Place()
    warnings: tuple[str, ...] = ()  # for the host, beside the link
    failure: str = ""  # why the last tunnel is not running

    @property
    def is_shared(self) -> bool:
        """Whether people outside the home may be able to open the link."""
        return self.way is not Way.NETWORK


class Host(Protocol):
    """The server. One thread at a time comes here, and each method may wait."""

    def start(self, bind: str | None, port: int | None, last: Place) -> None:
        """Guests can join once it returns. Raises `Problem` or `Refused` if they cannot."""

    def move(self, address: str) -> None:
        """To one that the host has chosen. If that fails, it stays where it was."""

    def share(self, wanted: bool) -> None:
        """Start or stop a tunnel. `follow` tells what comes of it."""

    def follow(self) -> Reach:
        """Catch up with the machine's addresses and with the tunnel."""

    def stop(self) -> None: ...
