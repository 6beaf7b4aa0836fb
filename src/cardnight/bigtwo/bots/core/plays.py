"""The plays in a hand.

A hand of 26 can hold a thousand, most of which differ only in suits that decide nothing. A
*thrifty* list fills those places with the cards that the hand will miss least.
"""

from cardnight.bigtwo.bots.core import jitable
from cardnight.bigtwo.bots.core.bits import (
    LOWEST_SUIT,
    count,
    highest,
    lowest,
    lowest_few,
    next_subset,
    of_rank,
    ranks,
    surplus,
)
from cardnight.bigtwo.bots.core.packed_rules import (
    BARE_FOUR,
    FIVES,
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
    has,
    play_of,
)

FIVE = 5  # cards in the longest plays
# Bounds for a hand of the whole deck, with every kind in play.
MOST_PLAYS = 26_000
MOST_THRIFTY_PLAYS = 1_400


@jitable
def list_plays(
    rules: PackedRules, hand: int, kinds: int, thrifty: bool, out: list[int], n: int
) -> int:
    if has(kinds, SINGLE):
        rest = hand
        while rest:
            out[n] = play_of(SINGLE, lowest(rest), rest & -rest)
            n += 1
            rest &= rest - 1
    if has(kinds, PAIR):
        n = _list_sets(hand, PAIR, 2, 0, 0, thrifty, out, n)
    if has(kinds, TRIPLE):
        n = _list_sets(hand, TRIPLE, 3, 0, 0, thrifty, out, n)
    if has(kinds, TWO_PAIR):
        n = _list_sets(hand, TWO_PAIR, 2, 2, 0, thrifty, out, n)
    if has(kinds, BARE_FOUR):
        n = _list_sets(hand, BARE_FOUR, 4, 0, 0, thrifty, out, n)
    return list_fives(rules, hand, kinds, thrifty, out, n)


@jitable
def list_fives(
    rules: PackedRules, hand: int, kinds: int, thrifty: bool, out: list[int], n: int
) -> int:
    if not kinds & FIVES or count(hand) < FIVE:
        return n
    long_suits = 0
    for suit in range(4):
        if count(hand & LOWEST_SUIT << suit) >= FIVE:
            long_suits |= hand & LOWEST_SUIT << suit
    keep = long_suits if has(rules.kinds, FLUSH) else 0
    if has(kinds, STRAIGHT):
        n = _list_straights(rules, hand, keep, thrifty, out, n)
    if keep and has(kinds, FLUSH):
        n = _list_flushes(rules, hand, keep, thrifty, out, n)
    if surplus(surplus(hand)):
        if has(kinds, FULL_HOUSE):
            n = _list_sets(hand, FULL_HOUSE, 3, 2, keep, thrifty, out, n)
        if has(kinds, FOUR_OF_A_KIND):
            n = _list_sets(hand, FOUR_OF_A_KIND, 4, 1, keep, thrifty, out, n)
    if long_suits and has(kinds, STRAIGHT_FLUSH):
        for number in range(rules.run_count):
            for suit in range(4):
                cards = rules.runs[number] << suit
                if hand & cards == cards:
                    out[n] = play_of(STRAIGHT_FLUSH, 4 * number + suit, cards)
                    n += 1
    return n


@jitable
def holds_four(rules: PackedRules, hand: int) -> bool:
    return has(rules.kinds, FOUR_OF_A_KIND) and surplus(surplus(surplus(hand))) != 0


@jitable
def holds_straight_flush(rules: PackedRules, hand: int) -> bool:
    if has(rules.kinds, STRAIGHT_FLUSH):
        for suit in range(4):
            suited = hand >> suit & LOWEST_SUIT
            if count(suited) >= FIVE and _holds_run(rules, suited):
                return True
    return False


@jitable
def _holds_run(rules: PackedRules, held_ranks: int) -> bool:
    found = False
    for number in range(rules.run_count):
        found |= rules.runs[number] & ~held_ranks == 0
    return found


@jitable
def _ranks_with(hand: int, size: int) -> int:
    for _ in range(size - 1):
        hand = surplus(hand)
    return ranks(hand)


@jitable
def _choices(cards: int, size: int, keep: int, thrifty: bool) -> int:
    """Those of `cards` to take `size` from. Thrift takes the lowest, sparing `keep` if it can."""
    if not thrifty:
        return cards
    return lowest_few(cards & ~keep if count(cards & ~keep) >= size else cards, size)


@jitable
def _list_sets(
    hand: int, kind: int, size: int, extra: int, keep: int, thrifty: bool, out: list[int], n: int
) -> int:
    """Plays of `size` cards of one rank, which decides, and `extra` cards of another."""
    suit_counts = size == 2
    left = _ranks_with(hand, size)
    while left:
        rank = left & -left
        left ^= rank
        mains = _choices(hand & rank * 15, size, keep, thrifty and not suit_counts)
        main = lowest_few(mains, size)
        while main:
            play = play_of(kind, highest(main) if suit_counts else lowest(rank), main)
            main = next_subset(main, mains, size)
            if not extra:
                out[n] = play
                n += 1
                continue
            others = _ranks_with(hand, extra) & (rank - 1 if kind == TWO_PAIR else ~rank)
            while others:
                sides = _choices(of_rank(hand, lowest(others)), extra, keep, thrifty)
                others &= others - 1
                side = lowest_few(sides, extra)
                while side:
                    out[n] = play | side
                    n += 1
                    side = next_subset(side, sides, extra)
    return n


@jitable
def _list_straights(
    rules: PackedRules, hand: int, keep: int, thrifty: bool, out: list[int], n: int
) -> int:
    held = ranks(hand)
    suited_is_better = has(rules.kinds, FLUSH) or has(rules.kinds, STRAIGHT_FLUSH)
    for number in range(rules.run_count):
        run, key = rules.runs[number], rules.run_keys[number]
        if held & run != run:
            continue
        pool = hand & run * 15
        if thrifty:
            spare = pool & ~keep
            spare |= pool & ~(ranks(spare) * 15)
            pool = spare ^ surplus(spare) | of_rank(hand, key)
        cards = pool ^ surplus(pool)
        while cards:
            suit = lowest(cards >> key)
            if cards != run << suit or not suited_is_better:
                out[n] = play_of(STRAIGHT, 4 * number + suit, cards)
                n += 1
            cards = _next_one_of_each(cards, pool)
    return n


@jitable
def _next_one_of_each(cards: int, pool: int) -> int:
    """Step through the ways to take a card of each rank in `pool`, as an odometer does."""
    rest = cards
    while rest:
        card = rest & -rest
        rest ^= card
        choices = of_rank(pool, lowest(card))
        higher = choices & -2 * card
        if higher:
            return cards ^ card | higher & -higher
        cards = cards ^ card | choices & -choices
    return 0


@jitable
def _list_flushes(
    rules: PackedRules, hand: int, tops: int, thrifty: bool, out: list[int], n: int
) -> int:
    paired = ranks(surplus(hand)) * 15
    while tops:
        top = lowest(tops)
        tops &= tops - 1
        below = hand & LOWEST_SUIT << top % 4 & (1 << top) - 1
        while thrifty and count(below) > 5:
            below ^= 1 << highest(below & paired or below)
        grade = top % 4 * 13 + top // 4 if rules.flush_by_suit else top
        four = lowest_few(below, 4) if count(below) >= 4 else 0
        while four:
            if not holds_straight_flush(rules, four | 1 << top):
                out[n] = play_of(FLUSH, grade, four | 1 << top)
                n += 1
            four = next_subset(four, below, 4)
    return n
