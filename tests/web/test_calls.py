"""Calls and requests on any screen, and taps that are made offline, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from cardnight import bigtwo
from cardnight.live.state import Patience
from cardnight.scene import commands
from tests.apps import do
from tests.web.friends import asking_to_be, finish, heads_up, move
from tests.web.hosts import deal, hosting, hosting_a_club, match_at, play, setup_of, wait_until
from tests.web.wifi import Wifi

# A phone that is called makes a sound and buzzes, and the buzz is the one that can be counted.
COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++window.buzzes; 0"


@pytest.fixture
def host():
    with hosting_a_club() as started:
        yield started


def go_to(tab, kind, **facts):
    tab.send(type="go", route={"type": kind, **facts})


def test_a_call_counts_down_on_a_page_in_a_lesson_and_in_a_sheet(open_tab, host):
    tab, _friend, _table = heads_up(open_tab, host, clock=120)
    expect(tab["#call"]).to_be_hidden()
    tab.page.evaluate(COUNT_BUZZES)
    for kind, facts in (("settings", {}), ("puzzle", {"game": "bigtwo"})):
        go_to(tab, kind, **facts)
        expect(tab["#call"]).to_have_text(re.compile(r"Your turn at the table\s+[12]:\d\d"))
    assert tab.page.evaluate("buzzes") > 0
    expect(tab["#call-clock"]).not_to_have_text(tab["#call-clock"].inner_text())
    assert tab.page.title().startswith("● Your turn at the table")
    tab["#show-menu"].tap()
    tab["#menu #call"].tap()
    expect(tab.button("Check")).to_be_enabled()
    expect(tab["#call"]).to_be_hidden()

    tab.menu("Log")
    tab["#log #call"].tap()
    expect(tab["dialog[open]"]).to_have_count(0)


def test_a_nudge_and_an_ante_each_give_their_reason(open_tab, host):
    tab, friend, table = heads_up(open_tab, host)
    go_to(tab, "settings")
    tab.page.evaluate(COUNT_BUZZES)
    table.ask(lambda: table.change(patience=Patience.MAY_NUDGE)).result()
    do(friend, commands.Nudge(table.now.moment))
    expect(tab["#call"]).to_have_text(re.compile(r"Zed is waiting for you\.\s+0:\d\d"))
    assert tab.page.evaluate("buzzes") > 0
    tab["#call"].tap()
    finish(tab, friend)
    go_to(tab, "settings")
    do(friend, commands.Ready(table.now.moment))
    expect(tab["#call"]).to_contain_text("Play the next hand?")


def test_a_request_is_whole_on_any_screen_outlasts_a_reload_and_stops_no_play(open_tab, host):
    tab, _friend, table = heads_up(open_tab, host)
    asking_to_be(host, "Mei")
    asked = re.compile(r"Is this Mei\? Say yes if Mei.s phone shows \d+.* signed out\.NoYes")
    expect(tab["#request"]).to_have_text(asked)
    tab.press("Check")
    wait_until(lambda: table.now.match.turn == 0)
    go_to(tab, "puzzle", game="draw")
    tab.page.reload()
    expect(tab["#request"]).to_have_text(asked)
    tab["#show-menu"].tap()
    tab["#menu"].get_by_role("button", name="No", exact=True).tap()
    expect(tab["#request"]).to_be_hidden()
    assert not host.room.now.club.claims


def test_a_request_to_end_now_is_plain_to_see(open_tab, host):
    tab, friend, _table = heads_up(open_tab, host)
    do(friend, commands.End(True))
    expect(tab["#request"]).to_contain_text("End the round now?")
    expect(tab["#notice"]).to_contain_text("Zed asks to end now.")
    tab.press("After this round")
    expect(tab["#request"]).to_be_hidden()
    expect(tab["#subtitle"]).to_contain_text("(last)")


def go_offline(tab, wifi, at_once):
    """Either the page knows, or its taps are swallowed. The result brings it back."""
    wifi.swallow()
    wifi.is_up = False
    if at_once:
        wifi.drop()
        expect(tab["#connection"]).to_have_text("Reconnecting...")

    def come_back():
        wifi.is_up = True
        wifi.drop()

    return come_back


@pytest.mark.parametrize("knows", [True, False])
def test_a_fold_that_comes_late_is_said_not_to_count(open_tab, host, knows):
    with Wifi(host.link) as wifi:
        tab, friend, table = heads_up(open_tab, host, link=wifi.link)
        tab.press("Bet 20")
        wait_until(lambda: table.now.match.turn == 0)
        do(friend, commands.Play("raise 40", table.now.moment))
        expect(tab.button("Call 20")).to_be_enabled()
        come_back = go_offline(tab, wifi, knows)
        tab.press("Fold")
        play(host, "call")
        come_back()
        expect(tab["#notice"]).to_have_text("The table has moved on, so “Fold” did not count.")
        move(friend)
        tab.catch_up(table)
        expect(tab["#notice"]).to_contain_text("Fold")
        assert table.now.match.is_still_in(1)


@pytest.mark.parametrize("later", ["at once", "on her turn", "in the next trick"])
def test_pass_on_my_turn_counts_only_for_the_position_that_it_was_ticked_in(open_tab, later):
    with hosting(setup_of(bigtwo.Rules(), "guest", "you", "you")) as host, Wifi(host.link) as wifi:
        tab, table = open_tab(wifi.link).join("Mei"), host.table
        deal(host)
        while not (match := match_at(host)).may_yield_in_advance(0):
            play(host, match.state.view(match.turn).hints[0])
        tab.catch_up(table)
        come_back = go_offline(tab, wifi, at_once=True)
        tab.press("Pass on my turn")
        trick = table.now.trick
        while later == "in the next trick" and table.now.trick == trick:
            play(host, "pass")
        while later != "at once" and (match := match_at(host)).turn != 0:
            play(host, (*match.state.view(match.turn).hints, "pass")[0])
        step = match_at(host).step
        come_back()
        if later == "at once":
            expect(tab.button("Pass on my turn")).to_have_attribute("aria-pressed", "true")
        else:
            expect(tab["#notice"]).to_contain_text("“Pass on my turn” did not count")
        assert (match_at(host).step, table.now.seats[0].in_advance) == (step, later == "at once")
