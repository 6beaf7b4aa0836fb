"""A match in play, and the journal that saves it. A `Controller` is its only user."""

import threading
from collections.abc import Callable
from typing import Any, Protocol

from cardnight.game import check_seat
from cardnight.refusal import Reason, Refused
from cardnight.table.match import Match
from cardnight.table.players import Player, name_key
from cardnight.table.setup import Setup


class Journal(Protocol):
    """Where a table keeps its match. Nothing here raises."""

    id: int | None
    hosting: bytes | None  # the tokens of its link and its guests, saved along with it
    behind: bool  # the last save failed; the next one that succeeds makes up for it

    def save(self, match: Match) -> None: ...

    def close(self) -> None: ...


class _Unsaved:
    id: int | None = None
    hosting: bytes | None = None
    behind = False

    def save(self, match: Match) -> None:
        pass

    def close(self) -> None:
        pass


class Table:
    """Every change is saved before it can be seen. Any thread may close it."""

    def __init__(self, match: Match, journal: Journal | None = None) -> None:
        self.match = match
        self.journal = journal or _Unsaved()
        self.closed = False
        self.in_a_club = False  # then the store never closes it to make way for another
        self.saves_every_move = True  # otherwise, between rounds and on closing
        self._lock = threading.Lock()

    @property
    def id(self) -> int | None:
        """The match's number in the history, if it is being saved."""
        return self.journal.id

    @property
    def setup(self) -> Setup:
        return self.match.setup

    def deal(self, absent: frozenset[int] = frozenset()) -> None:
        self._change(lambda match: match.without(absent).dealt())

    def play(self, seat: int | None, move: Any) -> None:
        """Make a move, or its text."""
        self._change(lambda match: match.played(match.checked(seat, move)))

    def undo(self) -> None:
        """Take back the last decision of the one person at a table of bots."""
        seat = self.setup.lone_person
        if seat is None:
            raise Refused(Reason.NOTHING_TO_UNDO)
        self._change(lambda match: match.undone(seat))

    def take_chips(self, seat: int) -> None:
        self._change(lambda match: match.with_new_wallet(seat))

    def reseat(self, seat: int, player: Player) -> None:
        """Give a guest's or a bot's seat, to another guest or bot, who may bring chips."""
        check_seat(seat, len(self.setup.players))
        # The wallet and record of a person at this machine are their profile's.
        if player.is_local or self.setup.players[seat].is_local:
            raise Refused(Reason.SEAT_IS_KEPT)
        afresh = name_key(player.name) != name_key(self.setup.players[seat].name)
        self._change(lambda match: match.with_player(seat, player, afresh))

    def leave(self) -> None:
        """End the match for good."""
        self._change(lambda match: match if match.over else match.ended())

    def keep_hosting(self, tokens: bytes) -> None:
        self.journal.hosting = tokens
        self.save()

    def save(self) -> None:
        self._change(lambda match: match)

    def close(self) -> None:
        """Put the table away. An unfinished match can be resumed."""
        with self._lock:
            if not self.closed:
                self.closed = True
                if not self.saves_every_move:
                    self.journal.save(self.match)
                self.journal.close()

    def _change(self, change: Callable[[Match], Match]) -> None:
        with self._lock:
            if self.closed:
                raise Refused(Reason.TABLE_CLOSED)
            match = change(self.match).replenished()
            if self.saves_every_move or match.turn is None:
                self.journal.save(match)
            self.match = match
