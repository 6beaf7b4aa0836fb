"""Plays after which the hand goes out next, however the unseen cards lie.

The proof gives the rivals more than they can have: each may hold any of the unseen cards, and
playing one does not use it up. So a play that it accepts is certain, and the next one will be too.
"""

from collections.abc import Iterator
from dataclasses import replace

from cardnight.bigtwo.bots.core.bits import DECK, highest
from cardnight.bigtwo.bots.core.packed_rules import (
    KINDS,
    NOTHING,
    SINGLE,
    beats,
    grade_of,
    has,
    kind_of,
)
from cardnight.bigtwo.bots.core.plays import MOST_THRIFTY_PLAYS, list_plays
from cardnight.bigtwo.bots.encoding import EncodedView
from cardnight.bigtwo.view import View

_LONGEST_HAND = 13
_MOST_POSITIONS = 1_000  # past this it gives up, so that a move is never late
_ONE_CARD = 1 << 1


def certain_wins(view: View, encoded: EncodedView) -> list[int]:
    return _Proof(encoded).first_plays(view)


def way_out(view: View, encoded: EncodedView) -> list[int]:
    """The cards of each play of a certain win, in order, for as long as nobody beats one."""
    proof, (_in_trick, counts) = _Proof(encoded), _rivals(view)
    hand, plays, line = encoded.now.hands[encoded.now.turn], proof.first_plays(view), []
    while plays:
        line.append(max(plays) & DECK)
        hand &= ~line[-1]
        plays = list(proof.winning(hand, NOTHING, counts, counts))
    return line


def _rivals(view: View) -> tuple[int, int]:
    """`in_trick` and `counts`, as `_Proof` takes them."""
    counts = in_trick = 0
    for seat, held in enumerate(view.counts):
        if seat != view.seat:
            counts |= 1 << held
            in_trick |= 0 if view.rules.pass_locks_out and view.passed[seat] else 1 << held
    return in_trick, counts


class _Proof:
    """`counts` has a bit for each number of cards that some rival may hold by then, and
    `in_trick` is the same for the rivals who can still follow."""

    def __init__(self, encoded: EncodedView) -> None:
        self._rules = rules = encoded.rules
        self._unseen = encoded.guess.hidden
        self._number = encoded.number
        self._hand = encoded.now.hands[encoded.now.turn]
        self._known: dict[tuple[int, int, int, int], bool] = {}
        self._plays: list[int] = []
        self._strongest: dict[int, int] = {}
        self._guards = rules.last_card_rule

    def first_plays(self, view: View) -> list[int]:
        if len(view.hand) > _LONGEST_HAND:
            return []
        plays, rivals = map(self._number, view.hints), _rivals(view)
        return [play for play in plays if self.wins(self._hand, play, *rivals)]

    def wins(self, hand: int, play: int, in_trick: int, counts: int) -> bool:
        rest = hand & ~play
        if not rest:
            return True
        answers, fewer = [], 0
        for kind in range(KINDS):
            if not has(self._rules.answers[kind_of(play)], kind):
                continue
            answer = self._strongest_unseen(kind)
            size = (answer & DECK).bit_count()
            if answer and in_trick >> size and beats(self._rules, answer, play):
                if in_trick >> size & 1:
                    return False  # it could be a rival's last play
                answers.append(answer)
                fewer |= in_trick >> size
        return all(
            self._can_win(rest, answer, in_trick | fewer, counts | fewer)
            for answer in reversed(answers)
        ) and self._can_win(rest, NOTHING, counts, counts)

    def winning(self, hand: int, top: int, in_trick: int, counts: int) -> Iterator[int]:
        guarding = self._guards and counts & _ONE_CARD
        return (
            play
            for play in self._own_plays()
            if not play & DECK & ~hand
            and (top == NOTHING or beats(self._rules, play, top))
            and not (guarding and kind_of(play) == SINGLE and grade_of(play) != highest(hand))
            and self.wins(hand, play, in_trick, counts)
        )

    def _can_win(self, hand: int, top: int, in_trick: int, counts: int) -> bool:
        key = hand, top, in_trick, counts
        if key not in self._known and len(self._known) < _MOST_POSITIONS:
            self._known[key] = any(self.winning(*key))
        return self._known.get(key, False)

    def _own_plays(self) -> list[int]:
        if not self._plays:
            plays = [0] * 2 * MOST_THRIFTY_PLAYS  # thirteen cards of one suit have 1,300 plays
            self._plays = plays[
                : list_plays(self._rules, self._hand, self._rules.kinds, False, plays, 0)
            ]
        return self._plays

    def _strongest_unseen(self, kind: int) -> int:
        if kind not in self._strongest:
            # With no other kind in play, no cards are left out for being something better.
            rules, plays = replace(self._rules, kinds=1 << kind), [0] * MOST_THRIFTY_PLAYS
            listed = list_plays(rules, self._unseen, 1 << kind, True, plays, 0)
            self._strongest[kind] = max(plays[:listed], default=NOTHING)
        return self._strongest[kind]
