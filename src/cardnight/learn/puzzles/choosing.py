"""Where a person stands with a game's puzzles, and which one comes next."""

from datetime import UTC, datetime
from functools import cached_property

from cardnight.game import Rules, check_choice
from cardnight.learn.puzzles.mistakes import is_a_mistakes, mistake_puzzle
from cardnight.learn.puzzles.positions import Position, positions_for, settings_of
from cardnight.learn.puzzles.puzzle import Puzzle
from cardnight.learn.puzzles.rated import rated_puzzle
from cardnight.learn.puzzles.rating import ratings_after
from cardnight.learn.puzzles.schedule import Schedule, schedule
from cardnight.learn.student import Student
from cardnight.scene import routes
from cardnight.store.history import Attempt, Mistake
from cardnight.table import Game
from cardnight.words import Problem

_EASIER_BY = 100  # than the person's rating, so that they solve about two in three


class Shelf:
    """One person's puzzles at one game, as they stand now."""

    def __init__(self, student: Student, game: Game, rules: Rules) -> None:
        """`rules` are the person's own."""
        self.student, self.game, self.rules = student, game, rules
        self.positions = positions_for(student, game)
        self._attempts = student.store.attempts(student.person.id, game)
        self.tried: dict[str, list[Attempt]] = {}
        for attempt in self._attempts:
            self.tried.setdefault(attempt.puzzle, []).append(attempt)
        self.ratings = ratings_after((each[0] for each in self.tried.values()), self.positions)
        settings = settings_of(game, rules)
        self.own = {key: each for key, each in self.positions.items() if each.settings == settings}
        self.fresh = [position for key, position in self.own.items() if key not in self.tried]
        self._damaged: set[int] = set()  # matches

    @property
    def first_tries(self) -> dict[str, bool]:
        """Whether each puzzle was solved at once, also if it has gone since. No own mistakes."""
        return {key: each[0].solved for key, each in self.tried.items() if not is_a_mistakes(key)}

    @cached_property
    def schedule(self) -> Schedule:
        mistakes = self.student.store.mistakes(self.student.person.id, self.game)
        return schedule(self.tried, self.positions, mistakes, datetime.now(UTC))

    def next_up(self, theme: str = "") -> Mistake | Position:
        """What is due comes first. Then the person's new mistakes take turns with new puzzles."""
        due, untried, _days = self.schedule
        follows_a_mistake = self._attempts and is_a_mistakes(self._attempts[-1].puzzle)
        waiting = [*due, *(() if follows_a_mistake else untried)]
        sound = (it for it in waiting if isinstance(it, Position) or it.match not in self._damaged)
        fitting = (each for each in sound if theme in ("", _theme_of(each)))
        return next(fitting, None) or self.nearest(theme)

    def nearest(self, theme: str = "") -> Position:
        """A new one that suits their rating, under their own rules if there is one.

        Once they have tried them all, it is the one that was tried longest ago.
        """
        wanted = self.ratings[-1].points - _EASIER_BY
        last = self._attempts and self.positions.get(self._attempts[-1].puzzle)

        def order(key: str) -> tuple[bool, bool, float, bool, bool, int]:
            position = self.positions[key]
            tried_at = self.tried[key][-1].when.timestamp() if key in self.tried else 0
            is_foreign = key not in self.own
            return (
                theme not in ("", position.theme),
                is_foreign and bool(position.settings),
                tried_at,
                is_foreign,
                bool(last and last.theme == position.theme),
                abs(position.rating - wanted),
            )

        return self.positions[min(self.positions, key=order)]

    def next_puzzle(self, route: routes.Puzzle) -> Puzzle:
        check_choice("theme", route.theme, ["", *self.game.coach.themes])
        student = self.student
        while isinstance(chosen := self.next_up(route.theme), Mistake):
            try:
                replay = student.store.rounds(chosen.match).replay(chosen.index)
            except Problem:  # the match is damaged, and must not keep every other puzzle waiting
                self._damaged.add(chosen.match)
            else:
                return mistake_puzzle(replay, chosen, student, route, own=True)
        rating = None if chosen.key in self.tried else self.ratings[-1]
        return rated_puzzle(self.game, chosen, student, route, rating, chosen.key in self.own)


def _theme_of(puzzle: Mistake | Position) -> str:
    return puzzle.theme if isinstance(puzzle, Position) else puzzle.judgement.theme
