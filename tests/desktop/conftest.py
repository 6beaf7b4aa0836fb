from contextlib import ExitStack

import pytest

from cardnight.desktop import install_launcher, theme
from cardnight.store.settings import change_settings
from tests.apps import NoNetwork, running
from tests.desktop.user import User, close_window, show_window


@pytest.fixture(autouse=True)
def _no_press_is_a_slip(monkeypatch):
    """Tests press faster than people do."""
    monkeypatch.setattr("cardnight.desktop.connection.SLIP_SECONDS", 0)


@pytest.fixture
def open_window(qapp, qtbot):
    """Starts the program anew at each call. `qtbot` fails a test in which a slot raises."""
    change_settings(pytest.fail, speed="instant", reduced_motion=True, muted=True)

    def open_window(make_host=NoNetwork, size=(960, 600)):
        program.close()
        app = program.enter_context(running(make_host, warn=lambda _sentence: None))
        window = show_window(app.host_client("desktop", install_launcher), size)
        program.callback(close_window, window)
        user = User(window)
        user.app = app
        user.catch_up()
        return user

    with ExitStack() as program:
        yield open_window
    if theme.zoom() != 1:
        theme.apply(qapp)


@pytest.fixture
def user(open_window):
    return open_window()
