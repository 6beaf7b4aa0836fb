"""The finished rounds of a match, to look back on."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from cardnight.refusal import Reason, Refused
from cardnight.store.loading import StoredMatch
from cardnight.store.notation import WrittenRound
from cardnight.store.rows import decoded
from cardnight.table import Match, Replay

BATCH = 50  # rounds, which are read together


class Rounds:
    """It gives nothing of a round in progress.

    A long `match` holds its rounds `unread`. `replay` reads those that it needs.
    """

    def __init__(self, match: Match, stored: StoredMatch | None = None) -> None:
        """A record is not `stored`, and has no number in the history to keep a review under."""
        if not match.finished_rounds:
            raise Refused(Reason.NO_FINISHED_ROUND)
        self.count = match.finished_rounds
        self.id = stored.number if stored else None
        self.match = replace(match, rounds=match.rounds[: self.count], state=None)
        self._stored, self._rounds = stored, list(self.match.rounds)

    @staticmethod
    @lru_cache(maxsize=2)  # each page of a review or a replay asks again
    def of(stored: StoredMatch) -> "Rounds":
        return Rounds(stored.read_from(stored.dealt - 1 if stored.dealt > BATCH else 0), stored)

    def replay(self, index: int) -> Replay:
        self.read(index)
        return Replay(replace(self.match, rounds=tuple(self._rounds)), index)

    def read(self, index: int) -> None:
        """All that a replay of that round needs. Raises `Problem` if any of it is damaged."""
        # The coach learns from earlier rounds, and the end of this one shows the next's stakes.
        needed = range(max(self.match.first_remembered(index), 0), min(index + 2, self.count))
        if self._stored and (unread := [each for each in needed if self._rounds[each].unread]):
            first, stop = unread[0] // BATCH * BATCH, (unread[-1] // BATCH + 1) * BATCH
            for each, played in enumerate(self._stored.read_from(first, stop).rounds[: self.count]):
                if not played.unread:
                    self._rounds[each] = played

    def written_moves(self, index: int) -> Sequence[str]:
        """Without playing them."""
        played = self._rounds[index]
        written = decoded(played.unread, WrittenRound) if played.unread else None
        return written.moves if written else list(map(str, played.moves))
