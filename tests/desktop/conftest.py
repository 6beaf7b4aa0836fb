import pytest

from cardnight.desktop import theme
from cardnight.desktop.window import Window
from cardnight.store.settings import change_settings
from cardnight.web import network
from tests.desktop.user import User, settle, wait_until


@pytest.fixture(autouse=True)
def _no_press_is_a_slip(monkeypatch):
    """Tests press faster than people do."""
    monkeypatch.setattr("cardnight.desktop.visiting.SLIP_SECONDS", 0)


@pytest.fixture(autouse=True)
def _background_work_is_waited_for(monkeypatch):
    """So that a slow machine takes the same steps as a quick one."""
    monkeypatch.setattr("cardnight.desktop.background.BRIEF_SECONDS", 120)


@pytest.fixture
def open_window(qapp, qtbot, monkeypatch):
    """Starts the program anew at each call. `qtbot` fails a test in which a slot raises."""
    monkeypatch.setattr(network, "addresses", list)  # so that a host listens on loopback
    monkeypatch.setattr(network, "USUAL_PORT", 0)
    change_settings(pytest.fail, speed="instant", reduced_motion=True, muted=True)
    opened = []

    def close():
        while opened:
            window = opened.pop()
            window.to_lobby()
            window.close()
            window.deleteLater()
        settle()

    def open_window():
        close()
        window = Window()
        opened.append(window)
        window.resize(theme.SMALLEST_WINDOW)
        window.appear()
        wait_until(lambda: window.current.isVisible() and window.isActiveWindow())
        return User(window)

    theme.apply(qapp)
    yield open_window
    close()
    theme.apply(qapp)


@pytest.fixture
def user(open_window):
    return open_window()
