import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cardnight import bigtwo, draw
from cardnight.cards import read_cards, write_cards
from cardnight.refusal import Reason
from cardnight.table import Player, clean_name
from cardnight.table.view import view_of
from tests.strategies import any_rules
from tests.tables import (
    match_at,
    match_of,
    play_round,
    players,
    ranking,
    refusal_of,
    setup_for,
    table_of,
)


def test_the_second_round_has_a_whole_deck_an_empty_table_and_the_opening_rule():
    table = table_of(bigtwo.Rules(target=1000), *["you"] * 4)
    play_round(table)
    table.deal()
    views = [view_of(table.match, seat).round for seat in range(4)]
    opener = views[views[0].turn]
    assert len({card for view in views for card in view.hand}) == 52
    assert (opener.top, opener.gone, opener.passed) == (None, (), (False,) * 4)
    assert all("3c" in str(move) for move in opener.moves)


def test_the_last_winner_leads_anything_where_the_rules_say_so():
    table = table_of(bigtwo.Rules(later_lead="last-winner", target=1000), *["you"] * 3)
    for _ in range(4):
        play_round(table)
        winner = view_of(table.match, None).round.result.seat
        table.deal()
        lead = view_of(table.match, winner).round
        assert (lead.turn, lead.opening) == (winner, None)


def test_under_pairwise_only_the_player_who_went_out_has_won_the_round():
    rules = bigtwo.Rules(pairwise=True, losers_pay=True, feeder_pays=True)
    deal = bigtwo.dealing.Deal(tuple(map(read_cards, ["4c Kc", "9d", "7h"])), leader=0)
    match = match_at(deal.start(rules)).played("4c").played("9d")
    played = replace(match.rounds[0], deal=deal)
    assert played.payoffs == (-4, 2, 2)
    assert [match.won_round(played, seat) for seat in range(3)] == [False, True, False]


@pytest.mark.parametrize("losers_pay", [False, True])
def test_a_match_ends_when_a_score_reaches_the_target(losers_pay):
    table = table_of(bigtwo.Rules(losers_pay=losers_pay), *["greedy"] * 4)
    scores = [0] * 4
    while max(scores) < 50:
        assert not table.match.over
        play_round(table)
        for seat, payoff in enumerate(view_of(table.match, None).round.payoffs):
            scores[seat] += payoff if losers_pay else max(payoff, 0)
    view = view_of(table.match, None)
    assert (view.over, view.scores) == (True, tuple(scores))
    assert table.match.winners == (scores.index(max(scores)),)
    assert refusal_of(table.deal) is Reason.MATCH_OVER


def test_with_lowest_wins_losers_add_their_own_penalties_and_the_lowest_score_wins():
    table = table_of(bigtwo.Rules(lowest_wins=True, losers_pay=True, target=30), *["greedy"] * 4)
    scores = [0] * 4
    while not table.match.over:
        play_round(table)
        for debt in table.match.state.view(None).result.penalties:
            scores[debt.seat] += debt.points
    assert (table.match.scores, max(scores) >= 30) == (tuple(scores), True)
    assert table.match.winners == (scores.index(min(scores)),) == ranking(table.match)[:1]


def test_when_playing_for_places_only_the_first_out_has_won_the_round():
    table = table_of(bigtwo.Rules(play_for_places=True, losers_pay=True), *["greedy"] * 4)
    play_round(table)
    match, places = table.match, table.match.state.view(None).places
    assert [match.scores[seat] for seat in places] == [3, 1, -1, -3]
    assert [seat for seat in range(4) if match.won_round(match.rounds[0], seat)] == [places[0]]


@settings(max_examples=40)
@given(any_rules, st.integers(2, 4), st.integers(0, 99))
def test_a_match_of_bots_ends_within_its_rounds_under_any_rules(rules, seats, seed):
    table = table_of(rules, *["random"] * seats, seed=seed, rounds=3)
    while not table.match.over:
        play_round(table)
    view = view_of(table.match, None)
    assert 1 <= view.number <= 3
    if isinstance(rules, draw.Rules):
        assert sum(view.scores) == (rules.buy_in or 1000) * seats
        assert sum(table.match.standings) == 0


@pytest.mark.parametrize(
    ("rules", "first", "second"),
    [
        (
            bigtwo.Rules(target=1000),
            "3c 3s 6d 6s 8c 9s Td Ts Jh Qc Kh Ah 2s",
            "3c 4h 5s 6h 7h 8c 9d 9h Jc Qc Kc Ac Ah",
        ),
        (draw.Rules(), "Kh Qc Jh Ts 6d", "Jc 9d 8c 7h 3c"),
    ],
)
def test_numbered_deals_never_change(rules, first, second):
    match = match_of(rules, *["you"] * 4, seed=2026).dealt()
    assert write_cards(match.state.hands[0]) == first
    while match.turn is not None:
        match = match.played(match.state.view(match.turn).moves[0])
    assert write_cards(match.dealt().state.hands[0]) == second


def test_deals_without_a_number_differ():
    match = match_of(bigtwo.Rules(), "you", "you", seed=None)
    assert match.dealt().state.hands != match.dealt().state.hands


def test_a_rematch_of_a_numbered_deal_takes_the_next_number():
    assert setup_for(bigtwo.Rules(), players("you", "easy"), seed=7).rematch().seed == 8


@pytest.mark.parametrize(
    ("seats", "reason"),
    [
        (players("you"), Reason.PLAYER_COUNT),
        (players(*["you"] * 5), Reason.PLAYER_COUNT),
        (players("you", "wizard"), Reason.UNKNOWN_SEAT),
        ((Player("Ann"), Player("ＡＮＮ")), Reason.REPEATED_NAME),
    ],
)
def test_an_impossible_table_is_refused(seats, reason):
    assert refusal_of(setup_for, bigtwo.Rules(), seats) is reason


def test_names_are_tidied_and_otherwise_left_alone():
    assert clean_name("  Mei \t Ling ") == "Mei Ling"
    assert [clean_name(name) for name in ("<b>[red]", "小明")] == ["<b>[red]", "小明"]


@pytest.mark.parametrize(
    "name", ["", "\u3164", "\u2800 \u200b", " ", "\u200b", "a" * 21, "Ann\x1b[2J", "\u202eAnn"]
)
def test_a_name_that_cannot_be_shown_is_refused(name):
    assert refusal_of(clean_name, name) is Reason.BAD_NAME
