"""What is done for somebody who is slow or away, and how they are told of it.

Nobody wins or loses by a move that they did not choose or plainly agree to. So every move that the
program makes for a person goes through `play_for`, which keeps it safe and marks it, and every deal
through `leave_out`, so that no ante is posted for somebody who is not there.
"""

import time
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from msgspec import Struct

from cardnight.live.loop import Timer
from cardnight.live.state import SECONDS_OF_PATIENCE, Message, Patience
from cardnight.live.table import LiveTable
from cardnight.store.clubs import Missed
from cardnight.table import Game
from cardnight.words import N_, _, listed, ngettext


def play_for(table: LiveTable, seat: int, move: Any = None) -> None:
    """The move of a stand-in or, with None, the one that risks least."""
    match = table.state.match
    if table.state.attempt:  # they have chosen a move, and not taken it back
        table.play_attempt()
        return
    table.add_to_missed(seat, moves=1)
    table.change_match(match.played_unasked(move or match.idle_move))


def play_on_without(table: LiveTable, seat: int) -> None:
    """Where there is betting, the seat checks or folds and sits out. Otherwise a bot stands in."""
    if table.state.match.setup.game.has_betting:
        table.change_seat(seat, stood_in=False, sitting_out=True, idling=True)
    else:
        table.change_seat(seat, stood_in=True)


def leave_out(table: LiveTable, seats: Iterable[int]) -> None:
    """From the next deal, in a match that can be dealt without them."""
    for seat in seats if table.state.match.allows_sitting_out else ():
        play_on_without(table, seat)
        table.change_seat(seat, timed_out=True)


def carry_over(old: LiveTable, new: LiveTable) -> None:
    """Whoever was away from the old table is away from the new one, until they answer there."""
    for state in old.state.seats:
        seat = new.state.seat_held_by(state.person)
        if seat is not None and (state.is_absent or state.timed_out):
            new.change_seat(seat, timed_out=True)


def ask_for_stand_in(table: LiveTable, seat: int) -> None:
    """It is the only way in which a bot comes to bet a person's chips."""
    come_back(table, seat)
    table.change_seat(seat, stood_in=True)


def come_back(table: LiveTable, *seats: int) -> None:
    for seat in seats:
        table.change_seat(seat, stood_in=False, sitting_out=False, idling=False)
        note_answer(table, seat)


def note_answer(table: LiveTable, seat: int) -> None:
    """The person has done something themselves."""
    table.change_seat(seat, timed_out=False)
    tell_what_was_missed(table, seat)


def time_out(table: LiveTable) -> None:
    """The clock has run out for the person on turn. The second time running, play goes on."""
    now = table.state
    (seat,) = now.holding_up
    play_for(table, seat)
    if now.seats[seat].timed_out:
        play_on_without(table, seat)
    table.change_seat(seat, timed_out=True)
    name = now.match.setup.players[seat].name
    table.tell(Message(N_("{name} ran out of time."), {"name": name}))


def stop_waiting(table: LiveTable) -> None:
    """The clock has run out between rounds."""
    slow = table.state.holding_up
    for seat in slow:
        table.change_seat(seat, timed_out=True)
    leave_out(table, slow)


def pause(table: LiveTable, wanted: bool) -> None:
    """The clock keeps the time that was left."""
    now = table.state
    if wanted and not now.paused:
        table.change(paused=True, waited=time.monotonic() - now.since if now.countdown else 0)
    elif now.paused and not wanted:
        table.change(paused=False, since=time.monotonic() - now.waited, waited=0)


def leave_overnight(table: LiveTable) -> None:
    """The evening is over. Nothing more is done for anybody until people take the table up."""
    now = table.state
    for seat, state in enumerate(now.seats):
        if state.person is not None:
            table.change_seat(seat, stood_in=False, idling=False, ready=False, in_advance=False)
    table.change(overnight=True)
    if now.match.turn is not None and now.options.clock:
        table.change(paused=True)


def play_in_advance(table: LiveTable, seat: int) -> None:
    """If the move that was chosen cannot be made, the choice lapses."""
    if (move := table.state.match.yielding_move) is None:
        table.change_seat(seat, in_advance=False)
    else:
        table.play(seat, move)


def patience_timers(table: LiveTable) -> Iterator[Timer]:
    """For a table with no clock running."""
    now = table.state
    if now.holding_up and now.guest_seats and len(now.people) > 1:
        if now.patience is Patience.WHOLE:
            due = now.since + SECONDS_OF_PATIENCE
            yield Timer(due, partial(table.change, patience=Patience.MAY_NUDGE))
        elif now.patience is Patience.NUDGED:
            due = now.nudged_at + SECONDS_OF_PATIENCE
            yield Timer(due, partial(table.change, patience=Patience.SPENT))


def nudge(table: LiveTable, own: tuple[int, ...]) -> None:
    """`own` are the seats of whoever nudges."""
    now = table.state
    if now.patience is Patience.MAY_NUDGE and set(own).isdisjoint(now.holding_up):
        name = now.match.setup.players[own[0]].name
        slow = frozenset(now.seats[seat].person for seat in now.holding_up)
        table.announce(Message(N_("{name} is waiting for you."), {"name": name}, slow))
        table.change(patience=Patience.NUDGED, nudged_at=time.monotonic(), nudged_by=name)


def play_on_after_nudge(table: LiveTable, own: tuple[int, ...]) -> None:
    now = table.state
    if now.patience is Patience.SPENT and set(own).isdisjoint(now.holding_up):
        for seat in now.holding_up:
            play_on_without(table, seat)
            table.change_seat(seat, timed_out=True)


def tell_what_was_missed(table: LiveTable, seat: int) -> None:
    """In one line, on each of the person's screens. If they have none, it keeps."""
    now = table.state
    screens = [viewer for viewer in now.viewers if seat in now.acts_for(viewer)]
    if (missed := now.seats[seat].missed) == Missed() or not screens:
        return
    setup = now.match.setup
    line = Message(N_("While you were away, {things}."), {"things": _Things(missed, setup.game)})
    if seat in setup.local_seats and len(setup.local_seats) > 1:
        line = Message(N_("{name}: {status}"), {"name": setup.players[seat].name, "status": line})
    table.tell_screens(screens, line)
    table.change_seat(seat, missed=Missed())


class _Things(Struct, frozen=True):
    """What somebody missed. It is worded when it is read."""

    missed: Missed
    game: Game

    def __str__(self) -> str:
        moves, rounds, payoff = self.missed.moves, self.missed.rounds, self.missed.payoff
        made = ngettext("{count} move was made for you", "{count} moves were made for you", moves)
        things = (
            (moves, made.format(count=moves)),
            (rounds, _("you sat out {rounds}").format(rounds=self.game.round_count(rounds))),
            (payoff, _("your result was {amount}").format(amount=f"{payoff:+,}")),
        )
        return listed(text for number, text in things if number)
