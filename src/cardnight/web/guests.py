"""Who is in a guest's seat, as the host and the other guests are told."""

from enum import StrEnum, auto

from msgspec import Struct

from cardnight.words import _


class Presence(StrEnum):
    OPEN = auto()  # anybody with the link may take the seat
    HERE = auto()
    AWAY = auto()  # the seat is kept, but its page is not connected


class Guest(Struct, frozen=True):
    seat: int
    name: str
    avatar: int
    presence: Presence
    stood_in: bool  # a bot is playing for them
    ready: bool  # for the next deal, or for a rematch

    @property
    def status(self) -> str:
        if self.presence is Presence.OPEN:
            return _("Open seat")
        if self.stood_in:
            return _("Bot standing in")
        if self.presence is Presence.AWAY:
            return _("Away")
        return _("Ready") if self.ready else _("Joined")
