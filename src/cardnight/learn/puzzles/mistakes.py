"""A mistake that a review found, as a puzzle."""

from typing import Any

from cardnight.learn.puzzles.puzzle import Puzzle
from cardnight.learn.student import Student
from cardnight.scene import routes
from cardnight.store.history import Mistake
from cardnight.table import Match, Replay
from cardnight.words import _


class MistakePuzzle(Puzzle, frozen=True, kw_only=True):
    """Its `tempting` move is the one that was played."""

    def title(self, match: Match) -> str:
        return _("Try again")

    def task(self) -> str:
        played = self.view.game.coach.label(self.tempting, self.view.round)
        return _('The move made here was "{move}". Find a better one.').format(move=played)

    def is_answer(self, move: Any) -> bool | None:
        return move == self.best if move in (self.best, self.tempting) else None


def mistake_puzzle(
    replay: Replay, mistake: Mistake, student: Student, following: routes.Exercise | None, own: bool
) -> Puzzle:
    """If the mistake is the student's `own`, the attempt counts towards when it comes back."""
    judgement = mistake.judgement
    position = judgement.position
    assert judgement.best is not None
    return MistakePuzzle(
        start=replay.play_from(position, mistake.seat, student.person.id),
        student=student,
        key=key_of(mistake) if own else "",
        view=replay.view(position, mistake.seat),
        best=replay.checked(position, judgement.best.move),
        tempting=replay.moves[position],
        following=following,
        makes_moves=student.may_see_all(replay.match),
    ).prepared()


def is_a_mistakes(key: str) -> bool:
    return "." in key


def key_of(mistake: Mistake) -> str:
    return f"{mistake.match}.{mistake.index}.{mistake.judgement.position}"
