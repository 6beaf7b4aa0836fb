"""A round with every hand known or guessed, changed in place."""

from dataclasses import dataclass, field

from cardnight.bigtwo.bots.core import inlined, jitable
from cardnight.bigtwo.bots.core.bits import DECK, RANKS, SUITS, count, highest, ranks
from cardnight.bigtwo.bots.core.packed_rules import (
    NOTHING,
    PAIR,
    SINGLE,
    STRAIGHT,
    PackedRules,
    beats,
    grade_of,
    kind_of,
)
from cardnight.bigtwo.bots.core.plays import FIVE, holds_four, holds_straight_flush, list_plays

SEATS = 4
NOBODY = -1
SIZES = FIVE  # a play has from one card to so many
HEIGHTS = RANKS  # how high a play is among those of its size
NEVER = HEIGHTS  # in the place of a height

# Habits, as bits.
HELD_BACK = 1  # it played higher than a single or pair that it had passed on
SPLIT_A_SET = 2  # it played cards of one rank in different turns
HABITS = 4

_HEIGHTS_A_KIND = 4  # of five cards: each kind has a low half, and a high half two steps up
_HIGH_GRADE = 32


@dataclass
class Position:
    hands: list[int]  # by seat, like all these lists
    turn: int  # `NOBODY` once the round is over
    opening: int = 0  # the card that the first play must hold
    top: int = NOTHING
    top_seat: int = NOBODY
    passed: int = 0  # a bit for each seat
    gone: int = 0
    finishers: int = 0
    places: list[int] = field(default_factory=lambda: [0] * SEATS)  # 1 for the first out
    careless: int = NOBODY  # who has just risked being the feeder; in the end, the feeder
    # What the table remembers of each seat: for each size of play, the lowest that it passed on;
    # the rank of the last single that it played; all that it played; and its habits.
    declined: list[int] = field(default_factory=lambda: [NEVER] * (SEATS * SIZES))
    last_single: list[int] = field(default_factory=lambda: [NEVER] * SEATS)
    spent: list[int] = field(default_factory=lambda: [0] * SEATS)
    habits: list[int] = field(default_factory=lambda: [0] * SEATS)
    temperaments: list[int] = field(default_factory=lambda: [0] * SEATS)  # as hidden as the hands


@inlined
def seat_after(rules: PackedRules, seat: int, steps: int) -> int:
    seat += steps
    return seat - rules.players if seat >= rules.players else seat


@jitable
def next_in(rules: PackedRules, position: Position, seat: int) -> int:
    """The next seat that still has cards."""
    while True:
        seat = seat_after(rules, seat, 1)
        if position.hands[seat]:
            return seat


@jitable
def before_last_card(rules: PackedRules, position: Position) -> bool:
    """Whether the next player has one card. The opening rule comes before any duty to them."""
    held = count(position.hands[next_in(rules, position, position.turn)])
    return held == 1 and position.opening == 0


@jitable
def list_moves(
    rules: PackedRules, position: Position, thrifty: bool, out: list[int], n: int
) -> int:
    """The legal moves, the pass last."""
    hand, top = position.hands[position.turn], position.top
    kinds = rules.answers[kind_of(top)] if top else rules.kinds
    guard = rules.last_card_rule and before_last_card(rules, position)
    first = n
    for i in range(n, list_plays(rules, hand, kinds, thrifty, out, n)):
        play = out[i]
        legal = beats(rules, play, top) if top else play & position.opening == position.opening
        if guard and kind_of(play) == SINGLE:
            legal = legal and grade_of(play) == highest(hand)
        out[n] = play
        n += legal
    if top and not (guard and n > first and kind_of(top) == SINGLE):
        out[n] = NOTHING
        n += 1
    return n


@jitable
def make_move(rules: PackedRules, position: Position, move: int) -> None:
    """Play `move`, and remember what it lets slip."""
    seat, top = position.turn, position.top
    declined = seat * SIZES
    if move == NOTHING:
        slot = declined + count(top & DECK) - 1
        position.declined[slot] = min(position.declined[slot], _height(top))
    else:
        cards = move & DECK
        rank = highest(cards) // SUITS
        if kind_of(move) == SINGLE:
            position.last_single[seat] = rank
        if rank > position.declined[declined + SINGLE] or (
            kind_of(move) == PAIR and rank > position.declined[declined + PAIR]
        ):
            position.habits[seat] |= HELD_BACK
        if ranks(cards) & ranks(position.spent[seat]) and count(cards) < FIVE:
            position.habits[seat] |= SPLIT_A_SET
        position.spent[seat] |= cards
    advance(rules, position, move)


@jitable
def advance(rules: PackedRules, position: Position, move: int) -> None:
    """Play `move`."""
    seat, suspect = position.turn, position.careless
    position.careless = seat if rules.feeder_pays and is_careless(rules, position, move) else NOBODY
    if move == NOTHING:
        position.passed |= 1 << seat
    else:
        position.hands[seat] &= ~move
        position.gone |= move & DECK
        position.top, position.top_seat, position.opening = move, seat, 0
        if not rules.lock_out:
            position.passed = 0
        if not position.hands[seat]:
            position.finishers += 1
            position.places[seat] = position.finishers
            if not rules.for_places or position.finishers == rules.players - 1:
                fed = suspect != NOBODY and seat_after(rules, suspect, 1) == seat
                position.turn, position.careless = NOBODY, suspect if fed else NOBODY
                return
    while True:
        seat = seat_after(rules, seat, 1)
        if seat == position.top_seat:
            position.turn = seat if position.hands[seat] else next_in(rules, position, seat)
            position.top, position.top_seat, position.passed = NOTHING, NOBODY, 0
            return
        if position.hands[seat] and not position.passed >> seat & 1:
            position.turn = seat
            return


@jitable
def is_careless(rules: PackedRules, position: Position, move: int) -> bool:
    """Whether the last-card rule would forbid `move`."""
    hand = position.hands[position.turn]
    if kind_of(move or position.top) != SINGLE or not before_last_card(rules, position):
        return False
    if move != NOTHING:
        return grade_of(move) != highest(hand)
    if highest(hand) > grade_of(position.top):
        return True
    has_bomb = holds_four(rules, hand) or holds_straight_flush(rules, hand)
    return rules.bombs and has_bomb and count(hand) >= FIVE


@jitable
def _height(play: int) -> int:
    if kind_of(play) < STRAIGHT:
        return grade_of(play) // SUITS
    within_kind = _HEIGHTS_A_KIND // 2 * (grade_of(play) >= _HIGH_GRADE)
    return min(_HEIGHTS_A_KIND * (kind_of(play) - STRAIGHT) + within_kind, HEIGHTS - 1)
