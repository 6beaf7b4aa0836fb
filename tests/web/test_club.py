"""A club's pages, and the aids of its tables, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from cardnight import draw
from cardnight.live import absence
from cardnight.pages.people import PeoplePage
from cardnight.scene import commands, routes
from cardnight.store.saved_rules import save_rules
from tests.apps import do, edit, go, phone, press, until
from tests.pages.reading import start_for_friends
from tests.web.browsers import LAPTOP
from tests.web.friends import BIG_TWO, POKER, as_host, finish, heads_up, play_a_hand
from tests.web.hosts import hosting_a_club, match_at, wait_until
from tests.web.wifi import Wifi


@pytest.fixture
def host():
    with hosting_a_club() as started:
        yield started


def test_a_table_started_as_the_wifi_drops_is_started_once_with_what_was_typed(open_tab, host):
    with Wifi(host.link) as wifi:
        tab = open_tab(wifi.link).join("Mei")
        tab.press("Start a table")
        expect(tab.button("Start")).to_be_enabled()
        wifi.is_up = False
        wifi.drop()
        expect(tab["#connection"]).to_have_text("Reconnecting...")
        tab["#field-rounds"].fill("7")
        tab.press("Start")
        wifi.is_up = True
        expect(tab["#board"]).to_be_visible()
        assert (len(host.room.now.tables), match_at(host).setup.rounds) == (1, 7)


def test_an_open_page_outlasts_a_dropped_connection(open_tab, host):
    with Wifi(host.link) as wifi:
        tab = open_tab(wifi.link).join("Mei")
        tab.press("People")
        expect(tab.item("Mei")).to_be_visible()
        wifi.drop()
        phone(host.app, "Zed")
        expect(tab.item("Zed")).to_be_visible()
        expect(tab["body"]).to_have_attribute("data-page", "people")


def test_a_page_that_cannot_be_made_is_told_of_and_the_last_one_stays(open_tab, host, monkeypatch):
    monkeypatch.setattr(PeoplePage, "page", lambda _self: 1 / 0)
    tab = open_tab(host.link).join("Mei")
    tab.press("People")
    expect(tab["#toast"]).to_contain_text("ZeroDivisionError")
    tab.start_table()


def test_pages_over_the_table_call_the_player_back(open_tab, host):
    tab, _friend, _table = heads_up(open_tab, host)
    tab.menu("Friends")
    tab.press("People")
    expect(tab["#title"]).to_have_text("People")
    expect(tab["#call"]).to_contain_text("Your turn")
    tab["#call"].tap()
    expect(tab["#page"]).to_be_hidden()
    tab.menu("Standings")
    expect(tab["#title"]).to_have_text("Standings")
    tab.browser_back("")


def test_the_rules_follow_the_table(open_tab, host):
    tab, friend, _table = heads_up(open_tab, host)
    finish(tab, friend)
    press(friend, "Change the game")
    edit(friend, "game", BIG_TWO)
    press(friend, "Move everybody to it")
    expect(tab["#title"]).to_have_text(BIG_TWO)
    tab.menu("Rules")
    expect(tab["#title"]).to_have_text("Big Two: Taiwan rules")
    expect(tab["#notice"]).to_be_empty()


def test_the_standings_are_copied_where_there_is_no_clipboard_object(open_tab, host):
    play_a_hand(zed := phone(host.app, "Zed"), phone(host.app, "Kim"))
    tab = open_tab(host.link, device=LAPTOP).join("Mei")
    assert tab.page.evaluate("delete Navigator.prototype.clipboard, navigator.clipboard") is None
    tab.press("Standings")
    assert tab.copied() == go(zed, routes.Standings()).page.text


def test_the_first_evening_is_found_after_a_hand_of_the_second(open_tab, host):
    play_a_hand(phone(host.app, "Zed"), phone(host.app, "Kim"))
    as_host(host, routes.People(), "End the evening")
    play_a_hand(phone(host.app, "Lou"), phone(host.app, "Max"))
    tab = open_tab(host.link).join("Mei")
    expect(tab["#leaf"]).to_contain_text(re.compile("(Lou|Max) pays (Lou|Max) 10"))
    tab.press("League")
    expect(tab["#leaf .link"]).to_have_count(2)
    tab["#leaf .link"].last.tap()
    expect(tab["#leaf"]).to_contain_text(re.compile("(Zed|Kim) pays (Zed|Kim) 10"))


def test_blinds_are_chosen_on_a_phone(open_tab, host):
    tab = open_tab(host.link).join("Mei")
    tab.press("Start a table")
    tab.set("Game", POKER)
    tab.press("House rules")
    tab.set("Big blind", "ten")
    expect(tab[".problem"]).to_contain_text("Give a whole number from 0 to")
    tab.press("Done")
    expect(tab["#title"]).to_have_text("House rules")
    tab.set("Big blind", 50)
    tab["[data-field='Small blind'] input"].fill("25")  # still on its way at the next tap
    tab.press("Done", "Start")
    expect(tab["#board"]).to_be_visible()
    assert match_at(host).setup.rules.blinds == (25, 50)


def test_rules_saved_while_the_club_is_open_are_offered_and_named(open_tab, host):
    tab = open_tab(host.link).join("Mei")
    tab.home()
    save_rules(pytest.fail, "Grandma's", draw.Rules(ante=3))
    tab.item(POKER).get_by_role("button", name="Set up").tap()
    tab.set("Preset", "Grandma's")
    tab.press("Start")
    tab["#actions .primary, #buttons [aria-disabled=false]"].first.wait_for()
    own = phone(host.app, token=tab.token())
    do(own, commands.ChangeSetting("speed", "instant"))
    if own.screen().scene.board:
        tab.press("Ante up 3")
    expect(tab["#board"]).to_be_hidden()
    wait_until(lambda: (tab.move(), own.screen().scene.board)[1])
    tab.menu("Replay")
    expect(tab["#steps"]).to_be_visible()
    expect(tab["#detail"]).to_contain_text("Grandma's")


@pytest.mark.parametrize("game", [POKER, BIG_TWO])
def test_the_coach_is_off_until_set_and_its_advice_makes_the_move_ready(open_tab, host, game):
    tab, friend, table = heads_up(open_tab, host, game)
    expect(tab["#show-coach"]).to_be_hidden()
    do(friend, commands.SetOption("coach", True))
    own = phone(host.app, token=tab.token())
    for place in (-1, 0):
        moment = table.now.moment
        tab["#show-coach"].tap()
        tab["#advice button"].first.wait_for()
        # At once, since a first opinion may be replaced at any time.
        label = tab["#advice b"].nth(place).evaluate("it => (it.click(), it.textContent)")
        expect(tab["#buttons .primary"]).to_have_text(label.partition(" (")[0])
        assert table.now.moment == moment
        until(own, lambda screen: not screen.scene.coaching.wanted)
    tab["#buttons .primary"].tap()
    wait_until(lambda: table.now.moment != moment)


def test_the_clock_counts_down_warns_and_pauses(open_tab, host):
    tab, friend, _table = heads_up(open_tab, host)
    tab.page.clock.install()
    do(friend, commands.SetOption("clock", 120))
    expect(tab["#clock"]).to_have_text(re.compile("^1[12]"))
    expect(tab["body.hurrying"]).to_have_count(0)
    tab.page.clock.fast_forward(111_000)
    expect(tab["body.hurrying #clock.low"]).to_have_text(re.compile(r"^\d$"))
    tab.press("Pause")
    expect(tab["#clock.paused"]).to_be_visible()
    expect(tab["body.hurrying"]).to_have_count(0)
    expect(tab.button("Resume")).to_be_visible()


def test_a_move_in_advance_is_made_and_moves_nothing_on_the_screen(open_tab, host):
    tab, friend, table = heads_up(open_tab, host)
    where = tab["#near"].bounding_box()
    tab.press("Bet 20", "Check or fold")
    expect(tab["#aids [aria-pressed=true]"]).to_be_visible()
    assert tab["#near"].bounding_box() == where
    do(friend, commands.Play("raise 40", table.now.moment))
    expect(tab["#lines li"].last).to_contain_text("Folded")


def test_a_nudge_is_shown_and_reactions_come_to_the_seat_until_hidden(open_tab, host, monkeypatch):
    monkeypatch.setattr(absence, "SECONDS_OF_PATIENCE", 0)
    tab, friend, _table = heads_up(open_tab, host)
    until(friend, lambda screen: any("Nudge" in aid.label for aid in screen.scene.aids))
    press(friend, "Nudge Mei")
    expect(tab["#notice"]).to_have_text("Zed is waiting for you.")
    tab["#notice"].tap()
    tab.menu("Wow!")
    expect(tab["#own .reaction"]).to_have_text("Wow!")
    tab.menu("Table settings")
    tab.set("Show reactions", False)
    tab.press("Back")
    press(friend, "Thanks!")
    wait_until(tab.move)
    expect(tab["#status"]).to_contain_text("Zed")
    expect(tab[".reaction"]).to_have_count(0)


def test_no_button_is_dead_once_the_host_has_ended_the_evening(open_tab, host):
    tab, friend, _table = heads_up(open_tab, host)
    finish(tab, friend)
    as_host(host, routes.People(), "End the evening")
    expect(tab["#leaf"]).to_contain_text("To settle up")
    expect(tab.button("Rematch")).to_have_count(0)
    host.room.close_club()
    expect(tab["#connection"]).to_have_text("The host has closed the table.")
    expect(tab["button:visible"]).to_have_text(["Copy"])
    expect(tab.item("Mei").last).to_be_visible()


def test_a_list_keeps_its_place_and_the_focus_as_it_changes(open_tab, host):
    tables = [start_for_friends(phone(host.app, f"Friend {n}"), BIG_TWO, 3) for n in range(12)]
    tab = open_tab(host.link, device=LAPTOP).join("Mei")
    watch = tab.button("Watch").nth(10)
    watch.focus()
    scrolled = tab["#leaf"].evaluate("leaf => leaf.scrollTop")
    host.room.sit(tables[10], phone(host.app, "Zed").now.viewer).result()
    expect(tab["#leaf"]).to_contain_text("Friend 10 and Zed")
    expect(watch).to_be_focused()
    assert tab["#leaf"].evaluate("leaf => leaf.scrollTop") == scrolled > 0
