"""What a face can ask of its client.

A command acts for whoever sends it. One with a `moment`, a `trick` or a `deal` answers the scene
that offered it, and is refused once the table has moved on, so a late or second tap does no harm.
An empty `deal` stands for any.
"""

from typing import TypeAlias

from msgspec import Struct

from cardnight.scene.routes import Route


class _Command(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Play(_Command, frozen=True):
    move: str
    moment: str


class Ready(_Command, frozen=True):
    """For the next round or a rematch. From the table's own screen, it deals."""

    moment: str


class TakeChips(_Command, frozen=True):
    """A new wallet, or a top-up to the buy-in."""

    seat: int
    moment: str


class Leave(_Command, frozen=True):
    """Give up a seat at a table of the club's. Anywhere else, end the match for good."""

    deal: str = ""


class Sit(_Command, frozen=True):
    """A watcher takes a seat."""


class ComeBack(_Command, frozen=True):
    """From sitting out, or to take over from a stand-in."""

    deal: str = ""


class AskForStandIn(_Command, frozen=True):
    """A bot plays for the sender until they are back. At poker it bets their chips."""

    deal: str = ""


class Agree(_Command, frozen=True):
    """Whether to void the round, so that the table can end now."""

    wanted: bool
    deal: str


class SitOut(_Command, frozen=True):
    """From the next hand on."""

    seat: int


class ShowCards(_Command, frozen=True):
    """To the whole table, after a hand in which they were not shown."""

    seat: int
    deal: str


class InAdvance(_Command, frozen=True):
    """Whether to pass, or to check or fold, on the sender's next turn in that trick or betting."""

    wanted: bool
    trick: str


class Advise(_Command, frozen=True):
    """Whether the sender wants advice, on this turn and later ones."""

    wanted: bool
    move: str = ""  # one that they have made ready, for the coach to judge too


class TakeBack(_Command, frozen=True):
    """The answer to the tutor: whether to choose again, or else to play the move."""

    wanted: bool
    moment: str


class React(_Command, frozen=True):
    key: str


class Nudge(_Command, frozen=True):
    moment: str


class PlayOn(_Command, frozen=True):
    """Without whoever has ignored a nudge."""

    moment: str


class Pause(_Command, frozen=True):
    """Stop the clock, or start it again from where it stopped."""

    wanted: bool
    deal: str = ""


class Prompt(_Command, frozen=True):
    """A button of an exercise's own. The table fills in the moment."""

    key: str
    moment: str = ""


PlayerCommand: TypeAlias = (
    Play | Ready | TakeChips | Leave | Sit | ComeBack | SitOut | InAdvance | Advise | React | Nudge
    | PlayOn | Pause | Prompt | AskForStandIn | Agree | ShowCards | TakeBack
)  # fmt: skip


# For whoever runs a table.


class SeatBots(_Command, frozen=True):
    """Give every open seat to a bot, and deal."""

    moment: str


class DealNow(_Command, frozen=True):
    """Without waiting for anybody to be ready, or for open seats to be taken."""

    moment: str


class StandIn(_Command, frozen=True):
    """Play on without a guest until they are back. Only a bot that stands in can be stopped."""

    seat: int
    wanted: bool
    deal: str = ""


class FreeSeat(_Command, frozen=True):
    """Open a guest's or a bot's seat to whoever joins next."""

    seat: int
    deal: str = ""


class GiveToBot(_Command, frozen=True):
    seat: int
    level: str
    deal: str = ""


class SetOption(_Command, frozen=True):
    key: str
    value: bool | int | str


class End(_Command, frozen=True):
    """End the match for good. In a club, the table is cleared away too."""

    at_once: bool = True  # a round in progress is void, if its people agree or the host asks
    deal: str = ""


class CallOff(_Command, frozen=True):
    """The table is not to end after all."""


RunnerCommand: TypeAlias = (
    SeatBots | DealNow | StandIn | FreeSeat | GiveToBot | SetOption | End | CallOff
)


# For a table's own screen: the one at which the people in its `you` seats play.


class Undo(_Command, frozen=True):
    deal: str = ""


class Reveal(_Command, frozen=True):
    """Lift the curtain for the person on turn."""

    moment: str


class Conceal(_Command, frozen=True):
    """Lower the curtain again."""


class Shown(_Command, frozen=True):
    """The scene of `moment` is on the screen, or with None, the table is out of sight.

    Nothing is passed or dealt for a screen that has not shown what came before.
    """

    moment: str | None
    busy_seconds: float = 0  # until its cards come to rest; no bot moves sooner


TableCommand: TypeAlias = PlayerCommand | RunnerCommand | Undo | Reveal | Conceal | Shown


# For the client itself, and for its page.


class Go(_Command, frozen=True):
    """Open a route. If one of its kind is open already, it takes that one's place."""

    route: Route


class Back(_Command, frozen=True):
    """With the name of a page, only if that is still the one in view."""

    page: str = ""


class ToTable(_Command, frozen=True):
    """Go to the table that waits for the sender. Back then leads to where they were."""


class Edit(_Command, frozen=True):
    """A field of the page of that name has a new value."""

    key: str
    value: bool | int | str
    page: str


class Press(_Command, frozen=True):
    """A button of the page's own. It does nothing once another page is in view."""

    key: str
    value: int | str = ""  # what it is about, or the path that the face has asked for
    page: str = ""  # the client fills it in


class ChangeSetting(_Command, frozen=True):
    key: str
    value: bool | int | str


class AnswerClaim(_Command, frozen=True):
    """Whether the phone that has asked to be that person is theirs."""

    claim: int
    wanted: bool


class Quit(_Command, frozen=True):
    pass


Command: TypeAlias = (
    TableCommand | Go | Back | ToTable | Edit | Press | ChangeSetting | AnswerClaim | Quit
)
