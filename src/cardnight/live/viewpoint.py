"""Whose cards a table's own screen may show, and who sits nearest it."""

from msgspec import Struct
from msgspec.structs import replace

from cardnight.table import Match


class Viewpoint(Struct, frozen=True):
    """With several people at one screen, a hand is shown only once its owner asks for it."""

    seat: int | None
    near: int | None
    lingering: bool = False  # the person has moved, but has new cards to look at

    @staticmethod
    def at(match: Match) -> "Viewpoint":
        """As a round begins or ends, and when a hand is hidden."""
        people = match.setup.local_seats
        near = match.turn if match.turn in people else next(iter(people), None)
        return Viewpoint(near if len(people) == 1 else None, near)

    def following(self, before: Match, after: Match) -> "Viewpoint":
        people, seat = after.setup.local_seats, self.seat
        if len(people) < 2:
            return self
        near = after.turn if after.turn in people else self.near
        if seat is None or before.turn is None or after.turn is None:
            return Viewpoint(None, near)
        # With no other person left in the round, the screen need not change hands again.
        if after.turn == seat or [s for s in people if after.is_still_in(s)] == [seat]:
            return Viewpoint(seat, seat)
        if self.lingering or _hand(after, seat) - _hand(before, seat):
            return replace(self, lingering=True)
        return Viewpoint(None, near)

    def concealed(self, match: Match) -> "Viewpoint":
        fresh = Viewpoint.at(match)
        return fresh if fresh.near == match.turn else replace(fresh, near=self.near)

    def is_curtained(self, match: Match) -> bool:
        return self.seat is None and match.turn in match.setup.local_seats


def _hand(match: Match, seat: int) -> set[object]:
    return set(match.state.hands[seat] if match.state else ())
