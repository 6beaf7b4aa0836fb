"""A hosted table with its visitors: who holds which seat, and when the next round is dealt."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from msgspec.structs import replace

from cardnight.refusal import IllegalMove, Reason, Refused
from cardnight.table import GUEST, Player, Table, TableView, clean_name, name_key
from cardnight.web import limits
from cardnight.web.guests import Guest, Presence
from cardnight.web.keys import Keys, new_token
from cardnight.words import N_, Problem, _
from cardnight.words.seats import new_player

if TYPE_CHECKING:
    from cardnight.store import Library


class Declined(Exception):
    """A visitor's request that is turned down. It is worded when read, so in their language."""

    def __init__(self, sentence: str, **facts: object) -> None:
        super().__init__(sentence)
        self._facts = facts

    def __str__(self) -> str:
        return _(self.args[0]).format(**self._facts)


@dataclass(eq=False)
class Visitor:
    """One connected page. It has a seat for as long as its token is that seat's."""

    tab: str
    token: str = field(default_factory=new_token)
    displaced: bool = False  # another page has taken its seat over


class Room:
    """Any thread may call it. Its values are replaced, never changed, so reading needs no lock."""

    def __init__(self, table: Table, library: "Library") -> None:
        self.table = table
        self.keys = Keys.read(None if table.id is None else library.hosting(table.id))
        self._library = library
        self._lock = threading.RLock()
        self._visitors: tuple[Visitor, ...] = ()
        self._ready: dict[int, str] = {}  # the moment at which each seat last said so
        self._listeners: list[Callable[[], None]] = []
        self._unsubscribe: Callable[[], None] = lambda: None

    def open(self, address: str, port: int) -> None:
        self._keep(replace(self.keys, address=address, port=port))
        self._unsubscribe = self.table.subscribe(self._announce)

    def close(self) -> None:
        self._unsubscribe()

    def subscribe(self, listener: Callable[[], None]) -> Callable[[], None]:
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def seat_of(self, visitor: Visitor) -> int | None:
        return None if visitor.displaced else self.keys.seat_of(visitor.token)

    def seen_by(self, visitor: Visitor) -> tuple[TableView, str]:
        """Their view and its moment. The lock keeps a rematch from coming between the two."""
        with self._lock:
            view = self.table.view(self.seat_of(visitor))
            return view, self._moment(view)

    @property
    def watchers(self) -> int:
        return sum(self.seat_of(visitor) is None for visitor in self._visitors)

    def guests(self, view: TableView) -> tuple[Guest, ...]:
        presence = dict.fromkeys(self.keys.seats, Presence.AWAY)
        here = (seat for seat in map(self.seat_of, self._visitors) if seat is not None)
        presence.update(dict.fromkeys(here, Presence.HERE))
        return tuple(
            Guest(
                seat,
                player.name,
                player.avatar,
                presence.get(seat, Presence.OPEN),
                stood_in=seat in view.stood_in,
                ready=self._ready.get(seat) == self._moment(view),
            )
            for seat, player in enumerate(view.players)
            if player.is_guest
        )

    def enter(self, tab: str, token: str, insisting: bool) -> Visitor:
        """A seat's token takes the seat over from another tab, but only if the page insists."""
        with self._lock:
            seat = self.keys.seat_of(token)
            if seat is None and self.watchers >= limits.WATCHERS:
                crowded = N_("There are {limit} watchers already, which is the limit.")
                raise Declined(crowded, limit=limits.WATCHERS)
            visitor = Visitor(tab) if seat is None else Visitor(tab, token)
            if rival := next((v for v in self._visitors if v.token == visitor.token), None):
                (rival if insisting or rival.tab == tab else visitor).displaced = True
            self._visitors = tuple(v for v in (*self._visitors, visitor) if not v.displaced)
            if seat is not None and insisting:
                self.table.stand_in(seat, False)
        self._announce()
        return visitor

    def depart(self, visitor: Visitor) -> None:
        with self._lock:
            self._visitors = tuple(other for other in self._visitors if other is not visitor)
            self._go_on()

    def sit(self, visitor: Visitor, name: str, avatar: int) -> None:
        """In the open seat that goes by that name, or else the first."""
        player = Player(clean_name(name), avatar, GUEST)
        with self._lock:
            if visitor.displaced or self.seat_of(visitor) is not None:
                return
            vacant = [g for g in self.guests(self.table.view(None)) if g.presence is Presence.OPEN]
            if not vacant:
                raise Declined(N_("Every seat is taken, but you can watch."))
            seat = min(vacant, key=lambda guest: name_key(guest.name) != name_key(player.name)).seat
            if self.table.setup.players[seat] != player:
                self.table.reseat(seat, player)
            self._keep(replace(self.keys, seats=self.keys.seats | {seat: visitor.token}))
            self.stand_in(seat, False)

    def play(self, visitor: Visitor, move: str, moment: str) -> None:
        with self._lock:
            seat = self._own_seat(visitor)
            self.table.play(seat, move, self._step_at(moment))

    def get_ready(self, visitor: Visitor, moment: str) -> None:
        with self._lock:
            seat = self._own_seat(visitor)
            # Too late is no fault: the round that they asked for has been dealt.
            if moment == self._moment(view := self.table.view(None)) and view.turn is None:
                self._ready = self._ready | {seat: moment}
                self._go_on()

    def come_back(self, visitor: Visitor) -> None:
        with self._lock:
            self.stand_in(self._own_seat(visitor), False)

    def take_new_wallet(self, visitor: Visitor, moment: str) -> None:
        with self._lock:
            self.table.take_new_wallet(self._own_seat(visitor))
            self.get_ready(visitor, moment)

    def leave(self, visitor: Visitor) -> None:
        """A bot minds the seat until somebody takes it, so that the others can go on."""
        with self._lock:
            seat = self._own_seat(visitor)
            self.free_seat(seat)
            view, staying = self.table.view(None), {*self.keys.seats, *self.table.setup.local_seats}
            # Nobody is left to take the new wallet without which there is no next hand.
            if seat in view.broke and staying.isdisjoint(view.broke) and not view.can_deal:
                self.table.leave()
            elif view.number:
                self.stand_in(seat, True)

    def free_seat(self, seat: int) -> None:
        with self._lock:
            self._check_guest(seat)
            seats = {other: token for other, token in self.keys.seats.items() if other != seat}
            self._keep(replace(self.keys, seats=seats))
            self._ready = self._ready | {seat: ""}
        self._announce()

    def give_to_bot(self, seat: int, level: str) -> None:
        with self._lock:
            self._check_guest(seat)
            bot = new_player(level, self.table.setup.players)
            # The token goes first: a crash between the two must not leave it a bot's cards.
            self.free_seat(seat)
            self.table.reseat(seat, bot)
            self.table.stand_in(seat, False)
            self._go_on()

    def stand_in(self, seat: int, wanted: bool) -> None:
        with self._lock:
            self._check_guest(seat)
            self.table.stand_in(seat, wanted)
            self._go_on()

    def rematch(self) -> Table:
        """Once the match is over, a new one with the same link and seats."""
        with self._lock:
            view = self.table.view(None)
            if view.over:
                table = self._library.rematch(self.table)
                self._unsubscribe()
                for seat in view.stood_in:
                    table.stand_in(seat, True)
                self.table, self._unsubscribe = table, table.subscribe(self._announce)
                self._keep(replace(self.keys, rematches=self.keys.rematches + 1))
                self._announce()
            return self.table

    def _go_on(self) -> None:
        """With nobody playing at this machine, the guests deal by all being ready."""
        view = self.table.view(None)
        guests = self.guests(view)
        willing = any(guest.ready for guest in guests) and not awaited(view, guests)
        if willing and not self.table.setup.local_seats:
            # The face may have dealt first, or closed the table.
            with suppress(Refused):
                table = self.rematch() if view.over else self.table
                table.deal(0 if view.over else view.step)
        self._announce()

    def _moment(self, view: TableView) -> str:
        """Steps start again at a rematch; moments never do."""
        return f"{self.keys.rematches}.{view.step}"

    def _step_at(self, moment: str) -> int:
        view = self.table.view(None)
        if moment != self._moment(view):
            raise IllegalMove(Reason.STALE_MOVE)
        return view.step

    def _own_seat(self, visitor: Visitor) -> int:
        seat = self.seat_of(visitor)
        if seat is None:
            raise Declined(N_("You have no seat at this table."))
        return seat

    def _check_guest(self, seat: int) -> None:
        if not any(guest.seat == seat for guest in self.guests(self.table.view(None))):
            raise Problem(_("That is not a guest's seat."))

    def _keep(self, keys: Keys) -> None:
        if self.table.id is not None:
            self._library.keep_hosting(self.table.id, keys.written())
        self.keys = keys

    def _announce(self) -> None:
        for listener in list(self._listeners):
            listener()


def awaited(view: TableView, guests: tuple[Guest, ...]) -> list[Guest]:
    """The guests without whom the next round is not dealt. One who is broke and gone sits out."""
    return [
        guest
        for guest in guests
        if not (guest.ready or guest.stood_in)
        and (guest.presence is Presence.HERE or guest.seat not in view.broke)
    ]
