"""What a face can ask of a table.

A command acts for whoever sends it. One with a `moment` answers the scene of that moment, and
does nothing once the table has moved on, so a second tap is harmless.
"""

from typing import TypeAlias

from msgspec import Struct


class _Command(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Play(_Command, frozen=True):
    move: str
    moment: str


class Ready(_Command, frozen=True):
    """For the next round or a rematch. From the screen at this machine, it deals."""

    moment: str


class TakeChips(_Command, frozen=True):
    """A new wallet, or a top-up to the buy-in."""

    seat: int
    moment: str


class Leave(_Command, frozen=True):
    """A guest gives up their seat. The screen at this machine ends the match for good."""


class AutoPass(_Command, frozen=True):
    """Whether to pass for the sender when they have no play."""

    wanted: bool


class Sit(_Command, frozen=True):
    """A watcher takes the open seat that goes by that name, or else the first."""

    name: str
    avatar: int


class ComeBack(_Command, frozen=True):
    """A guest takes over from their stand-in."""


GuestCommand: TypeAlias = Play | Ready | TakeChips | Leave | AutoPass | Sit | ComeBack


# The rest are for the screen at this machine alone.


class Undo(_Command, frozen=True):
    pass


class Reveal(_Command, frozen=True):
    """Lift the curtain for the person on turn."""

    moment: str


class Conceal(_Command, frozen=True):
    """Lower the curtain again."""


class Advise(_Command, frozen=True):
    """Whether the person whose cards are showing wants advice, on this turn and later ones."""

    wanted: bool


class Pace(_Command, frozen=True):
    seconds: float  # from the start of a bot's turn to its move, thinking included


class Shown(_Command, frozen=True):
    """The scene of `moment` is on the screen, or with None, the table is out of sight.

    Nothing is passed or dealt for a screen that has not shown what came before.
    """

    moment: str | None
    busy_seconds: float = 0  # until its cards come to rest; no bot moves sooner


class SeatBots(_Command, frozen=True):
    """Give every open seat to a bot, and deal."""

    moment: str


class StandIn(_Command, frozen=True):
    """Have a bot play for a guest until they are back, or stop it."""

    seat: int
    wanted: bool


class FreeSeat(_Command, frozen=True):
    """Open a guest's or a bot's seat, with its cards and score, to whoever joins next."""

    seat: int


class GiveToBot(_Command, frozen=True):
    seat: int
    level: str


Command: TypeAlias = (
    GuestCommand
    | Undo
    | Reveal
    | Conceal
    | Advise
    | Pace
    | Shown
    | SeatBots
    | StandIn
    | FreeSeat
    | GiveToBot
)
