"""Computer players."""

import random

from cardnight.draw.moves import Move
from cardnight.draw.view import View
from cardnight.game import Bot


class RandomBot:
    def __init__(self, seed: int | None) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Move:
        return self._rng.choice(view.moves)


def bot(
    name: str = "normal", seed: int | None = None, seconds: float | None = None
) -> Bot[View, Move]:
    return RandomBot(seed)
