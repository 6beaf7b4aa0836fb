"""Ranges: the chance that a seat holds each bucket, given how it has bet and drawn.

A range is by opening bucket until its seat draws, and by final bucket from then on.
"""

from collections.abc import Iterable
from math import prod
from typing import TypeAlias

import numpy as np

from cardnight.draw.bots.blueprint import Chances, blueprint
from cardnight.draw.bots.buckets import BUCKETS
from cardnight.draw.bots.public_state import Answers, Decision, PublicState
from cardnight.draw.bots.situations import POT_WAGER
from cardnight.draw.moves import Move
from cardnight.game import replaced

Ranges: TypeAlias = tuple[Chances, ...]

NEVER, ALWAYS = np.zeros(BUCKETS), np.ones(BUCKETS)

_WHIM = 0.002  # any hand may make any legal move
_OTHER_SIZES = 0.1  # a wager may come from a hand that the blueprint bets another amount with
BELOW = np.tri(BUCKETS) - np.eye(BUCKETS) / 2  # within a bucket, a showdown is a toss-up


class OpponentModel:
    """How the opponents are thought to play. This one takes them to follow the blueprint."""

    def answers(self, public: PublicState) -> Answers:
        return public.answers

    def usual_wager(self, public: PublicState) -> Move:
        return public.menu[POT_WAGER]

    def likelihood(self, public: PublicState, move: Move) -> Chances:
        """By bucket, how likely `move` was, up to a common factor."""
        if not move.is_wager:
            return public.policy.get(move, NEVER) + _WHIM
        nearest = public.nearest_wager(move)
        continuing, wagering = public.answers
        whim = _WHIM * public.may_wager
        return public.policy[nearest] + _OTHER_SIZES * (continuing * wagering + whim)

    def read(self, steps: Iterable[Decision], seats: int, own: int) -> Ranges:
        """The opponents' ranges after these steps. That of seat `own` is left as dealt."""
        ranges = (blueprint().dealt,) * seats
        for public, move in steps:
            if public.seat != own:
                held = narrowed(ranges[public.seat], self.likelihood(public, move), move)
                ranges = replaced(ranges, public.seat, held)
        return ranges


BY_THE_BLUEPRINT = OpponentModel()


def only(bucket: int) -> Chances:
    held = np.zeros(BUCKETS)
    held[bucket] = 1
    return held


def narrowed(held: Chances, likelihood: Chances, move: Move) -> Chances:
    """The range of a seat once it has made `move`."""
    held = held * likelihood
    held /= held.sum()
    return held @ blueprint().draws[len(move.cards)] if move.is_draw else held


def beaten(held: Chances, drawn: bool) -> Chances:
    """How much of a range each final bucket beats. One that has yet to draw does so by the book."""
    return BELOW @ (held if drawn else held @ blueprint().book_draw)


def beats_all(public: PublicState, ranges: Ranges, opponents: Iterable[int]) -> Chances:
    """How often each final bucket beats them all."""
    return prod((beaten(ranges[n], public.has_drawn(n)) for n in opponents), start=ALWAYS)
