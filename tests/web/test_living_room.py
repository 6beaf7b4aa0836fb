"""`cardnight host` with no flag, and phones on another machine, over Wi-Fi that loses packets."""

import json
import re
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.terminal.driver import Session, run
from tests.web.browsers import PHONE, Tab, chromium
from tests.web.friends import POKER
from tests.web.machines import poor_wifi
from tests.web.test_whole_evening import go_on, join_table, play_out

BEFORE, AFTER, PHONES = "192.168.1.20", "192.168.1.77", "192.168.1.50"


def link_at(address, host):
    pattern = rf"http://{address}:8642/[\w-]+/"
    host.wait_until(lambda: re.search(pattern, host.screen))
    return re.search(pattern, host.screen)[0]


def evening(laptop, host):
    with chromium(BEFORE, AFTER) as browser:
        phones = {name: browser.new_context(locale="en", **PHONE) for name in ("Mei", "Zed")}
        link = link_at(BEFORE, host)
        mei, zed = tabs = [Tab(phone, link).join(name) for name, phone in phones.items()]
        mei.press("Start a table")
        mei.set("Game", POKER)
        mei.set("Seats", "2")
        mei.press("Start")
        join_table(zed, POKER)
        go_on(zed, mei)
        play_out(mei, zed)
        go_on(mei, zed)
        for tab in tabs:
            expect(tab["#board"]).to_be_hidden()
        hands = [tab.hand() for tab in tabs]

        laptop.take(AFTER)
        link = link_at(AFTER, host)
        for name, phone in phones.items():
            tabs.append(Tab(phone, link))
            tabs[-1].set("Been here before?", name)
            host.wait_for(f"Is this {name}?")
            host.send("!2")
            expect(tabs[-1]["#hand .card"]).to_have_count(5)
        assert [tab.hand() for tab in tabs[2:]] == hands
        play_out(*tabs[2:])
        assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.mark.browser
@pytest.mark.slow
def test_a_hand_is_finished_after_the_host_gets_a_new_address():
    with poor_wifi(BEFORE, PHONES, delay=0.04, loss=0.03) as (laptop, phones):
        host = laptop.run(Session, "-m", "cardnight", "host", program=sys.executable, rows=50)
        with closing(host):
            phones.run(evening, laptop, host)
            host.interrupt()
    (night,) = json.loads(run("standings", "--json").stdout)
    players = night["games"]["draw"]["players"]
    assert {player["name"]: player["rounds"] for player in players} == {"Mei": 2, "Zed": 2}
    assert sum(player["total"] for player in players) == 0
