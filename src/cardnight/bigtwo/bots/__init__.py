"""Big Two's computer players. docs/bigtwo-bots.md tells how they work and how strong they are."""

from cardnight.bigtwo.bots.baselines import Greedy, Random
from cardnight.bigtwo.bots.loading import LOADER
from cardnight.bigtwo.bots.planners import Easy, Normal
from cardnight.bigtwo.bots.searchers import Searcher
from cardnight.bigtwo.moves import Move
from cardnight.bigtwo.view import View
from cardnight.game import LEVELS, Appraisal, Bot, check_bot, check_has_moves, without_numpy

NAMES = (*LEVELS, "random", "greedy")


def bot(
    level: str = "normal", seed: int | None = None, seconds: float | None = None
) -> Bot[View, Move]:
    """A computer player. With a `seed` and no cap of `seconds` a move, it always plays alike."""
    seed, seconds = without_numpy((seed, seconds))
    check_bot(level, NAMES, seed, seconds)
    match level:
        case "random":
            return Random(seed)
        case "greedy":
            return Greedy()
        case "easy":
            return Easy(seed)
        case "hard" | "expert":
            return Searcher(level, seed, seconds)
    return Normal()


def warm_up() -> None:
    """Start preparing `hard`, `expert` and `appraise` in the background. Returns at once."""
    LOADER.start()


def appraise(
    view: View, seed: int = 0, effort: float = 1.0, include: Move | None = None
) -> list[Appraisal]:
    """The expert's opinion of the most promising moves, and of `include`, best first.

    The same arguments give the same answer, so it waits for the compiled code if it must.
    """
    check_has_moves(view)
    LOADER.wait()
    from cardnight.bigtwo.bots.appraising import appraisals

    return appraisals(view, seed, effort, include)
