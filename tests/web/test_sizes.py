"""Phones of every size: every button of a table or a lesson is whole and in view, in Chromium."""

from itertools import repeat

import pytest
from playwright.sync_api import expect

from cardnight import bigtwo, draw
from cardnight.live.state import Patience
from cardnight.scene import commands, routes
from tests.apps import do, go, phone, until
from tests.learn.studying import settled
from tests.learn.walking import steps
from tests.pages.reading import start_for_friends
from tests.web.friends import BIG_TWO, POKER, asking_to_be, move
from tests.web.hosts import deal, finish_round, hosting, hosting_a_club, play, setup_of, wait_until
from tests.web.sizes import SIZES, SOME_SIZES, sweep

NAMES = (
    "W" * 20,
    "歐陽美美的外婆愛打大老二從來不輸給任何人",
    "Wolfeschlegelsteinha",
    "M" * 20,
    "陳大文",
)
MANY_KINDS = 510  # a deal of Big Two in which the last seat leads, and has a straight flush

each_language = pytest.mark.parametrize("locale", ["en", "zh-TW"])
each_game = pytest.mark.parametrize("game", [POKER, BIG_TWO])


@pytest.fixture
def host():
    with hosting_a_club(repeat(MANY_KINDS)) as started:
        yield started


class FullTable:
    """The tab has the last seat, with the coach and a clock. `own` is that person's client."""

    def __init__(self, open_tab, host, game, locale):
        self.host = host
        seats = 5 if game == POKER else 4
        self.runner, *others = self.friends = [phone(host.app, name) for name in NAMES[1:seats]]
        table = start_for_friends(self.runner, game, seats)
        for other in others:
            other.room.sit(table, other.now.viewer).result()
            until(other, lambda _screen, other=other: other.now.seated_table)
            do(other, commands.ToTable())
        self.tab, self.table = open_tab(host.link, locale=locale).join(NAMES[0]), host.table
        self.tab.be_patient()
        self.tab[".item button"].last.click()
        wait_until(lambda: not self.table.now.open_seats)
        self.own = phone(host.app, token=self.tab.token(), language=locale.replace("-", "_"))
        for key, value in {"coach": True, "clock": 120}.items():
            do(self.runner, commands.SetOption(key, value))

    def deal(self):
        do(self.runner, commands.DealNow(self.table.now.moment))
        do(self.runner, commands.Pause(True))  # or a slow machine would run out of time

    def lose_patience(self):
        self.table.ask(lambda: self.table.change(patience=Patience.SPENT)).result()

    def play_to_own_turn(self):
        while not self.own.screen().scene.own_turn:
            for friend in self.friends:
                move(friend)

    def play_until_one_may_yield(self):
        while not self.table.now.match.may_yield_in_advance(len(self.friends)):
            match = self.table.now.match
            view = match.state.view(match.turn)
            play(self.host, (getattr(view, "wagers", None) or view.hints)[0])


def assert_no_faults(found):
    lines = [f"{screen} {size}: {each[size]}" for screen, each in found.items() for size in each]
    assert not lines, "\n".join(lines)


@each_language
@each_game
def test_a_table(open_tab, host, game, locale):
    at = FullTable(open_tab, host, game, locale)
    tab = at.tab
    found = {"before the deal": sweep(tab, SOME_SIZES)}
    at.deal()
    at.play_to_own_turn()
    found["own turn"] = sweep(tab)
    at.play_until_one_may_yield()
    at.lose_patience()
    expect(tab["#aids button"]).to_have_count(3)
    found["a slow player's turn"] = sweep(tab)
    do(at.runner, commands.End(True))
    expect(tab["#request"]).to_be_visible()
    found["asked to end"] = sweep(tab, SOME_SIZES)
    tab["#show-menu"].click()
    found["the menu"] = sweep(tab, SOME_SIZES)
    tab.page.keyboard.press("Escape")
    do(at.runner, commands.CallOff())
    finish_round(host)
    expect(tab["#board"]).to_be_visible()
    asking_to_be(host, NAMES[0])
    expect(tab["#request"]).to_be_visible()
    found["between rounds, with a request"] = sweep(tab)
    assert_no_faults(found)


def test_a_small_phone_keeps_the_portraits_and_has_words_on_its_headers_buttons(open_tab):
    with hosting(setup_of(draw.Rules(), "guest", *["you"] * 4)) as host:
        deal(host)
        play(host, "bet 20", "call", "raise 60", "fold", "call")
        tab = open_tab(host.link).join("Mei")
        for size in ((320, 568), (360, 640), (375, 667), (412, 732), (568, 270)):
            tab.fits(size)
            expect(tab["#others .avatar:visible"]).to_have_count(4)
            assert tab["header button:visible"].all_inner_texts() == ["Back", "Menu"]


def fullest_question(rules):
    """The route of the lesson's step with the most players, and then the longest question."""
    asking = (step for step in steps(rules) if step.aids(step.start))
    step = max(asking, key=lambda step: (len(step.step.roles), len(step.guide(step.start).text)))
    return step.taught.route(step.number)


@each_language
@each_game
def test_a_lesson_and_a_puzzle_with_a_call_to_the_table(open_tab, host, game, locale):
    at = FullTable(open_tab, host, POKER, locale)
    lesson = fullest_question(draw.Rules() if game == POKER else bigtwo.Rules())
    at.deal()
    at.play_to_own_turn()
    found = {}
    for route, sizes in ((lesson, SIZES), (routes.Puzzle(lesson.game), SOME_SIZES)):
        go(at.own, route)
        showing = settled(at.own).aids[0]
        expect(at.tab["#call-clock"]).to_be_visible()
        found[route, "asked"] = sweep(at.tab, sizes)
        do(at.own, showing.command)
        settled(at.own)
        found[route, "answered"] = sweep(at.tab, SOME_SIZES)
    assert_no_faults(found)


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        ("#controls", "translate: 0 200px", "off the screen"),
        ("#main", "max-width: 2rem; overflow: hidden; white-space: nowrap", "shortened"),
        ("#hand", "height: 0; z-index: 1; translate: 0 5rem", "covered"),
    ],
)
def test_the_sweep_can_fail(open_tab, host, selector, style, fault):
    tab = open_tab(host.link).join("Mei")
    tab.send(type="go", route={"type": "puzzle", "game": "draw"})
    assert sweep(tab, SOME_SIZES[:1]) == {}
    tab[selector].evaluate("(part, style) => { part.style.cssText += style; }", style)
    assert fault in str(sweep(tab, SOME_SIZES[:1]))
