"""Exact play for two players who know each other's cards.

Each search answers one question: can a seat make sure of at least `target` points? Penalties only
fall as cards are shed, which settles most lines long before their end.
"""

from dataclasses import dataclass, field

from cardnight.bigtwo.bots.core import jitable
from cardnight.bigtwo.bots.core.bits import DECK, count, scramble
from cardnight.bigtwo.bots.core.inference import MOST_TURNS
from cardnight.bigtwo.bots.core.packed_rules import NOTHING, PackedRules
from cardnight.bigtwo.bots.core.plays import MOST_PLAYS
from cardnight.bigtwo.bots.core.position import (
    NOBODY,
    Position,
    advance,
    list_moves,
)
from cardnight.bigtwo.bots.core.scoring import most_owed, payoff
from cardnight.bigtwo.bots.core.scratch import Scratch

NO, YES, UNKNOWN = range(3)
MOVE_ROOM = 2 * MOST_PLAYS
MEMORY_BITS = 16

_MOVES_A_MICROSECOND = 12


def _by_depth() -> list[int]:
    return [0] * MOST_TURNS


@dataclass
class Line:
    """The search's stack, kept by hand because Numba cannot cache a recursive function."""

    left: list[int] = field(default_factory=_by_depth)  # moves not yet tried
    first: list[int] = field(default_factory=_by_depth)  # where they start in the list
    made: list[int] = field(default_factory=_by_depth)
    top: list[int] = field(default_factory=_by_depth)
    turn: list[int] = field(default_factory=_by_depth)


@jitable
def can_force(
    rules: PackedRules,
    position: Position,
    seat: int,
    target: int,
    line: Line,
    moves: list[int],
    memory: list[int],
    scratch: Scratch,
) -> int:
    """`UNKNOWN` if the allowance runs out. `memory` may be kept for one seat and one position."""
    depth = listed = 0
    answer = _known(rules, position, seat, target, memory)
    while True:
        if answer == UNKNOWN:
            first = line.first[depth - 1] + line.left[depth - 1] if depth else 0
            if listed > scratch.allowance * _MOVES_A_MICROSECOND or first > MOVE_ROOM - MOST_PLAYS:
                break
            line.first[depth], line.top[depth], line.turn[depth] = (
                first,
                position.top,
                position.turn,
            )
            line.left[depth] = list_moves(rules, position, False, moves, first) - first
            listed += 2 + line.left[depth]
        elif depth == 0:
            break
        else:
            depth -= 1
            _take_back(position, line, depth)
            if answer == (position.turn == seat) or line.left[depth] == 0:
                key = _key(position, target)
                memory[key >> 63 - MEMORY_BITS] = key | answer
                continue
        line.made[depth] = _take_likeliest(moves, line.first[depth], line.left[depth])
        line.left[depth] -= 1
        advance(rules, position, line.made[depth])
        depth += 1
        answer = _known(rules, position, seat, target, memory)
    scratch.allowance -= 1 + listed // _MOVES_A_MICROSECOND
    return answer


@jitable
def _known(
    rules: PackedRules, position: Position, seat: int, target: int, memory: list[int]
) -> int:
    if position.turn == NOBODY:
        return YES if payoff(rules, position, seat) >= target else NO
    if -most_owed(rules, position.hands[seat]) >= target:
        return YES
    if most_owed(rules, position.hands[1 - seat]) < target:
        return NO
    key = _key(position, target)
    entry = memory[key >> 63 - MEMORY_BITS]
    return entry & 1 if entry & ~1 == key else UNKNOWN


@jitable
def _key(position: Position, target: int) -> int:
    """A hash whose lowest bit is free for the answer."""
    key = scramble(position.hands[0] | position.hands[1] | position.turn << 52)
    return scramble(key ^ key >> 31 ^ position.top >> 52 ^ target + 1024 << 10) & ~1


@jitable
def _take_likeliest(moves: list[int], first: int, left: int) -> int:
    """Remove the longest move, and of those the lowest: shedding most often proves a line."""
    best, last = first, first + left - 1
    for i in range(first + 1, last + 1):
        longer = count(moves[i] & DECK) - count(moves[best] & DECK)
        if longer > 0 or (longer == 0 and moves[i] < moves[best]):
            best = i
    move, moves[best] = moves[best], moves[last]
    return move


@jitable
def _take_back(position: Position, line: Line, depth: int) -> None:
    seat, top = line.turn[depth], line.top[depth]
    position.hands[seat] |= line.made[depth] & DECK
    position.turn, position.top, position.passed = seat, top, 0
    position.finishers, position.places[seat] = 0, 0
    position.top_seat = NOBODY if top == NOTHING else 1 - seat
