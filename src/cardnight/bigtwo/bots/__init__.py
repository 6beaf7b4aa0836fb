"""Big Two's computer players. docs/bigtwo-bots.md tells how they work and how strong they are."""

from cardnight.bigtwo.bots.baselines import Greedy, Random
from cardnight.bigtwo.bots.loading import LOADER, WeakerBots
from cardnight.bigtwo.bots.match_score import MatchPlayer, MatchScore
from cardnight.bigtwo.bots.planners import Easy, Normal
from cardnight.bigtwo.bots.searchers import Searcher
from cardnight.bigtwo.moves import Move
from cardnight.bigtwo.view import View
from cardnight.game import LEVELS, Appraisal, Bot, check_bot, check_has_moves, without_numpy
from cardnight.refusal import Refused

__all__ = [
    "NAMES",
    "MatchPlayer",
    "MatchScore",
    "WeakerBots",
    "appraise",
    "bot",
    "first_opinion",
    "is_ready",
    "precompile",
    "warm_up",
    "weakness",
]

NAMES = (*LEVELS, "random", "greedy")


def bot(
    name: str = "normal", seed: int | None = None, seconds: float | None = None
) -> Bot[View, Move]:
    """A computer player. With a `seed` and no cap of `seconds` a move, it always plays alike."""
    seed, seconds = without_numpy((seed, seconds))
    check_bot(name, NAMES, seed, seconds)
    match name:
        case "random":
            return Random(seed)
        case "greedy":
            return Greedy()
        case "easy":
            return Easy(seed)
        case "hard" | "expert":
            return Searcher(name, seed, seconds)
    return Normal()


def warm_up() -> None:
    """Start preparing `hard`, `expert` and `appraise` in the background. Returns at once."""
    LOADER.start()


def precompile() -> None:
    """Have the compiled code made if it never was, without loading it. It waits for that."""
    if weakness() is None:
        from cardnight.bigtwo.bots.compiled.cache import fill_in_background

        fill_in_background()


def is_ready() -> bool:
    """Whether `appraise` would start at once, rather than wait for its compiled code."""
    return LOADER.is_finished


def weakness() -> Refused | None:
    """Why there can be no compiled code, as far as is known by now. As text, it is a sentence."""
    return LOADER.weakness


def appraise(
    view: View, seed: int = 0, effort: float = 1.0, include: Move | None = None
) -> list[Appraisal]:
    """The expert's opinion of the most promising moves, and of `include`, best first.

    The same arguments give the same answer, so it waits for the compiled code if it must. Where
    there can be none, it gives the `first_opinion`. `include` changes no other move's figures.
    """
    check_has_moves(view, View)
    from cardnight.bigtwo.bots.appraising import appraisals

    LOADER.wait()
    return list(appraisals(view, seed, effort, include, not LOADER.has_kernels))


def first_opinion(view: View, seed: int = 0, include: Move | None = None) -> list[Appraisal]:
    """Like `appraise`, but rougher. It needs no compiled code, and never waits for any."""
    check_has_moves(view, View)
    from cardnight.bigtwo.bots.appraising import appraisals

    return list(appraisals(view, seed, 1.0, include, True))
