"""Guests coming and going, and seats changing hands."""

from msgspec.structs import replace

from cardnight.control.guests import Guests, Visitor
from cardnight.control.live_table import LiveTable
from cardnight.control.situation import Newcomer
from cardnight.game import check_seat
from cardnight.refusal import Reason, Refused
from cardnight.table import GUEST, Player, name_key
from cardnight.table.seats import new_player


def admit(live: LiveTable, claimant: Visitor, insisting: bool) -> Visitor:
    awaited = any(each.token == claimant.token for each in live.now.newcomers)
    visitor = claimant if awaited else live.now.guests.vetted(claimant)
    welcome(live, visitor, insisting)
    return visitor


def welcome(live: LiveTable, visitor: Visitor, insisting: bool) -> None:
    live.change(guests=live.now.guests.joined_by(visitor, insisting))
    if insisting and (seat := live.now.seat_of(visitor)) is not None:
        live.keep(stood_in=live.now.kept.stood_in - {seat})


def see_out(live: LiveTable, visitor: Visitor) -> None:
    live.change(guests=live.now.guests.without(visitor))


def see_all_out(live: LiveTable) -> None:
    """At once, so that nothing is dealt to those who happen to go last."""
    live.change(guests=Guests(live.now.guests.keys), ready=frozenset(), newcomers=())


def sit(live: LiveTable, token: str, player: Player) -> None:
    """In their own seat again, or else in any that is to be had."""
    now, match = live.now, live.now.match
    players = match.setup.players
    if token in now.tokens:
        return
    own = [s for s in now.open_seats if name_key(players[s].name) == name_key(player.name)]
    seat = next(iter([seat for seat in own if seat in now.vacancies] + now.vacancies), None)
    if seat is None:
        raise Refused(Reason.SEATS_TAKEN)
    now.seated_match.with_player(seat, player)  # the name may be taken
    # Nobody inherits another's bets, or takes a bot's cards from it.
    if match.rounds and seat not in own and (match.setup.game.chips or players[seat].is_bot):
        live.change(newcomers=(*now.newcomers, Newcomer(seat, token, player)))
        return
    if players[seat] != player:
        live.table.reseat(seat, player)
        live.follow_table()
    live.give_token(seat, token)
    live.come_back(seat)


def replace_token(live: LiveTable, old: str, new: str | None) -> None:
    now = live.now
    waiting = (
        replace(each, token=new or "") if each.token == old else each for each in now.newcomers
    )
    live.change(newcomers=tuple(each for each in waiting if each.token))
    if now.kept.runner == old:
        live.keep(runner=new or "")
    if (seat := now.guests.keys.seat_of(old)) is None:
        return
    if new is None:
        free(live, seat)
    else:
        live.give_token(seat, new)


def free(live: LiveTable, seat: int) -> None:
    """Once play has begun, it goes on without the seat until somebody takes it."""
    players = live.now.match.setup.players
    check_seat(seat, len(players))
    _release(live, seat)
    if not players[seat].is_guest:
        live.table.reseat(seat, new_player(GUEST, live.now.seated_match.setup.players))
        live.follow_table()
    if live.now.match.rounds:
        live.play_on_without(seat)


def give_to_bot(live: LiveTable, seat: int, level: str) -> None:
    bot = new_player(level, {*live.now.match.setup.players, *live.now.seated_match.setup.players})
    live.now.match.with_player(seat, bot)  # there may be no such level
    _release(live, seat)
    live.change(newcomers=tuple(each for each in live.now.newcomers if each.seat != seat))
    live.save_hosting()  # first: a crash between the two must not leave the token a bot's cards
    live.table.reseat(seat, bot)
    live.follow_table()


def _release(live: LiveTable, seat: int) -> None:
    now = live.now
    if now.match.setup.players[seat].is_local:
        raise Refused(Reason.SEAT_IS_KEPT)
    live.give_token(seat, None)
    live.come_back(seat)
    live.change(
        ready=now.ready - {seat},
        auto_passing=now.auto_passing - {seat},
        in_advance=now.in_advance - {seat},
        advised=now.advised - {seat},
    )
