"""The finished rounds of a match, whether it is stored or still on the table."""

from msgspec.structs import replace

from cardnight.refusal import Reason, Refused
from cardnight.table.match import Match
from cardnight.table.replay import Replay


class Rounds:
    """It gives a face what it may look back on, and nothing of a round in progress."""

    def __init__(self, match: Match, id: int | None = None) -> None:
        """`id` is its number in the history, under which its review is kept."""
        if not match.finished_rounds:
            raise Refused(Reason.NO_FINISHED_ROUND)
        self.count = match.finished_rounds
        self.id = id
        self.match = replace(match, rounds=match.rounds[: self.count], state=None)

    def replay(self, index: int) -> Replay:
        return Replay(self.match, index)
