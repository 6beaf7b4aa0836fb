"""The places that a screen can show. A client keeps a stack of them.

A game is given by its key, and an empty one means the game that the person played last. People,
tables and evenings are given by their ids.
"""

from typing import Literal, TypeAlias

from msgspec import Struct


class _Route(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Home(_Route, frozen=True):
    pass


class Welcome(_Route, frozen=True):
    """Where a guest gives a name. It is the home of somebody who has not."""


class GameMenu(_Route, frozen=True):
    """One game's part of the home page, for a face that has no room to show it there."""

    game: str


class SetUp(_Route, frozen=True):
    game: str = ""
    for_friends: bool = False  # the table is one of the club's
    table: int = 0  # the one that it starts from, and may take the place of


class HouseRules(_Route, frozen=True):
    """The settings of a set-up's rules, for a face that has no room to show them there."""


class SaveRules(_Route, frozen=True):
    """It is opened only from a set-up, which holds the rules."""


class Rules(_Route, frozen=True):
    game: str = ""
    table: int = 0  # whose rules to show; with none, any preset can be chosen


class AtTable(_Route, frozen=True):
    table: int


class TableSettings(_Route, frozen=True):
    table: int


class Invite(_Route, frozen=True):
    """The link to the club and, for a hosted table, who has taken its seats."""

    table: int = 0


class Friends(_Route, frozen=True):
    pass


class People(_Route, frozen=True):
    """The members of the club."""


class Evenings(_Route, frozen=True):
    skipped: int = 0  # how many later ones


class Standings(_Route, frozen=True):
    """Of an evening, of a table outside the club, or with neither, of the latest evening."""

    evening: int = 0
    table: int = 0
    skipped: int = 0  # how many earlier rounds


class League(_Route, frozen=True):
    """The club's running table for one game, over the evenings of a season."""

    game: str = ""
    season: int = 0  # from 1; with none, the one under way
    skipped: int = 0  # how many later evenings


class Train(_Route, frozen=True):
    game: str = ""


class Lessons(_Route, frozen=True):
    game: str = ""


class Lesson(_Route, frozen=True):
    game: str
    key: str
    step: int = 0


class Puzzles(_Route, frozen=True):
    game: str = ""


class Puzzle(_Route, frozen=True):
    """The next one for the person, and of that theme, if one is given."""

    game: str
    theme: str = ""


class DailyDeal(_Route, frozen=True):
    game: str
    day: str  # as in ISO 8601, so that midnight does not change the deal under a button


class DailyResults(_Route, frozen=True):
    game: str
    day: str


class DailyExpert(_Route, frozen=True):
    """The expert's round with the cards of that day's deal."""

    game: str
    day: str
    position: int = 0


class Progress(_Route, frozen=True):
    game: str = ""
    part: Literal["rating", "results", "history"] = "rating"
    person: int = 0  # another profile, which only the host's screen may ask for
    skipped: int = 0  # how many later matches


class MatchSummary(_Route, frozen=True):
    match: int


class _LookingBack(_Route, frozen=True):
    match: int | str  # its number in the history or, at the host's screen, the path of a record
    round: int | None = None  # from 0
    seat: int | None = None  # with None, the viewer's own
    position: int = 0  # how many moves have been made


class Replay(_LookingBack, frozen=True):
    pass


class MatchReview(_LookingBack, frozen=True):
    pass


class RoundReview(_LookingBack, frozen=True):
    pass


class Retry(_LookingBack, frozen=True):
    """A mistake, to be tried again on the table."""


class Answer(_LookingBack, frozen=True):
    """A mistake beside the better move."""


class AnswerLines(_LookingBack, frozen=True):
    """A mistake and the better move, each played out."""


class AdvisedLines(_Route, frozen=True):
    """A move that the coach has judged on the viewer's turn, and its best, each played out."""

    table: int
    moment: str
    move: str


class Analyse(_Route, frozen=True):
    """Where a position is typed in."""

    game: str = ""


class Analysis(_Route, frozen=True):
    of: Replay | None = None  # with None, it is opened only from `Analyse`, which has the position


class AnalysisLines(_Route, frozen=True):
    """It is opened only from an analysis, which has the two moves."""


class Settings(_Route, frozen=True):
    pass


class Profiles(_Route, frozen=True):
    pass


class OtherScreen(_Route, frozen=True):
    """The code that lets a phone be the same person."""


Exercise: TypeAlias = Lesson | Puzzle | DailyDeal | Retry
Route: TypeAlias = (
    Home | Welcome | GameMenu | SetUp | SaveRules | Rules | AtTable | TableSettings | Invite
    | Friends | People | Evenings | Standings | Train | Lessons | Puzzles | DailyResults | Progress
    | MatchSummary | Replay | MatchReview | RoundReview | Answer | Settings | Profiles | OtherScreen
    | DailyExpert | League | HouseRules | Exercise
    | AnswerLines | AdvisedLines | Analyse | Analysis | AnalysisLines
)  # fmt: skip
