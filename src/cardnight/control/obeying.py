"""Who may give which command, and what it does."""

import time
from typing import TypeVar

from cardnight.control import seating
from cardnight.control.guests import Visitor
from cardnight.control.live_table import LiveTable
from cardnight.control.reactions import react
from cardnight.control.situation import Message, Patience
from cardnight.control.tutoring import tutor
from cardnight.control.viewpoint import Viewpoint
from cardnight.refusal import IllegalMove, Reason, Refused
from cardnight.scene import commands
from cardnight.table import GUEST, Player, clean_name
from cardnight.words import N_

T = TypeVar("T")


def obey(live: LiveTable, command: commands.TableCommand, sender: Visitor | None) -> None:
    now = live.now
    if sender is not None and isinstance(command, commands.Play) and not now.acts_for(sender):
        raise Refused(Reason.NO_SEAT)
    if getattr(command, "moment", now.moment) != now.moment:
        if isinstance(command, commands.Play):
            raise IllegalMove(Reason.STALE_MOVE)
        return  # what was asked for has been done, by a first tap or by somebody else
    if now.exercise and isinstance(command, commands.Play | commands.Prompt):
        tutor(live, now.exercise, command)
    elif now.exercise and not isinstance(command, commands.Advise | commands.AutoPass):
        raise Refused(Reason.NOT_YOUR_TABLE)
    elif isinstance(command, commands.RunnerCommand):
        if not now.may_run(sender):
            raise Refused(Reason.NOT_YOUR_TABLE)
        match command:
            case commands.End():
                now.check_fair_to_fold(sender, now.people)
            case commands.FreeSeat(seat) | commands.GiveToBot(seat):
                now.check_fair_to_fold(sender, [seat])
        _run_table(live, command)
    elif isinstance(command, commands.Mute):
        live.change(muting=_with(now.muting, command.wanted, sender.token if sender else ""))
    elif not (_as_screen(live, command) if sender is None else _as_guest(live, command, sender)):
        _as_player(live, command, sender)


def _as_screen(live: LiveTable, command: commands.TableCommand) -> bool:
    now = live.now
    match command:
        case commands.Ready():
            live.deal()
            live.keep(stood_in=live.now.kept.stood_in.difference(now.match.setup.local_seats))
        case commands.Leave():
            _run_table(live, commands.End())
        case commands.Undo():
            live.table.undo()
            live.follow_table(retakes=now.retakes + 1)
            # Or the move that was taken back would be made again at once.
            live.change(in_advance=frozenset())
            live.keep(stood_in=frozenset(), idling=frozenset())
        case commands.Reveal():
            if now.viewpoint.is_curtained(now.match):
                live.change(viewpoint=Viewpoint(now.match.turn, now.match.turn))
        case commands.Conceal():
            live.change(viewpoint=now.viewpoint.concealed(now.match))
        case _:
            return False
    return True


def _as_guest(live: LiveTable, command: commands.TableCommand, sender: Visitor) -> bool:
    seat = live.now.seat_of(sender)
    match command:
        case commands.Sit(name, avatar) if sender in live.now.guests.visitors:
            seating.sit(live, sender.token, Player(clean_name(name), avatar, GUEST))
        case commands.Leave() if live.now.has_place(sender):
            seating.replace_token(live, sender.token, None)
        case commands.Ready() if seat is not None:
            _get_ready(live, seat)
        case _:
            return False
    return True


def _as_player(live: LiveTable, command: commands.TableCommand, sender: Visitor | None) -> None:
    now = live.now
    own, seat = now.acts_for(sender), now.seat_of(sender)
    match command:
        case commands.Play(move):
            live.play(seat, move)
            live.change(timed_out=now.timed_out - {seat})
        case commands.AutoPass(wanted):
            live.change(auto_passing=_with(now.auto_passing, wanted, *own))
        case commands.Advise(wanted):
            if wanted and not now.has_coach:
                raise Refused(Reason.NO_COACH)
            if seat is not None:
                live.change(advised=_with(now.advised, wanted, seat))
        case commands.TakeChips(taker) if taker in own:
            live.table.take_chips(taker)
            live.follow_table()
            if taker in now.match.broke and sender is not None:
                _get_ready(live, taker)
        case commands.ComeBack() if own:
            live.come_back(*own)
        case commands.SitOut(sitter) if sitter in own and now.match.setup.game.chips:
            live.keep(sitting_out=now.kept.sitting_out | {sitter})
        case commands.InAdvance(wanted, deal) if seat is not None:
            if deal == now.deal and now.match.turn not in (None, seat):
                live.change(in_advance=_with(now.in_advance, wanted, seat))
        case commands.React(key) if own:
            react(live, own[0] if seat is None else seat, key)
        case commands.Nudge() if own:
            _nudge(live, own)
        case commands.PlayOn() if own:
            _play_on(live, own)
        case commands.Pause(wanted) if own or now.may_run(sender):
            live.change(paused=wanted, since=time.monotonic(), patience=Patience.WHOLE)
        case _:
            raise Refused(Reason.NO_SEAT)


def _run_table(live: LiveTable, command: commands.RunnerCommand) -> None:
    now = live.now
    match command:
        case commands.End():
            live.table.leave()
            live.follow_table()
        case commands.SetCustoms(key, value):
            live.keep(customs=now.kept.customs.with_value(key, value))
            live.change(since=time.monotonic(), patience=Patience.WHOLE)
        case commands.SeatBots():
            for seat in now.seats_for_bots:
                seating.give_to_bot(live, seat, now.kept.customs.bot_level)
            live.deal()
        case commands.DealNow() if now.match.over:
            live.deal()
        case commands.DealNow():
            if now.unattended and not now.can_deal_around:
                raise Refused(Reason.SEATS_OPEN)
            for seat in now.unattended:
                live.play_on_without(seat)
            live.deal()
        case commands.FreeSeat(seat):
            seating.free(live, seat)
        case commands.StandIn(seat) | commands.GiveToBot(seat) if seat not in now.guest_seats:
            raise Refused(Reason.NOT_A_GUESTS_SEAT)
        case commands.StandIn(seat) if now.was_left(seat):
            raise Refused(Reason.NOT_A_GUESTS_SEAT)
        case commands.StandIn(seat, wanted):
            live.come_back(seat)
            live.keep(stood_in=_with(live.now.kept.stood_in, wanted, seat))
        case commands.GiveToBot(seat, level):
            seating.give_to_bot(live, seat, level)


def _get_ready(live: LiveTable, seat: int) -> None:
    if live.now.match.turn is None:
        live.come_back(seat)
        live.change(ready=live.now.ready | {seat})


def _nudge(live: LiveTable, own: tuple[int, ...]) -> None:
    now = live.now
    if now.patience is Patience.MAY_NUDGE and set(own).isdisjoint(now.holding_up):
        name = now.match.setup.players[own[0]].name
        told = Message(N_("{name} is waiting for you."), {"name": name}, tuple(now.holding_up))
        live.change(
            patience=Patience.NUDGED, nudged_at=time.monotonic(), messages=(*now.messages, told)
        )


def _play_on(live: LiveTable, own: tuple[int, ...]) -> None:
    now = live.now
    if now.patience is not Patience.SPENT or not set(own).isdisjoint(now.holding_up):
        return
    for seat in now.holding_up:
        if now.match.turn is None:
            live.play_on_without(seat)
        else:
            live.keep(stood_in=now.kept.stood_in | {seat})


def _with(members: frozenset[T], wanted: bool, *changed: T) -> frozenset[T]:
    return members.union(changed) if wanted else members.difference(changed)
