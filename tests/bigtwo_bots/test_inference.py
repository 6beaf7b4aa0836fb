from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight import bigtwo
from cardnight.bigtwo.bots.core.bits import DECK
from cardnight.bigtwo.ranking import ranking_for
from cardnight.cards import read_cards
from tests.bigtwo_bots.rounds import after, context_of, views
from tests.strategies import bigtwo_rules


def guesses(view, how_many):
    context = context_of(view, 12345)
    for _ in range(how_many):
        context.guess_afresh()
        yield context.guess.hands.tolist()


def share_holding(view, seat, cards):
    mask = ranking_for(view.rules).mask(read_cards(cards))
    return sum(bool(hands[seat] & mask) for hands in guesses(view, 300)) / 300


@given(bigtwo_rules, st.integers(2, 4), st.integers(0, 10**6))
@settings(max_examples=20)
def test_guesses_deal_out_unseen_cards_in_the_right_numbers(rules, players, seed):
    ranking = ranking_for(rules)
    for view in views(rules, players, seed)[::7]:
        for hands in guesses(view, 2):
            assert [hand.bit_count() for hand in hands[:players]] == list(view.counts)
            assert hands[view.seat] == ranking.mask(view.hand)
            assert sum(hands).bit_count() == sum(view.counts)
            assert not sum(hands) & (ranking.mask(view.gone) | ~DECK)


def test_whoever_passes_on_a_single_is_unlikely_to_hold_a_last_card_that_beats_it():
    high = [rank + suit for rank in "TJQKA2" for suit in "cdhs"]
    view = after(["3c 3d 9s 5c 6c", "4c"], "3c 3d", "pass")
    assert share_holding(view, 1, high) > 0.4
    view = after(["3c 3d 9s 5c 6c", "4c"], "3c 3d", "pass", "9s", "pass")
    assert share_holding(view, 1, high) < 0.15


def test_the_last_card_rule_shows_that_a_single_was_its_holders_highest():
    rules = bigtwo.Rules(last_card_rule=True)
    view = after(["3c 3d 5c 9s", "Ah", "4c 4d 2s"], "3c 3d", "pass", "pass", "9s", rules=rules)
    high = [rank + suit for rank in "TJQK" for suit in "cdhs"]
    assert share_holding(view, 0, high) < 0.02


def test_nobody_is_given_a_card_below_the_opening_card():
    view = after(["9c Td Jd", "Qc Kd 2s"], "9c")
    assert share_holding(view, 0, [rank + suit for rank in "345678" for suit in "cdhs"]) == 0
