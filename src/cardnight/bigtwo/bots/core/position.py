"""A round with every hand known or guessed, changed in place."""

from dataclasses import dataclass, field

from cardnight.bigtwo.bots.core import inlined, jitable
from cardnight.bigtwo.bots.core.bits import DECK, TWOS, count, highest, ranks
from cardnight.bigtwo.bots.core.laws import NOTHING, PAIR, SINGLE, Laws, beats, grade_of, kind_of
from cardnight.bigtwo.bots.core.plays import list_plays

SEATS = 4
NOBODY = -1
SIZES = 5  # a play has one to five cards
HEIGHTS = 13  # and as a height, "never"
HELD_BACK = 1  # a habit: it played higher than a single or pair that it had passed on
SPLIT_A_SET = 2  # it played cards of one rank in different turns
HABITS = 4


@dataclass
class Position:
    hands: list[int]  # by seat, like all these lists
    turn: int
    opening: int = 0  # the card that the first play must hold
    top: int = NOTHING
    top_seat: int = NOBODY
    passed: int = 0  # a bit for each seat
    gone: int = 0
    winner: int = NOBODY
    # What the table remembers of each seat: for each size of play, the lowest that it passed on;
    # the rank of the last single that it played; all that it played; and its habits.
    declined: list[int] = field(default_factory=lambda: [HEIGHTS] * (SEATS * SIZES))
    last_single: list[int] = field(default_factory=lambda: [HEIGHTS] * SEATS)
    spent: list[int] = field(default_factory=lambda: [0] * SEATS)
    habits: list[int] = field(default_factory=lambda: [0] * SEATS)
    temperaments: list[int] = field(default_factory=lambda: [0] * SEATS)  # as hidden as the hands


@inlined
def copy_position(source: Position, target: Position) -> None:
    target.turn, target.opening, target.winner = source.turn, source.opening, source.winner
    target.top, target.top_seat = source.top, source.top_seat
    target.passed, target.gone = source.passed, source.gone
    for seat in range(SEATS):
        target.hands[seat] = source.hands[seat]
        target.last_single[seat] = source.last_single[seat]
        target.spent[seat] = source.spent[seat]
        target.habits[seat] = source.habits[seat]
        target.temperaments[seat] = source.temperaments[seat]
    for slot in range(SEATS * SIZES):
        target.declined[slot] = source.declined[slot]


@inlined
def seat_after(laws: Laws, seat: int, steps: int) -> int:
    seat += steps
    return seat - laws.players if seat >= laws.players else seat


@inlined
def guarding(laws: Laws, position: Position) -> bool:
    """Whether the last-card rule binds the seat to act."""
    return (
        laws.last_card_rule != 0
        and count(position.hands[seat_after(laws, position.turn, 1)]) == 1
        and not position.opening
    )


@jitable
def list_moves(laws: Laws, position: Position, thrifty: bool, out: list[int], n: int) -> int:
    """The legal moves, the pass last."""
    hand, top = position.hands[position.turn], position.top
    kinds = laws.answers[kind_of(top)] if top else laws.kinds
    guard = guarding(laws, position)
    first = n
    for i in range(n, list_plays(laws, hand, kinds, thrifty, out, n)):
        play = out[i]
        legal = beats(laws, play, top) if top else play & position.opening == position.opening
        if guard and kind_of(play) == SINGLE:
            legal = legal and grade_of(play) == highest(hand)
        out[n] = play
        n += legal
    if top and not (guard and n > first and kind_of(top) == SINGLE):
        out[n] = NOTHING
        n += 1
    return n


@jitable
def make_move(laws: Laws, position: Position, move: int) -> None:
    """Play `move`, and remember what it lets slip."""
    seat, top = position.turn, position.top
    if move == NOTHING:
        size = count(top & DECK)
        height = grade_of(top) // 4 if size < 5 else min(2 * (top >> 57) - 20, HEIGHTS - 1)
        slot = seat * SIZES + size - 1
        position.declined[slot] = min(position.declined[slot], height)
    else:
        cards = move & DECK
        rank = highest(cards) // 4
        if kind_of(move) == SINGLE:
            position.last_single[seat] = rank
        if rank > position.declined[seat * SIZES] or (
            kind_of(move) == PAIR and rank > position.declined[seat * SIZES + 1]
        ):
            position.habits[seat] |= HELD_BACK
        if ranks(cards) & ranks(position.spent[seat]) and count(cards) < 5:
            position.habits[seat] |= SPLIT_A_SET
        position.spent[seat] |= cards
    advance(laws, position, move)


@inlined
def advance(laws: Laws, position: Position, move: int) -> None:
    seat = position.turn
    if move == NOTHING:
        position.passed |= 1 << seat
    else:
        position.hands[seat] &= ~move
        position.gone |= move & DECK
        position.top, position.top_seat, position.opening = move, seat, 0
        if not laws.lock_out:
            position.passed = 0
        if not position.hands[seat]:
            position.winner = seat
    seat = seat_after(laws, seat, 1)
    while position.passed >> seat & 1:
        seat = seat_after(laws, seat, 1)
    position.turn = seat
    if seat == position.top_seat:
        position.top, position.top_seat, position.passed = NOTHING, NOBODY, 0


@jitable
def penalty(laws: Laws, hand: int) -> int:
    held = count(hand)
    size_factor = 1 + (held >= 10) + (held >= 13) if laws.big_hand_penalty else 1
    return held * size_factor << min(count(hand & TWOS), laws.most_doublings)


@jitable
def payoff(laws: Laws, position: Position, seat: int) -> int:
    """Once the round is over."""
    if seat != position.winner:
        return -penalty(laws, position.hands[seat])
    points = 0
    for loser in range(laws.players):
        points += penalty(laws, position.hands[loser])
    return points
