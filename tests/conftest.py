import os
import signal
import threading

import pytest
from hypothesis import HealthCheck, settings

from cardnight.cli import keep_numpy_to_one_thread
from cardnight.words.language import set_language

keep_numpy_to_one_thread()
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"  # so that no test talks to the desktop of whoever runs it
# A shell's background job ignores Ctrl-C, and the programs that tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test is marked by what it opens, so that nobody has to remember to."""
    for item in items:
        fixtures = set(item.fixturenames)
        if fixtures & {"browser", "engine"}:
            item.add_marker("browser")
        if fixtures & {"browser", "engine", "qapp", "start"}:
            item.add_marker("slow")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the data or settings of whoever runs it."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CARDNIGHT_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    set_language("en")


@pytest.fixture
def app():
    from tests.apps import running

    with running() as started:
        yield started


@pytest.fixture
def client(app):
    """The host's, on the home page, with bots that do not pause."""
    from tests.apps import host_screen

    return host_screen(app)


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    """Ask for it after any fixture that needs another program."""
    from cardnight.live import hosting
    from tests.web.cloudflared import StandIn

    if os.name == "nt":
        pytest.skip("The stand-in is a shell script")
    monkeypatch.setattr(hosting, "SECONDS_BETWEEN_LOOKS", 0.05)
    return StandIn(tmp_path, monkeypatch)


@pytest.fixture
def harsh_coach(monkeypatch):
    """It reviews one seat's round for each release of what it yields."""
    from cardnight.learn.reviews import findings
    from tests.learn.reviewing import harsh_review

    go_on = threading.Semaphore(0)

    def review_round(replay, seat):
        go_on.acquire()
        return harsh_review(replay, seat)

    monkeypatch.setattr(findings, "review_round", review_round)
    yield go_on
    go_on.release(1000)
