"""A tournament's prizes: what each place pays, and what a stack of chips can expect to win."""

from collections.abc import Sequence
from typing import Any

from cardnight.draw.pots import share
from cardnight.draw.rules import Rules


def prize_list(rules: Rules, players: int) -> tuple[int, ...]:
    """In chips, for every place. First place takes what rounding, or a want of players, leaves."""
    pool = rules.buy_in * players
    later = [pool * percent // 100 for percent in (*rules.prizes, *[0] * players)[1:players]]
    return (pool - sum(later), *later)


def places_by(merits: Sequence[Any]) -> tuple[int, ...]:
    """From 1, the greatest first. Equals share the best of the places that they fill."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def prizes_won(places: Sequence[int], prizes: Sequence[int]) -> tuple[int, ...]:
    """Those who share a place share its prize and the next ones. Earlier seats get odd chips."""
    won = [0] * len(places)
    for place in set(places):
        seats = [seat for seat, own in enumerate(places) if own == place]
        together = sum(prizes[place - 1 : place - 1 + len(seats)])
        for seat, chips in zip(seats, share(together, len(seats)), strict=True):
            won[seat] = chips
    return tuple(won)


def expected_prize(own: float, others: tuple[float, ...], prizes: Sequence[int]) -> float:
    """By the Independent Chip Model: each place in turn goes to a stack in proportion to its size.

    Every stack must have chips.
    """
    if not prizes:
        return 0
    expected = float(own * prizes[0])
    for n, stack in enumerate(others):
        expected += stack * expected_prize(own, others[:n] + others[n + 1 :], prizes[1:])
    return expected / (own + sum(others))
