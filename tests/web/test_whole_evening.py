"""Five guests on one link for two evenings, a week apart, with nobody at the host, in Chromium."""

import re
import time
from collections import Counter
from datetime import date, timedelta

from playwright.sync_api import expect

from tests.web.friends import BIG_TWO, POKER
from tests.web.hosts import hosting_a_club, hosting_elsewhere, serve_a_club, wait_until

WEEK = 7 * 24 * 3600

# Each item of a page: the heading that it is under, its title, its figure and its detail.
ITEMS = """leaf => [...leaf.querySelectorAll(".item")].map((item) => [
  item.closest("section").querySelector("h2")?.textContent ?? "",
  item.ariaLabel,
  item.querySelector(".figure")?.textContent ?? "",
  item.querySelector(".detail")?.textContent ?? "",
])"""
SCORES = """rows => rows.map((row) =>
  [".name", ".score"].map((part) => row.querySelector(part).textContent))"""


def items(tab):
    return tab["#leaf"].evaluate(ITEMS)


def number(text):
    return int(text.replace(",", ""))


def join_table(tab, game):
    tab.item(re.compile(game)).get_by_role("button", name="Join").tap()
    expect(tab["#page"]).to_be_hidden()


def play_out(*tabs):
    """From a round that is under way at each of their tables, until all see the board."""
    for tab in tabs:
        expect(tab["#board"]).to_be_hidden()

    def over():
        for tab in tabs:
            tab.move()
        tabs[0].page.wait_for_timeout(100)
        return all(tab["#board"].is_visible() for tab in tabs)

    wait_until(over, patience=4)


def go_on(*tabs):
    for tab in tabs:
        tab["#actions .primary"].tap()


def to_friends(tab):
    tab.home()
    tab.page.get_by_role("button", name="Friends").click()  # or Play with friends
    expect(tab["#title"]).to_have_text("Friends")


def agreed(tabs, *labels):
    """The items of the page that those buttons lead to from Friends, which all must see alike."""
    seen = []
    for tab in tabs.values():
        to_friends(tab)
        for label in labels:
            tab.press(label)
            tab.settle()
        seen.append(items(tab))
    assert all(each == seen[0] for each in seen)
    return seen[0]


def totals_in(page, game):
    return {name: number(total) for heading, name, total, _ in page if heading == game}


def check_standings(page, rounds):
    """`rounds` has how many of each game each person finished. Returns the totals, by game."""
    own_rounds = {name: [] for name in rounds}
    for heading, title, _time, results in page:
        for name, won in re.findall(r"(\w+)\s([-+]?[\d,]+)", results):
            if heading == "Round by round" and name in rounds:
                own_rounds[name].append((POKER if POKER in title else BIG_TWO, number(won)))
    assert {name: Counter(game for game, _ in own) for name, own in own_rounds.items()} == rounds
    totals = {game: totals_in(page, game) for game in (POKER, BIG_TWO)}
    for game, by_name in totals.items():
        assert sum(by_name.values()) == 0
        assert any(by_name.values())
        for name, own in own_rounds.items():
            assert by_name.get(name, 0) == sum(won for played, won in own if played == game)
        owed = Counter(by_name)
        for heading, payment, *_ in page:
            if heading == f"To settle up, in {'chips' if game == POKER else 'points'}":
                payer, payee, paid = re.fullmatch(r"(.+) pays (.+) ([\d,]+)", payment).groups()
                owed.update({payer: number(paid), payee: -number(paid)})
        assert [owed[name] for name in rounds] == [0] * len(rounds)
    return totals


def run_out_the_clock(table):
    moment = table.now.moment
    table.ask(lambda: table.change(since=time.monotonic() - table.state.countdown)).result()
    wait_until(lambda: table.closed or table.now.moment != moment)


def first_evening(open_tab):
    """Two tables, a latecomer, a leaver, a host that is killed, and a change of game."""
    with hosting_elsewhere(serve=serve_a_club) as link:
        tabs = {name: open_tab(link).join(name) for name in ("Mei", "Zed", "Kim", "Lou")}
        mei, zed, kim, lou = tabs.values()
        for runner, game, seats in ((mei, POKER, 3), (kim, BIG_TWO, 4)):
            runner.press("Start a table")
            runner.set("Game", game)
            runner.set("Seats", str(seats))
            runner.press("Start")
            runner.menu("Table settings")
            runner.set("Bots for open seats", "Easy")
            runner.press("Back")
        join_table(zed, POKER)
        join_table(lou, BIG_TWO)
        for runner, other in ((mei, "Zed"), (kim, "Lou")):
            expect(runner["#lines"]).to_contain_text(other)
            runner.button("Seat bots and deal").tap()

        tabs["Max"] = late = open_tab(link).join("Max")
        join_table(late, POKER)
        expect(late["#status"]).to_contain_text("You sit down at the next deal")
        play_out(mei, zed)
        go_on(mei, zed)
        expect(late["#hand .card"]).to_have_count(5)
        play_out(mei, zed, late)

        zed.menu("Leave table")
        zed.answer("Leave table")
        expect(zed["#title"]).to_have_text("Friends")
        expect(mei["#lines"]).to_contain_text("Open seat")
        go_on(mei, late)
        playing = (mei, late, kim, lou)
        for tab in playing:
            expect(tab["#board"]).to_be_hidden()
        hands = [tab.hand() for tab in playing]

    expect(mei["#connection"]).to_have_text("Reconnecting...")
    with hosting_a_club() as host:
        assert host.link == link
        for tab in tabs.values():
            expect(tab["#connection"]).to_be_empty()
        assert [tab.hand() for tab in playing] == hands
        play_out(*playing)

        mei.menu("Change the game")
        mei.set("Game", BIG_TWO)
        mei.button("Move everybody to it").tap()
        mei.answer("Move everybody to it")
        expect(late["#title"]).to_have_text(BIG_TWO)
        mei.button("Seat bots and deal").tap()
        play_out(mei, late)

        standings = agreed(tabs, "Standings")
    rounds = {
        "Mei": {POKER: 3, BIG_TWO: 1},
        "Zed": {POKER: 2},
        "Kim": {BIG_TWO: 1},
        "Lou": {BIG_TWO: 1},
        "Max": {POKER: 2, BIG_TWO: 1},
    }
    return tabs, check_standings(standings, rounds)


def second_evening(open_tab, host, tabs):
    """An absence, a time-out, a change of phones, and both ways of ending."""
    mei, zed, kim = (tabs[name] for name in ("Mei", "Zed", "Kim"))
    for tab in tabs.values():
        expect(tab["#connection"]).to_be_empty()
        to_friends(tab)
    for runner in (mei, kim):
        runner.press("Back to your table")
        runner.menu("End the table")
        runner.answer("End the table")
        expect(runner["#title"]).to_have_text("Friends")
    mei.press("Start a table")
    mei.set("Game", POKER)
    mei.set("Seats", "3")
    mei.press("Start")
    mei.menu("Table settings")
    mei.set("Turn clock", "120 seconds")
    mei.press("Back")
    for tab in (zed, kim):
        join_table(tab, POKER)
    go_on(zed, kim, mei)
    expect(zed["#hand .card"]).to_have_count(5)

    table = host.table
    zed.menu("Train")
    zed.press("All lessons", "Answering a bet")
    wait_until(lambda: (mei.move(), kim.move()) and zed["#call"].is_visible())
    expect(zed["#call"]).to_have_text(re.compile(r"Your turn at the table\s+[12]:\d\d"))
    seat = table.now.match.turn
    run_out_the_clock(table)
    # The page may still show the call of the turn that ran out, so the table is asked.
    wait_until(lambda: (mei.move(), kim.move()) and table.now.match.turn == seat)
    expect(zed["#call"]).to_contain_text("Your turn")
    zed["#call"].tap()
    wait_until(zed.move)
    expect(zed["#notice"]).to_contain_text("While you were away, 1 move was made for you")
    expect(mei["#log .log"]).to_contain_text(re.compile(r"Zed.? checked\.? \(automatic\)"))
    play_out(mei, zed, kim)

    old, zed = zed, open_tab(host.link)
    tabs["Zed"] = zed
    zed.give_name("Zed")
    zed.press("I am Zed")
    for tab in (old, mei):
        expect(tab["#request"]).to_contain_text("Is this Zed?")
    mei.press("Yes")
    expect(old["#dismissed"]).to_contain_text("You have moved to a new phone")
    expect(zed["#lines"]).to_contain_text("ZedYou")
    go_on(mei, zed, kim)

    expect(mei["#board"]).to_be_hidden()
    mei.menu("Change the game")
    mei.set("Game", BIG_TWO)
    mei.set("Seats", "3")
    mei.press("Move everybody to it")
    mei.answer("After this round")
    expect(kim["#subtitle"]).to_contain_text("(last)")
    play_out(mei, zed, kim)
    at_the_table = kim["#lines li"].evaluate_all(SCORES)
    run_out_the_clock(table)
    expect(kim["#title"]).to_have_text(BIG_TWO)
    go_on(mei, zed, kim)
    play_out(mei, zed, kim)
    go_on(mei, zed, kim)

    expect(mei["#board"]).to_be_hidden()
    mei.menu("End the table")
    mei.answer("Now")
    for tab in (zed, kim):
        expect(tab["#request"]).to_contain_text("End the round now?")
        tab.press("Now")
    expect(kim["#notice"]).to_contain_text("The unfinished round is void")

    played = {POKER: 2, BIG_TWO: 1}
    rounds = {"Mei": played, "Zed": played, "Kim": played, "Lou": {}, "Max": {}}
    totals = check_standings(agreed(tabs, "Standings"), rounds)
    assert {name: number(chips) - 1000 for name, chips in at_the_table} == totals[POKER]
    return totals


def test_every_page_agrees_on_every_total_over_two_evenings(open_tab, monkeypatch):
    tabs, first = first_evening(open_tab)
    monkeypatch.setattr("cardnight.live.state.SECONDS_BETWEEN_ROUNDS", 600)
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + WEEK)
    with hosting_a_club() as host:
        second = second_evening(open_tab, host, tabs)
        for game in (POKER, BIG_TWO):
            league = agreed(tabs, "League", game)
            both = Counter()
            for name, total in (*first[game].items(), *second[game].items()):
                both[name if name in tabs else "The bank"] += total
            assert totals_in(league, game) == both
            dates = [title for heading, title, *_ in league if heading == "Evening by evening"]
            assert date.fromisoformat(dates[0]) - date.fromisoformat(dates[1]) >= timedelta(6)
            for day, totals in zip(dates, (second, first), strict=True):
                assert (
                    totals_in(agreed({"": tabs["Zed"]}, "League", game, day), game) == totals[game]
                )
                expect(tabs["Zed"]["#leaf .lead"]).to_contain_text(f"Evening of {day}")
