"""Five guests on one link, from their names to the final standings, in Chromium."""

import re
from collections import Counter

from playwright.sync_api import expect

from cardnight.scene import routes
from tests.web.friends import BIG_TWO, POKER, as_host
from tests.web.hosts import hosting_a_club, hosting_elsewhere, serve_a_club, wait_until

# Each item of a page: the heading that it is under, its title, and its figure or else its detail.
ITEMS = """leaf => [...leaf.querySelectorAll(".item")].map((item) => [
  item.closest("section").querySelector("h2")?.textContent ?? "",
  item.ariaLabel,
  (item.querySelector(".figure") ?? item.querySelector(".detail"))?.textContent ?? "",
])"""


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


def test_the_ledger_of_a_whole_evening_adds_up_and_matches_everybodys_own_rounds(open_tab):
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

        as_host(host, routes.People(), "End the evening")
        zed.page.reload()
        standings = {}
        for name, tab in tabs.items():
            tab.press("Standings")
            expect(tab["#title"]).to_have_text("Standings")
            standings[name] = items(tab)

    final = standings["Mei"]
    own_rounds = {name: [] for name in tabs}
    for heading, title, results in final:
        for name, won in re.findall(r"(\w+) \(([-+][\d,]+)\)", results):
            if heading == "Round by round" and name in tabs:
                own_rounds[name].append((title.split(":")[0], number(won)))
    assert all(seen == final for seen in standings.values())
    assert {name: Counter(game for game, _ in own) for name, own in own_rounds.items()} == {
        "Mei": {POKER: 3, BIG_TWO: 1},
        "Zed": {POKER: 2},
        "Kim": {BIG_TWO: 1},
        "Lou": {BIG_TWO: 1},
        "Max": {POKER: 2, BIG_TWO: 1},
    }
    totals = {
        game: {name: number(total) for heading, name, total in final if heading == game}
        for game in (POKER, BIG_TWO)
    }
    for game, by_name in totals.items():
        assert sum(by_name.values()) == 0
        assert any(by_name.values())
        for name, own in own_rounds.items():
            assert by_name.get(name, 0) == sum(won for played, won in own if played == game)

    owed = Counter(totals[POKER])
    for heading, payment, _figure in final:
        if heading == "To settle up, in chips":
            payer, payee, chips = re.fullmatch(r"(.+) pays (.+) ([\d,]+)", payment).groups()
            owed.update({payer: number(chips), payee: -number(chips)})
    assert [owed[name] for name in tabs] == [0] * 5
