import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cardnight import bigtwo
from cardnight.bigtwo.bots import appraise
from cardnight.bigtwo.bots.certainty import certain_wins
from cardnight.bigtwo.bots.encoding import EncodedView
from cardnight.bigtwo.dealing import Deal
from cardnight.bigtwo.plays import Holding
from cardnight.cards import read_cards
from tests.bigtwo_bots.rounds import states
from tests.strategies import bigtwo_rules
from training.bigtwo.tables import FOUR_CARD_PLAYS


def certain(view):
    encoded = EncodedView(view)
    return list(map(encoded.move, certain_wins(view, encoded)))


def on_lead(rules, hand, rivals, *led):
    """Seat 0 leads with `hand`, having played `led` with nobody following."""
    state = Deal(tuple(map(read_cards, (" ".join((hand, *led)), *rivals))), leader=0).start(rules)
    for play in led:
        state = state.play(play)
        for _ in rivals:
            state = state.play("pass")
    return state.view(0)


@pytest.mark.parametrize("name", ["hard", "expert"])
@pytest.mark.parametrize("seed", range(5))
def test_the_sure_single_goes_before_the_two_pair(name, seed):
    rivals = ["3c 3d 4c 5d", "8c 8d 9c 9d", "Jc Jd Qc Qd 4d"]
    gone = "Kc Kd Ks", "Ac Ad Ah As", "2c 2d 2h 2s"
    view = on_lead(FOUR_CARD_PLAYS, "6c 6s 7c 7h Kh", rivals, *gone)
    assert str(bigtwo.bot(name, seed).choose(view)) == "Kh"
    assert [each.chance for each in appraise(view, effort=0.1) if str(each.move) == "Kh"] == [1]


@pytest.mark.parametrize(
    ("rival", "rules", "expected"),
    [
        ("5c 6c", "taiwan", {"3c", "4c"}),  # the 2 takes the lead back
        ("5c", "taiwan", set()),
        ("5c 6c 7c 8c Tc", "taiwan", set()),  # for all that is known, a bomb
        ("5c 6c 7c 8c Tc", "hong-kong", {"3c", "4c"}),
    ],
)
def test_a_low_lead_is_certain_if_the_lead_must_come_back(rival, rules, expected):
    view = on_lead(bigtwo.PRESETS[rules], "3c 4c 2s", [rival])
    assert set(map(str, certain(view))) == expected


def redealt(state, seat, rng):
    unseen, holdings = list(state.view(seat).unseen), list(state.holdings)
    rng.shuffle(unseen)
    for other, count in enumerate(state.counts):
        if other != seat:
            hand = state.ranking.sort(unseen.pop() for _ in range(count))
            holdings[other] = Holding(hand, state.ranking.mask(hand))
    return replace(state, holdings=tuple(holdings))


@given(bigtwo_rules, st.integers(2, 4), st.integers(0, 10**6))
@settings(max_examples=60)
def test_a_certain_win_is_won_however_the_cards_lie(rules, players, seed):
    rng = random.Random(seed)
    if rules.hand_size(players) * players < 51:
        players = 4  # with many cards undealt, nearly nothing is certain
    for start in states(rules, players, seed):
        if (seat := start.turn) is None or not certain(start.view(seat)):
            continue
        for _ in range(4):
            state = redealt(start, seat, rng)
            while state.counts[seat]:
                assert state.counts.count(0) == start.counts.count(0)
                view = state.view(state.turn)
                moves = certain(view) if state.turn == seat else view.hints or view.moves
                state = state.play(rng.choice(moves))
