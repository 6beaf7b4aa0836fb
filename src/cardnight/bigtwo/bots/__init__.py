"""Big Two's computer players. docs/bigtwo-bots.md tells how they work and how strong they are."""

from cardnight.bigtwo.bots.baselines import Greedy, Random
from cardnight.bigtwo.bots.planners import Easy, Normal
from cardnight.bigtwo.moves import Move
from cardnight.bigtwo.view import View
from cardnight.game import LEVELS, Bot, check_bot

NAMES = (*LEVELS, "random", "greedy")


def bot(
    name: str = "normal", seed: int | None = None, seconds: float | None = None
) -> Bot[View, Move]:
    """A computer player. With a `seed` and no cap of `seconds` a move, it always plays alike."""
    check_bot(name, NAMES, seconds)
    match name:
        case "random":
            return Random(seed)
        case "greedy":
            return Greedy()
        case "easy":
            return Easy(seed)
    return Normal()


def warm_up() -> None:
    """Start preparing `hard`, `expert` and `appraise` in the background. Returns at once."""
