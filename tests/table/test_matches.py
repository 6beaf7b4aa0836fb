import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight import bigtwo, draw
from cardnight.cards import write_cards
from cardnight.refusal import Reason
from cardnight.table import Player, Setup, clean_name
from tests.strategies import any_rules
from tests.tables import match_of, play_round, players, refusal_of, table_of


def all_in(view):
    return view.round.all_in_move or view.round.moves[-1]


def until_broke(table, seat):
    while table.view(None).scores[seat]:
        for broke in table.view(None).broke:
            table.take_chips(broke)
        play_round(table, all_in)


def test_the_second_round_has_a_whole_deck_an_empty_table_and_the_opening_rule():
    table = table_of(bigtwo.Rules(target=1000), *["you"] * 4)
    play_round(table)
    table.deal()
    views = [table.view(seat).round for seat in range(4)]
    opener = views[views[0].turn]
    assert len({card for view in views for card in view.hand}) == 52
    assert (opener.top, opener.gone, opener.passed) == (None, (), (False,) * 4)
    assert all("3c" in str(move) for move in opener.moves)


def test_the_last_winner_leads_anything_where_the_rules_say_so():
    table = table_of(bigtwo.Rules(later_lead="last-winner", target=1000), *["you"] * 3)
    for _ in range(4):
        play_round(table)
        winner = table.view(None).round.result.seat
        table.deal()
        lead = table.view(winner).round
        assert (lead.turn, lead.opening) == (winner, None)


@pytest.mark.parametrize("losers_pay", [False, True])
def test_a_match_ends_when_a_score_reaches_the_target(losers_pay):
    table = table_of(bigtwo.Rules(losers_pay=losers_pay), *["greedy"] * 4)
    scores = [0] * 4
    while max(scores) < 50:
        assert not table.view(None).over
        play_round(table)
        for seat, payoff in enumerate(table.view(None).round.payoffs):
            scores[seat] += payoff if losers_pay else max(payoff, 0)
    view = table.view(None)
    assert (view.over, view.scores) == (True, tuple(scores))
    assert view.winners == (scores.index(max(scores)),)
    assert refusal_of(table.deal) is Reason.MATCH_OVER


@settings(max_examples=40)
@given(any_rules, st.integers(2, 4), st.integers(0, 99))
def test_a_match_of_bots_ends_within_its_rounds_under_any_rules(rules, seats, seed):
    table = table_of(rules, *["random"] * seats, seed=seed, rounds=3)
    while not table.view(None).over:
        play_round(table)
    view = table.view(None)
    assert 1 <= view.number <= 3
    if isinstance(rules, draw.Rules):
        assert (sum(view.scores), sum(view.standings)) == (1000 * seats, 0)


def test_the_button_moves_one_seat_and_skips_an_empty_one():
    table = table_of(draw.Rules(), "you", "normal", "you", "you", wallets=(500, 0, 500, 500))
    buttons = []
    for _ in range(4):
        play_round(table)
        buttons.append(table.view(None).round.button)
    assert buttons == [3, 0, 2, 3]


def test_a_broke_person_takes_a_new_wallet_which_is_counted():
    table = table_of(draw.Rules(), "you", "you")
    assert refusal_of(table.take_chips, 0) is Reason.NOT_BROKE
    until_broke(table, 0)
    broke = table.view(None)
    assert (broke.broke, broke.can_deal, broke.over) == ((0,), False, False)
    assert refusal_of(table.deal) is Reason.NEW_WALLET_NEEDED
    table.take_chips(0)
    view = table.view(None)
    assert (view.scores[0], view.can_deal) == (1000, True)
    assert view.new_wallets[0] == broke.new_wallets[0] + 1
    assert view.standings == broke.standings


def test_the_match_ends_when_the_last_bot_is_broke():
    table = table_of(draw.Rules(), "you", "random", wallets=(100_000, 10))
    until_broke(table, 1)
    assert (table.view(None).over, table.view(None).winners) == (True, (0,))


def test_leaving_in_mid_hand_forfeits_what_was_put_in():
    table = table_of(draw.Rules(), "you", "you")
    table.deal()
    table.play(0, "bet 50")
    table.play(1, "raise 200")
    table.leave()
    assert (table.view(None).over, table.view(None).scores) == (True, (940, 1060))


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
    assert Setup(bigtwo.Rules(), players("you", "easy"), seed=7).rematch().seed == 8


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
    assert refusal_of(Setup, bigtwo.Rules(), seats) is reason


def test_names_are_tidied_and_otherwise_left_alone():
    assert clean_name("  Mei \t Ling ") == "Mei Ling"
    assert [clean_name(name) for name in ("<b>[red]", "小明")] == ["<b>[red]", "小明"]


@pytest.mark.parametrize(
    "name", ["", "\u3164", "\u2800 \u200b", " ", "\u200b", "a" * 21, "Ann\x1b[2J", "\u202eAnn"]
)
def test_a_name_that_cannot_be_shown_is_refused(name):
    assert refusal_of(clean_name, name) is Reason.BAD_NAME
