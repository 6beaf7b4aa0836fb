"""What a finished round pays, as `bigtwo.scoring` has it."""

from cardnight.bigtwo.bots.core import jitable
from cardnight.bigtwo.bots.core.bits import TWOS, count
from cardnight.bigtwo.bots.core.packed_rules import FOUR_OF_A_KIND, PackedRules, key_rank, kind_of
from cardnight.bigtwo.bots.core.plays import holds_four, holds_straight_flush
from cardnight.bigtwo.bots.core.position import NOBODY, Position

_MOST_GOING_OUT_DOUBLINGS = 2
_RANK_OF_TWOS = 12


@jitable
def penalty(rules: PackedRules, hand: int) -> int:
    """What `hand` costs, before any doubling for the way that the winner went out."""
    doublings = min(count(hand & TWOS), rules.most_doublings)
    if rules.double_for_bombs:
        doublings += holds_four(rules, hand)
        doublings += holds_straight_flush(rules, hand)
    return rules.hand_costs[count(hand)] << doublings


@jitable
def most_owed(rules: PackedRules, hand: int) -> int:
    """The most that the holder of `hand` can lose to one rival."""
    if rules.for_places:
        return 1
    return penalty(rules, hand) << _MOST_GOING_OUT_DOUBLINGS * rules.going_out_doubles


@jitable
def payoff(rules: PackedRules, position: Position, seat: int) -> int:
    """Once the round is over, if the winner takes all. Otherwise see `pairwise_payoff`."""
    if rules.for_places:
        return rules.players + 1 - 2 * (position.places[seat] or rules.players)
    doublings = 0
    if rules.going_out_doubles:
        doublings += kind_of(position.top) >= FOUR_OF_A_KIND
        doublings += key_rank(rules, position.top) == _RANK_OF_TWOS
    if position.hands[seat] and seat != position.careless:
        own = penalty(rules, position.hands[seat]) << doublings
        return -own if position.careless == NOBODY else 0
    total = 0
    for loser in range(rules.players):
        total += penalty(rules, position.hands[loser]) << doublings
    return -total if position.hands[seat] else total


@jitable
def pairwise_payoff(rules: PackedRules, losses: list[float], n: int, seat: int) -> float:
    """From what each seat would lose if the winner took all, listed from place `n`.

    It is linear, so it holds of expected losses too, and the critic needs no head for it.
    """
    total = 0.0
    for each in range(rules.players):
        total += losses[n + each]
    return total - rules.players * losses[n + seat]
