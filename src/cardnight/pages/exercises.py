"""The exercise that a route names, ready for a table."""

from cardnight.games import game_named
from cardnight.learn.exercise import Exercise
from cardnight.learn.lessons import open_lesson
from cardnight.learn.puzzles.daily import open_daily
from cardnight.pages.answer import open_retry
from cardnight.pages.presenter import Context
from cardnight.pages.puzzles import shelf_of
from cardnight.pages.studying import rules_in_force, student_of
from cardnight.scene import routes


def open_exercise(route: routes.Exercise, context: Context) -> Exercise:
    """Raises `Refused` or `Problem` if there is none such, or the viewer may not see it."""
    student = student_of(context)
    match route:
        case routes.Lesson():
            return open_lesson(route, rules_in_force(game_named(route.game), context), student)
        case routes.Puzzle():
            return shelf_of(game_named(route.game), context).next_puzzle(route)
        case routes.DailyDeal():
            return open_daily(route, rules_in_force(game_named(route.game), context), student)
        case routes.Retry():
            return open_retry(route, student)
