"""A table with its situation, and the steps of play. Only the controller's thread comes here."""

import time
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from cardnight.control.guests import Guests
from cardnight.control.kept import Kept
from cardnight.control.keys import Keys
from cardnight.control.situation import Message, Patience, Situation
from cardnight.control.viewpoint import Viewpoint
from cardnight.refusal import Reason, Refused
from cardnight.store import Store
from cardnight.store.saved_rules import saved_name
from cardnight.table import GUEST, Player, Table
from cardnight.table.ledger import Line, lines_of
from cardnight.table.seats import is_made_up, new_player
from cardnight.words import Problem


class LiveTable:
    def __init__(self, table: Table, store: Store) -> None:
        self.table = table
        self._store, self._number = store, table.id
        self._told: list[tuple[Message, str]] = []
        match, setup = table.match, table.setup
        keys, kept = self._saved = (
            Keys.read(table.journal.hosting),
            Kept.read(table.journal.hosting),
        )
        self.now = Situation(
            match=match,
            guests=Guests(keys),
            kept=kept,
            rules_name=saved_name(setup.rules),
            viewpoint=Viewpoint.at(match),
            since=time.monotonic(),
            ledger=(*self._earlier_lines(kept), *lines_of(match, table.id)),
        )
        # People are asked before their chips are staked, and guests are waited for.
        waits = setup.has_guests or (setup.game.chips and not setup.bots_alone)
        if not (match.rounds or waits or match.bar_to_dealing):
            self.deal()

    def play(self, seat: int | None, move: Any) -> None:
        self.table.play(seat, move)
        self.follow_table()

    def deal(self) -> None:
        """The next round or, once the match is over, the first of a rematch."""
        if self.now.match.over:
            self._rematch()
            if self.now.unattended or self.now.next_match.bar_to_dealing:
                return
        if self.now.unattended and self.now.match.turn is None:
            raise Refused(Reason.SEATS_OPEN)
        if reason := self.now.next_match.bar_to_dealing:
            raise Refused(reason)
        self._seat_newcomers()
        self._forget_leavers()
        self.table.deal(self.now.kept.sitting_out)
        self.keep(idling=self.now.kept.sitting_out)  # a tournament deals to everybody
        self.follow_table()

    def follow_table(self, **changes: Any) -> None:
        """After any change to the table's match."""
        now, after = self.now, self.table.match
        before = now.match
        if after.state is not before.state or after.over != before.over:
            changes |= {
                "viewpoint": now.viewpoint.following(before, after),
                "ready": frozenset(),
                "since": time.monotonic(),
                "patience": Patience.WHOLE,
                "in_advance": now.in_advance - {before.turn}
                if after.turn is not None
                else frozenset(),
            }
        if after.finished_rounds > before.finished_rounds:
            changes["ledger"] = (
                *now.ledger,
                *lines_of(after, self.table.id, before.finished_rounds),
            )
        self.change(match=after, **changes)

    def tell(self, message: Message, ever: bool = False) -> None:
        """Once a round however often it happens, or once `ever`."""
        if (told := (message, "" if ever else self.now.deal)) not in self._told:
            self._told.append(told)
            self.change(messages=(*self.now.messages, message))

    def change(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)

    def keep(self, **changes: Any) -> None:
        self.change(kept=replace(self.now.kept, **changes))

    def change_keys(self, **changes: Any) -> None:
        self.change(guests=self.now.guests.with_keys(**changes))

    def made_up(self, kind: str) -> Player:
        """A bot, or the name for an open seat, unlike anybody who is here or is to sit down."""
        newcomers = (newcomer.player for newcomer in self.now.newcomers)
        return new_player(kind, [*self.now.match.setup.players, *newcomers])

    def reseat(self, seat: int, player: Player) -> None:
        self.table.reseat(seat, player)
        self.follow_table()

    def give_token(self, seat: int, token: str | None) -> None:
        others = {s: own for s, own in self.now.guests.keys.seats.items() if s != seat}
        self.change_keys(seats=others if token is None else others | {seat: token})

    def come_back(self, *seats: int) -> None:
        kept = self.now.kept
        self.keep(
            stood_in=kept.stood_in.difference(seats),
            sitting_out=kept.sitting_out.difference(seats),
            idling=kept.idling.difference(seats),
        )
        self.change(timed_out=self.now.timed_out.difference(seats))

    def play_on_without(self, seat: int) -> None:
        """Chips are never bet for somebody who has not asked; a hand of points is played out."""
        kept = self.now.kept
        if self.now.match.setup.game.chips:
            self.keep(
                stood_in=kept.stood_in - {seat},
                sitting_out=kept.sitting_out | {seat},
                idling=kept.idling | {seat},
            )
        else:
            self.keep(stood_in=kept.stood_in | {seat})

    def save_hosting(self) -> None:
        keys, kept = self.now.guests.keys, self.now.kept
        if self._saved != (keys, kept):
            self._saved = keys, kept
            with suppress(Refused):  # the table has been closed under us
                self.table.keep_hosting(kept.written_with(keys))

    def follow_number(self) -> None:
        """A match that began while the database was locked gets its number late."""
        if self._number != self.table.id:
            self._number, ledger = self.table.id, self.now.ledger
            own = tuple(lines_of(self.now.match, self._number))
            self.change(ledger=(*ledger[: len(ledger) - len(own)], *own))

    def _seat_newcomers(self) -> None:
        for newcomer in self.now.newcomers:
            self.table.reseat(newcomer.seat, newcomer.player)
            self.give_token(newcomer.seat, newcomer.token)
            self.come_back(newcomer.seat)
        self.keep(newcomers=())
        self.follow_table()

    def _forget_leavers(self) -> None:
        """Nothing more is won or lost in their names, but chips that they left stay theirs."""
        now, setup = self.now, self.now.match.setup
        if not now.ledger or (setup.game.chips and now.match.rounds):
            return
        for seat in now.away.intersection(now.open_seats):
            if seat in now.kept.sitting_out - now.next_match.absent:  # as in a tournament
                self.reseat(seat, self.made_up(now.kept.customs.bot_level))
                self.come_back(seat)
            elif not is_made_up(setup.players[seat].name):
                self.reseat(seat, self.made_up(GUEST))

    def _rematch(self) -> None:
        last, self.table = self.table, self._store.rematch(self.table)
        match = self.table.match
        self.change(match=match, viewpoint=Viewpoint.at(match), ready=frozenset())
        self.change_keys(rematches=self.now.guests.keys.rematches + 1)
        self.keep(earlier=(*self.now.kept.earlier, *filter(None, [last.id])))

    def _earlier_lines(self, kept: Kept) -> list[Line]:
        lines: list[Line] = []
        for number in kept.earlier:
            with suppress(Problem):  # it has been deleted, and so no longer counts
                lines += lines_of(self._store.load(number), number)
        return lines
