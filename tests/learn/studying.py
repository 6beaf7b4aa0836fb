"""Somebody who learns through pages and scenes alone, as a face would."""

import threading

from cardnight.control import StudyVisit
from cardnight.scene import commands
from tests.control.clubs import Phone


class Pupil(Phone):
    """Close its `visit` afterwards."""

    def __init__(self, store, topic, *more):
        self.changed = threading.Event()
        self.visit = StudyVisit(store, commands.Study(topic, *more), self.changed.set)

    def do(self, command):
        super().do(command)
        if self.visit.table:
            super().do(commands.Pace(0))

    def settled(self):
        """The scene at which an exercise next waits for them."""
        return self.until(lambda scene: scene.own_turn or scene.offers)

    def play(self, move):
        self.do(commands.Play(move, self.settled().moment))
        return self.settled()
