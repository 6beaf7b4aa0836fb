import threading

import pytest

from cardnight import coach
from cardnight.desktop import theme
from cardnight.desktop.window import Window
from cardnight.store.settings import change_settings
from cardnight.web import network
from tests.desktop.user import User, settle, wait_until


@pytest.fixture(autouse=True)
def _no_press_is_a_slip(monkeypatch):
    """Tests press faster than people do."""
    monkeypatch.setattr("cardnight.desktop.play.model.SLIP_SECONDS", 0)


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


@pytest.fixture
def harsh_coach(monkeypatch):
    """It finds every move a worse mistake than the last, one for each release of what it yields."""
    go_on = threading.Semaphore(0)

    def review(replay, seat):
        for cost, position in enumerate(coach.decisions(replay, seat), 1):
            go_on.acquire()
            yield coach.Judgement(position, 0.5, "this", "that", cost, f"-{cost}.")

    monkeypatch.setattr(coach, "review", review)
    yield go_on
    go_on.release(1000)
