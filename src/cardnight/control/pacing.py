"""What keeps a table moving when a person does not: the clock, nudges and moves made for them."""

from collections.abc import Iterator
from functools import partial

from cardnight.control.actor import Chore
from cardnight.control.live_table import LiveTable
from cardnight.control.situation import Message, Patience
from cardnight.words import N_

SECONDS_OF_PATIENCE = 15.0  # before a nudge, and again after it


def waiting_on_people(live: LiveTable, in_sight: bool) -> Iterator[Chore]:
    """`in_sight` says that the screen at this machine is showing the table."""
    now = live.now
    setup = now.match.setup
    if now.paused:
        return
    if now.countdown:
        if in_sight or setup.has_guests:
            timed = live.deal if now.match.turn is None else partial(_time_out, live)
            yield Chore(now.since + now.countdown, timed)
    elif now.holding_up and setup.has_guests and len(now.people) > 1:
        if now.patience is Patience.WHOLE:
            due = now.since + SECONDS_OF_PATIENCE
            yield Chore(due, partial(live.change, patience=Patience.MAY_NUDGE))
        elif now.patience is Patience.NUDGED:
            due = now.nudged_at + SECONDS_OF_PATIENCE
            yield Chore(due, partial(live.change, patience=Patience.SPENT))


def play_in_advance(live: LiveTable) -> None:
    """If the move that was chosen is not to be had, the choice lapses."""
    match = live.now.match
    if match.yielding_move is None:
        live.change(in_advance=live.now.in_advance - {match.turn})
    else:
        live.play(match.turn, match.yielding_move)


def _time_out(live: LiveTable) -> None:
    now = live.now
    (seat,) = now.holding_up
    live.play(seat, now.match.idle_move)
    if seat in now.timed_out:
        live.play_on_without(seat)
    live.change(timed_out=now.timed_out | {seat})
    name = now.match.setup.players[seat].name
    live.tell(Message(N_("{name} ran out of time."), {"name": name}))
