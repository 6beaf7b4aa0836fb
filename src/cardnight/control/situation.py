"""All that is true of a live table at one moment. It never changes, so any thread may read it."""

from typing import Any

from msgspec import Struct

from cardnight.control.guests import Guests, Visitor
from cardnight.control.viewpoint import Viewpoint
from cardnight.scene import Coaching, Presence
from cardnight.table import Match
from cardnight.words import _


class Message(Struct, frozen=True):
    """It is worded when it is read, and so in each reader's language."""

    sentence: str
    facts: dict[str, Any] = {}

    def __str__(self) -> str:
        return _(self.sentence).format(**self.facts)


class Situation(Struct, frozen=True, kw_only=True):
    """It holds hidden cards. A face gets only the scenes that `scenes` makes of it.

    Wherever a `Visitor` is asked for, None stands for the screen at this machine.
    """

    match: Match
    guests: Guests
    viewpoint: Viewpoint
    rules_name: str = ""  # if the rules are saved under one
    undos: int = 0
    ready: frozenset[int] = frozenset()  # the guests who want the next round, or a rematch
    stood_in: frozenset[int] = frozenset()  # the guests for whom a bot is playing
    auto_passing: frozenset[int] = frozenset()
    advised: frozenset[int] = frozenset()  # the seats that want advice
    coaching: Coaching | None = None  # for the hand that is showing on this machine, on its turn
    messages: tuple[Message, ...] = ()

    @property
    def moment(self) -> str:
        """Steps start again at a rematch and go back at an undo; moments never do."""
        moment = f"{self.guests.keys.rematches}.{self.match.step}"
        return f"{moment}.{self.undos}" if self.undos else moment

    def seat_of(self, viewer: Visitor | None) -> int | None:
        """The seat whose cards they may see."""
        return self.viewpoint.seat if viewer is None else self.guests.seat_of(viewer)

    def acts_for(self, viewer: Visitor | None) -> tuple[int, ...]:
        if viewer is None:
            return self.match.setup.local_seats
        seat = self.guests.seat_of(viewer)
        return () if seat is None else (seat,)

    @property
    def guest_seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.match.setup.players) if player.is_guest]

    @property
    def open_seats(self) -> list[int]:
        return [seat for seat in self.guest_seats if seat not in self.guests.keys.seats]

    @property
    def unattended(self) -> list[int]:
        """The open seats for which play would wait."""
        return [seat for seat in self.open_seats if seat in self.awaited]

    @property
    def awaited(self) -> list[int]:
        """The guests without whom guests do not deal. One who is broke and gone sits out."""
        return [
            seat
            for seat in self.guest_seats
            if seat not in self.ready | self.stood_in
            and (self.guests.presence(seat) is Presence.HERE or seat not in self.match.broke)
        ]
