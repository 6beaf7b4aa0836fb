"""Who has come to a hosted table, and which seats they hold."""

from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from cardnight.control.keys import Keys, new_token
from cardnight.refusal import Reason, Refused
from cardnight.scene import Presence

MAX_WATCHERS = 20


class Visitor(Struct, frozen=True, eq=False):
    """One connected page. It has a seat for as long as its token is that seat's."""

    tab: str
    token: str = field(default_factory=new_token)
    language: str = "en"
    is_host: bool = False  # of a club, at this machine


class Guests(Struct, frozen=True):
    keys: Keys
    visitors: tuple[Visitor, ...] = ()  # one whose seat another page took over is dropped

    def with_keys(self, **changes: Any) -> "Guests":
        return replace(self, keys=replace(self.keys, **changes))

    def seat_of(self, visitor: Visitor) -> int | None:
        return self.keys.seat_of(visitor.token) if visitor in self.visitors else None

    def presence(self, seat: int) -> Presence:
        if seat not in self.keys.seats:
            return Presence.OPEN
        here = any(visitor.token == self.keys.seats[seat] for visitor in self.visitors)
        return Presence.HERE if here else Presence.AWAY

    @property
    def watchers(self) -> int:
        return len(
            {visitor.token for visitor in self.visitors}.difference(self.keys.seats.values())
        )

    def vetted(self, claimant: Visitor) -> Visitor:
        """A token that opens no seat is not kept."""
        if self.keys.seat_of(claimant.token) is not None:
            return claimant
        if self.watchers >= MAX_WATCHERS:
            raise Refused(Reason.TOO_MANY_WATCHERS, limit=MAX_WATCHERS)
        return replace(claimant, token=new_token())

    def joined_by(self, visitor: Visitor, insisting: bool) -> "Guests":
        """A seat's token takes the seat over from another tab, but only if the page insists."""
        rival = next((other for other in self.visitors if other.token == visitor.token), None)
        if rival and not insisting and rival.tab != visitor.tab:
            return self
        return replace(self, visitors=(*self.without(rival).visitors, visitor))

    def without(self, visitor: Visitor | None) -> "Guests":
        return replace(self, visitors=tuple(v for v in self.visitors if v is not visitor))
