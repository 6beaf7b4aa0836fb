"""`cardnight host --share`, and a club with nobody at its machine."""

import os
import re
import socket
import subprocess
from contextlib import closing, contextmanager

import pytest

from cardnight.terminal.unattended import _writes_to_journal
from tests.pages.test_shared_link import owners_phone
from tests.terminal.driver import COMMAND, PATIENCE, Session, environment, run
from tests.terminal.guests import ON_LOOPBACK
from tests.web.conftest import browser, open_tab  # noqa: F401
from tests.web.hosts import wait_until

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no systemd and no sh")


@contextmanager
def headless(*arguments, output=subprocess.PIPE, **variables):
    command, pipes = [*COMMAND, "host", *arguments], {"stdout": output, "stderr": subprocess.STDOUT}
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, env=environment(**variables), encoding="utf-8", **pipes
    ) as host:
        try:
            yield host
        finally:
            host.terminate()


def test_share_says_whose_servers_it_uses_and_its_tunnel_ends_with_a_host_that_is_killed(
    cloudflared,
):
    with headless("--share", *ON_LOOPBACK) as host:
        assert "Cloudflare, which can read their names and cards" in next(host.stdout)
        link = next(line for line in host.stdout if line.strip().startswith("http"))
        assert link.strip().startswith(cloudflared.notes["site"])
        assert cloudflared.is_running
        host.kill()
    wait_until(lambda: not cloudflared.is_running)


def test_the_first_screen_has_the_shared_link(cloudflared):
    with closing(Session("host", "--share", *ON_LOOPBACK)) as host:
        host.wait_for("tunnel.invalid")
        assert b"Getting a link" not in host.output


def test_share_without_the_program_says_how_to_install_it(cloudflared):
    cloudflared.program.unlink()
    done = run("host", "--share", *ON_LOOPBACK)
    assert (done.returncode, done.stdout, "Install it first" in done.stderr) == (1, "", True)


def test_the_journal_gets_no_token_and_the_owner_comes_in_by_a_private_file(
    home,
    tmp_path,
    open_tab,  # noqa: F811
):
    def link():
        found = file.exists() and re.search(r"http\S+", file.read_text())
        return found and found[0]

    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    file, journal, links = home / "owner.txt", tmp_path / "journal", []
    with journal.open("w") as output:
        stream = "{0.st_dev}:{0.st_ino}".format(journal.stat())
        variables = {"JOURNAL_STREAM": stream, "CARDNIGHT_PUBLIC_URL": f"http://127.0.0.1:{port}"}
        with headless("--port", str(port), output=output, **variables) as host:
            links.append(wait_until(link))
            assert file.stat().st_mode & 0o777 == 0o600
            owner, guest = open_tab(links[0]), open_tab(links[0].partition("#")[0])
            guest.give_name("Mei")
            owner.press("People", "Yes")
            guest.button("Start a table").wait_for()
            owner.press("Renew the link")
            owner.answer("Renew the link")
            wait_until(lambda: (link() or links[0]).split("/")[3] != links[0].split("/")[3])
            links.append(link())
            host.terminate()
            assert host.wait(PATIENCE) == 143
    assert (str(file) in journal.read_text(), file.exists()) == (True, False)
    tokens = [token for each in links for token in re.findall(r"[\w-]{22}", each)]
    assert (len(set(tokens)), [each for each in tokens if each in journal.read_text()]) == (4, [])


def test_a_terminal_that_only_inherits_the_variable_is_not_the_journal(monkeypatch, capfd):
    monkeypatch.setenv("JOURNAL_STREAM", "8:12345")
    assert not _writes_to_journal()


def test_an_owner_is_away_while_nobody_is_at_the_machine_or_on_their_phone(client):
    client.open_club().result()
    owner = owners_phone(client)
    with client.unattended():
        client.room.host.guests.disconnect(owner)
        wait_until(lambda: not client.room.now.club.is_here(client.person.id))
