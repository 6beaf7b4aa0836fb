"""Random hands, played move for move here and in pokerkit."""

import random

import pytest

from cardnight import draw
from cardnight.draw.events import Acted, Phase
from cardnight.draw.moves import CALL, CHECK, FOLD, Move
from tests.draw.referee import pokerkit_hand

HANDS = 120


def joined(cards):
    return "".join(map(str, cards))


def has_all_in_wager(view):
    return any(isinstance(e, Acted) and e.all_in and e.move.is_wager for e in view.events)


def bet_in_both(state, theirs, rng):
    view = state.view(state.turn)
    assert (theirs.actor_index, theirs.checking_or_calling_amount) == (state.turn, view.to_call)
    least = theirs.min_completion_betting_or_raising_to_amount
    most = theirs.max_completion_betting_or_raising_to_amount
    if not has_all_in_wager(view):  # the two differ on which short all-ins reopen the betting
        assert bool(view.wagers) == (least is not None)
    if view.wagers and least is not None:
        assert (view.wagers[0].amount, view.wagers[-1].amount) == (least, most)
        if rng.random() < 0.4:
            amount = rng.choice([least, most, rng.randint(least, most)])
            theirs.complete_bet_or_raise_to(amount)
            return state.play(Move(view.wagers[0].action, amount))
    if FOLD in view.moves and rng.random() < 0.25:
        theirs.fold()
        return state.play(FOLD)
    theirs.check_or_call()
    return state.play(CALL if CALL in view.moves else CHECK)


def draw_in_both(state, theirs, rng):
    before = state.hands
    while state.phase is Phase.DRAW:
        assert theirs.stand_patter_or_discarder_index == state.turn
        move = rng.choice(state.view(state.turn).moves)
        theirs.stand_pat_or_discard(joined(move.cards))
        state = state.play(move)
    for seat, hand in enumerate(state.hands):
        if drawn := [card for card in hand if card not in before[seat]]:
            theirs.deal_hole(joined(drawn), seat)
    return state


@pytest.mark.parametrize("blinds", [(0, 0), (10, 20)])
@pytest.mark.parametrize("betting", draw.rules.CHOICES["betting"])
def test_turns_wagers_and_payoffs_agree(betting, blinds):
    rules, rng = draw.Rules(betting=betting, blinds=blinds), random.Random(f"{betting} {blinds}")
    side_pots = 0
    for _ in range(HANDS):
        stacks = [rng.choice([1000, rng.randint(31, 300)]) for _ in range(rng.randint(2, 5))]
        state = draw.deal(stacks, len(stacks) - 1, rules, rng)
        theirs = pokerkit_hand(stacks, rules, deals_itself=False)
        for seat, hand in enumerate(state.hands):
            theirs.deal_hole(joined(hand), seat)
        while state.turn is not None:
            in_both = draw_in_both if state.phase is Phase.DRAW else bet_in_both
            state = in_both(state, theirs, rng)
        wins = state.view(None).wins
        odd_chips = sum(win.split for win in wins)  # pokerkit gives them all to one winner
        assert not theirs.status
        assert list(state.payoffs) == pytest.approx(theirs.payoffs, abs=odd_chips)
        side_pots += wins[0].pots > 1
    assert side_pots
