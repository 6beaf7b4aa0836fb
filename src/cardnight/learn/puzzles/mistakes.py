"""A mistake that a review found, as a puzzle."""

from typing import Any

from cardnight.coach.judging import judge, restored
from cardnight.learn.puzzles.puzzle import Puzzle, Status, Try
from cardnight.learn.reviews.limit import count_review
from cardnight.learn.student import Student
from cardnight.scene import routes
from cardnight.store.history import Mistake
from cardnight.table import Match, Replay
from cardnight.table.judgements import Judgement
from cardnight.words import _


class MistakePuzzle(Puzzle, frozen=True, kw_only=True):
    """Its `tempting` move is the one that was played."""

    replay: Replay
    judgement: Judgement

    def title(self) -> str:
        return _("Try again")

    def task(self) -> str:
        view = self.view
        played = view.game.coach.label(self.tempting.move, view.round)
        return _('The move made here was "{move}". Find a better one.').format(move=played)

    def needs_search(self, move: Any) -> bool:
        return self.status is Status.OPEN and move not in (self.best.move, self.tempting.move)

    def judged(self, move: Any) -> Try:
        """The review may not have weighed it, and then the coach does so now."""
        if move in (self.best.move, self.tempting.move):
            return Try(self.best) if move == self.best.move else Try(self.tempting, self.best)
        count_review(self.student.person)
        position = self.judgement.position
        fresh = judge(self.view, move, position)
        played = restored(fresh.played, self.replay, position)
        if fresh.best is None:
            return Try(played)
        return Try(played, restored(fresh.best, self.replay, position))


def mistake_puzzle(
    match: Match, mistake: Mistake, student: Student, following: routes.Exercise | None, own: bool
) -> Puzzle:
    """If the mistake is the student's `own`, the attempt counts towards when it comes back."""
    replay, judgement = Replay(match, mistake.index), mistake.judgement
    position = judgement.position
    assert judgement.best is not None
    match.setup.game.warm_up()
    return MistakePuzzle(
        start=replay.play_from(position, mistake.seat, student.person.id),
        student=student,
        key=key_of(mistake) if own else "",
        best=restored(judgement.best, replay, position),
        tempting=restored(judgement.played, replay, position),
        following=following,
        plays_on=student.may_see_all(match),
        replay=replay,
        judgement=judgement,
    )


def key_of(mistake: Mistake) -> str:
    return f"{mistake.match}.{mistake.index}.{mistake.judgement.position}"
