"""Playing a round out by rule of thumb, fast: the common cases take a few bit operations."""

from cardnight.bigtwo.bots.core import jitable
from cardnight.bigtwo.bots.core.bits import (
    DECK,
    highest,
    lowest,
    lowest_few,
    of_rank,
    ranks,
    surplus,
)
from cardnight.bigtwo.bots.core.packed_rules import (
    NOTHING,
    PAIR,
    SINGLE,
    PackedRules,
    grade_of,
    kind_of,
    play_of,
)
from cardnight.bigtwo.bots.core.planning import lowest_set
from cardnight.bigtwo.bots.core.plays import list_fives
from cardnight.bigtwo.bots.core.position import (
    NOBODY,
    Position,
    advance,
    before_last_card,
    list_moves,
)


@jitable
def play_out(rules: PackedRules, position: Position, spare: list[int]) -> None:
    while position.turn != NOBODY:
        advance(rules, position, quick_move(rules, position, spare))


@jitable
def quick_move(rules: PackedRules, position: Position, spare: list[int]) -> int:
    """Leads five cards if it can, else its lowest set. Follows low, with a lone card if it can."""
    hand, top = position.hands[position.turn], position.top
    blocking = (rules.last_card_rule or rules.feeder_pays) and before_last_card(rules, position)
    if position.opening or blocking or kind_of(top) > PAIR:
        list_moves(rules, position, True, spare, 0)
        if blocking and spare[0] != NOTHING and kind_of(spare[0]) == SINGLE:
            return play_of(SINGLE, highest(hand), 1 << highest(hand))
        return spare[0]
    if top == NOTHING:
        if list_fives(rules, hand, rules.kinds, True, spare, 0):
            return spare[0]
        return lowest_set(rules, hand)
    higher = DECK & -2 << grade_of(top)
    if kind_of(top) == SINGLE:
        lone = hand & higher & ~(ranks(surplus(hand)) * 15)
        cards = lone if lone else hand & higher
        return play_of(SINGLE, lowest(cards), cards & -cards) if cards else NOTHING
    tops = surplus(hand) & higher
    if not tops:
        return NOTHING
    pair = tops & -tops | lowest_few(of_rank(hand, lowest(tops)), 1)
    return play_of(PAIR, highest(pair), pair)
