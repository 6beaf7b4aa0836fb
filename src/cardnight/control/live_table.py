"""What each command does to a table. Only the controller's thread comes here."""

from typing import Any

from msgspec.structs import replace

from cardnight.control.bots import STAND_IN
from cardnight.control.guests import Guests, Visitor
from cardnight.control.keys import Keys
from cardnight.control.situation import Message, Situation
from cardnight.control.viewpoint import Viewpoint
from cardnight.game import check_seat
from cardnight.refusal import IllegalMove, Reason, Refused
from cardnight.scene import commands
from cardnight.store import Store
from cardnight.store.saved_rules import saved_name
from cardnight.table import GUEST, Player, Table, clean_name, name_key
from cardnight.table.seats import new_player


class LiveTable:
    def __init__(self, table: Table, store: Store) -> None:
        self.table = table
        self._store = store
        self._told: list[tuple[Message, int]] = []
        guests = Guests(Keys.read(table.journal.hosting))
        self.now = Situation(
            match=table.match,
            guests=guests,
            viewpoint=Viewpoint.at(table.match),
            rules_name=saved_name(table.setup.rules),
        )
        setup = table.setup
        # People are asked before their chips are staked, and guests are waited for.
        waits = setup.has_guests or (setup.game.chips and not setup.bots_alone)
        if not (table.match.rounds or waits or table.match.bar_to_dealing):
            self.deal()

    def obey(self, command: commands.Command, sender: Visitor | None) -> None:
        now, own = self.now, self.now.acts_for(sender)
        if sender is not None and not own and isinstance(command, commands.Play):
            raise Refused(Reason.NO_SEAT)
        if getattr(command, "moment", now.moment) != now.moment:
            if isinstance(command, commands.Play):
                raise IllegalMove(Reason.STALE_MOVE)
            return  # what was asked for has been done, by a first tap or by somebody else
        match command:
            case commands.Play(move):
                self.play(now.seat_of(sender), move)
            case commands.AutoPass(wanted):
                self.change(auto_passing=_with(now.auto_passing, wanted, *own))
            case commands.TakeChips(seat) if seat in own:
                self._take_chips(seat, sender)
            case commands.Sit(name, avatar) if sender is not None:
                self._sit(sender, Player(clean_name(name), avatar, GUEST))
            case _ if sender is None:
                self._obey_host(command)
            case commands.Ready() if own:
                self._get_ready(own[0])
            case commands.ComeBack() if own:
                self._stand_in(own[0], False)
            case commands.Leave() if own:
                self._give_up(own[0])
            case _:
                raise Refused(Reason.NO_SEAT)

    def play(self, seat: int | None, move: Any) -> None:
        self.table.play(seat, move)
        self._follow_table()

    def deal(self) -> None:
        """The next round or, once the match is over, the first of a rematch."""
        if self.now.match.over:
            self._rematch()
            if self.now.unattended or self.now.match.bar_to_dealing:
                return
        elif self.now.unattended and self.now.match.turn is None:
            raise Refused(Reason.SEATS_OPEN)
        self.table.deal()
        self._follow_table()

    def open_to_guests(self, address: str, port: int) -> None:
        self._keep(replace(self.now.guests.keys, address=address, port=port))

    def close_to_guests(self) -> None:
        """All go at once, so that nothing is dealt to those who happen to go last."""
        self.change(guests=Guests(self.now.guests.keys), ready=frozenset())

    def admit(self, tab: str, token: str, insisting: bool) -> Visitor:
        visitor = self.now.guests.visitor_with(tab, token)
        self.change(guests=self.now.guests.joined_by(visitor, insisting))
        if insisting and (seat := self.now.seat_of(visitor)) is not None:
            self._stand_in(seat, False)
        return visitor

    def see_out(self, visitor: Visitor) -> None:
        self.change(guests=self.now.guests.without(visitor))

    def tell(self, message: Message) -> None:
        """Once a round, however often it happens."""
        if (told := (message, len(self.now.match.rounds))) not in self._told:
            self._told.append(told)
            self.change(messages=(*self.now.messages, message))

    def change(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)

    def _obey_host(self, command: commands.Command) -> None:
        now = self.now
        match command:
            case commands.Ready():
                self.deal()
            case commands.Leave():
                self.table.leave()
                self._follow_table()
            case commands.Undo():
                self.table.undo()
                self._follow_table(undos=now.undos + 1)
            case commands.Reveal() if now.viewpoint.is_curtained(now.match):
                self.change(viewpoint=Viewpoint(now.match.turn, now.match.turn))
            case commands.Conceal():
                self.change(viewpoint=now.viewpoint.concealed(now.match))
            case commands.Advise(wanted) if now.viewpoint.seat is not None:
                self.change(advised=_with(now.advised, wanted, now.viewpoint.seat))
            case commands.SeatBots():
                for seat in now.unattended:
                    self._give_to_bot(seat, STAND_IN)
                self.deal()
            case commands.StandIn(seat, wanted):
                self._stand_in(self._guests_seat(seat), wanted)
            case commands.FreeSeat(seat):
                self._free(seat)
            case commands.GiveToBot(seat, level):
                self._give_to_bot(self._guests_seat(seat), level)

    def _follow_table(self, **changes: Any) -> None:
        before, after = self.now.match, self.table.match
        if after.state is not before.state or after.over != before.over:
            viewpoint = self.now.viewpoint.following(before, after)
            changes |= {"viewpoint": viewpoint, "ready": frozenset()}
        self.change(match=after, **changes)

    def _rematch(self) -> None:
        self.table = self._store.rematch(self.table)
        keys, match = self.now.guests.keys, self.table.match
        self.change(match=match, viewpoint=Viewpoint.at(match), ready=frozenset())
        self._keep(replace(keys, rematches=keys.rematches + 1))

    def _take_chips(self, seat: int, sender: Visitor | None) -> None:
        was_broke = seat in self.now.match.broke
        self.table.take_chips(seat)
        self._follow_table()
        if was_broke and sender is not None:
            self._get_ready(seat)

    def _get_ready(self, seat: int) -> None:
        if self.now.match.turn is None:
            self._stand_in(seat, False)
            self.change(ready=self.now.ready | {seat})

    def _sit(self, visitor: Visitor, player: Player) -> None:
        now, keys, players = self.now, self.now.guests.keys, self.now.match.setup.players
        if visitor not in now.guests.visitors or now.seat_of(visitor) is not None:
            return
        if not now.open_seats:
            raise Refused(Reason.SEATS_TAKEN)
        seat = min(now.open_seats, key=lambda s: name_key(players[s].name) != name_key(player.name))
        if players[seat] != player:
            self.table.reseat(seat, player)
            self._follow_table()
        self._keep(replace(keys, seats=keys.seats | {seat: visitor.token}))
        self._stand_in(seat, False)

    def _give_up(self, seat: int) -> None:
        self._free(seat)
        match = self.now.match
        staying = {*self.now.guests.keys.seats, *match.setup.local_seats}
        # Nobody is left to take the new wallet without which there is no next hand.
        if seat in match.broke and staying.isdisjoint(match.broke) and match.bar_to_dealing:
            self.table.leave()
            self._follow_table()

    def _free(self, seat: int) -> None:
        """Once play has begun, a bot minds the seat until somebody takes it."""
        players = self.now.match.setup.players
        check_seat(seat, len(players))
        if not players[seat].is_guest:
            self.table.reseat(seat, new_player(GUEST, players))
            self._follow_table()
        self._release(seat)
        self._stand_in(seat, bool(self.now.match.rounds))

    def _give_to_bot(self, seat: int, level: str) -> None:
        bot = new_player(level, self.now.match.setup.players)
        self.now.match.with_player(seat, bot)  # it may be refused
        # The token goes first: a crash between the two must not leave it a bot's cards.
        self._release(seat)
        self.table.reseat(seat, bot)
        self._follow_table()
        self._stand_in(seat, False)

    def _release(self, seat: int) -> None:
        now, keys = self.now, self.now.guests.keys
        self._keep(replace(keys, seats={s: token for s, token in keys.seats.items() if s != seat}))
        self.change(ready=now.ready - {seat}, auto_passing=now.auto_passing - {seat})

    def _stand_in(self, seat: int, wanted: bool) -> None:
        self.change(stood_in=_with(self.now.stood_in, wanted, seat))

    def _guests_seat(self, seat: int) -> int:
        if seat not in self.now.guest_seats:
            raise Refused(Reason.NOT_A_GUESTS_SEAT)
        return seat

    def _keep(self, keys: Keys) -> None:
        if keys.address is not None:
            self.table.keep_hosting(keys.written())
        self.change(guests=replace(self.now.guests, keys=keys))


def _with(seats: frozenset[int], wanted: bool, *changed: int) -> frozenset[int]:
    return seats.union(changed) if wanted else seats.difference(changed)
