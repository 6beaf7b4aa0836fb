"""Five guests on one link, from their names to the final standings, in Chromium."""

import re
from collections import Counter

from playwright.sync_api import expect

from cardnight.scene import commands
from tests.control.clubs import Phone
from tests.web.hosts import hosting_a_club, hosting_elsewhere, serve_a_club, wait_until

POKER, BIG_TWO = "Five-card draw", "Big Two"

# Each item of a page: the heading that it is under, its title and its figure.
ITEMS = """leaf => {
  let heading = "";
  return [...leaf.children].flatMap((block) => {
    if (block.matches("h2")) heading = block.textContent;
    if (!block.matches(".item")) return [];
    return [[heading, block.ariaLabel, block.querySelector(".figure")?.textContent ?? "0"]];
  });
}"""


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
        mei.start_table(Game=POKER, Seats="3", Bots="Easy")
        kim.start_table(Bots="Easy")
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
        expect(zed["#leaf"]).to_contain_text("Welcome, Zed.")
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
        mei.choose("Game", BIG_TWO)
        mei.choose("Bots", "Easy")
        mei.button("Move everybody to it").tap()
        mei.answer("Move everybody to it")
        expect(late["#title"]).to_have_text(BIG_TWO)
        mei.button("Seat bots and deal").tap()
        play_out(mei, late)

        Phone(host.venue, host=True).do(commands.EndEvening())
        zed.page.reload()
        standings, own_rounds = {}, {}
        for name, tab in tabs.items():
            expect(tab["#leaf"]).to_contain_text("How the last evening ended")
            standings[name] = [item for item in items(tab) if item[0] != "In the lobby"]
            tab.button("My rounds").tap()
            expect(tab["#title"]).to_have_text("My rounds")
            own_rounds[name] = [(title.split(":")[0], number(won)) for _, title, won in items(tab)]

    final = standings["Mei"]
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
