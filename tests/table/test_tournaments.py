"""Places, prizes and stakes by the clock."""

from dataclasses import replace
from datetime import UTC, datetime

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardnight import draw
from cardnight.cards import read_cards
from cardnight.draw.dealing import Deal
from cardnight.draw.prizes import expected_prize, prize_list
from cardnight.games import game_of
from cardnight.refusal import Reason
from cardnight.store import notation
from cardnight.store.records import parse_record, write_record
from cardnight.store.rules_file import read_rules
from cardnight.table import Player
from cardnight.table.ledger import prize_results, results_of
from cardnight.table.scenes import scene_of
from cardnight.table.view import view_of
from cardnight.words import Problem
from tests.strategies import draw_rules
from tests.tables import match_of, ranking, refusal_of

RULES = draw.PRESETS["tournament"]
BY_CLOCK = replace(RULES, stakes_double_every=0, stakes_double_minutes=10)
WHEN = datetime(2026, 1, 1, tzinfo=UTC)
HANDS = ("As Ah Ad Ac Ks", "Qs Qh Qd 2c 3s", "Js Jh 4d 5c 7s", "Ts 9h 7d 4c 2s")
RESERVES = ("Kh Kd Kc Qc Jd", "Jc Th Td Tc 9s", "9d 9c 8s 8h 8d", "8c 7h 7c 6s 6h")


def finished(match, choose=lambda view: view.moves[0]):
    while match.turn is not None:
        match = match.played(choose(match.state.view(match.turn)))
    return match


def all_in(view):
    return view.wagers[-1] if view.wagers else "call" if view.to_call else view.moves[0]


def after_all_in(rules=RULES, **setup):
    """Four players, of whom the first has the best hand and the last the worst."""
    match = match_of(rules, *["you"] * 4, seed=None, **setup)
    deal = Deal(match.scores, 3, tuple(map(read_cards, HANDS)), tuple(map(read_cards, RESERVES)))
    return finished(match.dealt(deal), all_in)


def read_back(match):
    return parse_record(write_record(match, WHEN))[0]


def test_the_preset():
    assert (RULES.betting, RULES.buy_in, RULES.ante, RULES.blinds) == (
        "no-limit",
        1000,
        0,
        (10, 20),
    )
    assert (RULES.stakes_double_every, RULES.prizes) == (10, (70, 30))


def test_three_equal_stacks_that_go_out_together_share_second_place_and_its_prizes():
    match = after_all_in()
    assert [(each.place, each.score) for each in match.entrants] == [(1, 1800), *[(2, -600)] * 3]
    assert (match.standings, match.winners) == ((1800, -600, -600, -600), (0,))
    details = [row.detail.split("\n")[-1] for row in scene_of(view_of(match, 0)).board.rows]
    assert details == ["1st place, prize 2,800", *["2nd place (shared), prize 400"] * 3]


def test_of_unequal_stacks_that_go_out_together_the_larger_is_placed_higher():
    match = after_all_in(wallets=(1500, 700, 800, 1000))
    assert (ranking(match), match.standings) == ((0, 3, 2, 1), (1800, -1000, -1000, 200))


def test_a_tournament_that_is_ended_early_goes_by_chips():
    match = match_of(RULES, *["you"] * 4, wallets=(300, 3020, 180, 500))
    ended = finished(match.dealt()).dealt().ended()
    assert ended.standings == (-1000, 1800, -1000, 200)
    assert results_of(ended, 0) == ()
    assert {each.seat: each.payoff for each in prize_results(ended)} == dict(
        enumerate(ended.standings)
    )


def test_nobody_pays_for_a_tournament_in_which_no_hand_counted():
    match = match_of(RULES, "you", "you", "you").dealt()
    for ended in (match.ended(), finished(match.as_practice()).ended()):
        assert (ended.standings, prize_results(ended)) == ((0, 0, 0), ())


def test_nobody_enters_until_it_is_over_and_then_they_inherit_nothing():
    match, di = finished(match_of(RULES, "you", "you", "you").dealt()), Player("Di", 9, "you")
    assert refusal_of(match.with_player, 1, di) is Reason.TOURNAMENT_UNDER_WAY
    ended = match.ended()
    after = ended.with_player(ended.winners[0], di)
    assert [(e.player, e.score, e.won) for e in after.entrants] == [
        *((e.player, e.score, e.won) for e in ended.entrants),
        (di, 0, False),
    ]


def test_a_tournament_of_the_first_release_keeps_its_chips_and_its_record():
    match = after_all_in(
        draw.Rules(buy_in=1000, stakes_double_every=5), wallets=(900, 1000, 50, 50)
    )
    old = msgspec.structs.replace(match, pays_prizes=False)
    assert b"prizes" not in (record := write_record(old, WHEN))
    opened = read_back(old)
    assert write_record(opened, WHEN) == record
    assert opened.standings == match.rounds[0].payoffs
    assert len(results_of(opened, 0)) == 4


def test_a_record_says_when_the_clock_raised_the_stakes():
    match = finished(match_of(BY_CLOCK, "you", "you", "you").dealt())
    match = finished(match.with_doublings(2).dealt())
    opened = read_back(match)
    assert [opened.rules_of(hand).blinds for hand in range(3)] == [(10, 20), (40, 80), (40, 80)]
    assert write_record(match, WHEN).count(b'"doublings": 2') == 1
    setup, (first, second) = notation.write_start(match, match.setup), match.rounds
    backwards = [notation.write_round(each, game_of(RULES)) for each in (first, second)]
    backwards.append(backwards[0])
    with pytest.raises(Problem, match=r"round 3.*never falls"):
        notation.rebuild(setup, backwards, [], left=False)
    assert refusal_of(match_of(RULES, "you", "you").with_doublings, 1) is Reason.WRONG_DOUBLINGS


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"prizes": (70, 20)}, r"cannot be \[70, 20\].*add up to 100"),
        ({"prizes": (110, -10)}, "above 0"),
        ({"prizes": (70.0, 30)}, "whole percentages"),
        ({"prizes": 100}, "prizes cannot be 100"),
        ({"stakes_double_every": 0}, "prizes needs a tournament"),
        ({"stakes_double_minutes": 5}, "Set one of them to 0"),
        ({"stakes_double_every": 0, "stakes_double_minutes": 5, "buy_in": 0}, "minutes makes a"),
    ],
)
def test_a_contradiction_is_named_with_what_is_allowed(change, told):
    with pytest.raises(ValueError, match=told):
        replace(RULES, **change)


def test_there_cannot_be_more_prizes_than_players():
    with pytest.raises(ValueError, match="3 prizes for 2 players"):
        match_of(replace(RULES, prizes=(50, 30, 20)), "you", "you")


@pytest.mark.parametrize("prizes", ["[50, 30, 20]", "50%, 30%, 20%", "50/30/20", "50 30 20"])
def test_a_rules_file_has_the_new_keys(tmp_path, prizes):
    path = tmp_path / "ours.toml"
    path.write_text(f"preset = tournament\nprizes = {prizes}\nstakes_double_minutes = 10 minutes")
    assert read_rules(str(path), game_of(RULES)) == replace(BY_CLOCK, prizes=(50, 30, 20))


def test_the_table_says_how_the_tournament_stands():
    match = match_of(RULES, *["you"] * 4, wallets=(2000, 1000, 1000, 0)).dealt()
    assert scene_of(view_of(match, 0)).highlights == (
        *("Blinds 10 / 20", "Stakes double after hand 10", "3 of 4 left", "Prizes 2,800 / 1,200"),
    )


def test_the_chip_model_gives_its_known_values():
    assert expected_prize(5000, (3000, 2000), (50, 30, 20)) == pytest.approx(38.39, abs=0.01)
    assert expected_prize(2000, (5000, 3000), (50, 30, 20)) == pytest.approx(28.86, abs=0.01)


@given(
    draw_rules,
    st.integers(2, 5),
    st.sampled_from([(100,), (70, 30), (34, 33, 33), (40, 30, 20, 9, 1)]),
    st.randoms(use_true_random=True),
)
def test_the_prizes_are_all_the_buy_ins(rules, seats, prizes, rng):
    prizes = prizes if len(prizes) <= seats else (100,)
    if not rules.is_tournament:
        rules = replace(rules, buy_in=rules.buy_in or 101, stakes_double_every=2)
    rules = replace(rules, prizes=prizes)
    match = match_of(rules, *["you"] * seats, seed=rng.randrange(1000), rounds=rng.randint(1, 6))
    while not match.over:
        match = match.with_doublings(
            match.doublings + rng.randint(0, bool(match.seconds_to_double))
        )
        match = finished(match.dealt(), lambda view: rng.choice(view.moves))
        assert sum(match.scores) == seats * rules.buy_in
    assert sum(prize_list(rules, seats)) == seats * rules.buy_in
    assert sum(match.standings) == sum(each.payoff for each in prize_results(match)) == 0
    assert min(match.standings) >= -rules.buy_in
    assert read_back(match).entrants == match.entrants
