"""A puzzle that ships or was found, on the table."""

from typing import Any

from cardnight.learn.puzzles.positions import Position
from cardnight.learn.puzzles.puzzle import Puzzle, Status
from cardnight.learn.puzzles.rating import PuzzleRating
from cardnight.learn.student import Student
from cardnight.scene import routes
from cardnight.table import Game, Match
from cardnight.table.view import view_of
from cardnight.words import _, paragraph


class RatedPuzzle(Puzzle, frozen=True, kw_only=True):
    position: Position
    rating: PuzzleRating | None  # the student's so far; None if they have tried this one before
    themed: bool  # the theme was asked for. Otherwise it would give the answer away.
    has_own_rules: bool

    def title(self, match: Match) -> str:
        is_secret = self.status in (Status.OPEN, Status.WRONG) and not self.themed
        name = _("Puzzle") if is_secret else _(self.view.game.coach.themes[self.position.theme])
        if self.rating is None or not self.is_done(match):
            return name
        now = self.rating.after(self.position.rating, not self.missed).points
        told = _("{puzzle}: your rating is {rating:,} ({change:+})")
        return told.format(puzzle=name, rating=now, change=now - self.rating.points)

    def task(self) -> str:
        told = [_("Find the best move.")]
        if self.proved:
            told = [_("You can win this round, whatever the others hold or do. Play it out.")]
        if self.rating is None:
            told.insert(0, _("You have seen this one before."))
        if not self.has_own_rules:
            other = _("This one has other rules than yours: {rules}.")
            told.insert(0, other.format(rules=self.view.game.rules_name(self.view.rules)))
        return paragraph(*told)

    def is_answer(self, move: Any) -> bool | None:
        """A judge that has to do without its search does not overrule one that had it."""
        is_listed = str(move) in self.position.answers
        can_tell = self.is_slow and not self.view.game.weakness()
        return None if can_tell and not is_listed and move != self.tempting else is_listed

    @property
    def is_slow(self) -> bool:
        """Nobody waits for the judge to get ready. Until it is, there are no figures."""
        return self.view.game.coach.is_ready()


def rated_puzzle(
    game: Game,
    position: Position,
    student: Student,
    route: routes.Puzzle,
    rating: PuzzleRating | None,
    has_own_rules: bool,
) -> Puzzle:
    start = position.match(game, student.person.as_player())
    return RatedPuzzle(
        start=start,
        student=student,
        key=position.key,
        view=view_of(start, position.seat),
        best=start.checked(position.seat, position.answers[0]),
        tempting=start.checked(position.seat, position.tempting),
        proved=position.proved,
        following=route,
        position=position,
        rating=rating,
        themed=route.theme == position.theme,
        has_own_rules=has_own_rules,
    ).prepared()
