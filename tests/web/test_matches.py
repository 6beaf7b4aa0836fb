"""Whole matches in Chromium, with every guest's move made on their page."""

import re
from itertools import cycle

from playwright.sync_api import expect

from cardnight import bigtwo, draw
from cardnight.draw.events import Phase
from tests.web.browsers import LAPTOP
from tests.web.hosts import hosting, match_at, setup_of, wait_until


def play_match(host, tabs, move):
    """`move(tab, view)` makes one. The third is preceded by a reload. Returns those made."""
    table, made = host.table, 0
    while not (match := match_at(host)).over:
        if match.turn is None:
            for tab in tabs:
                tab.catch_up(table)
                tab["#actions .primary"].click()
        elif match.turn < len(tabs):
            tab, view = tabs[match.turn], match.state.view(match.turn)
            if (made := made + 1) == 3:
                tab.page.reload()
            tab.catch_up(table)
            assert tab.hand() == list(map(str, view.hand))
            move(tab, view)
        wait_until(lambda match=match: match_at(host).step > match.step)
    for tab in tabs:
        expect(tab.page.get_by_role("heading", name=host.scene().board.title)).to_be_visible()
    return made


def test_a_match_of_big_two_and_a_rematch(open_tab):
    def move(tab, view):
        play = max(view.hints, key=lambda play: len(play.cards), default=None)
        for card in play.cards if play else ():
            tab.tap_card(card)
        tab.button(re.compile("^Play .") if play else "Pass").tap()

    setup = setup_of(bigtwo.Rules(target=12), "guest", "guest", "guest", "normal", seed=4)
    with hosting(setup) as host:
        tabs = [open_tab(host.link, reduced_motion="no-preference").join("Mei")]
        tabs += [open_tab(host.link).join(name) for name in ("Zed", "Kim")]
        assert play_match(host, tabs, move) > 20
        for tab in tabs:
            tab.button("Rematch").tap()
        expect(tabs[0]["#subtitle"]).to_have_text("Round 1")
        expect(tabs[0]["#hand .card"]).to_have_count(13)
        assert match_at(host).scores == (0,) * 4


def test_a_match_of_poker(open_tab):
    wagers = cycle(["typed", "call", "shortcut", "call", "call", "slider", "call", "call"])
    discards = cycle([2, 0, 3])

    def move(tab, seen):
        if seen.phase is Phase.DRAW:
            thrown = seen.hand[: next(discards)]
            for card in thrown:
                tab.tap_card(card)
            tab.button(f"Discard {len(thrown)} cards" if thrown else "Stand pat").tap()
            return
        if not seen.wagers or (how := next(wagers)) == "call":
            tab.button(re.compile("^(Check|Call)")).tap()
            return
        amount = seen.wagers[0].amount
        if how == "typed":
            tab["#amount"].fill(str(amount := amount + 3))
        elif how == "shortcut":
            tab.button("Half pot").tap()
            amount = seen.wager(0.5).amount
        else:
            tab["#slider"].press("ArrowRight")
            amount = int(tab["#amount"].input_value())
            assert amount > seen.wagers[0].amount
        tab.button(re.compile(f"^(Bet|Raise to) {amount}$")).tap()

    rules = draw.Rules(betting="pot-limit", blinds=(5, 10))
    with hosting(setup_of(rules, "guest", "guest", "guest", rounds=2)) as host:
        tabs = [open_tab(host.link, reduced_motion="no-preference").join("Mei")]
        tabs += [open_tab(host.link).join(name) for name in ("Zed", "Kim")]
        assert play_match(host, tabs, move) > 15
        wallets = [f"{wallet:,}" for wallet in sorted(match_at(host).scores, reverse=True)]
        expect(tabs[1]["#lines .score"]).to_have_text(wallets)


def test_a_round_of_big_two_by_keyboard_alone(open_tab):
    with hosting(setup_of(bigtwo.Rules(target=1), "guest", "normal", "normal", "normal")) as host:
        tab = open_tab(host.link, device=LAPTOP)
        press = tab.page.keyboard.press
        expect(tab["#field-name"]).to_be_focused()
        tab.page.keyboard.type("Mei\n")
        expect(tab.button("I am ready")).to_be_focused()
        tab.settle()
        press("Enter")
        wait_until(lambda: len(match_at(host).rounds))

        def move(tab, view):
            hints = view.hints
            if not hints:
                expect(tab.button("Pass")).to_be_enabled()
                return press("p")
            expect(tab.button("Lowest")).to_be_enabled()
            press("h")
            expect(tab["#hand [aria-pressed=true]"]).to_have_count(len(hints[0].cards))
            press("Escape")
            for card in hints[-1].cards:
                while tab[":focus"].get_attribute("data-card") != str(card):
                    press("ArrowRight")
                press("Space")
            return press("Enter")

        assert play_match(host, [tab], move) > 3
        expect(tab.button("Rematch")).to_be_focused()


def test_a_scoreboard_does_not_repeat_the_header(open_tab):
    with hosting(setup_of(draw.Rules(), "guest", "guest")) as host:
        tab = open_tab(host.link).join("Mei")
        expect(tab["#board"]).to_be_visible()
        expect(tab["#title"]).to_have_text("Five-card draw")
        expect(tab["#board-title"]).to_be_empty()
