"""What the networks are told, as lists of the facts that hold. Each fact is a numbered input.

The policy is told `describe_table`, `describe_known_rival` and `describe_move`, which read no hand
but the mover's, other than to count it. The critic is told `describe_table` and `describe_hands`.
Changing a fact means training again.
"""

from cardnight.bigtwo.bots.core import inlined, jitable
from cardnight.bigtwo.bots.core.bits import (
    DECK,
    RANKS,
    SUITS,
    count,
    highest,
    lowest,
    of_rank,
    ranks,
)
from cardnight.bigtwo.bots.core.packed_rules import (
    KINDS,
    NOTHING,
    QUIRKS,
    SINGLE,
    PackedRules,
    grade_of,
    kind_of,
)
from cardnight.bigtwo.bots.core.planning import plan, threats
from cardnight.bigtwo.bots.core.position import (
    HABITS,
    HEIGHTS,
    NEVER,
    NOBODY,
    SEATS,
    SIZES,
    Position,
    next_in,
    seat_after,
)
from cardnight.bigtwo.bots.core.scoring import penalty
from cardnight.bigtwo.bots.core.temperament import TEMPERAMENTS


class _Numbering:
    def __init__(self, start: int = 0) -> None:
        self.end = start

    def take(self, facts: int) -> int:
        self.end += facts
        return self.end - facts


# Counts are told as levels: the first ones exactly, and the rest in bands.
_LEVELS = 18
_EXACT_LEVELS = 11
_BAND = 3
_FEW = 8  # other counts are told exactly, but stop at one less than this
_SURE_COUNTS = 4  # likewise for the plays in a hand that nothing beats
_WEAK_SINGLES = 2  # how many of a hand's lowest singles are described
_POINTS_A_LEVEL = 2
_NEARLY_OUT = 6  # a rival with fewer cards may go out in one play
_TOP_SIZES = SIZES + 1  # an empty table has size 0
_STANDINGS = 3  # a rival is in the trick (0), has passed (1), or made the top play
_ON_TOP = 2
_SHAPES = 3  # a single, a pair, or more cards
_SHARES = 6  # of the unseen cards, in fifths, from none to all

_hand = _Numbering()
_HELD = _hand.take(_LEVELS)
_OWED = _hand.take(_LEVELS)
_RANK_HELD = _hand.take(RANKS * SUITS)
_PLANNED = _hand.take(KINDS * _LEVELS)
_TURNS = _hand.take(_LEVELS)
_DOUBTS = _hand.take(_FEW * _SURE_COUNTS)
_WEAKEST_SINGLES = _hand.take(_WEAK_SINGLES * _FEW)
_BEST_SINGLE = _hand.take(_LEVELS)
_HAND_FACTS = _hand.end

_table = _Numbering()
_PLAYERS = _table.take(SEATS + 1)
_KIND_OFF = _table.take(KINDS)
_SETTING = _table.take(QUIRKS)
_TOP = _table.take(KINDS * RANKS)
_RIVAL = _table.take(SEATS * _STANDINGS * _LEVELS)
_RIVAL_AND_TOP = _table.take(SEATS * _NEARLY_OUT * _TOP_SIZES)
_DECLINED = _table.take(SEATS * SIZES * HEIGHTS)
_LAST_SINGLE = _table.take(SEATS * HEIGHTS)
_HABITS = _table.take(SEATS * HABITS)
_BEST_SPENT = _table.take(SEATS * RANKS)
_UNSEEN = _table.take(RANKS * SUITS)

_policy = _Numbering(_table.end)
_PASS = _policy.take(_TOP_SIZES)
_PLAY = _policy.take(KINDS * RANKS)
_PLAY_THREATS = _policy.take(KINDS * _LEVELS)
_HAND_AFTER = _policy.take(_HAND_FACTS)
_KNOWN_RIVAL = _policy.take(_HAND_FACTS)
_EXPOSURE = _policy.take(_SHAPES * _FEW * _SHARES)

_critic = _Numbering(_table.end)
_HANDS = _critic.take(SEATS * _HAND_FACTS)
_TOP_THREATS = _critic.take(SEATS * _FEW)
_TEMPERAMENT = _critic.take(SEATS * TEMPERAMENTS)
_CARELESS = _critic.take(1)

POLICY_FACTS = _policy.end
CRITIC_FACTS = _critic.end


@jitable
def describe_table(rules: PackedRules, position: Position, out: list[int], n: int) -> int:
    """Rivals are numbered by their steps from the seat to act."""
    top, unseen = position.top, _unseen(position)
    out[n] = _PLAYERS + rules.players
    n = _tell_each(out, n + 1, _KIND_OFF, ~rules.kinds & (1 << KINDS) - 1)
    n = _tell_each(out, n, _SETTING, rules.quirks)
    n = _tell(out, n, _TOP + kind_of(top) * RANKS + grade_of(top) // SUITS, top != NOTHING)
    for steps in range(1, rules.players):
        seat = seat_after(rules, position.turn, steps)
        held = count(position.hands[seat])
        standing = _ON_TOP if seat == position.top_seat else position.passed >> seat & 1
        out[n] = _RIVAL + (steps * _STANDINGS + standing) * _LEVELS + _level(held)
        fact = _RIVAL_AND_TOP + (steps * _NEARLY_OUT + held) * _TOP_SIZES + count(top & DECK)
        n = _tell(out, n + 1, fact, held < _NEARLY_OUT)
        if not held:
            continue
        rank = position.last_single[seat]
        n = _tell(out, n, _LAST_SINGLE + steps * HEIGHTS + rank, rank != NEVER)
        habits, spent = position.habits[seat], position.spent[seat]
        n = _tell(out, n, _HABITS + steps * HABITS + habits, habits != 0)
        n = _tell(out, n, _BEST_SPENT + steps * RANKS + highest(spent | 1) // SUITS, spent != 0)
        for size in range(SIZES):
            height = position.declined[seat * SIZES + size]
            n = _tell(
                out, n, _DECLINED + (steps * SIZES + size) * HEIGHTS + height, height != NEVER
            )
    return _describe_ranks(unseen, _UNSEEN, out, n)


@jitable
def describe_known_rival(rules: PackedRules, position: Position, out: list[int], n: int) -> int:
    """If one rival holds all the unseen cards, the policy is told of that hand too."""
    unseen = _unseen(position)
    if count(unseen) == count(position.hands[next_in(rules, position, position.turn)]):
        n = _describe_hand(rules, unseen, position.hands[position.turn], _KNOWN_RIVAL, out, n)
    return n


@jitable
def describe_move(rules: PackedRules, position: Position, move: int, out: list[int], n: int) -> int:
    unseen = _unseen(position)
    if move == NOTHING:
        out[n] = _PASS + count(position.top & DECK)
        n += 1
    else:
        beaten_by, size = threats(rules, move, unseen), count(move & DECK)
        exposure = (min(size, _SHAPES) - 1) * _FEW + min(beaten_by, _FEW - 1)
        share = _cards_in_trick(rules, position, size) * (_SHARES - 1) // count(unseen)
        out[n] = _PLAY + kind_of(move) * RANKS + grade_of(move) // SUITS
        out[n + 1] = _PLAY_THREATS + kind_of(move) * _LEVELS + _level(beaten_by)
        out[n + 2] = _EXPOSURE + exposure * _SHARES + share
        n += 3
    return _describe_hand(rules, position.hands[position.turn] & ~move, unseen, _HAND_AFTER, out, n)


@jitable
def describe_hands(rules: PackedRules, position: Position, out: list[int], n: int) -> int:
    dealt = 0
    for seat in range(rules.players):
        dealt |= position.hands[seat]
    for steps in range(rules.players):
        seat = seat_after(rules, position.turn, steps)
        hand = position.hands[seat]
        out[n] = _TEMPERAMENT + steps * TEMPERAMENTS + position.temperaments[seat]
        n = _describe_hand(rules, hand, dealt ^ hand, _HANDS + steps * _HAND_FACTS, out, n + 1)
        answers = min(threats(rules, position.top, hand), _FEW - 1)
        n = _tell(out, n, _TOP_THREATS + steps * _FEW + answers, position.top != NOTHING)
    return _tell(out, n, _CARELESS, position.careless != NOBODY)


@jitable
def _describe_hand(
    rules: PackedRules, hand: int, others: int, base: int, out: list[int], n: int
) -> int:
    end = plan(rules, hand, out, n)
    turns = end - n
    sure = singles = 0
    for i in range(n, end):
        play = out[i]
        beaten_by = threats(rules, play, others)
        sure += beaten_by == 0
        singles |= play & DECK if kind_of(play) == SINGLE else 0
        out[i] = base + _PLANNED + kind_of(play) * _LEVELS + _level(beaten_by)
    n = end
    for nth in range(_WEAK_SINGLES):
        below = count(others & (singles & -singles) - 1)
        n = _tell(out, n, base + _WEAKEST_SINGLES + nth * _FEW + min(below, _FEW - 1), singles != 0)
        singles &= singles - 1
    doubts = min(turns - sure, _FEW - 1) * _SURE_COUNTS + min(sure, _SURE_COUNTS - 1)
    out[n] = base + _HELD + _level(count(hand))
    out[n + 1] = base + _OWED + _level(penalty(rules, hand) // _POINTS_A_LEVEL)
    out[n + 2] = base + _TURNS + _level(turns)
    out[n + 3] = base + _DOUBTS + doubts
    out[n + 4] = base + _BEST_SINGLE + _level(count(others >> highest(hand | 1)))
    return _describe_ranks(hand, base + _RANK_HELD, out, n + 5)


@jitable
def _describe_ranks(cards: int, first_fact: int, out: list[int], n: int) -> int:
    left = ranks(cards)
    while left:
        place = lowest(left)
        left &= left - 1
        out[n] = first_fact + place + count(of_rank(cards, place)) - 1
        n += 1
    return n


@jitable
def _cards_in_trick(rules: PackedRules, position: Position, size: int) -> int:
    """How many cards are held by the rivals who could follow a play of `size` cards."""
    barred = (position.passed if rules.lock_out else 0) | 1 << position.turn
    cards = 0
    for seat in range(rules.players):
        held = count(position.hands[seat])
        cards += held if held >= size and not barred >> seat & 1 else 0
    return cards


@inlined
def _unseen(position: Position) -> int:
    return DECK & ~position.gone & ~position.hands[position.turn]


@inlined
def _level(number: int) -> int:
    banded = _EXACT_LEVELS + (number - _EXACT_LEVELS) // _BAND
    return number if number < _EXACT_LEVELS else min(banded, _LEVELS - 1)


@inlined
def _tell(out: list[int], n: int, fact: int, holds: bool) -> int:
    out[n] = fact
    return n + holds


@jitable
def _tell_each(out: list[int], n: int, first_fact: int, holding: int) -> int:
    """A fact for each bit of `holding`."""
    while holding:
        out[n] = first_fact + lowest(holding)
        holding &= holding - 1
        n += 1
    return n
