"""Where the host listens, and the address that guests are given. Nothing is contacted."""

import errno
import os
import re
import socket
import unicodedata
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

from cardnight.game import check_range
from cardnight.words import Problem, _
from cardnight.words.refusals import quoted

USUAL_PORT = 8642
LOOPBACK = "127.0.0.1"
PUBLIC_URL = "CARDNIGHT_PUBLIC_URL"

_HOME_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Words in the names of interfaces that a phone on the same Wi-Fi does not reach.
_TUNNELS = ("tun", "tap", "wg", "wireguard", "tailscale", "zt", "zerotier", "vpn")
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtual",
    "lxc",
    "lxd",
    "vnic",
)
# macOS numbers its virtual machines' bridges from 100, while bridge0 may be a real network.
_MAC_VM_BRIDGE = re.compile(r"bridge[1-9]\d\d")
_WINDOWS_EACCES = 10013
_FIRST_FREE_PORT = 32768  # systems pick theirs from here up


def addresses() -> list[str]:
    """This machine's IPv4 addresses on networks, the likeliest to reach a phone first."""
    return list(dict.fromkeys(address for _rank, address in _ranked()))


def reaches_phones(address: str) -> bool:
    """Whether this machine has it on a real network. Any other address is only a fallback."""
    return any(own == address and not any(rank[:2]) for rank, own in _ranked())


def is_lost(address: str) -> bool:
    """Whether it is of the kind that `addresses` lists, and is no longer among them."""
    return _is_on_a_network(ip_address(address)) and address not in addresses()


def choices(address: str) -> tuple[str, ...]:
    """Where a host that listens there could listen instead. One that listens on all needs none."""
    if ip_address(address).is_unspecified:
        return ()
    return tuple(dict.fromkeys([*addresses(), address]))


def _ranked() -> list[tuple[tuple[bool, ...], str]]:
    return sorted(
        (_remoteness(adapter.nice_name.lower(), address), str(address))
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if _is_on_a_network(address)
    )


def _is_on_a_network(ip: IPv4Address | IPv6Address) -> bool:
    return ip.version == 4 and not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)


def _remoteness(interface: str, address: IPv4Address) -> tuple[bool, ...]:
    """Whether it is virtual, whether it is a tunnel, and then how unlike a home's it is."""
    return (
        any(word in interface for word in _VIRTUAL) or bool(_MAC_VM_BRIDGE.fullmatch(interface)),
        any(word in interface for word in _TUNNELS),
        *(address not in network for network in _HOME_NETWORKS),
    )


def listen(address: str, port: int | None, last_port: int | None) -> socket.socket:
    """A port that is left open is as it was last time, if that still works."""
    if port is not None:
        check_range("port", port, 0, 65535)
    if not port and (liked := last_port or (USUAL_PORT if port is None else None)):
        with suppress(Problem):
            return _listen(address, liked)
    return _listen(address, port or 0)


def port_behind_proxy(last: int | None) -> int:
    """The proxy knows one port, which may be one that the user chose, but not one picked free."""
    return last if last and last < _FIRST_FREE_PORT else USUAL_PORT


def usual_address(last: str | None) -> str:
    if last is not None and (ip_address(last).is_loopback or ip_address(last).is_unspecified):
        return last
    own = addresses()
    return last if last is not None and last in own else next(iter(own), LOOPBACK)


def read_address(typed: str) -> str:
    text = unicodedata.normalize("NFKC", typed).strip().strip("[]").lower()
    try:
        return str(ip_address(LOOPBACK if text == "localhost" else text))
    except ValueError:
        wrong = _("{text} is not an IP address. Give one of this machine's, as in 192.168.1.20.")
        raise Problem(wrong.format(text=quoted(typed))) from None


def _listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    both = address == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((address, port), family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE and public_site():
            why = _("Port {port} is in use, and the proxy leads there. Close what is using it.")
        elif error.errno == errno.EADDRINUSE:
            why = _("Port {port} is in use. Choose another, or 0 for any free one.")
        elif error.errno == errno.EADDRNOTAVAIL:
            why = _("{address} is not an address of this machine.")
        elif error.errno in (errno.EACCES, _WINDOWS_EACCES):
            why = _("The system reserves port {port}. Choose another, or 0 for any free one.")
        else:
            why = _("Cannot listen on {address}, port {port}: {cause}.")
        cause = error.strerror or error
        raise Problem(why.format(address=address, port=port, cause=cause)) from error


def site(address: str, port: int) -> str:
    """What a link to a host that listens there begins with."""
    if ip_address(address).is_unspecified:
        address = usual_address(None)
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def is_local(url: str) -> bool:
    return urlsplit(url).hostname in (LOOPBACK, "::1")


def public_site() -> str | None:
    """Where guests find the proxy in front of the host, if the user has named one."""
    url = os.environ.get(PUBLIC_URL, "").strip().rstrip("/")
    if not url:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and not set(url) & set("?# "):
            return parts.geturl()
    wrong = _("{variable} cannot be {value}. Give a web address, as in https://cards.example.org.")
    raise Problem(wrong.format(variable=PUBLIC_URL, value=quoted(url)))
