"""Locked phones, chat apps' browsers, and sockets that never open, in Chromium."""

from playwright.sync_api import expect

from cardnight import bigtwo, draw
from cardnight.control import chores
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
        tab.catch_up(host.venue)
        assert "inset" in tab.page.evaluate(FRAME)
        play(host, "check")
        tab.catch_up(host.venue)
        assert tab.page.evaluate(FRAME) == "none"


def test_a_page_whose_socket_keeps_failing_says_what_to_try(open_tab):
    with hosting(HEADS_UP) as host, Wifi(host.link) as wifi:
        wifi.carries_sockets = False
        tab = open_tab(wifi.link)
        expect(tab.page.get_by_text("iCloud Private Relay")).to_be_visible()
        wifi.carries_sockets = True
        tab.join("Mei")
        expect(tab["#blocked"]).to_be_hidden()


def test_a_seat_follows_its_address_into_another_browser_but_not_to_a_friend(open_tab):
    with hosting(setup_of(draw.Rules(), "guest", "guest")) as host:
        in_chat_app = open_tab(host.link).join("Mei 美")
        deal(host)
        expect(in_chat_app["#hand .card"]).to_have_count(5)
        address, hand = in_chat_app.page.url, in_chat_app.hand()

        friend = open_tab(address)
        friend.button("I am somebody else").tap()
        expect(friend["#join"]).to_be_visible()
        assert (friend.hand(), friend.page.url) == ([], host.link)
        friend.join("Zed")

        own = open_tab(address)
        own.button("I am Mei 美").tap()
        expect(in_chat_app["#displaced"]).to_be_visible()
        own.page.goto(host.link)
        expect(own.button("Check")).to_be_enabled()
        assert own.hand() == hand

        own.page.close()
        wait_until(lambda: host.venue.scene().seats[0].presence == "away")
        expect(open_tab(host.link)["#notice"]).to_contain_text("ask the host to free the seat")


def test_a_phone_passes_by_itself_once_that_is_set(open_tab, monkeypatch):
    monkeypatch.setattr(chores, "SECONDS_TO_SEEM_TO_THINK", (0, 0))
    with hosting(setup_of(bigtwo.Rules(), "guest", "you", "you", "you")) as host:
        deal(host)
        while (match := match_at(host)).turn != 0 or match.forced_pass is None:
            view = match.state.view(match.turn)
            play(host, view.hints[-1] if view.hints else "pass")
        tab = open_tab(host.link).join("Mei")
        expect(tab["#buttons .primary"]).to_have_text("Pass")
        tab.menu("Settings")
        tab.page.get_by_role("switch", name="Pass for me when I have no play").check()
        wait_until(lambda: match_at(host).step == match.step + 1)


def test_a_name_of_twenty_emoji_is_kept_whole(open_tab):
    with hosting(HEADS_UP) as host:
        tab = open_tab(host.link)
        tab["#name"].tap()
        tab["#name"].press_sequentially(name := "🐼" * 20)
        tab["#sit"].tap()
        expect(tab["#lines .name"].first).to_have_text(name)


def test_a_guest_is_told_when_their_avatar_is_taken_meanwhile(open_tab):
    with hosting(setup_of(draw.Rules(), "guest", "guest")) as host:
        slow, quick = tabs = open_tab(host.link), open_tab(host.link)
        for tab in tabs:
            tab["#avatars label"].nth(7).tap()
        quick.join("Zed")
        expect(slow["#toast"]).to_contain_text("Somebody else has just taken that avatar")
        slow.join("Mei")
        assert len({seat.avatar for seat in host.venue.scene().seats}) == 2
