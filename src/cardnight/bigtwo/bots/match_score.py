"""How a match stands, for the bots that play to win it."""

from typing import Protocol, runtime_checkable

from msgspec import Struct


class MatchScore(Struct, frozen=True):
    """The target and the way of scoring are in the rules."""

    scores: tuple[int, ...]  # by seat, before the round in play
    rounds_after: int | None = None  # how many rounds follow that one, if they are limited


@runtime_checkable
class MatchPlayer(Protocol):
    def follow_match(self, score: MatchScore | None) -> None:
        """Play for the match from now on or, given `None`, for points again."""
