"""The machine's address comes, goes and changes. Each is really served on loopback."""

import socket
from urllib.parse import urlsplit

import pytest

from cardnight.live import hosting
from cardnight.scene import routes
from cardnight.web import Host
from tests.apps import edit, go, host_screen, phone, running, text_of, until
from tests.pages.reading import fields, page_of, start_for_friends, told
from tests.web.hosts import LOOPBACK, NEVER, wait_until
from tests.web.test_network import interfaces  # noqa: F401

HOME, OTHER, DOCKER = "192.168.1.20", "10.0.0.7", "172.17.0.1"


@pytest.fixture
def machine(interfaces, monkeypatch):  # noqa: F811
    """Its interfaces are at first all down."""
    create_server, listeners = socket.create_server, []

    def on_loopback(place, **options):
        listeners.append((place[0], create_server((LOOPBACK, 0), **options)))
        return listeners[-1][1]

    class Machine:
        def connect(self, **addresses):
            interfaces.update(addresses)

        def disconnect(self, name):
            interfaces[name] = LOOPBACK

        @property
        def listening(self):
            return [address for address, listener in listeners if listener.fileno() >= 0]

    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr(hosting, "SECONDS_BETWEEN_LOOKS", 0.02)
    interfaces |= dict.fromkeys(("wlan0", "eth0", "docker0"), LOOPBACK)
    return Machine()


def opened(app, bind=None):
    app.room.bind, client = bind, host_screen(app)
    client.open_club().result()
    return client


def address_on(screen):
    (code,) = (section.invitation for section in screen.page.sections if section.invitation)
    return urlsplit(code.link).hostname


@pytest.mark.parametrize("fallback", [LOOPBACK, DOCKER])
def test_a_club_that_was_opened_with_no_wifi_is_found_next_time(machine, fallback):
    machine.connect(docker0=fallback)
    with running(Host) as app:
        assert address_on(opened(app).screen()) == fallback
    machine.connect(wlan0=HOME)
    with running(Host) as app:
        assert address_on(opened(app).screen()) == HOME
        assert app.room.now.club.reach.warnings == ()


def test_the_server_and_the_code_follow_the_address_and_guests_keep_their_places(machine):
    with running(Host) as app:
        client = opened(app)
        assert "this machine only" in text_of(page_of(client))
        machine.connect(wlan0=HOME)
        screen = until(client, lambda screen: address_on(screen) == HOME)
        assert "this machine only" not in text_of(screen.page)
        table = start_for_friends(ann := phone(app, "Ann"))
        machine.connect(wlan0=OTHER)
        screen = until(client, lambda screen: address_on(screen) == OTHER)
        assert "The link has changed" in text_of(screen.page)
        assert "new address" in told(client)
        assert (machine.listening, ann.screen().table) == ([OTHER], table)
        assert [each.label for each in fields(phone(app))["returning"].options][1:] == ["Ann"]


@pytest.mark.parametrize(
    ("bind", "left", "gap"),
    [(None, {"docker0": DOCKER}, 0), (None, {"eth0": OTHER}, NEVER), (HOME, {"eth0": OTHER}, 0)],
)
def test_it_waits_out_a_gap_in_the_wifi_and_never_leaves_an_address_it_was_given(
    machine, monkeypatch, bind, left, gap
):
    monkeypatch.setattr("cardnight.web.host.SECONDS_OF_A_GAP", gap)
    machine.connect(wlan0=HOME, **left)
    with running(Host) as app:
        client = opened(app, bind)
        link = app.room.link
        machine.disconnect("wlan0")
        until(client, lambda screen: "off that network" in text_of(screen.page))
        machine.connect(wlan0=HOME)
        wait_until(lambda: not app.room.now.club.reach.warnings)
        assert (app.room.link, machine.listening, client.screen().notices) == (link, [HOME], ())


def test_it_moves_to_the_cable_once_the_wifi_has_stayed_away(machine, monkeypatch):
    monkeypatch.setattr("cardnight.web.host.SECONDS_OF_A_GAP", 0.1)
    machine.connect(wlan0=HOME, eth0=OTHER)
    with running(Host) as app:
        client = opened(app)
        machine.disconnect("wlan0")
        until(client, lambda screen: address_on(screen) == OTHER)


def test_only_the_host_chooses_the_address_and_even_loopback_offers_the_list(machine):
    machine.connect(wlan0=HOME, docker0=DOCKER)
    with running(Host) as app:
        opened(app, LOOPBACK)
    with running(Host) as app:
        client, ann = opened(app), phone(app, "Ann")
        assert go(ann, routes.Invite()).page.text == app.room.link
        assert (fields(ann), "phones cannot" in text_of(page_of(ann))) == ({}, False)
        assert address_on(edit(client, "Network address", DOCKER)) == DOCKER
    with running(Host) as app:
        assert address_on(opened(app).screen()) == DOCKER


def test_behind_a_proxy_no_screen_speaks_of_the_same_network(machine, monkeypatch):
    machine.connect(wlan0=HOME, eth0=OTHER)
    monkeypatch.setenv("CARDNIGHT_PUBLIC_URL", "https://cards.test")
    with running(Host) as app:
        client = opened(app)
        words, port = text_of(page_of(client)), app.room.now.club.saved.port
        assert f"The proxy must lead to {LOOPBACK}, port {port}." in words
        assert (machine.listening, fields(client)) == ([LOOPBACK], {})
        assert ("network" in words, "elsewhere" in words) == (False, False)
