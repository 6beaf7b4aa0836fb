"""The page's handling, layout and labels, in Chromium."""

import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from cardnight import bigtwo, draw
from cardnight.art.palette import FELTS
from cardnight.table import Player
from cardnight.words.cards import card_name
from tests.web.browsers import LAPTOP
from tests.web.hosts import deal, finish_round, hosting, match_at, play, setup_of

LONG_NAMES = (
    "歐陽美美的外婆愛打大老二從來不輸給任何人",
    "W" * 20,
    "Wolfeschlegelsteinha",
    "陳大文",
    "M" * 20,
)
SCREENS = [(320, 568), (390, 844), (568, 270), (667, 300), (800, 280), (768, 1024), (1366, 700)]
FELT = 'getComputedStyle(document.body).getPropertyValue("--felt")'

# How wide a stretch of each card a finger can hit, in pixels.
TARGETS = """cards => cards.map((card) => {
  const { left, top, width } = card.getBoundingClientRect();
  const hits = (x) => card.contains(document.elementFromPoint(left + x, top + 30));
  return [...Array(Math.ceil(width)).keys()].filter(hits).length;
})"""


@pytest.fixture
def hand_of_26(open_tab):
    """The guest leads, with the 3♣."""
    with hosting(setup_of(bigtwo.Rules(), "you", "guest", seed=3)) as host:
        deal(host)
        assert match_at(host).turn == 1
        yield open_tab(host.link).join("Mei"), host


def test_each_of_26_cards_is_a_target_for_a_finger(hand_of_26):
    tab, _host = hand_of_26
    widths = tab["#hand .card"].evaluate_all(TARGETS)
    assert len(widths) == 26
    assert min(widths) >= 30


def test_a_refused_play_says_why_and_stays_chosen(hand_of_26):
    tab, host = hand_of_26
    tab.tap_card(highest := tab.hand()[-1])
    expect(tab.page.get_by_role("alert")).to_have_text("The first play must include the 3♣.")
    expect(tab["#buttons .primary"]).to_have_count(0)
    tab.button("Play").tap(force=True)
    expect(tab["#toast.wrong"]).to_have_text("The first play must include the 3♣.")
    assert (tab.chosen(), match_at(host).step) == ([highest], 1)
    tab.button("Lowest").tap()
    expect(tab.button("Play 3♣")).to_be_enabled()
    assert tab.chosen() == ["3c"]


def test_a_sweep_chooses_five_cards_at_most(hand_of_26):
    tab, _host = hand_of_26
    first, last = (tab["#hand .card"].nth(place).bounding_box() for place in (0, 7))
    tab.page.mouse.move(first["x"] + 8, first["y"] + 10)
    tab.page.mouse.down()
    tab.page.mouse.move(last["x"] + 8, last["y"] + 10, steps=25)
    tab.page.mouse.up()
    assert tab.chosen() == tab.hand()[:5]
    expect(tab["#toast"]).to_have_text("A play has five cards at most.")


def test_cards_and_controls_have_names_and_moves_are_announced(hand_of_26):
    tab, host = hand_of_26
    cards = match_at(host).state.hands[1]
    outline = tab["body"].aria_snapshot()
    assert all(f'button "{card_name(card)}"' in outline for card in cards)
    assert "26 cards" in outline
    assert not re.search(r"- (button|img|toolbar|slider|textbox)(?! \")", outline)
    play(host, "3c")
    tab.catch_up(host.table)
    play(host, "pass")
    expect(tab["#announcer"]).to_have_text(
        "Ann passed. Mei took the trick. Your turn: Lead anything"
    )
    expect(tab.page).to_have_title(re.compile("Your turn"))


def test_settings_take_effect_and_are_remembered(hand_of_26):
    tab, _host = hand_of_26
    tab.menu("Settings")
    tab.set("Sort my hand", "By suit")
    tab.set("Felt", "Wine")
    with tab.page.expect_response(re.compile("four-colour")):
        tab.set("Four-colour deck", True)
    tab.set("Language", "繁體中文")
    tab.press("返回")
    expect(tab["#title"]).to_have_text("大老二")
    tab.page.reload()
    expect(tab.button("最小的")).to_be_visible()
    suits = [card[1] for card in tab.hand()]
    assert suits == sorted(suits)
    assert tab.page.evaluate(FELT) == FELTS["wine"].centre
    tab.menu("規則")
    expect(tab["#leaf"]).to_contain_text("鐵支")


def test_enter_plays_the_hint_after_the_rules_were_opened_and_closed(open_tab):
    with hosting(setup_of(bigtwo.Rules(), "you", "guest", seed=3)) as host:
        deal(host)
        tab = open_tab(host.link, device=LAPTOP).join("Mei")
        tab.button("Menu").press("Enter")
        tab.settle()
        tab.button("Rules").press("Enter")
        expect(tab["#leaf"]).to_contain_text("Combinations")
        for key in ("Escape", "h", "Enter"):
            tab.settle()
            tab.page.keyboard.press(key)
        expect(tab["#caption"]).to_have_text("Mei: 3♣")
        expect(tab["#page"]).to_be_hidden()


def test_one_key_does_not_stake_every_chip(open_tab):
    with hosting(setup_of(draw.Rules(), "guest", "you")) as host:
        deal(host)
        play(host, "check", "bet 990")
        tab = open_tab(host.link, device=LAPTOP).join("Mei")
        tab.page.keyboard.press("c")
        expect(tab["#toast"]).to_contain_text("That stakes all your chips.")
        assert match_at(host).step == 3
        tab.page.keyboard.press("Enter")
        expect(tab.button("Stand pat")).to_be_visible()


def test_after_r_escape_leaves_the_amount_box(open_tab):
    with hosting(setup_of(draw.Rules(), "guest", "you")) as host:
        deal(host)
        play(host, "check", "bet 20")
        tab = open_tab(host.link, device=LAPTOP).join("Mei")
        tab.page.keyboard.type("r77")
        expect(tab["#buttons .primary"]).to_have_text("Raise to 77")
        tab.page.keyboard.press("Escape")
        expect(tab["#amount"]).not_to_be_focused()
        expect(tab["#buttons .primary"]).to_have_text("Call 20")
        tab.page.keyboard.press("f")
        expect(tab["#board"]).to_be_visible()


def test_names_stay_text(open_tab):
    name = "<img src=x>{count}$&"
    with hosting(setup_of(bigtwo.Rules(), "you", "guest", seed=3)) as host:
        tab = open_tab(host.link)
        tab.give_name(" ")
        expect(tab[".problem"]).to_be_visible()
        tab.join(name)
        expect(tab["#lines .name"].last).to_have_text(name)
        deal(host)
        play(host, "3c")
        expect(tab["#caption"]).to_have_text(f"{name}: 3♣")
        expect(tab["img[src=x]"]).to_have_count(0)


@pytest.mark.parametrize(
    ("rules", "players", "moves", "locale"),
    [
        (bigtwo.Rules(), 2, 1, "en"),
        (bigtwo.PRESETS["taiwan-online"], 4, 3, "en"),
        (bigtwo.Rules(), 4, 7, "zh-TW"),
        (draw.Rules(), 5, 5, "en"),
    ],
    ids=["a hand of 26", "long sums", "Chinese", "five seats"],
)
def test_nothing_overlaps_or_leaves_the_screen(open_tab, rules, players, moves, locale):
    def check():
        tab.catch_up(host.table)
        tab.fits(*SCREENS)

    kinds = ["guest", *["you"] * (players - 1)]
    named = tuple(map(Player, LONG_NAMES, range(players), kinds))
    with hosting(replace(setup_of(rules, *kinds, seed=3), players=named)) as host:
        tab = open_tab(host.link, locale=locale).join(LONG_NAMES[0])
        deal(host)
        for _ in range(moves):
            view = match_at(host).state.view(match_at(host).turn)
            play(host, (getattr(view, "wagers", None) or view.moves)[0])
        check()
        finish_round(host, lambda view: view.moves[len(view.moves) // 3])
        expect(tab["#board"]).to_be_visible()
        check()
