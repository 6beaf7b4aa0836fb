"""The page's handling, layout and labels, in Chromium."""

import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from cardnight import bigtwo, draw
from cardnight.table import Player
from cardnight.words.cards import card_name
from tests.tables import play_round
from tests.web.hosts import hosting, setup_of

LONG_NAMES = (
    "歐陽美美的外婆愛打大老二從來不輸給任何人",
    "W" * 20,
    "Wolfeschlegelsteinha",
    "陳大文",
    "M" * 20,
)
SCREENS = [(360, 560), (360, 740), (740, 340), (768, 1024), (960, 600), (1366, 700)]

# What is off the screen or lies on something else, of the things that must not.
MISPLACED = """() => {
  const parts = [...document.querySelectorAll(
    `header > *, #others .plate, #others .tags > *, #top, #caption, #detail span, #own .plate,
     #status, #hand, #controls :is(button, input), .who, .figures, #lines .cards, #actions button`
  )].filter((part) => part.checkVisibility({ visibilityProperty: true }) && part.offsetWidth);
  const scrolled = (part) => part.closest("#lines");
  const name = (part) => part.id || `${part.className} ${part.textContent}`;
  const faults = [];
  parts.forEach((part, place) => {
    const a = part.getBoundingClientRect();
    const low = a.bottom > innerHeight + 1 && !scrolled(part);
    if (a.left < -1 || a.right > innerWidth + 1 || low) faults.push(name(part));
    for (const other of parts.slice(0, place)) {
      if (scrolled(other) !== scrolled(part)) continue;
      const b = other.getBoundingClientRect();
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name(part)} on ${name(other)}`);
    }
  });
  return faults;
}"""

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
        host.table.deal()
        assert host.table.view(None).turn == 1
        yield open_tab(host.link).join("Mei"), host.table


def test_each_of_26_cards_is_a_target_for_a_finger(hand_of_26):
    tab, _table = hand_of_26
    widths = tab["#hand .card"].evaluate_all(TARGETS)
    assert len(widths) == 26
    assert min(widths) >= 30


def test_a_refused_play_says_why_and_stays_chosen(hand_of_26):
    tab, table = hand_of_26
    tab.tap_card(highest := tab.hand()[-1])
    tab.button("Play").tap()
    expect(tab.page.get_by_role("alert")).to_have_text("The first play must include the 3♣.")
    assert (tab.chosen(), table.view(None).step) == ([highest], 1)
    tab.button("Hint").tap()
    expect(tab.button("Play 3♣")).to_be_enabled()
    assert tab.chosen() == ["3c"]


def test_a_sweep_chooses_five_cards_at_most(hand_of_26):
    tab, _table = hand_of_26
    first, last = (tab["#hand .card"].nth(place).bounding_box() for place in (0, 7))
    tab.page.mouse.move(first["x"] + 8, first["y"] + 10)
    tab.page.mouse.down()
    tab.page.mouse.move(last["x"] + 8, last["y"] + 10, steps=25)
    tab.page.mouse.up()
    assert tab.chosen() == tab.hand()[:5]
    expect(tab["#toast"]).to_have_text("You can choose 5 cards at most.")


def test_cards_and_controls_have_names_and_moves_are_announced(hand_of_26):
    tab, table = hand_of_26
    cards = table.view(1).round.hand
    outline = tab["body"].aria_snapshot()
    assert all(f'button "{card_name(card)}"' in outline for card in cards)
    assert 'img "26 cards"' in outline
    assert not re.search(r"- (button|img|toolbar|slider|textbox)(?! \")", outline)
    table.play(1, "3c")
    tab.catch_up(table)
    table.play(0, "pass")
    expect(tab["[aria-live]"]).to_have_text(
        "Ann passed. Mei took the trick. Your turn: Lead anything"
    )
    expect(tab.page).to_have_title(re.compile("Your turn"))


def test_settings_take_effect_and_are_remembered(hand_of_26):
    tab, _table = hand_of_26
    tab.button("Settings").tap()
    tab.page.get_by_role("switch", name="Sort by suit").check()
    with tab.page.expect_response(re.compile("four-colour")):
        tab.page.get_by_role("switch", name="Four-colour deck").check()
    tab.button("繁體中文").tap()
    expect(tab["#title"]).to_have_text("大老二")
    tab.page.reload()
    expect(tab.button("提示")).to_be_visible()
    suits = [card[1] for card in tab.hand()]
    assert suits == sorted(suits)
    tab.button("規則").tap()
    expect(tab["#rulebook"]).to_contain_text("鐵支")


def test_names_stay_text(open_tab):
    name = "<img src=x>{count}$&"
    with hosting(setup_of(bigtwo.Rules(), "you", "guest", seed=3)) as host:
        tab = open_tab(host.link)
        tab["#name"].fill("ann")
        tab["#sit"].tap()
        expect(tab["#toast"]).to_contain_text("Two players are called")
        tab.join(name)
        expect(tab["#lines .name"].last).to_have_text(name)
        host.table.deal()
        expect(tab["#detail"]).to_have_text(f"{name} has the lowest card and leads.")
        expect(tab["img[src=x]"]).to_have_count(0)


@pytest.mark.parametrize(
    ("rules", "players", "moves", "locale"),
    [
        (bigtwo.Rules(), 2, 2, "en"),
        (bigtwo.Rules(), 4, 7, "zh-TW"),
        (draw.Rules(), 5, 5, "en"),
    ],
    ids=["a hand of 26", "Chinese", "five seats"],
)
def test_nothing_overlaps_or_leaves_the_screen(open_tab, rules, players, moves, locale):
    def check():
        tab.catch_up(table)
        for width, height in SCREENS:
            tab.page.set_viewport_size({"width": width, "height": height})
            tab.page.evaluate("new Promise(requestAnimationFrame)")
            assert tab.page.evaluate(MISPLACED) == [], (width, height)

    kinds = ["guest", *["you"] * (players - 1)]
    named = tuple(map(Player, LONG_NAMES, range(players), kinds))
    with hosting(replace(setup_of(rules, *kinds, seed=3), players=named)) as host:
        table = host.table
        tab = open_tab(host.link, locale=locale).join(LONG_NAMES[0])
        table.deal()
        for _ in range(moves):
            view = table.view(table.view(None).turn).round
            table.play(view.seat, (getattr(view, "wagers", None) or view.moves)[0])
        check()
        play_round(table, lambda view: view.round.moves[len(view.round.moves) // 3])
        expect(tab["#board"]).to_be_visible()
        check()
