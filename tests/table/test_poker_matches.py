from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cardnight import draw
from cardnight.draw.events import Posted, Stake
from cardnight.refusal import Reason
from cardnight.table import Replay
from tests.tables import match_of, play_round, ranking, refusal_of, table_of

BLINDS = draw.Rules(ante=0, blinds=(10, 20))


def all_in(view):
    return view.round.all_in_move or view.round.moves[-1]


def until_broke(table, seat):
    while table.match.scores[seat]:
        for broke in table.match.broke:
            table.take_chips(broke)
        play_round(table, all_in)


def posted(state, stake):
    return next(e.seat for e in state.events if isinstance(e, Posted) and e.stake is stake)


def test_the_button_moves_one_seat_and_skips_an_empty_one():
    table = table_of(draw.Rules(), *["you"] * 4, wallets=(500, 0, 500, 500))
    for _ in range(4):
        play_round(table)
    assert [played.deal.button for played in table.match.rounds] == [3, 0, 2, 3]


@pytest.mark.parametrize(
    ("seats", "broke", "small", "big", "button"),
    [(3, 2, 1, 0, 1), (4, 0, 1, 2, 3), (4, 1, 0, 2, 3), (4, 2, 1, 3, 0), (3, 0, 1, 2, 1)],
)
def test_the_big_blind_passes_to_the_next_player_who_has_chips(seats, broke, small, big, button):
    """Seat 0 had the small blind, seat 1 the big, and the last seat the button."""
    table = table_of(BLINDS, *["you"] * seats)
    play_round(table)
    scores = tuple(0 if seat == broke else 500 for seat in range(seats))
    state = replace(table.match, scores=scores).dealt().state
    assert (posted(state, Stake.SMALL_BLIND), posted(state, Stake.BIG_BLIND)) == (small, big)
    assert state.button == button


@settings(max_examples=30)
@given(st.integers(2, 5), st.integers(0, 999))
def test_nobody_posts_the_big_blind_twice_running_or_skips_it(seats, seed):
    table = table_of(BLINDS, *["random"] * seats, seed=seed, rounds=12, wallets=(150,) * seats)
    while not table.match.over:
        play_round(table)
    hands = [table.match.states(index)[0] for index in range(len(table.match.rounds))]
    for before, after in pairwise(hands):
        following = [(posted(before, Stake.BIG_BLIND) + n) % seats for n in range(1, seats)]
        assert posted(after, Stake.BIG_BLIND) == next(s for s in following if after.dealt_in[s])


def test_a_broke_person_takes_a_new_wallet_which_is_counted():
    table = table_of(draw.Rules(), "you", "you")
    assert refusal_of(table.take_chips, 0) is Reason.NOT_BROKE
    until_broke(table, 0)
    broke = table.match
    assert (broke.broke, broke.over) == ((0,), False)
    assert refusal_of(table.deal) is Reason.NEW_WALLET_NEEDED
    table.take_chips(0)
    assert (table.match.scores[0], table.match.bar_to_dealing) == (1000, None)
    assert table.match.new_wallets[0] == broke.new_wallets[0] + 1
    assert table.match.standings == broke.standings


@pytest.mark.parametrize(("rules", "refill"), [(draw.Rules(), 1000), (draw.Rules(buy_in=300), 300)])
def test_a_broke_bot_takes_a_new_wallet_at_a_table_with_a_person(rules, refill):
    table = table_of(rules, "you", "always-call", wallets=(100_000, 10))
    while not table.match.new_wallets[1]:
        play_round(table, all_in)
    assert (table.match.over, table.match.scores[1]) == (False, refill)
    assert table.match.standings == (10, -10)


def test_bots_alone_play_until_one_has_all_the_chips():
    table = table_of(draw.Rules(), "always-all-in", "always-call", "always-call")
    while not table.match.over:
        play_round(table)
    assert (sorted(table.match.scores), table.match.changes) == ([0, 0, 3000], ())


def test_a_top_up_goes_to_the_buy_in_and_counts_against_the_player():
    table = table_of(draw.Rules(buy_in=200), "you", "you")
    table.deal()
    assert refusal_of(table.take_chips, 1) is Reason.NOT_BROKE
    table.play(0, "bet 50")
    table.play(1, "fold")
    assert refusal_of(table.take_chips, 0) is Reason.NOT_BROKE
    table.take_chips(1)
    match = table.match
    assert (match.scores, match.standings, match.new_wallets) == ((210, 200), (10, -10), (0, 1))


def test_a_tournaments_stakes_double_and_a_replay_is_played_at_its_own():
    rules = draw.Rules(ante=1, bet=4, blinds=(1, 2), buy_in=1000, stakes_double_every=2)
    table = table_of(rules, "you", "you", "you")
    for _ in range(5):
        play_round(table)
    played = [table.match.states(index)[0].rules for index in range(5)]
    assert [(each.ante, each.bet, each.blinds) for each in played] == [
        *[(1, 4, (1, 2))] * 2,
        *[(2, 8, (2, 4))] * 2,
        (4, 16, (4, 8)),
    ]
    assert Replay(table.match, 4).play_from(0, 0).state.rules == played[4]
    assert table.match.rules_of(99_999).ante == draw.rules.MAX_STAKE


@pytest.mark.parametrize("seed", range(5))
def test_a_tournament_has_no_new_chips_and_its_places_go_by_who_lasts(seed):
    rules = draw.Rules(buy_in=100, stakes_double_every=3)
    table = table_of(rules, "you", "always-call", "always-call", "you", seed=seed)
    lasted = dict.fromkeys(range(4), 0)
    while not table.match.over:
        play_round(table)
        assert not any(map(table.match.chips_on_offer, range(4)))
        lasted |= {seat: len(table.match.rounds) for seat in lasted if table.match.scores[seat]}
    match = table.match
    assert [lasted[seat] for seat in ranking(match)] == sorted(lasted.values(), reverse=True)
    assert [match.scores[seat] for seat in match.winners] == [400]


def test_a_tournament_needs_a_buy_in():
    with pytest.raises(ValueError, match=r"stakes_double_every .* needs a buy_in above 0"):
        match_of(draw.Rules(stakes_double_every=5), "you", "you")


@pytest.mark.parametrize(("rival", "scores"), [("normal", (940, 1060)), ("you", (1000, 1000))])
def test_leaving_in_mid_hand_forfeits_a_lone_players_stake_and_voids_any_other(rival, scores):
    table = table_of(draw.Rules(), "you", rival)
    table.deal()
    table.play(0, "bet 50")
    table.play(1, "raise 200")
    table.leave()
    assert (table.match.over, table.match.scores) == (True, scores)
