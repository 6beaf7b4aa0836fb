"""Who a browser is: its name, its token, and the ways to another phone, in Chromium."""

import json
import re
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from cardnight import draw
from cardnight.scene import commands, routes
from tests.apps import do, edit, go, phone, play_round, press
from tests.pages.reading import items, start_for_friends
from tests.store.playing import install_released_club
from tests.web.browsers import PHONE, Tab
from tests.web.friends import POKER, as_host, finish, heads_up
from tests.web.hosts import deal, hosting, hosting_a_club, setup_of, wait_until
from tests.web.wifi import Wifi


@pytest.fixture
def host():
    with hosting_a_club() as started:
        yield started


def remove(host, name):
    go(host.client, routes.People())
    do(host.client, items(host.client)[name].offers[0].command)


def is_welcomed(tab, name):
    tab.home()
    expect(tab["#leaf"]).to_contain_text(f"Welcome, {name}.")


def test_the_address_bar_holds_only_the_link(open_tab, host):
    mei, _friend, _table = heads_up(open_tab, host)
    mei.page.reload()
    expect(mei["#hand .card"]).to_have_count(5)
    assert mei.page.url == host.link

    # So the first release wrote it.
    friend = open_tab(f"{host.link}#name=Mei&seat={mei.token()}")
    expect(friend["#field-name"]).to_be_visible()
    assert (friend.page.url, friend.hand()) == (host.link, [])
    assert friend.token() != mei.token()


def test_a_guest_leaves_a_chat_app_by_a_copied_code_that_works_once(open_tab, host):
    in_chat_app, _friend, _table = heads_up(open_tab, host)
    hand = in_chat_app.hand()
    in_chat_app.menu("Settings")
    in_chat_app.press("Use another phone", "Show the code")
    address = in_chat_app.copied()

    own = open_tab(address)
    expect(own["#hand .card"]).to_have_count(5)
    assert (own.hand(), own.page.url) == (hand, host.link)
    late = open_tab(address)
    expect(late["#toast"]).to_contain_text("code")
    expect(late["#field-name"]).to_be_visible()


def test_a_profile_is_on_a_phone_by_the_code_and_never_by_its_name(open_tab, host):
    go(host.client, routes.Settings())
    edit(host.client, "name", "Ann")
    press(host.client, "Save")
    start_for_friends(host.client)
    tab = open_tab(host.link)
    tab.give_name("ann")
    expect(tab[".problem"]).to_be_visible()
    expect(tab.button("I am Ann")).to_have_count(0)

    go(host.client, routes.OtherScreen())
    # The tab is at the link already, so only its address changes.
    tab.page.goto(press(host.client, "Show the code").page.sections[0].invitation.link)
    expect(tab["#lines .who"].first).to_have_text("AnnYou")
    assert tab.page.url == host.link
    assert host.room.person_with_token(tab.token()) == host.client.person


def test_a_new_phone_becomes_the_person_once_the_old_one_agrees(open_tab, host):
    old, _friend, _table = heads_up(open_tab, host)
    hand, new = old.hand(), open_tab(host.link)
    new.give_name("mei")
    new.press("I am Mei")
    expect(new["#leaf"]).to_contain_text("Waiting for a yes")
    expect(old["#request"]).to_contain_text("Is this Mei?")
    old.press("Yes")
    expect(old["#dismissed"]).to_contain_text("You have moved to a new phone")
    expect(new["body.own-turn"]).to_be_attached()
    new.page.reload()
    expect(new["#hand .card"]).to_have_count(5)
    assert new.hand() == hand


def test_a_renewed_link_reaches_those_who_stay_and_not_one_who_was_removed(open_tab, host):
    mei, _friend, _table = heads_up(open_tab, host)
    old_link = host.link
    kim, asleep = (open_tab(old_link).join(name) for name in ("Kim", "Lou"))
    asleep.page.goto("about:blank")
    remove(host, "Kim")
    as_host(host, routes.People(), "Renew the link")
    assert host.link != old_link
    wait_until(lambda: mei.page.evaluate("location.href") == host.link)
    mei.page.reload()
    expect(mei["#hand .card"]).to_have_count(5)

    expect(kim["#dismissed"]).to_contain_text("The host has removed you")
    assert kim.page.url == old_link
    asleep.page.goto(host.link)
    is_welcomed(asleep, "Lou")


def test_a_phone_that_was_offline_is_told_of_a_new_link_and_then_of_its_removal(open_tab, host):
    with Wifi(host.link) as wifi:
        kim = open_tab(wifi.link).join("Kim")
        kim.page.context.set_offline(True)
        wifi.drop()
        expect(kim["#connection"]).to_contain_text("Reconnecting")
        remove(host, "Kim")
        as_host(host, routes.People(), "Renew the link")
        kim.page.context.set_offline(False)
        expect(kim["#connection"]).to_contain_text("The host has renewed the link.")
        kim.page.reload()
        expect(kim["h2"]).to_contain_text("The host has renewed the link.")
        kim.page.goto(urljoin(wifi.link, urlsplit(host.link).path))
        expect(kim["#page"]).to_contain_text("The host has removed you")


def test_the_name_of_a_removed_guest_inherits_nothing(open_tab, host):
    mei, friend, table = heads_up(open_tab, host)
    finish(mei, friend)
    do(friend, commands.DealNow(table.now.moment))
    expect(mei["#board"]).to_be_hidden()
    removed = host.room.person_with_token(mei.token())
    remove(host, "Mei")

    other = open_tab(host.link).join("mei")
    assert host.room.person_with_token(other.token()).id != removed.id
    expect(other["#leaf .marked"]).to_have_count(0)
    other.press("Join")
    expect(other["#page"]).to_be_hidden()
    assert other.hand() == []
    other.menu("My rounds")
    expect(other["#leaf"]).to_contain_text("No match has been played yet.")


def test_a_name_is_only_a_label_and_two_never_look_alike(open_tab, host):
    tab = open_tab(host.link).join("clubs_own")
    tab.home()
    tab.item("Big Two").get_by_role("button", name="Play").tap()
    expect(tab["#hand .card"]).to_have_count(13)
    tab.home()
    expect(tab.button("Continue")).to_be_visible()

    second = open_tab(host.link)
    second.give_name("clubs\N{ZERO WIDTH SPACE}_own")
    expect(second[".problem"]).to_contain_text("clubs_own is here already.")
    second.join("The bank")
    bank = phone(host.app, token=second.token())
    start_for_friends(bank, POKER, 2)
    press(bank, "Seat bots and deal")
    play_round(bank)
    second.menu("Standings")
    payment = second.item(re.compile(" pays ")).inner_text()
    payer, payee = re.fullmatch(r"(.+) pays (.+) \d+", payment).groups()
    assert payer.casefold() != payee.casefold()


def released_browser(browser, link, **stored):
    context = browser.new_context(**PHONE, locale="en", reduced_motion="reduce")
    page = context.new_page()
    page.goto(link + "icon.svg")
    written = {key: json.dumps(value) for key, value in stored.items()}
    page.evaluate("items => Object.assign(localStorage, items)", written)
    return Tab(context, link)


def test_a_browser_with_a_released_token_has_its_hand_and_its_settings(browser, open_tab, home):
    facts = install_released_club(home)
    club = facts["club"]
    with hosting_a_club() as host:
        stale = {f"seat /{club['link']}/": "no longer known"}
        settings = {"language": "zh_TW", "bySuit": True, "sound": False, "name": "Eve"}
        eve = released_browser(
            browser, host.link, person=club["tokens"]["Eve"], settings=settings, **stale
        )
        expect(eve["#hand .card"]).to_have_count(17)
        assert sorted(eve.hand()) == sorted(club["cards"]["Eve"].split())
        assert eve.hand() == sorted(eve.hand(), key=lambda card: card[1])
        expect(eve["#title"]).to_have_text("大老二")
        assert host.app.store.preferences(host.room.person_with_token(eve.token()).id).muted
        assert sorted(eve.page.evaluate("Object.keys(localStorage)")) == []

        removed = released_browser(browser, host.link, person=club["removed"]["Dee"])
        expect(removed["#field-name"]).to_be_visible()
        assert eve.faults == removed.faults == []


def test_a_released_token_for_one_table_leaves_the_clubs_alone(browser, open_tab, home):
    facts = install_released_club(home)
    single, in_the_club = facts["single"], facts["club"]["tokens"]["Bo"]
    with hosting(match=single["match"]) as host:
        seat = {f"seat /{single['link']}/": single["tokens"]["Gus"]}
        gus = released_browser(browser, host.link, person=in_the_club, **seat)
        expect(gus["#hand .card"]).to_have_count(17)
        assert sorted(gus.hand()) == sorted(single["cards"]["Gus"].split())
        assert (gus.token(), gus.faults) == (in_the_club, [])


def test_a_seat_at_a_single_table_moves_to_another_phone_by_its_name_and_a_yes(open_tab):
    with hosting(setup_of(draw.Rules(), "guest", "you")) as host:
        old = open_tab(host.link).join("Mei")
        deal(host)
        expect(old["#hand .card"]).to_have_count(5)
        hand = old.hand()
        old.page.close()
        new = open_tab(host.link)
        new.give_name("Mei")
        new.press("I am Mei")
        (claim,) = wait_until(lambda: host.room.now.club.claims)
        do(host.client, commands.AnswerClaim(claim.id, True))
        expect(new.button("Check")).to_be_enabled()
        assert new.hand() == hand
