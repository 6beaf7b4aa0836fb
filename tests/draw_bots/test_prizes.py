"""Near the prizes, the expert and the coach play for them and not for the chips."""

from dataclasses import replace

import pytest

from cardnight import coach, draw
from cardnight.cards import DECK, read_cards
from cardnight.draw.bots.prize_worth import prize_risk, prize_worth
from cardnight.draw.dealing import Deal
from cardnight.draw.moves import CALL, FOLD
from tests.draw_bots.playing import appraise
from tests.tables import view_at

BUBBLE = replace(draw.PRESETS["tournament"], blinds=(100, 200), bet=160, prizes=(50, 50))
FOR_CHIPS = replace(BUBBLE, prizes=(100,))


def facing_all_in(rules, hand, stacks=(1500, 1400, 100)):
    """The short stack folds, and the leader puts the big blind all in."""
    own = read_cards(hand)
    rest = [card for card in DECK if card not in own]
    piles = [tuple(rest[start : start + 5]) for start in range(0, 25, 5)]
    state = Deal(stacks, 2, (piles[0], own, piles[1]), tuple(piles[2:])).start(rules)
    return state.play("fold").play(f"raise {stacks[0]}")


def choices(state):
    return {draw.bot("expert", seed).choose(state.view(1)) for seed in range(5)}


@pytest.mark.parametrize(
    ("prizes", "hand"), [((50, 50), "Ks Kh 9d 9c 2s"), ((70, 30), "Js Jh 9d 7c 2s")]
)
def test_on_the_bubble_a_call_that_wins_chips_is_folded(prizes, hand):
    chips, bubble = (facing_all_in(r, hand) for r in (FOR_CHIPS, replace(BUBBLE, prizes=prizes)))
    assert CALL in choices(chips)
    assert choices(bubble) == {FOLD}
    assert [appraise(each.view(1))[0].move for each in (chips, bubble)] == [CALL, FOLD]


def test_the_coach_says_why():
    best = coach.advise(view_at(facing_all_in(BUBBLE, "Ks Kh 9d 9c 2s")))[0]
    assert best.move == "fold"
    assert "Near the prizes" in best.reason


def test_a_sure_winner_still_calls():
    assert choices(facing_all_in(BUBBLE, "Ks Kh Kd Kc 2s")) == {CALL}


def test_a_chip_is_a_chip_with_one_prize_and_nearly_so_in_a_small_pot():
    assert prize_worth(facing_all_in(FOR_CHIPS, "Ks Kh 9d 9c 2s").view(1)) is None
    state = draw.deal([1000] * 4, 3, draw.PRESETS["tournament"])
    view = state.view(state.turn)
    assert prize_risk(view, view.to_call) == 1 < prize_risk(view, 1000)
