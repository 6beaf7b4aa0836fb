"""Dimmed cards, Arrange, the buttons for kinds, the glossary and the coach's sheet, in Chromium."""

from contextlib import contextmanager
from functools import partial

import pytest
from playwright.sync_api import expect

from cardnight import bigtwo, coach, draw
from cardnight.cards import write_cards
from cardnight.scene import commands
from cardnight.table.view import view_of
from tests.helping import PLAN, REASON, hire_a_wordy_coach
from tests.web.browsers import MISPLACED
from tests.web.hosts import NEVER, deal, hosting, match_at, obey, play, setup_of, wait_until

SMALLEST = ({"width": 320, "height": 568}, {"width": 568, "height": 270})
HAND_IS_CLEAR = "coach.getBoundingClientRect().bottom <= hand.getBoundingClientRect().top"


@contextmanager
def on_turn(open_tab, rules, **options):
    with hosting(setup_of(rules, "guest", "you", "you", "you", seed=4)) as host:
        obey(host, commands.SetOption("coach", True))
        tab = open_tab(host.link, **options).join("Mei")
        deal(host)
        while (match := match_at(host)).turn != 0:
            play(host, match.state.view(match.turn).moves[0])
        tab.catch_up(host.table)
        yield tab, host


def view_at(host):
    return match_at(host).state.view(0)


def test_the_hand_is_dimmed_arranged_and_stepped_through(open_tab):
    with on_turn(open_tab, bigtwo.PRESETS["hong-kong"]) as (tab, host):
        playable = {card for play in view_at(host).hints for card in play.cards}
        expect(tab["#hand .unplayable"]).to_have_count(13 - len(playable))
        expect(tab["#detail"]).to_contain_text("♦ < ♣ < ♥ < ♠")
        tab.menu("Settings")
        tab.set("Dim the cards that I cannot play", False)
        tab.page.keyboard.press("Escape")
        expect(tab["#hand .unplayable"]).to_have_count(0)

        play(host, view_at(host).hints[0], "pass", "pass", "pass")
        tab.catch_up(host.table)
        tab.button("Arrange").tap()
        assert " ".join(tab.hand()) == "3c Ad 3h 6h 9h Qh Kh Td Tc Ts 7d 7c"
        pairs = [play.cards for play in view_at(host).hints if len(play.cards) == 2]
        for pair in (*pairs, pairs[0]):
            tab.button("Pair").tap()
            assert sorted(tab.chosen()) == sorted(write_cards(pair).split())
        for size in SMALLEST:
            tab.page.set_viewport_size(size)
            wait_until(lambda: tab.page.evaluate(MISPLACED) == [])


@pytest.mark.parametrize(
    ("locale", "word", "meaning"),
    [("en-GB", "Check", "To check is to stay in"), ("zh-TW", "過牌", "過牌是不付籌碼")],
)
def test_a_tap_on_a_term_gives_its_meaning(open_tab, locale, word, meaning):
    with on_turn(open_tab, draw.Rules(), locale=locale) as (tab, _host):
        tab["#prompt"].get_by_text(word, exact=True).tap()
        expect(tab["#term"]).to_contain_text(meaning)


@pytest.mark.parametrize("rules", [bigtwo.PRESETS["hong-kong"], draw.Rules()])
def test_the_coach_leaves_the_hand_in_sight(open_tab, monkeypatch, rules):
    hire_a_wordy_coach(monkeypatch)
    with on_turn(open_tab, rules) as (tab, host):
        tab["#show-coach"].tap()
        expect(tab["#advice .verdict"]).to_have_text(["Best", "Good", "Mistake"])
        best, cards = tab["#advice button"].first, view_at(host).moves[-1].cards
        expect(best).to_contain_text(REASON)
        expect(best.locator(".card")).to_have_count(len(cards))
        for size in SMALLEST:
            tab.page.set_viewport_size(size)
            wait_until(lambda: tab.page.evaluate(HAND_IS_CLEAR))
        tab.button("Insights").tap()
        expect(tab.page.get_by_text(PLAN)).to_be_visible()
        expect(tab["#insights .spread"]).to_have_count(2)


@pytest.mark.parametrize("locale", ["en-GB", "zh-TW"])
def test_the_tutor_and_its_lines_of_open_hands_fit_the_smallest_screens(open_tab, locale):
    with on_turn(open_tab, bigtwo.Rules(), locale=locale) as (tab, host):
        tab.send(type="changesetting", key="tutor", value=True)
        view = view_of(match_at(host), 0)
        worst = coach.evaluate(view).moves[-1]
        assert worst.verdict.is_mistake
        tab.send(type="play", move=str(worst.move), moment=host.table.now.moment)
        expect(tab["#sides .left:visible"]).to_have_count(2)
        tab.fits((320, 568), (568, 270), (1366, 700))
        tab["#first"].click()
        expect(tab["#others .spread"]).to_have_count(3)
        tab.fits((320, 568), (568, 270), (1366, 700))


def test_sideways_the_coach_names_a_move_whole_and_its_sheet_fits_its_content(
    open_tab, monkeypatch
):
    hire_a_wordy_coach(monkeypatch)
    with on_turn(open_tab, draw.Rules()) as (tab, _host):
        tab["#show-coach"].tap()
        tab.page.set_viewport_size(SMALLEST[1])
        expect(tab["#advice b"].first).to_have_css("white-space", "normal")
        tab.resize(400, 900)
        tab.button("Insights").tap()
        spare = "coach.getBoundingClientRect().bottom - odds.parentNode.getBoundingClientRect().top"
        expect(tab["#insights"]).to_be_visible()
        wait_until(
            lambda: tab.page.evaluate(spare) < tab["#insights"].bounding_box()["height"] + 40
        )


def test_a_long_saying_stays_on_the_screen_at_every_seat(open_tab, monkeypatch):
    monkeypatch.setattr("cardnight.live.table.SECONDS_OF_A_REACTION", NEVER)
    with on_turn(open_tab, draw.Rules()) as (tab, host):
        for seat in (1, 2, 3):
            host.table.ask(partial(host.table.react, seat, "tight loses")).result()
        expect(tab["#others .reaction"]).to_have_count(3)
        for size in SMALLEST:
            tab.resize(**size)
            table = tab["#table"].bounding_box()
            for box in (each.bounding_box() for each in tab["#others .reaction"].all()):
                assert 0 <= box["x"] <= table["width"] - box["width"]


def test_the_coach_judges_the_amount_that_is_set(open_tab):
    with on_turn(open_tab, draw.Rules()) as (tab, _host):
        tab["#amount"].fill("333")
        tab["#show-coach"].click()
        expect(tab["#advice .heading"].first).to_contain_text("333")
