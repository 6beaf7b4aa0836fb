"""The finished rounds of a match, whether it is stored or still on the table."""

from collections.abc import Callable
from functools import partial
from typing import Self

from msgspec import Struct

from cardnight.refusal import Reason, Refused
from cardnight.table.match import Match
from cardnight.table.replay import Replay
from cardnight.table.table import Table


class Rounds(Struct, frozen=True):
    count: int
    replay: Callable[[int], Replay]

    @classmethod
    def of(cls, match: Match) -> Self:
        if not Replay.count(match):
            raise Refused(Reason.NO_FINISHED_ROUND)
        return cls(Replay.count(match), partial(Replay, match))

    @classmethod
    def at(cls, table: Table) -> Self:
        view = table.view(None)
        return cls(view.number - (view.turn is not None), table.replay)
