"""Bots that take their turns by themselves, off the interface's thread."""

import random
import threading
import time

from cardnight.table.table import Table
from cardnight.table.view import TableView

_SECONDS_TO_SEEM_TO_THINK = (1.5, 4.0)


def pause_before_passing(view: TableView, pause: float) -> float:
    """Among people, an automatic pass takes as long as a choice might, and so tells nothing."""
    people = sum(not player.is_bot for player in view.players)
    return random.uniform(*_SECONDS_TO_SEEM_TO_THINK) if people > 1 else pause


class Autoplay:
    """Plays every bot's turn at `table` until stopped.

    A move comes no sooner than `pause` seconds after the turn began, thinking included.
    """

    def __init__(self, table: Table, pause: float) -> None:
        self.pause = pause
        self._table = table
        self._not_before = 0.0
        self._stopped = threading.Event()
        self._changed = threading.Event()
        self._changed.set()
        self._unsubscribe = table.subscribe(self._changed.set)
        threading.Thread(target=self._run, name="bots", daemon=True).start()

    def hold(self, seconds: float) -> None:
        """Let no bot move for that long, as while the cards are being dealt."""
        self._not_before = time.monotonic() + seconds

    def stop(self) -> None:
        """It returns at once. Close the table first to drop a move that is being thought about."""
        if not self._stopped.is_set():
            self._unsubscribe()
            self._stopped.set()
            self._changed.set()

    def _run(self) -> None:
        while self._changed.wait() and not self._stopped.is_set():
            self._changed.clear()
            self._take_turn(time.monotonic())

    def _take_turn(self, began: float) -> None:
        def wait() -> None:
            while (left := max(began + self.pause, self._not_before) - time.monotonic()) > 0:
                if self._stopped.wait(left):
                    return

        self._table.play_bot(wait)
