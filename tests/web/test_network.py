"""The address and port. Interfaces are mocked, and only loopback is ever listened on."""

import errno
import socket
from types import SimpleNamespace

import ifaddr
import pytest

from cardnight import draw
from cardnight.live import Place
from cardnight.refusal import Refused
from cardnight.web import Host, network
from cardnight.web.network import addresses
from cardnight.words import Problem
from tests.apps import host_screen, running
from tests.web.clients import Client, new_session, visiting
from tests.web.hosts import (
    LOOPBACK,
    finish_round,
    hosting,
    setup_of,
)

SETUP = setup_of(draw.Rules(), "guest", "guest")
NEW = (None, None)


@pytest.fixture
def interfaces(monkeypatch):
    found = {"lo": LOOPBACK}

    def adapters():
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]

    monkeypatch.setattr(ifaddr, "get_adapters", adapters)
    return found


@pytest.fixture
def sockets(monkeypatch):
    """Nothing listens, and `bound` is where it would have. Ports in `busy` are in use."""
    state = SimpleNamespace(busy=set(), error=None)

    def create_server(place, **_options):
        if code := state.error or (place[1] in state.busy and errno.EADDRINUSE):
            raise OSError(code, "refused")
        state.bound = place
        return SimpleNamespace(getsockname=lambda: place)

    monkeypatch.setattr("cardnight.web.server.Server", lambda *arguments: None)
    monkeypatch.setattr(socket, "create_server", create_server)
    return state


def test_the_home_network_comes_before_tunnels_and_containers(interfaces):
    interfaces |= {
        "docker0": "172.17.0.1",
        "vEthernet (WSL)": "192.168.80.1",
        "tailscale0": "100.101.102.103",
        "eth1": "169.254.3.4",
        "eth0": "10.0.0.7",
        "wlan0": "192.168.1.20",
        "wlan0 v6": ("fe80::1", 0, 2),
    }
    assert addresses() == [
        *("192.168.1.20", "10.0.0.7", "100.101.102.103", "192.168.80.1", "172.17.0.1")
    ]


def test_a_macs_virtual_machines_come_after_its_wifi(interfaces):
    interfaces |= {"bridge100": "192.168.64.1", "vnic0": "10.211.55.2", "en0": "172.20.10.4"}
    assert addresses()[0] == "172.20.10.4"


@pytest.mark.parametrize(
    ("bind", "port", "last", "busy", "bound"),
    [
        (None, None, NEW, [], ("192.168.1.20", 8642)),
        (None, None, NEW, [8642], ("192.168.1.20", 0)),
        (None, 0, NEW, [], ("192.168.1.20", 0)),
        (None, None, ("10.0.0.7", 5000), [], ("10.0.0.7", 5000)),
        (None, None, ("10.9.9.9", 5000), [], ("192.168.1.20", 5000)),
        (None, None, (LOOPBACK, 5000), [5000], (LOOPBACK, 0)),
        (" LocalHost ", 9000, ("10.0.0.7", 5000), [], (LOOPBACK, 9000)),
        ("１０.0.0.7", None, NEW, [], ("10.0.0.7", 8642)),
        ("[::1]", 0, NEW, [], ("::1", 0)),
    ],
)
def test_where_it_listens(interfaces, sockets, bind, port, last, busy, bound):
    interfaces |= {"wlan0": "192.168.1.20", "eth0": "10.0.0.7"}
    sockets.busy = set(busy)
    Host(None).start(bind, port, Place(*last))
    assert sockets.bound == bound


@pytest.mark.parametrize(
    ("port", "last", "bound"),
    [(None, None, 8642), (None, 9000, 9000), (None, 40321, 8642), (9001, 9000, 9001)],
)
def test_behind_a_proxy_it_listens_on_loopback_and_never_leaves_a_busy_port(
    interfaces, sockets, monkeypatch, port, last, bound
):
    monkeypatch.setenv("CARDNIGHT_PUBLIC_URL", "https://cards.test")
    interfaces["wlan0"], place = "192.168.1.20", Place("192.168.1.20", last)
    (host := Host(None)).start(None, port, place)
    assert (sockets.bound, host.follow().place) == ((LOOPBACK, bound), ("192.168.1.20", bound))
    sockets.busy = {bound}
    with pytest.raises(Problem, match=f"Port {bound} is in use, and the proxy"):
        Host(None).start(None, port, place)


@pytest.mark.parametrize(
    ("bind", "port", "error", "why"),
    [
        ("my-laptop", None, None, '"my-laptop" is not an IP address'),
        ("", None, None, "not an IP address"),
        ("10.0.0.7:80", None, None, "not an IP address"),
        (LOOPBACK, 70000, None, "from 0 to 65,535"),
        (LOOPBACK, 9000, errno.EADDRINUSE, "Port 9000 is in use"),
        ("10.0.0.8", None, errno.EADDRNOTAVAIL, "10.0.0.8 is not an address of this machine"),
        (LOOPBACK, 80, errno.EACCES, "The system reserves port 80"),
        (LOOPBACK, 50000, 10013, "The system reserves port 50000"),
        (LOOPBACK, 9000, errno.EMFILE, "port 9000: refused"),
    ],
)
def test_a_place_that_cannot_be_used_is_named(sockets, bind, port, error, why):
    sockets.error = error
    with pytest.raises((Problem, Refused), match=why):
        Host(None).start(bind, port, Place())


def test_the_link_names_one_address_when_all_are_listened_on(interfaces):
    interfaces["wlan0"] = "192.168.1.20"
    assert network.site("0.0.0.0", 8642) == "http://192.168.1.20:8642"
    assert network.site("fd00::2", 8642) == "http://[fd00::2]:8642"


def test_nothing_listens_before_the_club_opens_or_after_it_closes():
    with socket.create_server((LOOPBACK, 0)) as spare:
        place = spare.getsockname()
    with running(Host) as app:
        app.room.port, client = place[1], host_screen(app)
        socket.create_server(place).close()
        client.open_club().result()
        with pytest.raises(OSError, match=str(errno.EADDRINUSE)):
            socket.create_server(place)
        app.room.close_club()
        socket.create_server(place).close()


def test_each_table_that_is_hosted_alone_has_a_link_of_its_own():
    with hosting(SETUP) as host, hosting(SETUP) as other:
        assert host.link.split("/")[3] != other.link.split("/")[3]
        warning = "This link works on this machine only, so phones cannot join."
        assert host.room.now.club.reach.warnings == (warning,)


async def test_the_host_is_told_when_a_resumed_link_has_moved():
    with hosting(SETUP) as host:
        async with visiting(host.link, "Mei"):
            finish_round(host)
            link = host.link
    port = int(link.split("/")[2].rpartition(":")[2])
    with socket.create_server((LOOPBACK, port)), hosting() as resumed:
        assert resumed.link != link
        assert "The link has changed" in resumed.room.now.club.reach.warnings[-1]


async def test_behind_a_proxy_the_link_is_the_proxys(monkeypatch):
    monkeypatch.setenv("CARDNIGHT_PUBLIC_URL", " https://cards.test/night/ ")
    with hosting(SETUP) as host:
        keys = host.room.now.club.saved
        assert host.link == f"https://cards.test/night/{keys.link}/"
        assert not host.room.now.club.reach.warnings
        async with new_session() as session:
            guest = Client(session, f"http://{LOOPBACK}:{keys.port}/{keys.link}/")
            guest.headers["Origin"] = "https://cards.test"
            assert (await guest.enter()).page["name"] == "welcome"


@pytest.mark.parametrize(
    "url", ["cards.test", "ftp://cards.test", "https://", "https://[", "https://a?b"]
)
def test_a_public_address_that_is_none_is_refused(monkeypatch, url):
    monkeypatch.setenv("CARDNIGHT_PUBLIC_URL", url)
    with pytest.raises(Problem, match="CARDNIGHT_PUBLIC_URL cannot be"):
        network.public_site()
