"""What happens in a round of Big Two. Every seat may know all of it."""

from collections.abc import Iterable
from typing import TypeAlias

from msgspec import Struct

from cardnight.bigtwo.moves import Combination
from cardnight.bigtwo.scoring import Penalty
from cardnight.cards import Cards


class Dealt(Struct, frozen=True):
    counts: tuple[int, ...]
    leader: int
    by_opening_card: bool  # otherwise the last round's winner leads
    redeals: int = 0  # the deals before this one that had a weak hand
    gone: Cards = ()  # played before a set position began


class Played(Struct, frozen=True, gc=False):
    seat: int
    play: Combination
    left: int  # cards still in the hand


class Passed(Struct, frozen=True, gc=False):
    seat: int


class TrickWon(Struct, frozen=True):
    seat: int  # leads next or, if out of cards, the next player still in does


class Placed(Struct, frozen=True):
    """Under `play_for_places`, a seat has gone out, or is the last one left."""

    seat: int
    place: int  # 1 for the first out
    cards: Cards = ()  # what the last player is left with


class WentOut(Struct, frozen=True):
    """The result, which is always a round's last event."""

    seat: int  # the winner: under `play_for_places`, the first out
    penalties: tuple[Penalty, ...]  # one for each loser; none under `play_for_places`
    points: int  # the winner's payoff
    feeder: int | None = None  # who pays for all the losers under `feeder_pays`

    @property
    def owed(self) -> tuple[int, ...]:
        """Each seat's penalty in points, with none for the winner."""
        points = [penalty.points for penalty in self.penalties]
        points.insert(self.seat, 0)
        return tuple(points)


Event: TypeAlias = Dealt | Played | Passed | TrickWon | Placed | WentOut


def places(events: Iterable[Event]) -> tuple[int, ...]:
    return tuple(event.seat for event in events if isinstance(event, Placed))
