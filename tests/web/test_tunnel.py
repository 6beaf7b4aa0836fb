"""Sharing the club, through a stand-in for cloudflared."""

import os
import signal

import pytest

from cardnight.live import Way
from cardnight.web import tunnel
from cardnight.words import Problem
from tests.apps import offers, press, text_of, until
from tests.pages.reading import page_of, told
from tests.pages.test_changing_phones import answer
from tests.web.hosts import hosting_a_club, wait_until


@pytest.fixture
def host(cloudflared):
    with hosting_a_club() as hosted:
        yield hosted


def sees(host, words):
    until(host.client, lambda screen: words in text_of(screen.page))


def test_a_guest_comes_in_and_is_themselves_again_under_the_next_name(open_tab, host, cloudflared):
    host.room.share_and_wait()
    first, tab = host.link, open_tab(cloudflared.local(host.link))
    tab.give_name("Mei")
    answer(host.client, "Yes")
    tab.button("Start a table").wait_for()
    people = host.room.now.club.people

    host.room.close_club()
    host.room.open_club()
    host.room.share_and_wait()
    assert host.link != first
    tab = open_tab(cloudflared.local(host.link))
    tab.set("Been here before?", "Mei")
    answer(host.client, "Yes")
    tab.button("Start a table").wait_for()
    assert host.room.now.club.people == people


def test_it_is_kept_from_the_users_own_tunnels_and_ends_with_the_club(
    host, cloudflared, monkeypatch
):
    monkeypatch.setenv("TUNNEL_NAME", "work")
    host.room.share_and_wait()
    given = " ".join(cloudflared.notes["given"])
    assert given.startswith(f"tunnel --no-autoupdate --config {os.devnull} ")
    assert ("--url http://127.0.0.1:" in given, "TUNNEL_NAME" in given) == (True, False)
    assert host.link.startswith(cloudflared.notes["site"])
    host.room.close_club()
    assert not cloudflared.is_running


def test_an_outage_and_its_death_are_noticed_and_it_can_be_started_again(host, cloudflared):
    at_home = host.link
    host.room.share_and_wait()
    os.kill(cloudflared.notes["pid"], signal.SIGUSR1)
    sees(host, "Cloudflare cannot be reached")
    os.kill(cloudflared.notes["pid"], signal.SIGUSR2)
    wait_until(lambda: not host.room.now.club.reach.warnings)
    os.kill(cloudflared.notes["pid"], signal.SIGKILL)
    assert told(host.client).startswith("cloudflared has stopped")
    sees(host, at_home)
    press(host.client, "Invite friends elsewhere")
    sees(host, "tunnel.invalid")
    assert "has stopped" not in text_of(page_of(host.client))


@pytest.mark.parametrize(("fault", "why"), [("offline", "no such host"), ("blocked", "Failed to")])
def test_a_link_that_does_not_work_is_never_shown(host, cloudflared, monkeypatch, fault, why):
    cloudflared.be(fault)
    at_home = host.link
    press(host.client, "Invite friends elsewhere")
    wait_until(lambda: (sharing := host.room.host._sharing) is None or why in _last_words(sharing))
    assert fault == "offline" or at_home not in text_of(page_of(host.client))
    monkeypatch.setattr(tunnel, "SECONDS_TO_OPEN", 0)
    sees(host, why if fault == "offline" else f"It said: {why}")
    assert (host.link, host.room.now.club.reach.way) == (at_home, Way.NETWORK)
    assert fault == "offline" or not cloudflared.is_running


def _last_words(sharing):
    return sharing.tunnel._last_words


def test_a_missing_program_is_explained(host, cloudflared):
    cloudflared.program.unlink()
    press(host.client, "Invite friends elsewhere")
    sees(host, "Install it first")
    assert "Stop sharing" not in offers(host.client)


def test_a_public_address_needs_no_tunnel(cloudflared, monkeypatch):
    monkeypatch.setenv("CARDNIGHT_PUBLIC_URL", "https://cards.test")
    with hosting_a_club() as host, pytest.raises(Problem, match="CARDNIGHT_PUBLIC_URL gives"):
        host.room.share_and_wait()
