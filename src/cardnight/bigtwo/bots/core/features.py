"""What the networks are told, as lists of the facts that hold. Each fact is a numbered input.

The policy is told `describe_table` and `describe_move`, which read no hand but the mover's, other
than to count it. The critic is told `describe_table` and `describe_hands`. Changing a fact means
training again.
"""

from cardnight.bigtwo.bots.core import jitable
from cardnight.bigtwo.bots.core.bits import DECK, count, highest, lowest, of_rank, ranks
from cardnight.bigtwo.bots.core.laws import (
    KINDS,
    NOTHING,
    SINGLE,
    Laws,
    grade_of,
    has,
    kind_of,
)
from cardnight.bigtwo.bots.core.planning import plan, threats
from cardnight.bigtwo.bots.core.position import (
    HABITS,
    HEIGHTS,
    SEATS,
    SIZES,
    Position,
    penalty,
    seat_after,
)
from cardnight.bigtwo.bots.core.temperament import TEMPERAMENTS


class _Numbering:
    def __init__(self, start: int = 0) -> None:
        self.end = start

    def take(self, facts: int) -> int:
        self.end += facts
        return self.end - facts


_RANKS = 13
_LEVELS = 18  # see `_level`
_FEW = 8

_hand = _Numbering()
_HELD = _hand.take(_LEVELS)
_OWED = _hand.take(_LEVELS)
_RANK_HELD = _hand.take(_RANKS * 4)
_PLANNED = _hand.take(KINDS * _LEVELS)
_TURNS = _hand.take(_LEVELS)
_DOUBTS = _hand.take(_FEW * 4)
_WEAKEST_SINGLES = _hand.take(2 * _FEW)
_BEST_SINGLE = _hand.take(_LEVELS)

_table = _Numbering()
_PLAYERS = _table.take(SEATS + 1)
_KIND_OFF = _table.take(KINDS)
_SETTING = _table.take(8)
_TOP = _table.take(KINDS * _RANKS)
_RIVAL = _table.take(SEATS * 3 * _LEVELS)
_RIVAL_AND_TOP = _table.take(SEATS * 6 * (SIZES + 1))
_DECLINED = _table.take(SEATS * SIZES * HEIGHTS)
_LAST_SINGLE = _table.take(SEATS * HEIGHTS)
_HABITS = _table.take(SEATS * HABITS)
_BEST_SPENT = _table.take(SEATS * _RANKS)
_UNSEEN = _table.take(_RANKS * 4)

_policy = _Numbering(_table.end)
_PASS = _policy.take(SIZES + 1)
_PLAY = _policy.take(KINDS * _RANKS)
_PLAY_THREATS = _policy.take(KINDS * _LEVELS)
_HAND_AFTER = _policy.take(_hand.end)
_KNOWN_RIVAL = _policy.take(_hand.end)

_critic = _Numbering(_table.end)
_HANDS = _critic.take(SEATS * _hand.end)
_TOP_THREATS = _critic.take(SEATS * _FEW)
_TEMPERAMENT = _critic.take(SEATS * TEMPERAMENTS)

HAND_FACTS = _hand.end
POLICY_FACTS = _policy.end
CRITIC_FACTS = _critic.end


@jitable
def _level(number: int) -> int:
    """Exact for small numbers, where one more matters, and coarser above."""
    return number if number < 11 else min(11 + (number - 11) // 3, _LEVELS - 1)


@jitable
def _tell(out: list[int], n: int, fact: int, holds: bool) -> int:
    out[n] = fact
    return n + holds


@jitable
def unseen(position: Position) -> int:
    return DECK & ~position.gone & ~position.hands[position.turn]


@jitable
def describe_table(laws: Laws, position: Position, out: list[int], n: int) -> int:
    top = position.top
    n = _describe_laws(laws, out, n)
    n = _tell(out, n, _TOP + kind_of(top) * _RANKS + grade_of(top) // 4, top != NOTHING)
    for steps in range(1, laws.players):
        seat = seat_after(laws, position.turn, steps)
        held = count(position.hands[seat])
        standing = 2 if seat == position.top_seat else position.passed >> seat & 1
        out[n] = _RIVAL + (steps * 3 + standing) * _LEVELS + _level(held)
        fact = _RIVAL_AND_TOP + (steps * 6 + held) * (SIZES + 1) + count(top & DECK)
        n = _tell(out, n + 1, fact, held < 6)
        rank = position.last_single[seat]
        n = _tell(out, n, _LAST_SINGLE + steps * HEIGHTS + rank, rank < HEIGHTS)
        habits, spent = position.habits[seat], position.spent[seat]
        n = _tell(out, n, _HABITS + steps * HABITS + habits, habits != 0)
        n = _tell(out, n, _BEST_SPENT + steps * _RANKS + highest(spent | 1) // 4, spent != 0)
        for size in range(SIZES):
            height = position.declined[seat * SIZES + size]
            fact = _DECLINED + (steps * SIZES + size) * HEIGHTS + height
            n = _tell(out, n, fact, height < HEIGHTS)
    return _describe_ranks(unseen(position), _UNSEEN, out, n)


@jitable
def describe_known_rival(laws: Laws, position: Position, out: list[int], n: int) -> int:
    """With two players and the whole deck dealt, the unseen cards are the other hand."""
    others = unseen(position)
    if count(others) != count(position.hands[seat_after(laws, position.turn, 1)]):
        return n
    return _describe_hand(laws, others, position.hands[position.turn], _KNOWN_RIVAL, out, n)


@jitable
def describe_move(laws: Laws, position: Position, move: int, out: list[int], n: int) -> int:
    others = unseen(position)
    if move == NOTHING:
        out[n] = _PASS + count(position.top & DECK)
        n += 1
    else:
        out[n] = _PLAY + kind_of(move) * _RANKS + grade_of(move) // 4
        out[n + 1] = _PLAY_THREATS + kind_of(move) * _LEVELS + _level(threats(laws, move, others))
        n += 2
    return _describe_hand(laws, position.hands[position.turn] & ~move, others, _HAND_AFTER, out, n)


@jitable
def describe_hands(laws: Laws, position: Position, out: list[int], n: int) -> int:
    dealt = 0
    for seat in range(laws.players):
        dealt |= position.hands[seat]
    for steps in range(laws.players):
        seat = seat_after(laws, position.turn, steps)
        hand = position.hands[seat]
        out[n] = _TEMPERAMENT + steps * TEMPERAMENTS + position.temperaments[seat]
        n = _describe_hand(laws, hand, dealt ^ hand, _HANDS + steps * HAND_FACTS, out, n + 1)
        if position.top:
            answers = min(threats(laws, position.top, hand), _FEW - 1)
            out[n] = _TOP_THREATS + steps * _FEW + answers
            n += 1
    return n


@jitable
def _describe_laws(laws: Laws, out: list[int], n: int) -> int:
    out[n] = _PLAYERS + laws.players
    n += 1
    for kind in range(KINDS):
        n = _tell(out, n, _KIND_OFF + kind, not has(laws.kinds, kind))
    n = _tell(out, n, _SETTING, laws.ladder != 0)
    n = _tell(out, n, _SETTING + 1, not laws.bombs)
    n = _tell(out, n, _SETTING + 2, not laws.lock_out)
    n = _tell(out, n, _SETTING + 3, laws.last_card_rule != 0)
    n = _tell(out, n, _SETTING + 4, laws.big_hand_penalty != 0)
    n = _tell(out, n, _SETTING + 5, laws.most_doublings == 0)
    n = _tell(out, n, _SETTING + 6, laws.most_doublings > 1)
    return _tell(out, n, _SETTING + 7, laws.flush_by_suit != 0)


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
def _describe_hand(laws: Laws, hand: int, others: int, base: int, out: list[int], n: int) -> int:
    end = plan(laws, hand, out, n)
    turns = end - n
    sure = singles = 0
    for i in range(n, end):
        play = out[i]
        beaten_by = threats(laws, play, others)
        sure += beaten_by == 0
        singles |= play & DECK if kind_of(play) == SINGLE else 0
        out[i] = base + _PLANNED + kind_of(play) * _LEVELS + _level(beaten_by)
    n = end
    for nth in range(2):
        below = count(others & (singles & -singles) - 1)
        n = _tell(out, n, base + _WEAKEST_SINGLES + nth * _FEW + min(below, _FEW - 1), singles != 0)
        singles &= singles - 1
    out[n] = base + _HELD + _level(count(hand))
    out[n + 1] = base + _OWED + _level(penalty(laws, hand) // 2)
    out[n + 2] = base + _TURNS + _level(turns)
    out[n + 3] = base + _DOUBTS + min(turns - sure, _FEW - 1) * 4 + min(sure, 3)
    out[n + 4] = base + _BEST_SINGLE + _level(count(others >> highest(hand | 1)))
    return _describe_ranks(hand, base + _RANK_HELD, out, n + 5)
