"""Seeded chance for compiled code, which is alike on every machine and private to its thread."""

from cardnight.bigtwo.bots.core import inlined, jitable
from cardnight.bigtwo.bots.core.bits import count, lowest, scramble
from cardnight.bigtwo.bots.core.scratch import Scratch


@inlined
def uniform(scratch: Scratch) -> float:
    """From 0 up to 1."""
    scratch.rng = scramble(scratch.rng)
    return (scratch.rng >> 31) / (1 << 32)


@jitable
def pick(scratch: Scratch, odds: list[float], start: int, end: int) -> int:
    """An index from `start` to `end`, with the probabilities given."""
    left = uniform(scratch)
    for i in range(start, end - 1):
        left -= odds[i]
        if left < 0:
            return i
    return end - 1


@jitable
def draw(scratch: Scratch, cards: int, size: int) -> int:
    """`size` of `cards`, with every choice equally likely."""
    left = count(cards)
    drawn = 0
    while 0 < size < left:
        taken = int(uniform(scratch) * left < size)
        drawn |= taken << lowest(cards)
        cards &= cards - 1
        size -= taken
        left -= 1
    return drawn | cards if size else drawn
