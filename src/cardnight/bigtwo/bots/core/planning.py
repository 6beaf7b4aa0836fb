"""Splitting a hand into few plays, and judging how likely each is to stand."""

from cardnight.bigtwo.bots.core import inlined, jitable
from cardnight.bigtwo.bots.core.bits import (
    DECK,
    TWOS,
    count,
    highest,
    lowest,
    lowest_few,
    of_rank,
    ranks,
    surplus,
)
from cardnight.bigtwo.bots.core.packed_rules import (
    FLUSH,
    FOUR_OF_A_KIND,
    FULL_HOUSE,
    PAIR,
    SINGLE,
    STRAIGHT,
    STRAIGHT_FLUSH,
    TRIPLE,
    TWO_PAIR,
    PackedRules,
    grade_of,
    has,
    kind_of,
    play_of,
)
from cardnight.bigtwo.bots.core.plays import list_fives

_UP_TO_NINES = (1 << 28) - 1
_UP_TO_QUEENS = (1 << 40) - 1
_UP_TO_KINGS = (1 << 44) - 1
_FIVE_BURDEN = 2
_BOMB_BURDEN = -4


@jitable
def plan(rules: PackedRules, hand: int, out: list[int], n: int) -> int:
    """The hand as plays: those of five cards first, then sets and singles from low to high."""
    first = n
    n = plan_fives(rules, hand, out, n)
    for i in range(first, n):
        hand &= ~out[i]
    while hand:
        out[n] = lowest_set(rules, hand)
        hand &= ~out[n]
        n += 1
    return n


@jitable
def plan_fives(rules: PackedRules, hand: int, out: list[int], n: int) -> int:
    """Take whichever five-card play lightens the hand most, for as long as one does."""
    while True:
        end = list_fives(rules, hand, rules.kinds, True, out, n)
        if end == n:
            return n
        best, least = 0, _burden(rules, hand) + 1
        for i in range(n, end):
            own = _BOMB_BURDEN if kind_of(out[i]) >= FOUR_OF_A_KIND else _FIVE_BURDEN
            burden = own + _burden(rules, hand & ~out[i])
            if burden < least:
                best, least = out[i], burden
        if not best:
            return n
        out[n] = best
        n += 1
        hand &= ~best


@inlined
def lowest_set(rules: PackedRules, cards: int) -> int:
    """As many cards of the lowest rank as can be played together, up to three."""
    same = of_rank(cards, lowest(cards))
    if count(same) == 3 and has(rules.kinds, TRIPLE):
        return play_of(TRIPLE, lowest(same) & ~3, same)
    if count(same) >= 2 and has(rules.kinds, PAIR):
        pair = lowest_few(same, 2)
        return play_of(PAIR, highest(pair), pair)
    return play_of(SINGLE, lowest(same), same & -same)


@jitable
def _burden(rules: PackedRules, cards: int) -> int:
    """How hard `cards` are to shed as sets: each costs a turn, a low one more, a 2 wins one."""
    seconds = surplus(cards)
    turns = cards ^ seconds if has(rules.kinds, PAIR) else cards
    if not has(rules.kinds, TRIPLE):
        turns |= surplus(seconds) ^ surplus(surplus(seconds))
    lone = turns & ~(ranks(seconds) * 15)
    return (
        2 * count(turns & _UP_TO_KINGS)
        + count(turns & _UP_TO_NINES)
        + count(lone & _UP_TO_QUEENS)
        - 2 * count(cards & TWOS)
    )


@jitable
def threats(rules: PackedRules, play: int, others: int) -> int:
    """Roughly how many higher plays of the same kind `others` hold. Zero means none for sure."""
    kind, grade = kind_of(play), grade_of(play)
    if kind == SINGLE:
        return count(others >> grade)
    if kind in (PAIR, TWO_PAIR):
        return count(surplus(others) >> grade)
    if kind in (TRIPLE, FULL_HOUSE):
        return count(surplus(surplus(others)) >> grade)
    if kind == FLUSH:
        return count(others if rules.flush_by_suit else others >> highest(play & DECK))
    if kind in (STRAIGHT, STRAIGHT_FLUSH):
        held = ranks(others)
        found = 0
        for number in range(grade // 4, rules.run_count):
            found += held & rules.runs[number] == rules.runs[number]
        return found
    return count(surplus(surplus(surplus(others))) >> grade)
