"""The time that a tournament by the clock has been in play, which is what raises its stakes."""

import time

from msgspec.structs import replace

from cardnight.live.state import TableState


def is_in_play(now: TableState) -> bool:
    """Whether a hand is being played: not paused, not left overnight, and before somebody."""
    if now.match.turn is None or now.paused or now.overnight:
        return False
    is_seen = any(viewer.is_looking_at(now.id) for viewer in now.viewers)
    return is_seen and (now.match.setup.bots_alone or not now.is_deserted)


def counted(now: TableState, running: bool) -> TableState:
    """With the time since the last count added and, between hands, the stakes that it brings."""
    match, clock = now.match, time.monotonic()
    period = match.seconds_to_double
    seconds = now.seconds_played + (0 if now.counted_at is None else clock - now.counted_at)
    seconds = max(seconds, match.doublings * period)
    if match.turn is None and not match.over and seconds // period > match.doublings:
        match = match.with_doublings(int(seconds // period))
    return replace(now, match=match, seconds_played=seconds, counted_at=clock if running else None)


def next_count(now: TableState) -> float | None:
    """At the next whole minute of play, so that the time left is shown and saved."""
    return None if now.counted_at is None else now.counted_at + 60 - now.seconds_played % 60
