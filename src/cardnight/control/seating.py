"""Guests coming and going, and seats changing hands."""

import time

from msgspec.structs import replace

from cardnight.control.guests import Guests, Visitor
from cardnight.control.kept import Newcomer
from cardnight.control.live_table import LiveTable
from cardnight.game import check_seat
from cardnight.refusal import Reason, Refused
from cardnight.table import GUEST, Player, name_key


def admit(live: LiveTable, claimant: Visitor, insisting: bool) -> Visitor:
    awaited = any(each.token == claimant.token for each in live.now.newcomers)
    visitor = claimant if awaited else live.now.guests.vetted(claimant)
    welcome(live, visitor, insisting)
    return visitor


def welcome(live: LiveTable, visitor: Visitor, insisting: bool) -> None:
    if live.now.is_deserted:  # the clock has not been running
        live.change(since=time.monotonic())
    live.change(guests=live.now.guests.joined_by(visitor, insisting))
    if insisting and (seat := live.now.seat_of(visitor)) is not None:
        live.keep(stood_in=live.now.kept.stood_in - {seat})


def see_out(live: LiveTable, visitor: Visitor) -> None:
    live.change(guests=live.now.guests.without(visitor))


def see_all_out(live: LiveTable) -> None:
    """At once, so that nothing is dealt to those who happen to go last."""
    live.change(guests=Guests(live.now.guests.keys), ready=frozenset())


def sit(live: LiveTable, token: str, player: Player) -> None:
    """In their own seat again, or else in any that is to be had."""
    now, match = live.now, live.now.match
    players = match.setup.players
    if token in now.tokens:
        return
    if not now.vacancies:
        raise Refused(Reason.SEATS_TAKEN)
    vacancy = now.vacancies[0]
    own = next((s for s in now.open_seats if _same_name(players[s], player)), None)
    seat = vacancy if own is None else own
    match.with_player(seat, player)  # the name may be taken
    if any(_same_name(each.player, player) for each in now.newcomers):
        raise Refused(Reason.REPEATED_NAME, name=player.name)
    if own is None and _waits_for_the_deal(live, seat):
        live.keep(newcomers=(*now.newcomers, Newcomer(seat, token, player)))
        return
    # Whoever was promised the seat of somebody who has come back has the vacancy instead.
    moved = (replace(each, seat=vacancy) if each.seat == seat else each for each in now.newcomers)
    live.keep(newcomers=tuple(moved))
    if players[seat] != player:
        live.reseat(seat, player)
    live.give_token(seat, token)
    live.come_back(seat)


def _same_name(one: Player, other: Player) -> bool:
    return name_key(one.name) == name_key(other.name)


def _waits_for_the_deal(live: LiveTable, seat: int) -> bool:
    """Nobody takes a bot's cards, a leaver's bets or, in a club, a round that is another's."""
    now, setup = live.now, live.now.match.setup
    if setup.players[seat].is_bot:
        return bool(now.match.rounds)
    return now.was_left(seat) and (setup.game.chips or live.table.in_a_club)


def replace_token(live: LiveTable, old: str, new: str | None) -> None:
    now = live.now
    waiting = (
        replace(each, token=new or "") if each.token == old else each for each in now.newcomers
    )
    live.keep(newcomers=tuple(each for each in waiting if each.token))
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
        live.reseat(seat, live.made_up(GUEST))
    if live.now.match.rounds:
        live.play_on_without(seat)


def give_to_bot(live: LiveTable, seat: int, level: str) -> None:
    bot = live.made_up(level)
    live.now.match.with_player(seat, bot)  # there may be no such level
    _release(live, seat)
    live.keep(newcomers=tuple(each for each in live.now.newcomers if each.seat != seat))
    live.save_hosting()  # first: a crash between the two must not leave the token a bot's cards
    live.reseat(seat, bot)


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
