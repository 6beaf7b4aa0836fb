"""Who may give which command at a table, and what it does."""

import time
from contextlib import suppress
from typing import Any

from cardnight.game import LEVELS, check_choice
from cardnight.live import absence, dealing, exercises, seating, tutor
from cardnight.live.state import Message, TableState
from cardnight.live.table import SECONDS_OF_A_REACTION, LiveTable
from cardnight.live.table_buttons import REACTIONS
from cardnight.live.viewer import Viewer
from cardnight.live.viewpoint import Viewpoint
from cardnight.refusal import IllegalMove, Reason, Refused
from cardnight.scene import commands
from cardnight.table import Match
from cardnight.words import N_

_LONGEST_ANIMATION = 10  # seconds
_DEALING = commands.Ready | commands.TakeChips | commands.DealNow | commands.SeatBots


def obey(table: LiveTable, command: commands.TableCommand, sender: Viewer) -> object:
    """It returns a future if the command is finished later, and otherwise nothing."""
    now = table.state
    is_own_screen = now.is_own_screen(sender)
    if isinstance(command, commands.Shown):
        if is_own_screen or sender.at_host:
            _note_shown(table, command)
    elif isinstance(command, commands.Play) and not (is_own_screen or now.acts_for(sender)):
        raise Refused(Reason.NO_SEAT)
    elif is_repeated(now, command, sender):
        pass
    elif now.exercise and isinstance(command, commands.Play | commands.Prompt):
        return exercises.respond(table, now.exercise, command, sender)
    elif now.exercise and not isinstance(command, commands.Advise):
        raise Refused(Reason.NOT_YOUR_TABLE)
    elif isinstance(command, commands.RunnerCommand):
        _as_runner(table, command, sender)
    elif not (is_own_screen and _as_own_screen(table, command)):
        _as_player(table, command, sender)
    return None


def is_repeated(now: TableState, command: commands.TableCommand, sender: Viewer) -> bool:
    """Whether it is late because it has been done already. Any other late command is refused."""
    if getattr(command, "deal", "") not in ("", now.deal):
        raise Refused(Reason.TOO_LATE)
    if isinstance(command, commands.InAdvance) and command.trick != now.trick:
        raise Refused(Reason.TOO_LATE)
    if getattr(command, "moment", now.moment) == now.moment:
        return False
    if isinstance(command, commands.Play):
        raise IllegalMove(Reason.STALE_MOVE)
    is_absent = any(now.seats[seat].is_absent for seat in now.acts_for(sender))
    is_dealt = isinstance(command, _DEALING) and now.match.turn is not None and not is_absent
    if is_dealt or sender.at_host or now.exercise:
        return True
    raise Refused(Reason.TOO_LATE)


def check_may_run(now: TableState, sender: Viewer, seat: int | None = None) -> None:
    """`seat` is the one that the command is about, if any."""
    if not now.may_run(sender):
        raise Refused(Reason.NOT_YOUR_TABLE)
    if seat is not None and now.would_gain_by_taking(sender, seat):
        raise Refused(Reason.HAND_AT_STAKE)


def _as_own_screen(table: LiveTable, command: commands.TableCommand) -> bool:
    """Returns whether the command is one that means something else from any other screen."""
    now, match = table.state, table.state.match
    match command:
        case commands.Ready():
            dealing.deal(table, asking=match.setup.local_seats)
            for seat in match.setup.local_seats:
                table.change_seat(seat, stood_in=False)
                absence.note_answer(table, seat)
        case commands.Undo():
            if match.setup.lone_person is None:
                raise Refused(Reason.NOTHING_TO_UNDO)
            table.change_match(match.undone(match.setup.lone_person))
            table.change(retakes=now.retakes + 1)
            # Or the move that was taken back would be made again at once.
            table.change_seats(in_advance=False, stood_in=False, idling=False)
        case commands.Reveal():
            if now.viewpoint.is_curtained(match):
                table.change(viewpoint=Viewpoint(match.turn, match.turn))
        case commands.Conceal():
            table.change(viewpoint=now.viewpoint.concealed(match))
            if now.viewpoint.lingering:
                table.turn_to_the_next()
        case _:
            return False
    return True


def _as_player(table: LiveTable, command: commands.TableCommand, sender: Viewer) -> None:
    now, match = table.state, table.state.match
    own, seat = now.acts_for(sender), now.seat_of(sender)
    match command:
        case commands.Play(move):
            checked = match.checked(seat, move)
            assert seat is not None
            absence.note_answer(table, seat)
            table.change(overnight=False)
            tutor.play(table, seat, checked, sender)
        case commands.TakeBack(wanted) if seat is not None and seat == match.turn:
            tutor.take_back(table, wanted)
        case commands.Ready() if seat is not None:
            _get_ready(table, seat)
        case commands.Advise(wanted, move):
            if wanted and not now.has_coach:
                raise Refused(Reason.NO_COACH)
            if seat is not None:
                table.change_seat(seat, advised=wanted)
            if seat is not None and seat == match.turn:
                table.change(raised=_if_legal(match, move) if wanted and move else None)
        case commands.TakeChips(taker) if taker in own:
            table.change_match(match.with_new_wallet(taker))
            if taker in match.broke and taker in now.guest_seats:
                _get_ready(table, taker)
        case commands.ComeBack() if own:
            absence.come_back(table, *own)
        case commands.SitOut(sitter) if sitter in own and match.setup.game.has_betting:
            table.change_seat(sitter, sitting_out=True)
        case commands.ShowCards(shower) if shower in own:
            if not (now.may_show(shower) or now.seats[shower].showing):
                raise Refused(Reason.NOTHING_TO_SHOW)
            table.change_seat(shower, showing=True)
        case commands.AskForStandIn() if len(own) == 1:
            absence.ask_for_stand_in(table, own[0])
        case commands.InAdvance(wanted) if seat is not None:
            if wanted and not (match.turn == seat or match.may_yield_in_advance(seat)):
                raise Refused(Reason.TOO_LATE)
            table.change_seat(seat, in_advance=wanted)
        case commands.React(key) if own:
            _react(table, own[0] if seat is None else seat, key)
        case commands.Nudge() if own:
            absence.nudge(table, own)
        case commands.PlayOn() if own:
            absence.play_on_after_nudge(table, own)
        case commands.Pause(wanted) if own or now.may_run(sender):
            absence.pause(table, wanted)
        case _:
            raise Refused(Reason.NO_SEAT)


def _as_runner(table: LiveTable, command: commands.RunnerCommand, sender: Viewer) -> None:
    now, own = table.state, table.state.acts_for(sender)
    check_may_run(now, sender, getattr(command, "seat", None))
    match command:
        case commands.SetOption(key, value):
            table.change(options=now.options.with_value(key, value))
            table.turn_to_the_next()
            if table.state.options.clock != now.options.clock:
                table.restart_clock()
        case commands.SeatBots():
            for seat in now.seats_for_bots:
                seating.give_to_bot(table, seat, now.options.bot_level)
            dealing.deal(table, own)
        case commands.DealNow() if now.match.over:
            dealing.deal(table, own)
        case commands.DealNow():
            if now.unattended and not now.can_deal_around:
                raise Refused(Reason.SEATS_OPEN)
            for seat in now.unattended:
                absence.play_on_without(table, seat)
            dealing.deal(table, own)
        case commands.FreeSeat(seat) if now.is_hosted:
            seating.check_open_to_newcomers(now)
            seating.free(table, seat)
            _tell_unseated(table, now.seats[seat].person, sender)
        case commands.StandIn(seat, wanted) if seat in now.guest_seats and not now.was_left(seat):
            if not now.has_persons_chips(seat):
                table.change_seat(seat, stood_in=wanted, sitting_out=False, idling=False)
            elif wanted:
                absence.play_on_without(table, seat)
        case commands.GiveToBot(seat, level) if seat in now.guest_seats:
            check_choice("level", level, LEVELS)
            seating.give_to_bot(table, seat, level)
            _tell_unseated(table, now.seats[seat].person, sender)
        case _:
            raise Refused(Reason.NOT_A_GUESTS_SEAT)


def _if_legal(match: Match, move: str) -> Any:
    """Cards that are half picked are no fault."""
    with suppress(IllegalMove):
        return match.checked(match.turn, move)


def _tell_unseated(table: LiveTable, person: int | None, runner: Viewer) -> None:
    if person not in (None, runner.person_id):
        told = N_("Your seat has been freed for somebody else.")
        table.announce(Message(told, people=frozenset({person})))


def _get_ready(table: LiveTable, seat: int) -> None:
    if table.state.match.turn is None:
        absence.come_back(table, seat)
        table.change_seat(seat, ready=True)


def _react(table: LiveTable, seat: int, key: str) -> None:
    check_choice("reaction", key, REACTIONS)
    if table.state.seats[seat].reaction:
        raise Refused(Reason.REACTING_TOO_FAST, seconds=SECONDS_OF_A_REACTION)
    table.react(seat, key)


def _note_shown(table: LiveTable, shown: commands.Shown) -> None:
    now = time.monotonic()
    if table.shown[0] is None and shown.moment and not table.state.guest_seats:
        table.change(since=now)  # no clock ran while it was out of sight
    if shown.moment != table.shown[0]:
        table.shown = shown.moment, now
    table.busy_until = max(table.busy_until, now + min(_LONGEST_ANIMATION, shown.busy_seconds))
