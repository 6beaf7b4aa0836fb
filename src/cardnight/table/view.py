"""What one seat knows of the table."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from cardnight.cards import Cards
from cardnight.game import Rules, View
from cardnight.table.earlier import EarlierRounds
from cardnight.table.entrants import Entrant
from cardnight.table.match import Match
from cardnight.table.players import Player
from cardnight.table.seats import shown_name

if TYPE_CHECKING:
    from cardnight.table.spec import Game

R_co = TypeVar("R_co", bound=Rules, covariant=True)
V_co = TypeVar("V_co", bound=View, covariant=True)


class TableView(Struct, Generic[R_co, V_co], frozen=True, kw_only=True):
    """It leaves out the deal's number, from which every hand could be worked out."""

    game: "Game"
    rules: R_co  # as they were set up
    next_rules: R_co  # of the round in progress, or else the next: a tournament's stakes rise
    players: tuple[Player, ...]
    names: tuple[str, ...]  # in the reader's language
    seat: int | None  # None: an onlooker
    round: V_co | None  # the last one dealt
    number: int  # of that round, from 1
    earlier: EarlierRounds
    last_number: int | None  # the round after which the match ends, if one was set
    practice: bool
    is_lone_round: bool  # it belongs to no match: a lesson, a puzzle, or play on from a replay
    automatic: tuple[int, ...] = ()  # which of that round's moves were made for somebody absent
    scores: tuple[int, ...]  # points, or the chips in each wallet, without a round in progress
    entrants: tuple[Entrant, ...]  # best first, with those who have left; none in mid-round
    new_wallets: tuple[int, ...]  # how many each seat has taken at this table, or top-ups
    step: int  # deals and moves so far
    over: bool
    pays_prizes: bool = False
    doublings: int = 0  # of `next_rules`' stakes, by the clock
    seconds_played: float | None = None  # known only at a live table
    shown: dict[int, Cards] = {}  # by the seats that have chosen to show them, after the round

    @property
    def dealt_round(self) -> V_co:
        """`round`, where one must have been dealt."""
        assert self.round is not None
        return self.round

    @property
    def turn(self) -> int | None:
        return None if self.round is None else self.round.turn


def view_of(
    match: Match, seat: int | None, showing: Iterable[int] = (), seconds_played: float | None = None
) -> TableView[Any, View]:
    return TableView(
        game=match.setup.game,
        rules=match.setup.rules,
        next_rules=match.rules_in_force,
        players=match.setup.players,
        names=tuple(map(shown_name, match.setup.players)),
        seat=seat,
        round=None if match.state is None else match.state.view(seat),
        number=len(match.rounds),
        earlier=EarlierRounds(match, len(match.rounds) - 1),
        last_number=match.setup.rounds,
        practice=match.rounds[-1].practice if match.rounds else match.setup.practice,
        is_lone_round=match.setup.practice,
        automatic=match.rounds[-1].automatic if match.rounds else (),
        scores=match.scores,
        entrants=match.entrants if match.turn is None else (),
        new_wallets=match.new_wallets,
        step=match.step,
        over=match.over,
        pays_prizes=match.pays_prizes,
        doublings=match.doublings if match.turn is None else match.rounds[-1].doublings,
        seconds_played=seconds_played,
        shown={each: cards for each in showing if (cards := match.cards_to_show(each))},
    )
