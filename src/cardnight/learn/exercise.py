"""A set position with somebody to judge it: a lesson's step, a puzzle, the deal of the day."""

from typing import Any, NamedTuple

from msgspec import Struct

from cardnight.refusal import Refused
from cardnight.scene import Guide, Offer
from cardnight.table import Match


class Response(NamedTuple):
    exercise: "Exercise"  # as it now stands
    move: Any = None  # to make for the student, if any
    back_to: Match | None = None  # an earlier position to return to first


class Exercise(Struct, frozen=True, kw_only=True):
    """A live table that is not saved plays it, and passes each method the match as it stands.

    It holds no text. Its methods word things when they are called, in the reader's language.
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
        """The student has tried a legal move. It may raise `Problem`."""
        return Response(self, move)

    @property
    def is_slow(self) -> bool:
        """Whether `answered` and `prompted` may search, so must run on the coach's thread."""
        return False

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
    def is_free_play(self) -> bool:
        """Whether the table urges its usual move and passes for the student, as in a match."""
        return False

    @property
    def dims_unplayable(self) -> bool:
        """Not where that would give the answer away."""
        return True

    def is_done(self, match: Match) -> bool:
        return match.turn is None

    def record(self, match: Match) -> None:
        """Store the result. It is called once, as soon as the exercise `is_done`."""
