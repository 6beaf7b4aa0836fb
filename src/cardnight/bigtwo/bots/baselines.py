"""The two yardsticks that the arena measures other bots against."""

import random

from cardnight.bigtwo.moves import Move
from cardnight.bigtwo.view import View
from cardnight.game import check_has_moves


class Random:
    """Any legal move, each as likely as the next."""

    def __init__(self, seed: int | None) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Move:
        check_has_moves(view, View)
        return self._rng.choice(view.moves)


class Greedy:
    """Follows with the lowest play that wins; leads the longest play holding its lowest card."""

    def choose(self, view: View) -> Move:
        check_has_moves(view, View)
        if view.top is not None:
            return view.moves[0]
        return max(view.hints, key=lambda play: (view.hand[0] in play.cards, len(play.cards)))
