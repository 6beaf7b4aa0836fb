"""Whose turn it is to post the big blind, and who owes one out of turn."""

from collections.abc import Sequence
from itertools import pairwise

from cardnight.draw.dealing import Deal
from cardnight.table import Match, NewPlayer


def with_chips(wallets: Sequence[int]) -> list[int]:
    return [seat for seat, wallet in enumerate(wallets) if wallet]


def next_of(seats: list[int], after: int) -> int:
    return next((seat for seat in seats if seat > after), seats[0])


def button_after(last: Deal, stacks: Sequence[int]) -> int:
    """It is the big blind that moves on, so that nobody posts it twice running or skips it."""
    seated = with_chips(stacks)
    big = next_of(seated, _big_blind(last.stacks, last.button))
    return seated[seated.index(big) - _to_big(seated)]


def live_blinds(match: Match, stacks: Sequence[int], button: int) -> tuple[int, ...]:
    """Of the next hand: the seats that joined late or sat out their big blind."""
    others = (seat for seat in with_chips(stacks) if seat != _big_blind(stacks, button))
    return tuple(seat for seat in others if _owes(match, seat))


def _owes(match: Match, seat: int) -> bool:
    rounds = match.rounds
    since = len(rounds)  # the hands from this one on went without the seat
    while since and not rounds[since - 1].deal.stacks[seat]:
        since -= 1
    if not since:
        return bool(rounds)
    arrivals = (each for each in match.changes if isinstance(each, NewPlayer) and each.afresh)
    if any(each.seat == seat and each.after_rounds >= since for each in arrivals):
        return True
    bigs = [_big_blind(played.deal.stacks, played.deal.button) for played in rounds[since - 1 :]]
    seats = len(match.scores)
    return any(0 < (seat - last) % seats < (big - last) % seats for last, big in pairwise(bigs))


def _big_blind(stacks: Sequence[int], button: int) -> int:
    seated, seat = with_chips(stacks), button
    for _player in range(_to_big(seated)):
        seat = next_of(seated, seat)
    return seat


def _to_big(seats: list[int]) -> int:
    """How many players on from the button the big blind sits."""
    return 1 if len(seats) == 2 else 2
