"""What is remembered of matches and people, as plain data."""

from datetime import datetime
from typing import Any

from msgspec import Struct

from cardnight.game import Rules
from cardnight.table import Entrant, Game, Person, Player
from cardnight.table.judgements import Judgement, RoundReview

PEOPLE = "people"


class Summary(Struct, frozen=True, kw_only=True):
    """One line of the history."""

    id: int
    game: Game
    rules: Rules
    finished: bool
    when: datetime  # of its last move
    entrants: tuple[Entrant, ...]  # all who played, each with their own score
    players: tuple[Player, ...]  # by seat, as are the scores and the winners
    scores: tuple[int, ...]  # points, or the chips won and lost
    rounds: int  # those finished, which can be replayed
    winners: tuple[int, ...]
    practice: bool  # nothing in it counts
    imported: bool

    @property
    def title(self) -> str:
        """The game's name under these rules."""
        return self.game.title(self.rules)

    @property
    def resumable(self) -> bool:
        return not (self.finished or self.imported)


class Wallet(Struct, frozen=True):
    chips: int  # after the last finished hand
    new_wallets: int = 0  # how many they have taken after going broke


class Attempt(Struct, frozen=True, array_like=True):
    puzzle: str
    when: datetime
    solved: bool  # with the first move tried


class FirstTry(Struct, frozen=True):
    """At a deal of the day."""

    moves: tuple[str, ...] = ()  # the player's own
    payoff: int | None = None  # None until the round is over
    settings: dict[str, Any] = {}  # the rules that it was begun under, where not the default


class KeptReview(Struct, frozen=True):
    match: int
    review: RoundReview


class DueReview(Struct, frozen=True, array_like=True):
    match: int
    index: int  # of the round, from 0
    seat: int


class Mistake(Struct, frozen=True):
    """`store.rounds(match).replay(index)` has its position."""

    match: int
    index: int  # of the round, from 0
    seat: int
    judgement: Judgement


class Results(Struct, frozen=True):
    """Of one or more rounds."""

    rounds: int
    won: int
    mean: float  # points or chips a round
    margin: float | None  # half of the mean's 95% interval; None with too few rounds


class Fairness(Struct, frozen=True):
    """What was dealt beside what chance predicts: by number of 2s, or by poker `Category`."""

    dealt: tuple[int, ...]
    expected: tuple[float, ...]
    unusual: bool | None  # fair deals stray so far once in 100 times; None with too few


class GameStatistics(Struct, frozen=True, kw_only=True):
    game: Game
    matches: int  # finished
    matches_won: int
    overall: Results | None  # None until a round has counted
    by_opponents: dict[str, Results]  # by the strongest bot at the table, or `PEOPLE`
    form: tuple[Results, ...]  # successive stretches of matches, oldest first
    luck: Fairness


class WalletPoint(Struct, frozen=True):
    when: datetime
    hands: int  # played by then
    chips: int


class Statistics(Struct, frozen=True):
    person: Person
    wallet: Wallet
    games: tuple[GameStatistics, ...]
    wallet_history: tuple[WalletPoint, ...]  # from the first wallet to now, evenly thinned

    def of(self, game: Game) -> GameStatistics:
        return next(record for record in self.games if record.game is game)
