"""What the smallest phones show of a tournament, and of the stakes and deals that need a word."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from cardnight import bigtwo, draw
from tests.tables import match_of
from tests.web.browsers import PHONE
from tests.web.hosts import deal, finish_round, hosting, setup_of

TOURNAMENT = replace(draw.PRESETS["tournament"], stakes_double_every=1)


@pytest.fixture(params=[(320, 568), (568, 270)], ids=["upright", "sideways"])
def join(request, open_tab):
    device = PHONE | {"viewport": dict(zip(("width", "height"), request.param, strict=True))}
    return lambda host: open_tab(host.link, device=device).join("Mei")


def sees(tab, *texts, within="#detail"):
    expect(tab[within]).to_be_visible()
    for text in texts:
        expect(tab[within].get_by_text(text).first).to_be_in_viewport(ratio=0.95)


def folding(view):
    return "fold" if view.to_call else view.moves[0]


def test_a_tournament_can_be_followed_and_a_hand_shown(join):
    with hosting(setup_of(TOURNAMENT, "guest", *["you"] * 4, rounds=2)) as host:
        tab = join(host)
        deal(host)
        sees(tab, "Blinds 10 / 20", "double after hand 1", "5 of 5 left", "Prizes 3,500 / 1,500")
        finish_round(host, folding)
        sees(tab, "The stakes go up from the next hand.", "Blinds 20 / 40", within="#board")
        tab.button("Show my hand").tap()
        sees(tab, "Mei chose to show", within="#board")
        deal(host)
        sees(tab, "Blinds 20 / 40")
        finish_round(host, folding)
        sees(tab, "1st place, prize 3,500", within="#board")
        tab.menu("Rules")
        expect(tab.page.get_by_text("for the big blind").first).to_contain_text("40 for the big")


def test_a_thrown_in_hand_and_its_antes(join):
    with hosting(setup_of(draw.PRESETS["jacks-or-better"], "guest", "you", "you")) as host:
        tab = join(host)
        finish_round(host, lambda view: "check")
        sees(tab, "Thrown in", "The antes ride, so the next is 20.", "Ante up 20", within="#board")
        deal(host)
        sees(tab, "Ante 20", "Antes ride")


def test_a_live_blind(join):
    rules = draw.Rules(ante=0, blinds=(5, 10), buy_in=1000)
    with hosting(setup_of(rules, "guest", *["you"] * 4)) as host:
        tab, table = join(host), host.table
        absent = frozenset({4})
        table.ask(lambda: table.change_match(table.state.match.without(absent).dealt())).result()
        finish_round(host, folding)
        deal(host)
        sees(tab, "Live blind", within="#others")


def test_a_redeal_and_each_pairs_settlement(join):
    rules = replace(bigtwo.PRESETS["hong-kong"], pairwise=True, redeal_weak_hands=True)
    seats = ("guest", "you", "you", "you")
    deals = (match_of(rules, *seats, seed=seed).dealt() for seed in range(100))
    seed = next(match.setup.seed for match in deals if match.rounds[0].deal.redeals)
    with hosting(setup_of(rules, *seats, seed=seed)) as host:
        tab = join(host)
        deal(host)
        sees(tab, "dealt again", within="#caption")
        finish_round(host)
        expect(tab["#lines"].get_by_text(re.compile(r"\d+ (to|from) \w+"))).to_have_count(4)
        sees(tab, re.compile(r"\d+ to \w+"), within="#lines")
