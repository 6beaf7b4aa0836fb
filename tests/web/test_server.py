"""The recipe in docs/server.md, with real Caddy on loopback, where it contacts nothing."""

import re
import socket
import ssl
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPSConnection

import pytest
from playwright.sync_api import expect
from yarl import URL

from tests.needs import program
from tests.terminal.driver import COMMAND, environment
from tests.test_docs import code_blocks
from tests.web.friends import POKER
from tests.web.hosts import LOOPBACK, wait_until
from tests.web.test_whole_evening import go_on, join_table, play_out

_OFFLINE = f"""
    default_bind {LOOPBACK}
    local_certs
    skip_install_trust
    auto_https disable_redirects
"""


class Recipe:
    """Only its name, port and folders are changed. Each program logs to a file, as to a journal."""

    def __init__(self, folder):
        self.folder = folder
        with socket.create_server((LOOPBACK, 0)) as a, socket.create_server((LOOPBACK, 0)) as b:
            self._public, self._private = a.getsockname()[1], b.getsockname()[1]

    def _file(self, language):
        (text,) = code_blocks("server.md", language)
        own = {"cards.example.org": f"{LOOPBACK}:{self._public}", "8642": str(self._private)}
        own["/var"] = str(self.folder)
        return re.sub("|".join(own), lambda found: own[found[0]], text)

    def caddy(self):
        file = self.folder / "Caddyfile"
        file.write_text(self._file("caddyfile").replace("{", "{" + _OFFLINE, 1))
        folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        return self._service([program("caddy"), "run", "--config", file], folders)

    def cardnight(self):
        unit = self._file("ini")
        arguments = re.search("ExecStart=(.*)", unit)[1].split()[1:]
        variables = dict(re.findall(r"Environment=(\w+)=(.*)", unit))
        return self._service([*COMMAND, *arguments], environment(**variables))

    @contextmanager
    def _service(self, command, variables):
        with (self.folder / "journal").open("a") as journal:
            stream = "{0.st_dev}:{0.st_ino}".format((self.folder / "journal").stat())
            pipes = {"stdin": subprocess.DEVNULL, "stdout": journal, "stderr": journal}
            variables = variables | {"JOURNAL_STREAM": stream}
            with subprocess.Popen(command, env=variables, **pipes) as process:
                try:
                    yield
                finally:
                    process.terminate()

    def owners_link(self):
        with suppress(FileNotFoundError):
            found = re.search(r"https\S+", (self.folder / "lib/cardnight/owner.txt").read_text())
            return found and found[0]

    def status_of(self, path):
        """None until Caddy answers, with a certificate that its own authority has signed."""
        with suppress(OSError), ExitStack() as stack:
            root = self.folder / "caddy/pki/authorities/local/root.crt"
            trust = ssl.create_default_context(cafile=root)
            connection = HTTPSConnection(LOOPBACK, self._public, context=trust)
            stack.callback(connection.close)
            connection.request("GET", path)
            return connection.getresponse().status


@pytest.fixture
def recipe(tmp_path):
    with (made := Recipe(tmp_path)).caddy():
        assert wait_until(lambda: made.status_of("/")) == 502
        yield made


def test_a_hand_is_played_across_a_restart_and_the_journal_gets_no_token(recipe, open_tab):
    with recipe.cardnight():
        link, _hash, code = (owners := wait_until(recipe.owners_link)).partition("#")
        assert (recipe.status_of("/"), recipe.status_of(URL(link).path)) == (404, 200)
        tabs = owner, mei = [open_tab(each, ignore_https_errors=True) for each in (owners, link)]
        mei.give_name("Mei")
        owner.press("Yes")
        mei.press("Start a table")
        mei.set("Game", POKER)
        mei.set("Seats", "2")
        mei.press("Start")
        join_table(owner, POKER)
        go_on(owner, mei)
        for tab in tabs:
            expect(tab["#hand .card"]).to_have_count(5)
        hands = [tab.hand() for tab in tabs]
    with mei.page.expect_response(lambda response: response.status == 502):
        assert recipe.status_of(URL(link).path) == 502
    with recipe.cardnight():
        for tab in tabs:
            expect(tab["#connection"]).to_be_empty()
        assert [tab.hand() for tab in tabs] == hands
        play_out(*tabs)

    (cookie,) = mei.page.context.cookies()
    assert (cookie["secure"], cookie["httpOnly"]) == (True, True)
    journal = (recipe.folder / "journal").read_text()
    assert "connection refused" in journal
    tokens = [URL(link).parts[1], code[-16:], *(tab.token() for tab in tabs)]
    assert [token for token in tokens if token in journal] == []
