"""A club's pages, and the aids of its tables, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from cardnight.control import pacing
from cardnight.scene import commands
from tests.control.clubs import Phone, play_round
from tests.web.browsers import LAPTOP, MISPLACED
from tests.web.hosts import hosting_a_club, wait_until
from tests.web.wifi import Wifi


@pytest.fixture
def host():
    with hosting_a_club() as started:
        yield started


@pytest.fixture
def boss(host):
    """The screen at the host's machine."""
    return Phone(host.venue, host=True)


def heads_up(open_tab, host, game="draw", name="Zed", link=None, **customs):
    """Mei's tab, on her turn at the table of a friend who needs no browser."""
    friend = Phone(host.venue, name)
    friend.do(commands.StartTable(commands.Plan(game, seats=2)))
    tab = open_tab(link or host.link, locale=customs.pop("locale", "en")).join("Mei")
    tab[".item button"].last.tap()
    table = friend.visit.table
    wait_until(lambda: not table.now.open_seats)
    for key, value in customs.items():
        friend.do(commands.SetCustoms(key, value))
    friend.do(commands.DealNow(table.moment))
    friend.move()
    expect(tab["body.own-turn"]).to_be_attached()
    return tab, friend, table


def finish(tab, friend):
    wait_until(lambda: (tab.move(), friend.move()) and not friend.visit.table.in_round)
    expect(tab["#board"]).to_be_visible()


def test_a_name_is_given_once_and_follows_the_address_but_not_to_a_friend(open_tab, host):
    in_chat_app = open_tab(host.link).join("Mei")
    in_chat_app.page.reload()
    expect(in_chat_app["#leaf"]).to_contain_text("Welcome, Mei.")
    address = in_chat_app.page.url

    friend = open_tab(address)
    friend.button("I am somebody else").tap()
    friend.join("Zed")
    expect(friend["#leaf"]).to_contain_text("Welcome, Zed.")

    own = open_tab(address)
    own.button("I am Mei").tap()
    expect(in_chat_app["#displaced"]).to_be_visible()
    own.page.goto(host.link)
    own.start_table()
    expect(own["#lines .name"].first).to_have_text("Mei")


def test_a_new_phone_becomes_the_person_once_the_old_one_agrees(open_tab, host):
    old, _friend, _table = heads_up(open_tab, host)
    hand, new = old.hand(), open_tab(host.link).join("mei")
    expect(new["#leaf"]).to_contain_text("Mei is here already.")
    old.button(re.compile("Is Mei on a new phone")).tap()
    old.answer("Yes")
    expect(old["#displaced"]).to_contain_text("This page is no longer signed in.")
    expect(old.button("Play here")).to_be_hidden()
    expect(new["body.own-turn"]).to_be_attached()
    new.page.reload()
    expect(new["#hand .card"]).to_have_count(5)
    assert new.hand() == hand


def test_a_renewed_link_reaches_those_who_stay_and_not_one_who_was_removed(open_tab, host, boss):
    mei, _friend, _table = heads_up(open_tab, host)
    old_link = host.link
    kim, asleep = (open_tab(old_link).join(name) for name in ("Kim", "Lou"))
    asleep.page.goto("about:blank")
    boss.do(commands.RemovePerson(3))
    boss.do(commands.RenewLink())
    assert host.link != old_link
    wait_until(lambda: mei.page.evaluate("location.href").startswith(host.link))
    mei.page.reload()
    expect(mei["#hand .card"]).to_have_count(5)

    expect(kim["#displaced"]).to_contain_text("Ask the host for the link.")
    assert kim.page.url == old_link
    asleep.page.goto(host.link)
    expect(asleep["#leaf"]).to_contain_text("Welcome, Lou.")


def test_a_table_started_as_the_wifi_drops_is_started_once(open_tab, host):
    with Wifi(host.link) as wifi:
        tab = open_tab(wifi.link).join("Mei")
        tab.button("Start a table").tap()
        expect(tab.button("Start")).to_be_enabled()
        wifi.carries_sockets = False
        wifi.drop()
        expect(tab["#connection"]).to_have_text("Reconnecting...")
        tab.button("Start").tap()
        wifi.carries_sockets = True
        expect(tab["#board"]).to_be_visible()
        assert len(host.venue.now.tables) == 1


def test_an_open_page_outlasts_a_dropped_connection(open_tab, host):
    with Wifi(host.link) as wifi:
        tab = open_tab(wifi.link).join("Mei")
        tab.button("People").tap()
        expect(tab.item("Mei")).to_be_visible()
        wifi.drop()
        Phone(host.venue, "Zed")
        expect(tab.item("Zed")).to_be_visible()
        expect(tab["body"]).to_have_attribute("data-page", "people")


def test_a_page_that_cannot_be_made_is_told_of_and_the_lobby_returns(open_tab, host, monkeypatch):
    monkeypatch.setattr("cardnight.control.club.pages.people_page", lambda *_: 1 / 0)
    tab = open_tab(host.link).join("Mei")
    tab.button("People").tap()
    expect(tab["#connection"]).to_contain_text("ZeroDivisionError")
    expect(tab["#connection"]).to_be_empty()
    tab.start_table()


def test_a_page_keeps_its_place_and_the_focus_as_it_changes(open_tab, host):
    for number in range(12):
        Phone(host.venue, f"Friend {number}").do(commands.StartTable(commands.Plan()))
    tab = open_tab(host.link, device=LAPTOP).join("Mei")
    watch = tab.button("Watch").nth(10)
    watch.focus()
    scrolled = tab["#leaf"].evaluate("leaf => leaf.scrollTop")
    Phone(host.venue, "Zed").do(commands.GoToTable(11, True))
    expect(tab["#leaf"]).to_contain_text("Friend 10 and Zed")
    expect(watch).to_be_focused()
    assert tab["#leaf"].evaluate("leaf => leaf.scrollTop") == scrolled > 0


def test_pages_over_the_table_call_the_player_back_and_yield_to_the_phones_back(open_tab, host):
    tab, _friend, _table = heads_up(open_tab, host)
    tab.menu("Lobby")
    tab.button("People").tap()
    expect(tab["#title"]).to_have_text("People")
    expect(tab["#alert"]).to_contain_text("Your turn")
    tab["#alert"].tap()
    expect(tab["#page"]).to_be_hidden()
    tab.menu("Standings")
    expect(tab["#title"]).to_have_text("Standings")
    tab.page.evaluate("history.back()")
    expect(tab["#page"]).to_be_hidden()


def test_the_rules_follow_the_table(open_tab, host):
    tab, _friend, _table = heads_up(open_tab, host)
    expect(tab["#rules-title"]).to_contain_text("Five-card draw")
    at_the_laptop = Phone(host.venue, host=True)
    at_the_laptop.press("Watch")
    at_the_laptop.do(commands.StartTable(commands.Plan(rules=1), bringing_all=True))
    expect(tab["#rules-title"]).to_contain_text("Big Two")
    expect(tab["#notice"]).to_be_empty()


def test_the_standings_are_copied_where_there_is_no_clipboard_object(open_tab, host):
    friends = [Phone(host.venue, name) for name in ("Zed", "Kim")]
    friends[0].do(commands.StartTable(commands.Plan("draw", seats=2)))
    friends[1].do(commands.GoToTable(1, True))
    friends[0].do(commands.DealNow(friends[0].visit.table.moment))
    play_round(*friends)
    friends[0].do(commands.Open("standings"))

    tab = open_tab(host.link, device=LAPTOP).join("Mei")
    assert tab.page.evaluate("delete Navigator.prototype.clipboard, navigator.clipboard") is None
    tab.button("Standings").click()
    tab.button("Copy").click()
    expect(tab["#toast"]).to_contain_text("Copied.")
    tab.page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    tab.page.keyboard.press("ControlOrMeta+v")
    expect(tab["textarea"]).to_have_value(friends[0].visit.page().text)


def test_a_round_is_replayed_on_the_table_and_reviewed(open_tab, host):
    tab, friend, _table = heads_up(open_tab, host)
    hand = tab.hand()
    finish(tab, friend)
    tab.menu("My rounds")
    tab.button("Replay").tap()
    expect(tab["#narration"]).to_contain_text("anted")
    assert (tab.hand(), tab["#others .card"].count()) == (hand, 0)
    wait_until(lambda: tab.button("Next move").tap() or tab["#others .card"].count() == 5)
    tab.button("Back").tap()
    tab.button("Review").tap()
    tab.button("Show").first.tap()
    expect(tab["#narration"]).to_contain_text("Check")


@pytest.mark.parametrize("game", ["draw", "bigtwo"])
def test_the_coach_is_off_until_set_and_its_advice_makes_the_move_ready(open_tab, host, game):
    tab, friend, table = heads_up(open_tab, host, game)
    expect(tab["#show-coach"]).to_be_hidden()
    friend.do(commands.SetCustoms("coach", True))
    for place in (-1, 0):
        moment = table.moment
        tab["#show-coach"].tap()
        tab["#advice button"].first.wait_for()
        # At once, since a first opinion may be replaced at any time.
        label = tab["#advice b"].nth(place).evaluate("it => (it.click(), it.textContent)")
        expect(tab["#buttons .primary"]).to_have_text(label.partition(" (")[0])
        assert table.moment == moment
        wait_until(lambda: not table.now.advised)
    tab["#buttons .primary"].tap()
    wait_until(lambda: table.moment != moment)


def test_the_clock_counts_down_warns_and_pauses(open_tab, host):
    tab, friend, _table = heads_up(open_tab, host)
    tab.page.clock.install()
    friend.do(commands.SetCustoms("clock", 120))
    expect(tab["#clock"]).to_have_text(re.compile("^1[12]"))
    expect(tab["body.hurrying"]).to_have_count(0)
    tab.page.clock.fast_forward(111_000)
    expect(tab["body.hurrying #clock.low"]).to_have_text(re.compile(r"^\d$"))
    tab.button("Pause").tap()
    expect(tab["#clock.paused"]).to_be_visible()
    expect(tab["body.hurrying"]).to_have_count(0)
    expect(tab.button("Resume")).to_be_visible()


def test_a_move_in_advance_is_made_and_moves_nothing_on_the_screen(open_tab, host):
    tab, friend, table = heads_up(open_tab, host)
    where = tab["#near"].bounding_box()
    tab.button("Bet 20").tap()
    tab.button("Check or fold").tap()
    expect(tab["#aids [aria-pressed=true]"]).to_be_visible()
    assert tab["#near"].bounding_box() == where
    friend.do(commands.Play("raise 40", table.moment))
    expect(tab["#lines li"].last).to_contain_text("Folded")


def test_a_nudge_is_shown_and_reactions_come_to_the_seat_until_hidden(open_tab, host, monkeypatch):
    monkeypatch.setattr(pacing, "SECONDS_OF_PATIENCE", 0)
    tab, friend, _table = heads_up(open_tab, host)
    friend.until(lambda scene: any("Nudge" in aid.label for aid in scene.aids))
    friend.press("Nudge Mei")
    expect(tab["#notice"]).to_have_text("Zed is waiting for you.")
    tab["#notice"].tap()
    tab.menu("Wow!")
    expect(tab["#own .reaction"]).to_have_text("Wow!")
    tab.menu("Table settings")
    tab.button("Hide").tap()
    expect(tab.button("Show")).to_be_visible()
    tab.button("Back").tap()
    friend.press("React", "Thanks!")
    wait_until(tab.move)
    expect(tab["#status"]).to_contain_text("Zed")
    expect(tab[".reaction"]).to_have_count(0)


def test_no_button_is_dead_once_the_host_has_ended_the_evening(open_tab, host, boss):
    tab, friend, _table = heads_up(open_tab, host)
    finish(tab, friend)
    boss.do(commands.EndEvening())
    expect(tab["#leaf"]).to_contain_text("How the last evening ended")
    expect(tab.button("Rematch")).to_have_count(0)
    host.stop()
    expect(tab["#connection"]).to_have_text("The host has closed the table.")
    expect(tab["main button:visible"]).to_have_text(["Copy"])
    expect(tab.item("Mei")).to_be_visible()


@pytest.mark.parametrize(("game", "locale"), [("draw", "en"), ("bigtwo", "zh-TW")])
def test_pages_and_aids_fit_the_smallest_screens(open_tab, host, game, locale):
    def check():
        for width, height in ((320, 568), (568, 270), (800, 280), (1366, 700)):
            tab.page.set_viewport_size({"width": width, "height": height})
            tab.page.evaluate("new Promise(requestAnimationFrame)")
            assert tab.page.evaluate(MISPLACED) == [], (width, height)
            assert tab["#leaf"].evaluate("leaf => leaf.scrollWidth <= leaf.clientWidth")

    def look_at(name, **command):
        tab.page.evaluate("async it => (await import('./line.js')).send(it)", command)
        expect(tab["body"]).to_have_attribute("data-page", re.compile(name))
        check()

    customs = {"coach": True, "clock": 120, "locale": locale}
    tab, friend, table = heads_up(open_tab, host, game, "W" * 20, **customs)
    check()
    wait_until(tab.move)
    tab.catch_up(table)
    check()
    finish(tab, friend)
    look_at("plan", type="plan", game=game)
    for page in ("club", "people", "table", "standings", "rounds", "replay"):
        look_at(page, type="open", page=page)


def test_a_review_draws_its_sheet_its_chart_and_an_answer(open_tab, host, harsh_coach):
    harsh_coach.release(1000)
    tab, friend, _table = heads_up(open_tab, host)
    finish(tab, friend)
    tab.menu("My rounds")
    tab.button("Review the last match").tap()
    expect(tab[".plate tr.marked"]).to_contain_text("25%")
    expect(tab[".chart .flagged"].first).to_be_visible()
    tab.button("Answer").first.tap()
    expect(tab[".abreast .card"]).to_have_count(10)
