"""The pages of a review, from which the replay is a screen of the window's own."""

from functools import partial

from cardnight.control import ReviewVisit
from cardnight.desktop.navigation import Shell
from cardnight.desktop.screens.study import StudyScreen
from cardnight.scene import Offer
from cardnight.scene.parts import Place
from cardnight.table.rounds import Rounds


class ReviewScreen(StudyScreen):
    def __init__(self, shell: Shell, rounds: Rounds, place: Place | None) -> None:
        super().__init__(shell, partial(ReviewVisit, shell.store, rounds, place))
        self._rounds = rounds

    def take(self, offer: Offer) -> None:
        visit = self.visiting.visit
        if offer.place and isinstance(visit, ReviewVisit):
            self.shell.go.replay(self._rounds, *offer.place, visit.remarks(offer.place))
        else:
            super().take(offer)
