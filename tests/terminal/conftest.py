import io
from contextlib import ExitStack, closing, redirect_stdout

import pytest
from msgspec.structs import replace

from cardnight.scene import commands
from cardnight.store.settings import change_settings
from cardnight.terminal.console import Terminal
from tests.apps import do, host_screen
from tests.terminal.driver import COLUMNS, PATIENCE, ROWS, Session
from tests.terminal.face import Face
from tests.terminal.guests import Guests


@pytest.fixture(autouse=True)
def _without_pauses_in_a_scratch_folder(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    change_settings(pytest.fail, speed="instant")


@pytest.fixture
def start():
    """Run the program on a pseudo-terminal, as far as its first prompt."""
    sessions = []

    def start(*arguments, **more):
        sessions.append(Session(*arguments, **more))
        sessions[-1].wait_for_prompt()
        return sessions[-1]

    yield start
    for session in sessions:
        session.close()


@pytest.fixture
def client(app):
    return host_screen(app, "terminal")


@pytest.fixture
def sit_at(client, monkeypatch):
    """Take the client to a table at which that match stands, wherever it has got to."""
    begin = client.store.begin

    def sit_at(match):
        def begin_there(setup):
            opened = begin(setup)
            return replace(opened, match=replace(match, setup=opened.match.setup))

        monkeypatch.setattr(client.store, "begin", begin_there)
        client.start(match.setup).result(PATIENCE)
        if client.screen().page:  # the link, at a table with guests
            do(client, commands.Back())

    return sit_at


@pytest.fixture
def face_at(client, sit_at):
    """In this process, on a pseudo-terminal."""
    with ExitStack() as stack:

        def face_at(match=None):
            if match is not None:
                sit_at(match)
            return stack.enter_context(closing(Face(client)))

        yield face_at


@pytest.fixture
def guests():
    with closing(Guests()) as guests:
        yield guests


@pytest.fixture
def printed():
    return _Paper()


@pytest.fixture
def terminal(monkeypatch, printed):
    """In this process, for the screens and moves that need no keyboard."""
    monkeypatch.setenv("COLUMNS", str(COLUMNS))
    monkeypatch.setenv("LINES", str(ROWS))
    with redirect_stdout(printed):
        return Terminal()


class _Paper(io.StringIO):
    def tear_off(self):
        """What has been printed since the last time."""
        written = self.getvalue()
        self.seek(0)
        self.truncate()
        return written
