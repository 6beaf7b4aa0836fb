"""A scene's clock, counted down in whole seconds."""

import math
import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from cardnight.desktop.felt.labels import Tag, TagStyle
from cardnight.scene import Clock
from cardnight.words import _


class Countdown(QObject):
    ticked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.seconds: int | None = None
        self._clock: Clock | None = None
        self._ends = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def warns(self) -> bool:
        clock, seconds = self._clock, self.seconds or 0
        return clock is not None and not clock.paused and 0 < seconds <= clock.warning

    @property
    def tag(self) -> Tag | None:
        if self._clock is None or self.seconds is None:
            return None
        if self._clock.paused:
            return Tag(_("Paused"), TagStyle.QUIET)
        if self.warns:
            return Tag(_("{seconds} s left").format(seconds=self.seconds), TagStyle.DANGER, 15)
        return Tag(f"{self.seconds // 60}:{self.seconds % 60:02}", TagStyle.PAPER, 13)

    def follow(self, clock: Clock | None) -> None:
        if clock is not self._clock:
            self._clock, self._ends = clock, time.monotonic() + (clock.left if clock else 0)
            self._count()

    def _count(self) -> None:
        self._timer.stop()
        if self._clock is None or self._clock.paused:
            self.seconds = math.ceil(self._clock.left) if self._clock else None
            return
        left = max(0, self._ends - time.monotonic())
        self.seconds = math.ceil(left)
        if left:
            self._timer.start(math.ceil(1000 * (left - self.seconds + 1)))

    def _tick(self) -> None:
        self._count()
        self.ticked.emit()
