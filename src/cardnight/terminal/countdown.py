"""A scene's clock, counted down in the prompt."""

import math
import time

from cardnight.scene import Clock
from cardnight.words import _


class Countdown:
    def __init__(self, clock: Clock, own_turn: bool) -> None:
        self._clock, self._own_turn = clock, own_turn
        self._ends = time.monotonic() + clock.left

    @property
    def text(self) -> str:
        if self._clock.paused:
            return _("[paused]")
        minutes, seconds = divmod(math.ceil(self._left), 60)
        return f"[{minutes}:{seconds:02}{'!' if self.is_urgent else ''}]"

    @property
    def is_urgent(self) -> bool:
        return self._own_turn and not self._clock.paused and self._left <= self._clock.warning

    @property
    def _left(self) -> float:
        return max(0, self._ends - time.monotonic())
