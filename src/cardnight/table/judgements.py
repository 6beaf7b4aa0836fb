"""What the coach found in a finished round. It has no words, so that it can be stored."""

from collections.abc import Iterable
from enum import StrEnum, auto
from statistics import fmean

from msgspec import Struct

from cardnight.game import Appraisal

JUDGE = 3  # Raise it when a release changes the coach's figures, so that stored reviews are redone.


class Verdict(StrEnum):
    BEST = auto()
    GOOD = auto()
    MISTAKE = auto()
    BLUNDER = auto()

    @property
    def is_mistake(self) -> bool:
        return self in (Verdict.MISTAKE, Verdict.BLUNDER)


# Progress reads thousands at once. They hold no cycle, so the garbage collector is spared them.
class Judgement(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """Of one move, on what its seat knew at the time. Every move in it is given as its text."""

    position: int  # in the replay, just before the move
    played: Appraisal
    cost: float = 0  # in points or chips, however small
    verdict: Verdict = Verdict.BEST
    accuracy: float | None = None  # from 0 to 100; None if there was no choice
    # The rest are set only for a mistake.
    best: Appraisal | None = None
    theme: str = ""
    gainers: tuple[int, ...] = ()  # the other seats still in the round, which share its cost


class RoundReview(Struct, frozen=True, kw_only=True):
    """Of one seat's play in one round."""

    index: int  # of the round, from 0
    seat: int
    judgements: tuple[Judgement, ...]
    judge: int = 1  # the `JUDGE` that made it
    # What each unaided choice cost, as a multiple of the game's `stake`. The rating rests on these.
    losses: tuple[float, ...] = ()
    par: tuple[float, ...] = ()  # the same for the moves of the game's `par_bot`, if it has one
    may_be_aided: bool = False  # the round is from a release that kept no note of advice
    automatic: bool = False  # some of the seat's moves were made for it, so it shows no habit
    habits: tuple[str, ...] = ()  # the keys of those of the game's `habits` that the seat showed

    @property
    def mistakes(self) -> list[Judgement]:
        return [judgement for judgement in self.judgements if judgement.best is not None]


def accuracy_of(reviews: Iterable[RoundReview]) -> float | None:
    """The mean over every choice; None if there was none. Only `review --json` gives it."""
    marks = (each.accuracy for review in reviews for each in review.judgements)
    chosen = [mark for mark in marks if mark is not None]
    return fmean(chosen) if chosen else None
