"""What happens in a round of Big Two. Every seat may know all of it."""

from typing import TypeAlias

from msgspec import Struct

from cardnight.bigtwo.moves import Combination
from cardnight.bigtwo.scoring import Penalty


class Dealt(Struct, frozen=True):
    counts: tuple[int, ...]
    leader: int
    by_opening_card: bool  # otherwise the last round's winner leads


class Played(Struct, frozen=True):
    seat: int
    play: Combination
    left: int  # cards still in the hand


class Passed(Struct, frozen=True):
    seat: int


class TrickWon(Struct, frozen=True):
    seat: int


class WentOut(Struct, frozen=True):
    seat: int
    penalties: tuple[Penalty, ...]

    @property
    def points(self) -> int:
        return sum(penalty.points for penalty in self.penalties)


Event: TypeAlias = Dealt | Played | Passed | TrickWon | WentOut
