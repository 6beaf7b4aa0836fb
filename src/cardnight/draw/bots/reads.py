"""What a seat can work out about the others' hands, from their moves and its own cards."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, lru_cache

import numpy as np

from cardnight.draw.bots.betting_tree import Node, betting_tree
from cardnight.draw.bots.blueprint import COULD_DRAW, Chances, blueprint
from cardnight.draw.bots.buckets import GOOD_DRAWS, OPENERS, bucket_of, weakest_hands
from cardnight.draw.bots.discards import book_draw, drawing
from cardnight.draw.bots.habits import Habits, Observation
from cardnight.draw.bots.hand_ranks import buckets_after_draw
from cardnight.draw.bots.public_state import DRAWS, Decision, Policy, PublicState, replay
from cardnight.draw.bots.ranges import (
    ALWAYS,
    BY_THE_BLUEPRINT,
    NEVER,
    Ranges,
    beaten,
    beats_all,
    only,
)
from cardnight.draw.bots.removal import still_possible
from cardnight.draw.bots.situations import SECOND_BETTING
from cardnight.draw.bots.solved_round import SolvedRound
from cardnight.draw.bots.strategy import strategy
from cardnight.draw.hands import Category, Value
from cardnight.draw.moves import STAND, Move
from cardnight.draw.view import View

_ANY_HAND = 0.05  # the others allow that the seat may have come this far with any hand
_DISGUISED = np.array([0.003, 0.03, 0.06, 0.03, 0])  # by count, how often a draw is not the book's
_FALSE_PATS = 0.15  # the most of a stranger's pat hands that are taken for less than a straight
# People make moves that the expert never would, so rougher readings count for this much as well.
_ROUGHER = 0.1
# A plain player bets the best quarter of its hands, raises the best tenth, and seldom bluffs.
_PLAIN_BETS, _PLAIN_RAISES, _PLAIN_BLUFFS = 0.25, 0.1, 0.1


@lru_cache(maxsize=512)
def expert_policy(steps: tuple[Decision, ...], public: PublicState) -> Policy:
    return strategy(steps, public)


def _likelihood(
    steps: tuple[Decision, ...], public: PublicState, move: Move, held: Chances
) -> Chances:
    policy, rougher = expert_policy(steps, public), BY_THE_BLUEPRINT.likelihood(public, move)
    if move.is_wager and public.stage == SECOND_BETTING:
        share = _PLAIN_RAISES if public.may_fold else _PLAIN_BETS
        share *= min(1, public.betting.pot_sized(public.seat) / move.amount)
        rougher = rougher + (1 - beaten(held, drawn=True) < share) + _PLAIN_BLUFFS * share
    like_it = public.nearest_wager(move) if move.is_wager and move not in policy else move
    likelihood = policy.get(like_it, NEVER) + _ROUGHER * rougher
    if move == STAND:  # the expert stands pat as a bluff far more often than people do
        true = likelihood * blueprint().book[0]
        false = likelihood - true
        allowed = _FALSE_PATS / (1 - _FALSE_PATS) * float(held @ true)
        likelihood = true + false * min(1, allowed / float(held @ false))
    return likelihood


class Reads:
    """For the seat on turn. An opponent is taken for an expert, unless `habits` know better."""

    def __init__(self, view: View, habits: Habits | None) -> None:
        steps, self.public = replay(view)
        self.view, self.steps, self.seat = view, tuple(steps), self.public.seat
        self.opponents = self.public.opponents(self.seat)
        players = habits.players if habits else ()
        self.known = {n: players[n] for n in self.opponents if players and players[n].is_known}
        self.ranges = self._read(still_possible(view.hand + view.discarded))
        drawn = self.public.has_drawn(self.seat)
        self.bucket = bucket_of(view.hand, drawn)
        self.final_after = cache(lambda move: buckets_after_draw(view.hand, move.cards))
        self.sound_draws = [] if drawn else _sound_draws(view)
        # The chance of each final bucket, if the seat draws by the book.
        self.final: Chances = only(self.bucket) if drawn else self.final_after(self.sound_draws[0])

    def _read(self, possible: Chances) -> Ranges:
        """The seat's own range is what the others can tell of it."""
        draws = blueprint().draws * possible + 1e-12
        self._draws = draws / draws.sum(axis=2, keepdims=True)
        dealt = blueprint().dealt * (blueprint().book_draw @ possible)
        ranges = [dealt / dealt.sum()] * len(self.view.stacks)
        ranges[self.seat] = blueprint().dealt
        for number, (public, move) in enumerate(self.steps):
            seat = public.seat
            if seat == self.seat:
                likelihood = BY_THE_BLUEPRINT.likelihood(public, move)
            elif seat not in self.opponents:
                continue
            elif seat in self.known and not self.known[seat].is_out_of_character(public, move):
                likelihood = self.known[seat].likelihood(Observation(public, move))
            else:
                likelihood = _likelihood(self.steps[:number], public, move, ranges[seat])
            held = ranges[seat] * likelihood / (ranges[seat] @ likelihood)
            ranges[seat] = held @ self._draws[len(move.cards)] if move.is_draw else held
        anything = blueprint().dealt
        if self.public.has_drawn(self.seat):
            anything = anything @ blueprint().book_draw
        ranges[self.seat] = (1 - _ANY_HAND) * ranges[self.seat] + _ANY_HAND * anything
        return tuple(ranges)

    def after_drawing(self, seat: int, held: Chances) -> Chances:
        """The chance that an opponent draws each number of cards and has each final bucket."""
        if self.public.has_drawn(seat):
            return np.outer(np.arange(len(DRAWS)) == self.public.history.draws[seat], held)
        drawing = held * (self.known[seat].draws if seat in self.known else sound_drawing())
        finals: Chances = (drawing[:, None] @ self._draws)[:, 0]
        return finals

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """In betting, those that are weighed unasked: the quietest first."""
        return tuple(dict.fromkeys(self.public.menu if self.view.wagers else self.public.menu[:2]))

    def rest_of_round(self, moves: Sequence[Move]) -> SolvedRound:
        """Of betting, ready to be solved, if the seat chooses among those moves."""
        tree = betting_tree(self.public, moves)
        return SolvedRound(tree, self.ranges, self.public.has_drawn(self.seat))

    def policy(self, solved: SolvedRound, node: Node) -> Policy:
        """How the opponent on turn bets."""
        sound = solved.policy(node)
        if node.seat is None or node.seat not in self.known or len(sound) == 1:
            return sound
        may_wager = ALWAYS * OPENERS if node.awaits_opener else ALWAYS
        return self.known[node.seat].policy(sound, self.public.has_drawn(node.seat), may_wager)

    def beats(self, seats: Iterable[int]) -> Chances:
        """How often each final bucket beats all of those opponents."""
        return beats_all(self.public, self.ranges, seats)

    def chance_against(self, seats: Iterable[int]) -> float:
        """That the seat's own hand beats all of theirs at a showdown."""
        return float(self.final @ self.beats(seats))

    def chance_of(self, seat: int, is_such: Callable[[Value], bool]) -> float:
        """That an opponent now holds such a hand."""
        hands = weakest_hands(self.public.has_drawn(seat))
        return float(self.ranges[seat] @ list(map(is_such, hands)))

    def chance_of_at_least(self, seat: int, category: Category) -> float:
        return self.chance_of(seat, lambda hand: hand.category >= category)


@cache
def sound_drawing() -> Chances:
    """By count and opening bucket, the chance of each draw."""
    draws = blueprint().book + _DISGUISED[:, None] * COULD_DRAW
    shares: Chances = draws / draws.sum(axis=0)
    return shares


def _sound_draws(view: View) -> list[Move]:
    """The book's, and one card to a good draw if the book would keep a pair instead."""
    is_good = GOOD_DRAWS[bucket_of(view.hand, drawn=False)]
    return list(dict.fromkeys([book_draw(view), *[drawing(view, 1)] * is_good]))


reads_of = lru_cache(maxsize=64)(Reads)
