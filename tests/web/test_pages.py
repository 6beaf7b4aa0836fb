"""What holds for every page on a phone: its fields, its taps and its layout, in Chromium."""

import pytest
from playwright.sync_api import expect

from cardnight import bigtwo
from cardnight.scene import routes
from tests.apps import go, phone
from tests.learn.studying import against_bots, finished
from tests.web.browsers import LAPTOP
from tests.web.friends import BIG_TWO, POKER, finish, heads_up
from tests.web.hosts import hosting_a_club, wait_until
from tests.web.sizes import SOME_SIZES, sweep

SCREENS = ((320, 568), (568, 270), (800, 280), (1366, 700))


@pytest.fixture
def host():
    with hosting_a_club() as started:
        yield started


def test_a_field_keeps_its_focus_its_caret_and_its_text_as_the_page_changes(open_tab, host):
    tab = open_tab(host.link, device=LAPTOP).join("Mei")
    tab.home()
    tab.press("Settings")
    name = tab["#field-name"]
    tab.settle()
    name.click()
    for key in ("Home", "ArrowRight", "x"):
        tab.page.keyboard.press(key)
    expect(tab.button("Save")).to_be_visible()
    tab.page.keyboard.type("y")
    tab.send(type="changesetting", key="language", value="zh_TW")
    expect(tab["#title"]).to_have_text("設定")
    expect(name).to_be_focused()
    tab.page.keyboard.type("z\n")
    wait_until(lambda: host.room.person_with_token(tab.token()).name == "Mxyzei")


def test_a_name_stops_at_the_longest_and_dragging_a_slider_is_not_too_fast(open_tab, host):
    tab = open_tab(host.link, device=LAPTOP).join("Mei")
    tab.home()
    tab.press("Settings")
    tab.set("Your name", "🐼" * 3000)
    expect(tab["#toast"]).to_be_empty()
    tab["#field-volume"].evaluate("""async (slider) => {
      for (let value = 100; value >= 3; value--) {
        slider.value = value;
        slider.dispatchEvent(new Event("input"));
        await new Promise((done) => setTimeout(done, 5));
      }
    }""")
    tab.settle()
    assert phone(host.app, token=tab.token()).settings.volume == 3
    expect(tab["#connection"]).to_be_empty()


def test_a_second_tap_never_lands_on_what_the_first_brought_up(open_tab, host):
    tab = open_tab(host.link).join("Mei")
    tab.home()
    # Slowed, so that the taps are close together however busy the machine is.
    tab.page.evaluate("(wait => setTimeout = (run, ms = 0) => wait(run, ms * 100))(setTimeout); 0")
    tab.press("Settings")
    for target in ("#field-four_colour", "#field-name", "#field-language", "#back"):
        tab[target].tap(force=True)
    assert tab.page.evaluate("document.activeElement.id") != "field-name"
    expect(tab["dialog[open]"]).to_have_count(0)
    tab.page.reload()
    expect(tab["#field-four_colour"]).not_to_be_checked()


def test_a_notice_is_shown_once(open_tab, host):
    tab = open_tab(host.link).join("Mei")
    phone(host.app, token=tab.token()).tell("Hello.")
    expect(tab["#notice"]).to_have_text("Hello.")
    tab.page.reload()
    tab.settle()
    expect(tab["#notice"]).to_be_empty()


@pytest.mark.parametrize(("game", "locale"), [(POKER, "en"), (BIG_TWO, "zh-TW")])
def test_pages_and_aids_fit_every_screen(open_tab, host, harsh_coach, game, locale):
    def look_at(*stack):
        for route in stack:
            go(own, route)
        expect(tab["body"]).to_have_attribute("data-page", finished(own).name)
        tab.fits(*SCREENS)
        assert sweep(tab, SOME_SIZES) == {}, stack

    harsh_coach.release(1000)
    open_tab(host.link, locale=locale).fits(*SCREENS)
    options = {"coach": True, "clock": 120, "locale": locale}
    tab, friend, table = heads_up(open_tab, host, game, "W" * 20, **options)
    tab.fits(*SCREENS)
    wait_until(tab.move)
    tab.catch_up(table)
    tab.fits(*SCREENS)
    finish(tab, friend)
    tab.fits(*SCREENS)

    own = phone(host.app, token=tab.token(), language=locale.replace("-", "_"))
    key = table.now.match.setup.game.key
    played, alone = table.match_id, against_bots(own, bigtwo.Rules(), 2)
    for route in (
        *(routes.TableSettings(table.id), routes.Invite(table.id), routes.Friends()),
        *(routes.People(), routes.Standings(), routes.Evenings(), routes.Home()),
        *(routes.SetUp(key), routes.SetUp(key, True), routes.Rules(key), routes.Settings()),
        *(routes.Train(key), routes.Lessons(key), routes.Puzzles(key), routes.MatchSummary(played)),
        *(routes.Replay(played), routes.Replay(alone), routes.MatchReview(alone)),
        routes.RoundReview(alone, 0),
        *(routes.Progress(key, part) for part in ("rating", "results", "history")),
    ):
        look_at(routes.Home(), route)
    look_at(routes.SetUp(key))
    tab["#leaf .link"].click()
    expect(tab["body"]).to_have_attribute("data-page", "house rules")
    for group in tab[".tabs button"].all():
        group.click()
        tab.settle()
        tab.fits(*SCREENS)
