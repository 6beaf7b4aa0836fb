"""Each test here runs on the desktop, in the terminal and on a phone, as the same profile."""

import os
from contextlib import ExitStack, closing

import pytest

from cardnight.scene import commands, routes
from cardnight.web import Host
from tests.apps import do, go, host_screen, running
from tests.web.conftest import browser  # noqa: F401


@pytest.fixture(params=["desktop", "terminal", pytest.param("phone", marks=pytest.mark.browser)])
def kind(request):
    if request.param == "terminal" and os.name == "nt":
        pytest.skip("Windows has no pseudo-terminals")
    return request.param


@pytest.fixture
def app():
    with running(Host) as started:
        yield started


@pytest.fixture
def client(app, kind):
    """On the home page."""
    host = host_screen(app, "desktop" if kind == "phone" else kind)
    if kind != "phone":
        return host
    app.room.open_club()
    guests = app.room.host.guests
    client = guests.connect(guests.redeem(app.room.pairing_code(host.person).result()))
    client.greet("en", (), None).result()
    do(client, commands.ChangeSetting("speed", "instant"))
    go(client, routes.Home())
    return client


@pytest.fixture
def face(request, app, client, kind, qapp):
    with ExitStack() as stack:
        if kind == "phone":
            from tests.web.face import Face

            opened = Face(request.getfixturevalue("browser"), app.room.link, client.token)
        elif kind == "desktop":
            from tests.desktop.face import Face

            opened = Face(client)
        else:
            from tests.terminal.face import Face

            opened = Face(client)
        yield stack.enter_context(closing(opened))
        if kind == "terminal" and app.room.link:  # it would go on hosting when its input closes
            app.room.close_club()
            go(client, routes.Home())
            opened.wait_until_drawn()
