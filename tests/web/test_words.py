"""What the page tells a guest of the seats, the play and the result, in Chromium."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from cardnight import bigtwo, draw
from cardnight.live import bots
from tests.web.face import Face
from tests.web.hosts import all_in, deal, finish_round, hosting, match_at, play, setup_of


def on_turn(host):
    match = match_at(host)
    return match.state.view(match.turn)


def test_seats_say_what_they_did(open_tab):
    with hosting(setup_of(draw.Rules(), "guest", "you", "you", "you")) as host:
        deal(host)
        play(host, "bet 20", "call", "raise 60", "fold")
        tab = open_tab(host.link).join("Mei")
        expect(tab["#others .note"]).to_have_text(["Called", "Raised", "Folded"])


def test_open_and_disconnected_seats_are_told_apart(open_tab):
    with hosting(setup_of(draw.Rules(), *["guest"] * 4)) as host:
        mei, zed, _kim = (open_tab(host.link).join(name) for name in ("Mei", "Zed", "Kim"))
        zed.page.close()
        expect(mei["#lines p"]).to_have_text(["Joined", "Away", "Joined", "Open seat"])
        deal(host)
        expect(mei["#others .note"]).to_have_text(["Away", "Open seat"])


def test_a_bot_that_fails_is_told_of_and_play_goes_on(open_tab, monkeypatch):
    made = bots.make_bot
    monkeypatch.setattr(bots, "make_bot", lambda *who: made(*who) if "easy" in who else 1 / 0)
    with hosting(setup_of(draw.Rules(), "guest", "normal")) as host:
        tab = open_tab(host.link).join("Mei")
        tab.button("I am ready").tap()
        tab.button("Check").tap()
        expect(tab["#notice"]).to_contain_text("The computer player for Bo failed")
        expect(tab["body.own-turn"]).to_be_attached()
        tab["#notice"].tap()
        finish_round(host)
        expect(tab["#board"]).to_be_visible()
        expect(tab["#notice"]).to_be_empty()


def test_the_goal_is_the_number_of_rounds_and_the_champions_row_is_lit(open_tab):
    with hosting(setup_of(bigtwo.Rules(), "guest", "you", "you", rounds=3, seed=2)) as host:
        tab = open_tab(host.link).join("Mei")
        deal(host)
        expect(tab["#subtitle"]).to_have_text("Round 1 of 3")
        expect(tab["#detail"]).to_contain_text("Best score after 3 rounds")
        for _ in range(3):
            finish_round(host)
        match = match_at(host)
        (champion,) = match.winners
        assert match.state.hands[champion], "somebody else is to win the last round"
        expect(tab["#lines .best .name"]).to_have_text([match.setup.players[champion].name])


def test_each_pot_has_its_winner_and_a_net_loss_is_shown_as_one(open_tab):
    setup = setup_of(draw.Rules(), "guest", "guest", "guest", seed=5, wallets=(100, 90, 100))
    with hosting(setup) as host:
        tab = open_tab(host.link).join("Mei")
        deal(host)
        play(host, "bet 90", "call", "call", "stand")
        expect(tab["#middle"]).to_contain_text(re.compile("Main pot 270.*Side pot 20"))
        play(host, "stand", "stand")
        expect(tab["#lines p"]).to_have_text(
            [
                "Pair of aces\nMain pot 270\nOpen seat",
                "Pair of jacks\nSide pot 20",
                "Ace high\nOpen seat",
            ]
        )
        expect(tab["#lines .good"]).to_have_text(["+180"])
        expect(tab["#lines .bad"]).to_have_text(["-80", "-100"])
        expect(tab["#lines .best .name"]).to_have_text(["Zed"])


def test_the_kicker_is_named(open_tab):
    with hosting(setup_of(draw.Rules(), "guest", "you", seed=56)) as host:
        tab = open_tab(host.link).join("Mei")
        finish_round(host)
        expect(tab["#lines p"]).to_have_text(
            ["Pair of tens, ace kicker", "Pair of tens, six kicker"]
        )


def test_a_row_has_one_kind_of_minus_sign(open_tab):
    with hosting(setup_of(bigtwo.PRESETS["taiwan-online"], "guest", "you", "you", "you")) as host:
        tab = open_tab(host.link).join("Mei")
        finish_round(host)
        expect(tab["#board"]).to_be_visible()
        signs = re.findall(r"[-−–](?=\d)", tab["#lines li"].last.inner_text())
        assert (len(signs), len(set(signs))) == (2, 1)


def test_a_pass_says_that_it_locks_out_and_the_dimmed_pass_says_why(open_tab):
    with hosting(setup_of(bigtwo.Rules(), "guest", "you", "you", "you")) as host:
        tab = open_tab(host.link).join("Mei")
        deal(host)
        while (view := on_turn(host)).seat != 0 or view.top is None:
            play(host, view.hints[0] if view.top is None else "pass")
        tab.catch_up(host.table)
        tab.button("Pass").tap()
        expect(tab["#status"]).to_have_text("You passed, so you are out until the next lead")
        while (view := on_turn(host)).seat != 0 or view.top is not None:
            play(host, view.hints[0] if view.seat == 0 or view.top is None else "pass")
        expect(tab["#status"]).to_contain_text("Lead")
        tab.page.reload()
        expect(tab.button("Pass")).to_be_disabled()
        tab.button("Pass").tap(force=True)
        expect(tab["#toast"]).to_contain_text(re.compile("lead", re.IGNORECASE))


@pytest.mark.parametrize(("preset", "shouts"), [("taiwan", ["Four of a kind"]), ("hong-kong", [])])
def test_four_of_a_kind_is_a_bomb_only_where_the_rules_have_bombs(open_tab, preset, shouts):
    def fours(view):
        return [p for p in view.hints if p.kind is bigtwo.moves.Kind.FOUR_OF_A_KIND]

    with hosting(setup_of(bigtwo.PRESETS[preset], "guest", "you", seed=3)) as host:
        tab = open_tab(host.link, reduced_motion="no-preference").join("Mei")
        tab["#air"].evaluate("""air => {
          window.shouts = [];
          new MutationObserver((changes) => changes.forEach(({ addedNodes: [added] }) =>
            added?.textContent && shouts.push(added.textContent)),
          ).observe(air, { childList: true });
        }""")
        deal(host)
        while not fours(view := on_turn(host)):
            play(host, view.hints[0] if view.top is None else "pass")
        play(host, fours(view)[0])
        expect(tab["#top .card"]).to_have_count(5)
        assert tab.page.evaluate("shouts") == shouts


def test_a_broke_guests_double_tap_sits_out_and_leaving_is_confirmed(open_tab):
    with hosting(setup_of(draw.Rules(), "guest", "you", "you", wallets=(0, 500, 500))) as host:
        tab = open_tab(host.link).join("Mei")
        tab.button("Sit out").tap()
        tab.button("Leave table").tap()
        expect(tab["#question"]).to_contain_text("goes to whoever joins next")
        assert host.scene().seats[0].attendance == "Sitting out"
        tab.answer("Leave table")
        expect(tab["#lines"]).to_contain_text("Open seat")


def test_going_broke_and_taking_a_new_wallet(open_tab):
    with hosting(setup_of(draw.Rules(), "guest", "you", seed=2)) as host:
        tab = open_tab(host.link).join("Mei")
        finish_round(host, all_in)
        expect(tab["#board"]).to_contain_text("Out of chips: Mei")
        tab.button("Take a new wallet").tap()
        expect(tab["#lines .score"]).to_have_text(["2,000", "1,000"])


def test_a_guest_who_is_knocked_out_is_told_so_and_is_asked_for_no_ante(open_tab):
    rules = draw.Rules(buy_in=1000, stakes_double_every=5)
    with hosting(setup_of(rules, "guest", *["you"] * 4, seed=3)) as host:
        tab = open_tab(host.link).join("Mei")
        finish_round(host, lambda view: all_in(view) if view.seat < 3 else view.moves[0])
        expect(tab["#board-status"]).to_have_text("You are out of the tournament")
        expect(tab["#actions button:visible"]).to_have_text(["Watch the next hand"])


def test_no_button_is_left_once_the_host_has_ended(open_tab):
    with hosting(setup_of(draw.Rules(), "guest", "you", rounds=1)) as host:
        tab = open_tab(host.link).join("Mei")
        finish_round(host)
        expect(tab.button("Rematch")).to_be_visible()
    expect(tab["#connection"]).to_have_text("The host has closed the table.")
    expect(tab["main button:visible"]).to_have_count(0)
    expect(tab["#lines .score"]).to_have_count(2)


def test_the_driver_for_comparing_faces_plays_and_reads_the_page(browser):
    with (
        hosting(setup_of(draw.Rules(), "guest", "you")) as host,
        closing(Face(browser, host.link)) as face,
    ):
        face.set("Your name", "Mei")
        face.press("Take a seat")
        face.press("I am ready")
        deal(host)
        face.play("bet 35")
        play(host, "call")
        face.play(f"discard {face.tab.hand()[0]}")
        shown = " ".join(face.texts().split())  # a term that can be looked up is a text of its own
        assert [each for each in ("Drew 1", "Waiting for Bo", "Pot 90") if each not in shown] == []
        face.press("Settings")
        face.set("Mute", True)
        assert "Four-colour deck" in face.texts()
        face.back()
        assert "Waiting for Bo" in face.texts()
