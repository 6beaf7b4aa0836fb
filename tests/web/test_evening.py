"""What goes wrong in a real evening, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from cardnight import bigtwo, draw
from cardnight.scene import commands
from cardnight.table.seats import new_player
from tests.apps import phone
from tests.tables import setup_for
from tests.web.hosts import (
    ask_for_stand_in,
    deal,
    finish_round,
    hosting,
    hosting_elsewhere,
    match_at,
    obey,
    play,
    setup_of,
    wait_until,
)
from tests.web.wifi import Wifi

HEADS_UP = setup_of(draw.Rules(), "guest", "you")


@pytest.fixture
def host():
    """A hand is dealt, and the guest is to act."""
    with hosting(HEADS_UP) as started:
        deal(started)
        yield started


def own_seat(host):
    return host.scene().seats[0]


def own_moves(host):
    events = match_at(host).state.view(0).events
    return [str(event.move) for event in events if hasattr(event, "move") and event.seat == 0]


@pytest.mark.parametrize("to_host", [True, False], ids=["the move is lost", "its answer is lost"])
def test_a_move_made_as_the_wifi_drops_is_played_once(open_tab, host, to_host):
    with Wifi(host.link) as wifi:
        tab = open_tab(wifi.link).join("Mei")
        wifi.swallow(to_host)
        tab.button("Bet 20").tap()
        if not to_host:
            wait_until(lambda: own_moves(host))
            play(host, "raise 40")
        wifi.drop()
        expect(tab["#status"]).to_contain_text("Waiting for Bo" if to_host else "20 to call")
        assert own_moves(host) == ["bet 20"]
        expect(tab["#toast"]).to_be_empty()


def test_a_phone_that_wakes_with_a_dead_connection_returns_by_itself(open_tab, host):
    with Wifi(host.link) as wifi:
        tab = open_tab(wifi.link).join("Mei")
        tab.page.clock.install()
        wifi.forget()
        ask_for_stand_in(host, 0)
        wait_until(lambda: match_at(host).turn == 1)
        tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        tab.page.clock.fast_forward(5000)
        expect(tab["#status"]).to_have_text("Waiting for Bo")
        assert (own_seat(host).attendance, host.scene().watchers) == ("Joined", "")


def test_the_second_tap_of_a_double_tap_does_not_answer_the_next_turn(open_tab, host):
    tab = open_tab(host.link).join("Mei")
    # Slowed a hundredfold, so that the two taps are close together however busy the machine is.
    tab.page.evaluate("(wait => setTimeout = (run, ms = 0) => wait(run, ms * 100))(setTimeout); 0")
    tab.button("Bet 20").tap()
    wait_until(lambda: own_moves(host))
    play(host, "raise 40")
    tab.button("Raise to 60").tap(force=True)
    tab.page.reload()
    expect(tab.button("Raise to 60")).to_be_enabled()
    assert own_moves(host) == ["bet 20"]


def test_two_tabs_of_one_browser_show_the_same_screen(open_tab, host):
    first = open_tab(host.link)
    second = open_tab(host.link, beside=first)
    first.join("Mei")
    expect(second.button("Check")).to_be_enabled()
    assert second.hand() == first.hand()
    second.menu("Rules")
    expect(first["body"]).to_have_attribute("data-page", "rules")
    first.press("Back", "Check")
    expect(second["#status"]).to_have_text("Waiting for Bo")
    assert own_moves(host) == ["check"]


def test_open_pages_return_to_their_seats_after_the_host_is_killed(open_tab):
    with hosting_elsewhere(setup_of(draw.Rules(), "guest", "guest")) as link:
        mei, zed = tabs = [open_tab(link).join(name) for name in ("Mei", "Zed")]
        for tab in tabs:
            tab.button("I am ready").tap()
        mei.button("Bet 20").tap()
        expect(zed.button("Call 20")).to_be_enabled()
        hands = [tab.hand() for tab in tabs]
    expect(zed["#connection"]).to_have_text("Reconnecting...")
    zed.button("Call 20").tap()
    with hosting() as resumed:
        assert resumed.link == link
        expect(mei.button("Stand pat")).to_be_enabled()
        expect(zed["#connection"]).to_be_empty()
        assert [tab.hand() for tab in tabs] == hands
        assert match_at(resumed).state.view(0).pot == 60
    expect(mei["#connection"]).to_have_text("The host has closed the table.")


def test_a_guest_takes_back_from_a_stand_in_and_is_told_when_freed(open_tab, host):
    tab = open_tab(host.link).join("Mei")
    ask_for_stand_in(host, 0)
    expect(tab["#status"]).to_contain_text("A bot is playing for you")
    tab.button("I am back").tap()
    wait_until(lambda: not own_seat(host).stood_in)
    obey(host, commands.FreeSeat(0))
    expect(tab["#notice"]).to_contain_text("Your seat has been freed for somebody else.")
    assert tab.hand() == []
    tab.press("Take a seat")
    tab.settle()
    tab.page.reload()
    expect(tab["#hand .card"]).to_have_count(5)


def test_a_guest_leaves_and_a_watcher_takes_the_seat(open_tab, host):
    mei, kim = open_tab(host.link).join("Mei"), open_tab(host.link).watch()
    expect(kim["#status"]).to_contain_text("You are watching")
    mei.menu("Leave table")
    mei.answer("Leave table")
    expect(mei["#hand .card"]).to_have_count(0)
    kim.button("Take a seat").tap()
    kim.join("Kim")
    expect(kim["#status"]).to_contain_text("You sit down at the next deal")
    finish_round(host)
    obey(host, commands.Ready(host.table.now.moment))
    expect(kim["#hand .card"]).to_have_count(5)
    assert own_seat(host).name == "Kim"


def test_the_wager_button_names_the_typed_amount_while_offline(open_tab, host):
    play(host, "check", "bet 21")
    with Wifi(host.link) as wifi:
        tab = open_tab(wifi.link).join("Mei")
        expect(tab["#main"]).to_have_text("Raise to 42")
        wifi.swallow()
        tab["#amount"].fill("103")
        assert tab["#main"].inner_text() == "Raise to 103"
        tab["#main"].tap()
        wifi.drop()
        wait_until(lambda: own_moves(host) == ["check", "raise 103"])


def test_the_next_hand_asked_for_while_reconnecting_counts(open_tab, host):
    finish_round(host)
    with Wifi(host.link) as wifi:
        tab = open_tab(wifi.link).join("Mei")
        wifi.is_up = False
        wifi.swallow()
        tab["#actions .primary"].tap()
        wifi.drop()
        wait_until(lambda: own_seat(host).presence == "away")
        assert not own_seat(host).ready
        wifi.is_up = True
        wait_until(lambda: own_seat(host).ready)


def test_an_unattended_phones_wifi_blinks_and_its_stand_in_stays(open_tab, host):
    with Wifi(host.link) as wifi:
        tab = open_tab(wifi.link).join("Mei")
        ask_for_stand_in(host, 0)
        wait_until(lambda: match_at(host).turn == 1)
        tab.catch_up(host.table)
        with tab.page.expect_response("**/hello") as reconnection:
            wifi.drop()
        wait_until(lambda: own_seat(host).presence == "here" and reconnection.value)
        play(host, match_at(host).state.view(1).moves[-1])
        tab.catch_up(host.table)
        assert own_seat(host).stood_in


def test_a_stand_in_outlasts_a_killed_host(open_tab):
    with hosting_elsewhere(setup_of(draw.Rules(), "guest", "guest"), serve_minding_zed) as link:
        mei = open_tab(link).join("Mei")
        expect(mei["#others"]).to_contain_text("Stand-in")
        expect(mei.button("Bet 20")).to_be_enabled()
    with hosting() as resumed:
        mei.button("Bet 20").tap()
        wait_until(lambda: match_at(resumed).step > 2)
        assert resumed.scene().seats[1].stood_in


def serve_minding_zed(setup, pipe):
    with hosting(setup) as host:
        host.room.host.guests.disconnect(phone(host.app, "Zed"))
        deal(host)
        ask_for_stand_in(host, 1)
        pipe.send(host.link)
        pipe.recv()


def test_a_guest_who_comes_back_between_hands_plays_the_next(open_tab, host):
    tab = open_tab(host.link).join("Mei")
    finish_round(host)
    ask_for_stand_in(host, 0)
    expect(tab["#lines"]).to_contain_text("Bot standing in")
    tab["#actions .primary"].tap()
    wait_until(lambda: own_seat(host).ready)
    deal(host)
    play(host, "check")
    expect(tab.button("Check")).to_be_enabled()
    assert (own_seat(host).stood_in, own_moves(host)) == (False, [])


def test_play_goes_on_when_the_host_frees_the_seat_on_turn(open_tab):
    with hosting(setup_of(draw.Rules(), "guest", "guest", "guest")) as host:
        mei, zed, _kim = (open_tab(host.link).join(name) for name in ("Mei", "Zed", "Kim"))
        deal(host)
        expect(mei.button("Check")).to_be_enabled()
        obey(host, commands.FreeSeat(0))
        expect(zed.button("Check")).to_be_enabled()


def test_a_chinese_phone_has_chinese_names_for_an_english_hosts_bots_and_open_seats(open_tab):
    players = []
    for kind in ("guest", "guest", "normal", "easy"):
        players.append(new_player(kind, players))
    assert all(player.name.isascii() for player in players)
    with hosting(setup_for(bigtwo.Rules(), tuple(players), seed=1)) as host:
        tab = open_tab(host.link, locale="zh-TW").join("小美")
        expect(tab["#lines .name"]).to_have_count(4)
        assert not re.search("[A-Za-z]", tab["#board"].inner_text())
        obey(host, commands.SeatBots(host.table.now.moment))
        expect(tab["#board"]).to_be_hidden()
        assert not re.search("[A-Za-z]", tab["#others"].inner_text())
