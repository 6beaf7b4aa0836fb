"""What happens when a person is slow or away: the clock, nudges, stand-ins and sitting out."""

import time
from collections.abc import Iterator
from functools import partial

from cardnight.live.loop import Timer
from cardnight.live.state import Message, Patience
from cardnight.live.table import LiveTable
from cardnight.words import N_

SECONDS_OF_PATIENCE = 15.0  # before a nudge, and again after it


def play_on_without(table: LiveTable, seat: int) -> None:
    """Where there is betting, the seat checks or folds and sits out. Otherwise a bot stands in."""
    if table.state.match.setup.game.has_betting:
        table.change_seat(seat, stood_in=False, sitting_out=True, idling=True)
    else:
        table.change_seat(seat, stood_in=True)


def come_back(table: LiveTable, *seats: int) -> None:
    for seat in seats:
        table.change_seat(seat, stood_in=False, sitting_out=False, idling=False, timed_out=False)


def stand_in(table: LiveTable, seat: int, wanted: bool) -> None:
    come_back(table, seat)
    table.change_seat(seat, stood_in=wanted)


def time_out(table: LiveTable) -> None:
    """The clock has run out for the person on turn. The second time running, play goes on."""
    now = table.state
    (seat,) = now.holding_up
    table.play(seat, now.match.idle_move)
    if now.seats[seat].timed_out:
        play_on_without(table, seat)
    table.change_seat(seat, timed_out=True)
    name = now.match.setup.players[seat].name
    table.tell(Message(N_("{name} ran out of time."), {"name": name}))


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
        facts = {"name": now.match.setup.players[own[0]].name}
        slow = frozenset(now.seats[seat].person for seat in now.holding_up)
        table.announce(Message(N_("{name} is waiting for you."), facts, slow))
        table.change(patience=Patience.NUDGED, nudged_at=time.monotonic())


def play_on_after_nudge(table: LiveTable, own: tuple[int, ...]) -> None:
    now = table.state
    if now.patience is Patience.SPENT and set(own).isdisjoint(now.holding_up):
        for seat in now.holding_up:
            if now.match.turn is None:
                play_on_without(table, seat)
            else:
                table.change_seat(seat, stood_in=True)
