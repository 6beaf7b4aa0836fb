"""Locked phones, forgetful browsers, busy tunnels, and names and avatars, in Chromium."""

import time

from playwright.sync_api import expect

from cardnight import bigtwo, draw
from cardnight.live import timers
from tests.web.browsers import PHONE, Tab
from tests.web.hosts import deal, hosting, match_at, play, setup_of, wait_until
from tests.web.wifi import Wifi

HEADS_UP = setup_of(draw.Rules(), "guest", "you")
FRAME = 'getComputedStyle(document.querySelector("main"), "::after").boxShadow'


def test_sound_resumes_when_a_locked_phone_returns(open_tab):
    with hosting(HEADS_UP) as host:
        page = (tab := open_tab(host.link)).page
        page.evaluate("""() => {
          AudioContext = class extends AudioContext {
            constructor() { super(); window.audio = this; }
          };
        }""")
        tab.join("Mei")
        wait_until(lambda: page.evaluate("audio.state") == "running")
        assert page.evaluate("audio.suspend().then(() => audio.state)") == "suspended"
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        wait_until(lambda: page.evaluate("audio.state") == "running")


def test_the_screen_is_framed_on_ones_turn_alone(open_tab):
    with hosting(HEADS_UP) as host:
        tab = open_tab(host.link).join("Mei")
        deal(host)
        tab.catch_up(host.table)
        assert "inset" in tab.page.evaluate(FRAME)
        play(host, "check")
        tab.catch_up(host.table)
        assert tab.page.evaluate(FRAME) == "none"


def test_a_browser_that_can_open_no_websocket_plays(browser):
    context = browser.new_context(**PHONE, locale="en")
    context.add_init_script("delete window.WebSocket; delete window.EventSource")
    with context, hosting(HEADS_UP) as host:
        tab = Tab(context, host.link).join("Mei")
        deal(host)
        tab.press("Check")
        wait_until(lambda: match_at(host).turn == 1)
    assert tab.faults == []


def test_a_page_that_a_busy_tunnel_turns_away_comes_back_and_holds_one_request(browser):
    def turn_away(route):
        turned_away.append(route.request.url.rpartition("/")[2])
        route.fulfill(status=429)

    turned_away, in_flight = [], set()
    names = ["dom.js", "words.json*", "art.json", "hello", "listen"]
    with browser.new_context(**PHONE, locale="en") as context, hosting(HEADS_UP) as host:
        for name in names:
            context.route(f"**/{name}", turn_away, times=1)
        tab = Tab(context, host.link).join("Mei")
        deal(host)
        tab.catch_up(host.table)
        context.route("**/say", turn_away, times=1)
        context.on("request", lambda request: in_flight.add(request))
        for end in ("requestfinished", "requestfailed"):
            context.on(end, lambda request: in_flight.discard(request))
        tab.press("Check")
        wait_until(lambda: tab.settle() or match_at(host).turn == 1)
        wait_until(lambda: tab.page.wait_for_timeout(10) or len(in_flight) == 1)
        assert (len(turned_away), match_at(host).step) == (len(names) + 1, 2)


def test_a_guest_is_known_by_a_cookie_once_script_storage_has_been_cleared(open_tab):
    with hosting(HEADS_UP) as host:
        tab = open_tab(host.link).join("Mei")
        deal(host)
        tab.catch_up(host.table)
        hand, (cookie,) = tab.hand(), tab.page.context.cookies()
        assert (len(hand), tab.page.evaluate("document.cookie")) == (5, "")
        assert cookie["expires"] > time.time() + 365 * 24 * 3600
        tab.page.evaluate("localStorage.clear()")
        later = open_tab(host.link, beside=tab)
        tab.page.close()
        later.catch_up(host.table)
        assert later.hand() == hand


def test_a_browser_that_keeps_no_cookies_stays_seated_when_its_connection_drops(open_tab):
    with hosting(HEADS_UP) as host, Wifi(host.link) as wifi:
        tab = open_tab(wifi.link).join("Mei")
        tab.page.context.clear_cookies()
        with tab.page.expect_response("**/hello"):
            wifi.drop()
        deal(host)
        tab.press("Check")
        wait_until(lambda: match_at(host).turn == 1)


def test_a_phone_passes_by_itself_once_that_is_set(open_tab, monkeypatch):
    monkeypatch.setattr(timers, "SECONDS_TO_SEEM_TO_THINK", (0, 0))
    with hosting(setup_of(bigtwo.Rules(), "guest", "you", "you", "you")) as host:
        deal(host)
        while (match := match_at(host)).turn != 0 or match.forced_pass is None:
            view = match.state.view(match.turn)
            play(host, view.hints[-1] if view.hints else "pass")
        tab = open_tab(host.link).join("Mei")
        expect(tab["#buttons .primary"]).to_have_text("Pass")
        tab.menu("Settings")
        tab.set("Pass for me when I have no play", True)
        tab.press("Back")
        wait_until(lambda: match_at(host).step == match.step + 1)


def test_a_name_of_twenty_emoji_is_kept_whole(open_tab):
    with hosting(HEADS_UP) as host:
        tab = open_tab(host.link)
        tab["#field-name"].tap()
        tab["#field-name"].press_sequentially(name := "🐼" * 20)
        tab["#foot .main"].tap()
        expect(tab["#lines .name"].first).to_have_text(name)


def test_an_avatar_that_is_taken_meanwhile_gives_way_and_the_name_stays(open_tab):
    with hosting(setup_of(draw.Rules(), "guest", "guest")) as host:
        slow, quick = tabs = open_tab(host.link), open_tab(host.link)
        for tab in tabs:
            tab.set("Choose an avatar", "Frog")
        slow["#field-name"].press_sequentially("Me")
        quick.join("Zed")
        expect(slow.button("Frog")).to_have_count(0)
        slow.page.keyboard.type("i\n")
        expect(slow["#lines .name"]).to_contain_text(["Mei"])
        assert len({seat.avatar for seat in host.scene().seats}) == 2
