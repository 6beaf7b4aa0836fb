"""Sets of cards as integers: bit `4 * rank + suit`, each counted from the rules' lowest."""

from cardnight.bigtwo.bots.core import inlined, jitable

RANKS, SUITS = 13, 4
DECK = (1 << 52) - 1
LOWEST_SUIT = DECK // 15
TWOS = 15 << 48
MULTIPLIER, INCREMENT, WORD = 6364136223846793005, 1442695040888963407, (1 << 63) - 1


# These four become plain instructions in `compiled.intrinsics`.
def count(bits: int) -> int:
    return bits.bit_count()


def lowest(bits: int) -> int:
    """The place of the lowest bit."""
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    return bits.bit_length() - 1


def scramble(word: int) -> int:
    """A step of Knuth's linear congruential generator. It overflows, which Numba's `*` may not."""
    return word * MULTIPLIER + INCREMENT & WORD


@inlined
def ranks(cards: int) -> int:
    """The lowest suit's bit for each rank among `cards`."""
    cards |= cards >> 2
    return (cards | cards >> 1) & LOWEST_SUIT


@inlined
def surplus(cards: int) -> int:
    """`cards` without the lowest of each rank. Once leaves the pairs' tops, twice the triples'."""
    return cards & ((cards | LOWEST_SUIT << 3) - LOWEST_SUIT)


@inlined
def of_rank(cards: int, place: int) -> int:
    """Those of `cards` that have the rank of the card at `place`."""
    return cards & 15 << (place & ~3)


@inlined
def lowest_few(cards: int, few: int) -> int:
    rest = cards
    for _ in range(few):
        rest &= rest - 1
    return cards ^ rest


@jitable
def next_subset(subset: int, cards: int, size: int) -> int:
    """The subset of `cards` of this size that comes after `subset`. After the last, 0."""
    while True:
        subset = (subset - cards) & cards
        if subset == 0 or count(subset) == size:
            return subset
