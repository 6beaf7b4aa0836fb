"""What a face can ask of a table.

A command acts for whoever sends it. One with a `moment` answers the scene of that moment, and
does nothing once the table has moved on, so a second tap is harmless.
"""

from typing import Literal, TypeAlias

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
    """A watcher takes the open seat of that name, or any. In a club, it first gives a name."""

    name: str
    avatar: int


class ComeBack(_Command, frozen=True):
    """From sitting out, or to take over from a stand-in."""


class SitOut(_Command, frozen=True):
    """From the next hand on."""

    seat: int


class InAdvance(_Command, frozen=True):
    """Whether to pass, or to check or fold, on the sender's next turn in that deal."""

    wanted: bool
    deal: str


class Advise(_Command, frozen=True):
    """Whether the sender wants advice, on this turn and later ones."""

    wanted: bool


class React(_Command, frozen=True):
    key: str


class Mute(_Command, frozen=True):
    """Whether to hide reactions from the sender."""

    wanted: bool


class Nudge(_Command, frozen=True):
    moment: str


class PlayOn(_Command, frozen=True):
    """Without whoever has ignored a nudge."""

    moment: str


class Pause(_Command, frozen=True):
    """Stop the clock, or start it again."""

    wanted: bool


class Prompt(_Command, frozen=True):
    """A button of an exercise's own. The table fills in the moment."""

    key: str
    moment: str = ""


PlayerCommand: TypeAlias = (
    Play | Ready | TakeChips | Leave | AutoPass | Sit | ComeBack | SitOut | InAdvance | Advise
    | React | Mute | Nudge | PlayOn | Pause | Prompt
)  # fmt: skip


# For whoever runs a table.


class SeatBots(_Command, frozen=True):
    """Give every open seat to a bot, and deal."""

    moment: str


class DealNow(_Command, frozen=True):
    """Without waiting for anybody to be ready, or for open seats to be taken."""

    moment: str


class StandIn(_Command, frozen=True):
    """Have a bot play for a guest until they are back, or stop it."""

    seat: int
    wanted: bool


class FreeSeat(_Command, frozen=True):
    """Open a guest's or a bot's seat to whoever joins next."""

    seat: int


class GiveToBot(_Command, frozen=True):
    seat: int
    level: str


class SetCustoms(_Command, frozen=True):
    key: str
    value: bool | int | str


class End(_Command, frozen=True):
    """End the match for good. In a club, the table is cleared away too."""


RunnerCommand: TypeAlias = SeatBots | DealNow | StandIn | FreeSeat | GiveToBot | SetCustoms | End


# For the screen at this machine alone.


class Undo(_Command, frozen=True):
    pass


class Reveal(_Command, frozen=True):
    """Lift the curtain for the person on turn."""

    moment: str


class Conceal(_Command, frozen=True):
    """Lower the curtain again."""


class Pace(_Command, frozen=True):
    seconds: float  # from the start of a bot's turn to its move, thinking included


class Shown(_Command, frozen=True):
    """The scene of `moment` is on the screen, or with None, the table is out of sight.

    Nothing is passed or dealt for a screen that has not shown what came before.
    """

    moment: str | None
    busy_seconds: float = 0  # until its cards come to rest; no bot moves sooner


TableCommand: TypeAlias = PlayerCommand | RunnerCommand | Undo | Reveal | Conceal | Pace | Shown


# These only change what the sender is looking at.


class Open(_Command, frozen=True):
    """Lay a page over the table. One of the same kind takes the place of the last."""

    page: Literal["standings", "table", "rounds", "match", "review", "replay", "club", "people"]
    number: int = 0  # how many rounds to skip; or which of one's own rounds, from the first
    position: int = 0  # in a replay


class Plan(_Command, frozen=True):
    """Open the page that starts a table, with these choices."""

    game: str = "bigtwo"
    rules: int = 0  # among the presets and then the saved rules
    seats: int = 4
    alone: bool = False
    level: str = "normal"
    buy_in: int = 0  # with 0, the rules' own or else the usual
    rounds: int = 0


class Study(_Command, frozen=True):
    """Open a page or an exercise. `control/study.py` lists the topics, which read the rest."""

    topic: str
    game: str = ""
    key: str = ""
    number: int = 0


class Back(_Command, frozen=True):
    to_table: bool = False  # past every page that lies over it


Opening: TypeAlias = Open | Plan | Study


# For a club.


class StartTable(_Command, frozen=True):
    plan: Plan
    bringing_all: bool = False  # from the sender's table, which ends


class GoToTable(_Command, frozen=True):
    """It gives up any seat at another."""

    number: int
    sitting: bool


class AnswerClaim(_Command, frozen=True):
    """Whether the phone that has asked to be that person is theirs."""

    person: int
    wanted: bool


class RemovePerson(_Command, frozen=True):
    person: int


class KeepControl(_Command, frozen=True):
    """Whether only the host starts and runs tables."""

    wanted: bool


class RenewLink(_Command, frozen=True):
    pass


class EndEvening(_Command, frozen=True):
    pass


ClubCommand: TypeAlias = (
    StartTable | GoToTable | AnswerClaim | RemovePerson | KeepControl | RenewLink | EndEvening
)
GuestCommand: TypeAlias = PlayerCommand | RunnerCommand | Opening | Back | ClubCommand
Command: TypeAlias = GuestCommand | TableCommand
