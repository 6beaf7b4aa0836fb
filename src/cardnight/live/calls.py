"""Why a table wants somebody who is looking elsewhere, and how long they have."""

import time

from cardnight.live.state import SECONDS_OF_PATIENCE, Patience, TableState
from cardnight.live.viewer import Viewer
from cardnight.scene import Clock, Offer, commands
from cardnight.store.clubs import Missed
from cardnight.words import _

_LONGEST_WARNING = 10  # seconds


def call_to(viewer: Viewer, now: TableState) -> Offer | None:
    """Its label is the reason, and its clock the time that is left."""
    own, match = now.acts_for(viewer), now.match
    seats = [now.seats[seat] for seat in own]
    # A clock at the host's own screen stands still while the table is out of sight.
    clock = clock_of(now) if now.guest_seats or not viewer.at_host else None
    others = {*now.people, *now.places.values()}.difference(own)
    can_wait = not (clock or others or now.watchers)  # bots do not mind
    is_slow = not (can_wait or set(own).isdisjoint(now.holding_up))
    is_unready = any(not (seat.ready or seat.is_absent) for seat in seats)
    if is_slow and now.patience in (Patience.NUDGED, Patience.SPENT) and not clock:
        label = _("{name} is waiting for you.").format(name=now.nudged_by)
        if now.patience is Patience.NUDGED:
            clock = Clock(_left(now.nudged_at, SECONDS_OF_PATIENCE), int(SECONDS_OF_PATIENCE))
    elif is_slow and match.turn is not None:
        label = _("Your turn at the table")
    elif is_slow or (clock and now.deals_itself and is_unready):
        is_ante = match.allows_sitting_out and not match.over
        label = _("Play the next hand?") if is_ante else _("The table is waiting for you")
    elif viewer.person_id in now.undecided:
        label, clock = _("End the round now?"), None
    elif any(seat.timed_out and seat.missed != Missed() for seat in seats):
        label, clock = _("The table played on without you"), None
    else:
        return None
    return Offer(label, commands.ToTable(), clock=clock)


def clock_of(now: TableState) -> Clock | None:
    if not (whole := now.countdown):
        return None
    left = max(0, round(whole - now.waited, 1)) if now.paused else _left(now.since, whole)
    warning = 0 if now.match.turn is None else min(whole / 3, _LONGEST_WARNING)
    return Clock(left=left, whole=whole, warning=warning, paused=now.paused)


def _left(since: float, whole: float) -> float:
    return max(0, round(since + whole - time.monotonic(), 1))
