"""Where each `Study` command leads: to a page, or to an exercise."""

from collections.abc import Callable, Mapping

from cardnight.control.guests import Visitor
from cardnight.game import Rules
from cardnight.learn.exercise import Exercise
from cardnight.learn.lessons import open_lesson
from cardnight.learn.lessons_page import lessons_page
from cardnight.learn.puzzles.choosing import next_puzzle
from cardnight.learn.puzzles.daily import daily
from cardnight.learn.puzzles.pages import puzzles_page, results_page
from cardnight.learn.reviews.mistakes import answer_page, retry
from cardnight.learn.reviews.pages import match_page, round_page
from cardnight.learn.reviews.progress import progress_page
from cardnight.learn.student import Student
from cardnight.refusal import Reason, Refused
from cardnight.scene.commands import Study
from cardnight.scene.pages import Page
from cardnight.store import Store
from cardnight.store.seating import usual_setup
from cardnight.store.settings import regulars
from cardnight.table import YOU, Game, Player, Setup
from cardnight.table.seats import new_player

# Each raises `Refused` or `Problem` if the command names nothing that there is. A page is made
# again whenever it may have changed, so it must be quick.
PAGES: Mapping[str, Callable[[Study, Student], Page]] = {
    "lessons": lessons_page,
    "puzzles": puzzles_page,
    "daily-results": results_page,
    "progress": progress_page,
    "review": match_page,
    "round": round_page,
    "answer": answer_page,
}
EXERCISES: Mapping[str, Callable[[Study, Student], Exercise]] = {
    "lesson": open_lesson,
    "puzzle": next_puzzle,
    "daily": daily,
    "retry": retry,
}
_FOR_GUESTS = ("lessons", "lesson", "review", "round", "answer", "retry")


def student_for(
    viewer: Visitor | None,
    store: Store,
    setup: Callable[[], Setup | None],
    changed: Callable[[], None],
) -> Student:
    """`setup` gives that of the table where they are, if any, whose rules are then in force."""

    def rules_of(game: Game) -> Rules:
        here = setup()
        return (here if here and here.game is game else usual_setup(game)).rules

    is_guest = viewer is not None and not viewer.is_host
    player = (None if is_guest else _usual_player(store)) or new_player(YOU, [])
    name = None if is_guest else player.name
    return Student(store=store, player=player, name=name, rules_of=rules_of, changed=changed)


def _usual_player(store: Store) -> Player | None:
    """A lesson, or a match begun on the command line, makes a profile but no regular."""
    known = regulars() or [Player(each.name, each.avatar) for each in store.profiles()]
    return next(iter(known), None)


def check_allowed(command: Study, student: Student) -> None:
    known = command.topic in PAGES or command.topic in EXERCISES
    if not known or (student.name is None and command.topic not in _FOR_GUESTS):
        raise Refused(Reason.NOT_YOUR_TABLE)
