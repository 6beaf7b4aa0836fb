"""What one seat knows of the table."""

from typing import Any

from msgspec import Struct

from cardnight.draw.view import View as DrawView
from cardnight.game import View
from cardnight.table.games import Game, Rules
from cardnight.table.match import Match
from cardnight.table.players import Player


class TableView(Struct, frozen=True, kw_only=True):
    """It leaves out the deal's number, from which every hand could be worked out."""

    rules: Rules
    players: tuple[Player, ...]
    seat: int | None  # None: an onlooker
    round: Any  # the game's own `View` of the last round dealt; None before the first
    number: int  # of that round, from 1
    last_number: int | None  # the round after which the match ends, if one was set
    practice: bool
    scores: tuple[int, ...]  # points, or the chips in each wallet at this moment
    standings: tuple[int, ...]  # points, or the chips won and lost in finished hands
    new_wallets: tuple[int, ...]  # how many each seat has taken at this table
    step: int  # send it with a move, and the move cannot be played twice
    over: bool = False
    winners: tuple[int, ...] = ()
    broke: tuple[int, ...] = ()  # the people who may take a new wallet
    stood_in: tuple[int, ...] = ()  # the people for whom a bot is playing
    can_deal: bool = False
    can_undo: bool = False

    @property
    def game(self) -> Game:
        return Game.of(self.rules)

    @property
    def turn(self) -> int | None:
        return None if self.round is None else self.round.turn

    @property
    def bots_alone(self) -> bool:
        return all(player.is_bot for player in self.players)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)


def view_of(match: Match, seat: int | None) -> TableView:
    seen: View | None = None if match.state is None else match.state.view(seat)
    scores = seen.stacks if isinstance(seen, DrawView) and seen.turn is not None else match.scores
    return TableView(
        rules=match.setup.rules,
        players=match.setup.players,
        seat=seat,
        round=seen,
        number=len(match.rounds),
        last_number=match.setup.rounds,
        practice=match.rounds[-1].practice if match.rounds else match.setup.practice,
        scores=scores,
        standings=match.standings,
        new_wallets=match.new_wallets,
        step=match.step,
        over=match.over,
        winners=match.winners,
        broke=match.broke,
        can_deal=match.bar_to_dealing is None,
    )
