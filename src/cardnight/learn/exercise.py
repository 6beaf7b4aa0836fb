"""A set position with somebody to judge it: a lesson's step, a puzzle, the deal of the day."""

from typing import Any, NamedTuple

from msgspec import Struct

from cardnight.refusal import Refused
from cardnight.scene import Guide, Offer
from cardnight.table import Match


class Response(NamedTuple):
    exercise: "Exercise"  # as it now stands
    move: Any = None  # to make for the student, if any


class Exercise(Struct, frozen=True, kw_only=True):
    """A controller plays it on a table that is not saved, and gives it the match as that stands.

    It holds no words. Its methods word things when they are asked, in the reader's language.
    """

    start: Match  # one practice round, already dealt, with the student as its only person

    def guide(self, match: Match) -> Guide:
        raise NotImplementedError

    def offers(self, match: Match) -> tuple[Offer, ...]:
        """The ways on, the main one last. Nobody moves while there are any."""
        raise NotImplementedError

    def aids(self, match: Match) -> tuple[Offer, ...]:
        """Lesser buttons beside the controls, such as one that gives the answer away."""
        return ()

    def answered(self, match: Match, move: Any) -> Response:
        """The student has tried a legal move."""
        return Response(self, move)

    def prompted(self, match: Match, key: str) -> Response:
        """One of its buttons has sent `commands.Prompt(key)`. An unknown key changes nothing."""
        return Response(self)

    def why_not(self, match: Match, refusal: Refused) -> str:
        """What to say of an illegal move, or of one that is still being put together."""
        return str(refusal)

    def scripted(self, match: Match) -> Any:
        """The move of the rival on turn, or None to let its bot choose."""
        return None

    @property
    def has_coach(self) -> bool:
        return False

    @property
    def dims_unplayable(self) -> bool:
        """Not where that would give the answer away."""
        return True

    def is_done(self, match: Match) -> bool:
        return match.turn is None

    def record(self, match: Match) -> None:
        """Called once, on the controller's thread, as soon as it `is_done`."""
