"""What one host puts up with. docs/hosting.md states these."""

import sys
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from time import monotonic

from aiohttp.web import BaseRequest

MESSAGE_BYTES = 2048
MESSAGES_A_SECOND = 20
MESSAGES_AT_ONCE = 60
# A sender is a phone on the same network, or a whole home on the internet.
REQUESTS_A_SECOND = 200
REQUESTS_AT_ONCE = 2000  # loading the page takes about 70
PAGES_OF_A_SENDER = 50
NAMELESS_OF_A_SENDER = 10
# A phone holds one or two, and up to six while it loads. Windows watches 512 at most.
CONNECTIONS = 500 if sys.platform == "win32" else 2000
SECONDS_TO_SPEAK = 10.0
SECONDS_TO_WAIT_FOR_NEWS = 5.0  # the page takes a longer silence for a lost connection

_SENDERS_REMEMBERED = 4096
_OTHER_FILES = 256


def make_room_for_connections() -> None:
    """Each is an open file, and a program starts with leave to open as few as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = CONNECTIONS + _OTHER_FILES
        if 0 <= soft < wanted:  # no limit is written as -1
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard)
            )


class Allowance:
    """How much may still be sent. It fills up again at a steady rate."""

    def __init__(self, a_second: int, at_once: int) -> None:
        self._a_second, self._at_once = a_second, at_once
        self._left = float(at_once)
        self._counted = monotonic()

    def spend(self) -> bool:
        now = monotonic()
        left = min(self._left + (now - self._counted) * self._a_second, self._at_once)
        self._left, self._counted = left - (left >= 1), now
        return left >= 1


class Senders:
    """The requests that each may still make."""

    def __init__(self) -> None:
        self._allowance_of = lru_cache(_SENDERS_REMEMBERED)(
            lambda _sender: Allowance(REQUESTS_A_SECOND, REQUESTS_AT_ONCE)
        )

    def allow(self, request: BaseRequest) -> bool:
        sender = sender_of(request)
        return sender is None or self._allowance_of(sender).spend()


def sender_of(request: BaseRequest) -> str | None:
    """The network that it came from. None is this machine, or a proxy on it that does not say."""
    # A proxy adds the address that it saw after any that the sender made up.
    forwarded = request.headers.getall("X-Forwarded-For", [""])[-1].rpartition(",")[2]
    return _network(request.remote or "") or _network(forwarded.strip())


@lru_cache(_SENDERS_REMEMBERED)
def _network(text: str) -> str | None:
    """One home has one IPv4 address, but 64 bits of IPv6 addresses. None for loopback."""
    try:
        address = ip_address(text)
    except ValueError:
        return None
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    if address.is_loopback:
        return None
    return str(ip_network((address, 64), strict=False) if address.version == 6 else address)
