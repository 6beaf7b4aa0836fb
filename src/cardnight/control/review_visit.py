"""A visit that goes over one match, at this machine, where every seat's cards may be seen."""

from collections.abc import Callable

from cardnight.control.study_visit import StudyVisit
from cardnight.learn.reviews.reviewer import reviewer_of
from cardnight.learn.reviews.subject import Subject, at, take_up
from cardnight.learn.reviews.verdicts import remarks_on
from cardnight.scene.parts import Place
from cardnight.store import Store
from cardnight.table.rounds import Rounds


class ReviewVisit(StudyVisit):
    def __init__(
        self, store: Store, rounds: Rounds, place: Place | None, changed: Callable[[], None]
    ) -> None:
        """It opens on the round of `place`, or else on the whole match."""
        super().__init__(store, None, changed)
        self._findings, last = reviewer_of(store).findings(rounds), rounds.count - 1
        take_up(self.student, Subject(self._findings))
        whole = Place(last, self._findings.replay(last).first_seat)
        self._turn_to(at("round", place) if place else at("review", whole))

    def remarks(self, place: Place) -> dict[int, str]:
        """On that seat's moves in that round, by position."""
        return remarks_on(self._findings, place.round, place.seat)
