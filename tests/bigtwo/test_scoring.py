import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardnight import bigtwo
from cardnight.bigtwo import PRESETS, Rules
from cardnight.bigtwo.dealing import Deal
from cardnight.bigtwo.events import Placed, Played, TrickWon
from cardnight.bigtwo.scoring import Cause, Factor, settlements
from cardnight.cards import read_cards
from tests.positions import moves
from tests.strategies import bigtwo_rules

ONLINE = PRESETS["taiwan-online"]
FROM_EIGHT = replace(PRESETS["hong-kong"], penalty_steps=[[8, 2], [10, 3], [13, 4]])
FEEDER = Rules(feeder_pays=True)
PLACES = Rules(play_for_places=True)
EIGHT = "4d 5h 6d 7h 8d 9h Td Jh"


def after(rules, hands, *played):
    state = bigtwo.deal(hands=hands, rules=rules)
    for move in played:
        state = state.play(move)
    return state


@pytest.mark.parametrize(
    ("rules", "left", "owed"),
    [
        (ONLINE, EIGHT + " Qd Kh", 20),
        (ONLINE, EIGHT + " Qd Kh Ad Ah As", 26),
        (ONLINE, "7c 7d 7h 7s 9c", 10),
        (ONLINE, "7c 7d 7h 7s", 8),
        (ONLINE, "7c 7d 7h 7s 8c 8d 8h 8s", 16),
        (ONLINE, "5s 6s 7s 8s 9s", 10),
        (ONLINE, "Js Qs Ks As 2s", 10),
        (replace(ONLINE, fours=False), "7c 7d 7h 7s 9c", 5),
        (FROM_EIGHT, EIGHT[3:], 7),
        (FROM_EIGHT, EIGHT, 16),
        (FROM_EIGHT, EIGHT + " Qd Kh", 30),
    ],
)
def test_what_a_hand_costs(rules, left, owed):
    assert after(rules, ["3c", left], "3c").payoffs == (owed, -owed)


@pytest.mark.parametrize(
    ("last", "owed"),
    [
        ("2s", 4),
        ("2c 2s", 4),
        ("2c 3d 4c 5c 6c", 4),
        ("Ac 2c 3d 4c 5c", 2),
        ("9c 9d 9h 2c 2s", 2),
        ("2c 2d 2h 9c 9s", 4),
        ("9c 9d 9h 9s 2s", 4),
        ("2c 2d 2h 2s 9s", 8),
        ("2d 3d 4d 5d 6d", 8),
    ],
)
def test_going_out_doubles(last, owed):
    state = Deal((read_cards(last), read_cards("4h 5s")), leader=0).start(ONLINE).play(last)
    assert state.payoffs == (owed, -owed)


def test_a_penalty_lists_its_factors_which_multiply_together():
    last, left = "2d 3d 4d 5d 6d", "7c 7d 7h 7s 8s 9s Ts Js 2h 2s"
    state = after(ONLINE, [f"3c {last}", left], "3c", "pass", last)
    (owed,) = state.view(None).result.penalties
    assert owed.factors == tuple(Factor(cause, 4 if cause is Cause.TWOS else 2) for cause in Cause)
    assert owed.points == owed.own_points == 10 * 4 * 2**5


@pytest.mark.parametrize(
    ("hands", "played", "feeder"),
    [
        (["3c 4c 9h", "5c 5d Kh", "Qs"], ["3c", "5c", "Qs"], 1),
        (["3c 4c 9h", "5c 5d Kh", "Qs"], ["3c", "pass", "Qs"], 1),
        (["3c 4c 9h", "5c 5d Jh", "Qs"], ["3c", "Jh", "Qs"], None),
        (["3c Kc 9h", "4c 4d 4h 4s 5c", "3d As"], ["3c", "pass", "As", "pass", "3d"], None),
        (["3c Kc", "Qs", "5c 5d"], ["3c", "Qs"], None),  # the opening rule forced it
        (["3c 4c 9h", "Kc 5d", "6c 6d Ah"], ["3c", "Kc", "pass", "pass", "5d"], None),
        (["3c 4c Ah", "Kc 5d", "6c 6d"], ["3c", "Kc", "pass", "pass", "5d"], 0),
    ],
)
def test_who_fed_the_winner(hands, played, feeder):
    assert after(FEEDER, hands, *played).view(None).result.feeder == feeder


def test_the_feeder_pays_for_all():
    state = after(FEEDER, ["3c 4c 2h", "5c 5d Kh", "Qs"], "3c", "5c", "Qs")
    assert state.payoffs == (0, -6, 6)
    owed = state.view(None).result.penalties
    assert [(each.own_points, each.points) for each in owed] == [(4, 0), (2, 6)]


@pytest.mark.parametrize(
    ("pairwise", "payoffs"), [(False, (53, -1, -16, -36)), (True, (53, 49, -11, -91))]
)
def test_under_pairwise_a_close_second_gains(pairwise, payoffs):
    hands = ["3d", "3s", EIGHT, "4c 4s 5c 5s 6c 6s 7c 7s 8c 8s 9c 9s"]
    assert after(replace(FROM_EIGHT, pairwise=pairwise), hands, "3d").payoffs == payoffs


def test_under_pairwise_a_feeder_first_takes_on_every_penalty():
    rules = replace(PRESETS["hong-kong"], pairwise=True, feeder_pays=True)
    hands = tuple(map(read_cards, ["4c 5c 6c Kc", "9d", "7h", "8h 8s"]))
    state = Deal(hands, leader=0).start(rules).play("4c").play("9d")
    assert (state.counts, state.payoffs) == ((3, 0, 1, 2), (-18, 6, 6, 6))


def test_a_slip_that_is_not_punished_at_once_is_forgotten():
    state = after(FEEDER, ["3c 7c 4c", "8c Kh 9d", "5s"], "3c", "8c", "pass", "pass", "Kh")
    state = state.play("pass").play("pass").play("9d")
    assert (state.winner, state.view(None).result.feeder) == (1, None)


def test_play_goes_on_for_places_and_the_next_still_in_inherits_the_lead():
    state = after(PLACES, ["3c 4c", "2s", "5c 6c", "7c 2c"], "3c", "2s")
    assert (state.turn, state.view(0).places, state.winner) == (2, (1,), None)
    state = state.play("pass").play("pass").play("pass")
    assert (state.events[-1], state.turn, moves(state)) == (TrickWon(1), 2, ["5c", "6c"])
    for move in ("5c", "7c", "pass", "pass", "2c", "pass", "pass", "4c"):
        state = state.play(move)
    assert (state.view(0).places, state.winner, state.payoffs) == ((1, 3, 0, 2), 1, (-1, 3, -3, 1))
    assert state.events[-2] == Placed(2, 4, state.hands[2])


def test_a_trick_ends_at_once_if_all_who_are_left_have_passed():
    state = after(PLACES, ["3c 9c 4c", "5c", "6c 7c"], "3c", "5c", "pass", "9c")
    assert (state.turn, state.top) == (0, None)


def test_the_last_card_rule_looks_past_a_player_who_is_out():
    rules = replace(PLACES, last_card_rule=True)
    state = after(rules, ["3c 9c Kc", "4c", "5c 6c"], "3c", "4c", "5c")
    assert moves(state) == ["Kc"]


@given(bigtwo_rules, st.integers(2, 4), st.integers(0, 2**32))
def test_the_result_accounts_for_the_payoffs(rules, players, seed):
    rng = random.Random(seed)
    state = bigtwo.deal(players, rules, rng)
    while state.turn is not None:
        assert state.counts[state.turn]
        state = state.play(rng.choice(state.view(state.turn).moves))
    view = state.view(None)
    out = [event.seat for event in view.events if isinstance(event, Played) and not event.left]
    assert (view.winner, view.result.points) == (out[0], view.payoffs[out[0]])
    if rules.play_for_places:
        assert list(view.places[:-1]) == out
        by_place = {2: [1, -1], 3: [2, 0, -2], 4: [3, 1, -1, -3]}[players]
        assert [view.payoffs[seat] for seat in view.places] == by_place
    else:
        owed = view.result.penalties
        assert sum(each.own_points for each in owed) == view.result.points
        paid = [(each.seat, view.winner, each.points) for each in owed]
        if rules.pairwise:
            paid = [(each.payer, each.payee, each.points) for each in settlements(view.result.owed)]
        totals = [0] * players
        for payer, payee, points in paid:
            totals[payer] -= points
            totals[payee] += points
        assert tuple(totals) == view.payoffs


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"lowest_wins": True, "play_for_places": True}, "lowest_wins.*play_for_places"),
        ({"spare_to_opener": True, "three_player_cards": 13}, "three_player_cards to be 17"),
        ({"pairwise": True}, "pairwise.*needs losers_pay"),
        *(
            ({"pairwise": True, "losers_pay": True, other: True}, f"pairwise cannot go.*{other}")
            for other in ("play_for_places", "lowest_wins")
        ),
        ({"three_player_cards": 16}, "17 or 13"),
        *(
            ({"penalty_steps": steps}, r"penalty_steps cannot be.*as in \[\[8, 2\]")
            for steps in ([], 8, [8, 2], ["82"], [[8, 2.0]], [[8, True]], [[0, 2]], [[8, 2, 3]])
        ),
        ({"penalty_steps": [[10, 2], [8, 3]]}, "rising"),
        ({"penalty_steps": [[8, 3], [10, 2]]}, "rising"),
    ],
)
def test_settings_that_make_no_sense_are_named(settings, message):
    with pytest.raises(ValueError, match=message):
        Rules(**settings)
