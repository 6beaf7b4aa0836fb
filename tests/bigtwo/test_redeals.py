import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from cardnight.bigtwo import Rules
from cardnight.bigtwo.dealing import is_weak, shuffle
from cardnight.cards import read_cards
from cardnight.refusal import Reason
from tests.strategies import bigtwo_rules
from tests.tables import match_of, refusal_of

REDEALING = Rules(redeal_weak_hands=True)


def deals(rules, count):
    return [shuffle(4, rules, random.Random(seed)) for seed in range(count)]


@pytest.mark.parametrize(
    ("best", "weak"),
    [("Tc Td Th", True), ("Tc Kh Ks", True), ("Jc Qc Kc", False), ("Ac", False), ("2c", False)],
)
def test_a_weak_hand_has_no_ace_no_two_and_at_most_two_court_cards(best, weak):
    assert is_weak(read_cards(f"3c 3d 4c 5d 6h 7s 8c 8d 9h 9s {best}")) is weak


def test_about_one_deal_in_thirteen_is_dealt_again_and_the_others_stay_as_they_were():
    pairs = list(zip(deals(Rules(), 2600), deals(REDEALING, 2600), strict=True))
    for first, kept in pairs:
        assert (kept != first) == (kept.redeals > 0) == any(map(is_weak, first.hands))
    assert sum(kept.redeals > 0 for _, kept in pairs) == pytest.approx(200, abs=40)


@given(bigtwo_rules, st.integers(2, 4), st.integers(0, 2**32))
def test_a_match_accepts_whatever_its_rules_deal(rules, players, seed):
    deal = match_of(rules, *["you"] * players, seed=seed).dealt().rounds[0].deal
    assert not any(map(is_weak, deal.hands)) if rules.redeal_weak_hands else deal.redeals == 0


def test_a_deal_that_the_rule_could_not_give_is_refused():
    weak = next(deal for deal in deals(Rules(), 99) if any(map(is_weak, deal.hands)))
    sound = next(deal for deal in deals(REDEALING, 99) if deal.redeals)
    for rules, deal in (
        (REDEALING, weak),
        (Rules(), sound),
        (REDEALING, replace(sound, redeals=-1)),
    ):
        assert refusal_of(match_of(rules, *["you"] * 4).dealt, deal) is Reason.WRONG_REDEAL
