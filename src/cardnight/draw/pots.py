"""The main pot, side pots, and how each is shared."""

from collections.abc import Sequence

from msgspec import Struct


class Pot(Struct, frozen=True):
    amount: int
    seats: tuple[int, ...]  # who can win it


def build_pots(put_in: Sequence[int], folded: Sequence[bool]) -> tuple[Pot, ...]:
    """The main pot, then the side pots: nobody wins more from a player than they put in."""
    live = [seat for seat, out in enumerate(folded) if not out]
    pots = []
    below = 0  # the chips in the pots so far
    for level in sorted({put_in[seat] for seat in live} - {0}):
        within = sum([chips if chips < level else level for chips in put_in])
        pots.append(Pot(within - below, tuple([seat for seat in live if put_in[seat] >= level])))
        below = within
    return tuple(pots)


def share(amount: int, winners: int) -> list[int]:
    """Equal shares, with the odd chips going one each to the first winners."""
    each, odd = divmod(amount, winners)
    return [each + 1] * odd + [each] * (winners - odd)
