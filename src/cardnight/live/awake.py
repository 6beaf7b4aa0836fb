"""Keeping this machine from falling asleep under its guests."""

import time
from contextlib import ExitStack
from math import inf

from cardnight.live.core import RoomState

SECONDS_OF_A_BREAK = 15 * 60  # in which seats are held and every phone is locked


class Awake:
    """wakepy wants to be entered and left on one thread, so only one may come here."""

    def __init__(self) -> None:
        self._held: ExitStack | None = None
        self._last_played = -inf

    def follow(self, room: RoomState) -> None:
        places = room.club.places if room.club else {}
        phones = (each for each in room.viewers.values() if each.connected and not each.at_host)
        if any(phone.tables or phone.person_id in places for phone in phones):
            self._last_played = time.monotonic()
            self._hold()
        elif not places or time.monotonic() > self._last_played + SECONDS_OF_A_BREAK:
            self.release()

    def release(self) -> None:
        held, self._held = self._held, None
        if held:
            held.close()

    def _hold(self) -> None:
        if self._held is None:
            from wakepy import keep

            self._held = ExitStack()
            # A server has no desktop to ask, and does not sleep either.
            self._held.enter_context(keep.running(on_fail="pass"))
