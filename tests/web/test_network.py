"""The address and port. Interfaces are mocked, and only loopback is ever listened on."""

import errno
import socket
from types import SimpleNamespace

import ifaddr
import pytest
import segno

from cardnight import draw
from cardnight.control import Controller
from cardnight.control.keys import Keys
from cardnight.refusal import Refused
from cardnight.store import Store
from cardnight.web import Host, addresses, network
from cardnight.words import Problem
from tests.web.clients import new_session, visiting
from tests.web.hosts import (
    LOOPBACK,
    finish_round,
    hosting,
    setup_of,
)

SETUP = setup_of(draw.Rules(), "guest", "guest")
NEW = Keys("link")


@pytest.fixture
def interfaces(monkeypatch):
    found = {"lo": LOOPBACK}

    def adapters():
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]

    monkeypatch.setattr(ifaddr, "get_adapters", adapters)
    return found


@pytest.fixture
def sockets(monkeypatch):
    """`listen` returns what it would have bound. Ports in `busy` are in use."""
    state = SimpleNamespace(busy=set(), error=None)

    def create_server(place, **_options):
        if code := state.error or (place[1] in state.busy and errno.EADDRINUSE):
            raise OSError(code, "refused")
        return place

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
        (None, None, Keys("link", {}, "10.0.0.7", 5000), [], ("10.0.0.7", 5000)),
        (None, None, Keys("link", {}, "10.9.9.9", 5000), [], ("192.168.1.20", 5000)),
        (None, None, Keys("link", {}, LOOPBACK, 5000), [5000], (LOOPBACK, 0)),
        (" LocalHost ", 9000, Keys("link", {}, "10.0.0.7", 5000), [], (LOOPBACK, 9000)),
        ("１０.0.0.7", None, NEW, [], ("10.0.0.7", 8642)),
        ("[::1]", 0, NEW, [], ("::1", 0)),
    ],
)
def test_where_it_listens(interfaces, sockets, bind, port, last, busy, bound):
    interfaces |= {"wlan0": "192.168.1.20", "eth0": "10.0.0.7"}
    sockets.busy = set(busy)
    assert network.listen(bind, port, last) == bound


def test_with_no_network_it_listens_on_loopback(interfaces, sockets):
    assert network.listen(None, 0, NEW) == (LOOPBACK, 0)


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
        network.listen(bind, port, NEW)


def test_the_link_names_one_address_when_all_are_listened_on(interfaces):
    interfaces["wlan0"] = "192.168.1.20"
    assert network.site("0.0.0.0", 8642) == "http://192.168.1.20:8642"
    assert network.site("fd00::2", 8642) == "http://[fd00::2]:8642"


def test_nothing_listens_before_the_start_or_after_the_stop():
    with socket.create_server((LOOPBACK, 0)) as spare:
        place = spare.getsockname()
    store = Store(pytest.fail)
    controller = Controller(store.start(SETUP), store)
    host = Host(controller, *place)
    socket.create_server(place).close()
    host.start()
    with pytest.raises(OSError, match=str(errno.EADDRINUSE)):
        socket.create_server(place)
    host.stop()
    host.stop()
    controller.close()
    socket.create_server(place).close()
    store.close()


def test_the_qr_code_holds_the_link_and_each_link_is_new():
    with hosting(SETUP) as host, hosting(SETUP) as other:
        code = [list(map(bool, row)) for row in segno.make_qr(host.link).matrix]
        assert [row[4:-4] for row in host.qr_matrix()[4:-4]] == code
        assert host.link.split("/")[3] != other.link.split("/")[3]
        assert host.warnings == ["This link works on this machine only, so phones cannot join."]


async def test_the_host_is_told_when_a_resumed_link_has_moved():
    with hosting(SETUP) as host:
        async with visiting(host.link, "Mei"):
            finish_round(host)
    port = int(host.link.split("/")[2].rpartition(":")[2])
    with socket.create_server((LOOPBACK, port)), hosting() as resumed:
        assert resumed.link != host.link
        assert "The link has changed" in resumed.warnings[-1]


async def test_behind_a_proxy_the_link_is_the_proxys(monkeypatch):
    monkeypatch.setenv("CARDNIGHT_PUBLIC_URL", " https://cards.test/night/ ")
    with hosting(SETUP) as host:
        keys = host.controller.keys
        assert (host.link, host.warnings) == (f"https://cards.test/night/{keys.link}/", [])
        async with new_session() as session:
            direct = f"http://{LOOPBACK}:{keys.port}/{keys.link}/socket"
            assert not (await session.ws_connect(direct, origin="https://cards.test")).closed


@pytest.mark.parametrize(
    "url", ["cards.test", "ftp://cards.test", "https://", "https://[", "https://a?b"]
)
def test_a_public_address_that_is_none_is_refused(monkeypatch, url):
    monkeypatch.setenv("CARDNIGHT_PUBLIC_URL", url)
    with pytest.raises(Problem, match="CARDNIGHT_PUBLIC_URL cannot be"):
        network.public_site()
