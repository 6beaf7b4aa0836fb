"""A game's two courses, with what is done and where to go on."""

from collections.abc import Sequence

from cardnight.cards import Cards
from cardnight.learn.lessons import Taught, basics, open_lesson, strategy
from cardnight.pages.lookup import game_tabs
from cardnight.pages.presenter import Context
from cardnight.pages.studying import (
    CARDS_IN_A_FAN,
    GamePresenter,
    rules_in_force,
    student_of,
    way_to,
)
from cardnight.scene import Offer, Remark, Tone, routes
from cardnight.scene.pages import Item, Page, Section
from cardnight.store.saved_rules import rules_name
from cardnight.table import Game
from cardnight.table.lessons import STUDENT
from cardnight.words import _


class Courses:
    """A game's lessons under the rules in force, and how far the viewer has got."""

    def __init__(self, game: Game, context: Context) -> None:
        self.rules = rules_in_force(game, context)
        self.basics, self.strategy = basics(game, self.rules), strategy(game, self.rules)
        self.all = (*self.basics, *self.strategy)
        finished = context.store.finished_lessons(context.person.id, game)
        self.done = [each for each in self.all if each.lesson.key in finished]
        self.next = next((each for each in self.all if each not in self.done), None)
        self._student = student_of(context)

    def hand_in(self, taught: Taught) -> Cards:
        """The student's highest cards in the lesson's first position."""
        state = open_lesson(taught.route(), self.rules, self._student).start.dealt_state
        return state.view(STUDENT).hand[-CARDS_IN_A_FAN:]

    def count_done(self, course: Sequence[Taught]) -> str:
        done = sum(each in self.done for each in course)
        return _("{done} of {count} done").format(done=done, count=len(course))

    def way_on(self) -> Offer | None:
        if self.next is None:
            return None
        label = _("Go on: {lesson}") if self.done else _("Start: {lesson}")
        return way_to(label.format(lesson=_(self.next.lesson.title)), self.next.route(), main=True)


class LessonsPage(GamePresenter[routes.Lessons]):
    def page(self) -> Page:
        game = self.game
        courses = Courses(game, self.context)
        detail = _("The lessons follow the rules in force: {rules}.")
        puzzles = way_to(_("Puzzles"), routes.Puzzles(game.key), main=True)
        return Page(
            name=f"lessons {game.key}",
            title=_("Lessons"),
            detail=detail.format(rules=rules_name(courses.rules)),
            tools=(game_tabs(game),),
            columns=(1, 1),
            sections=(
                _section(_("The rules, in about ten minutes"), courses.basics, courses, 0),
                _section(_("Playing well"), courses.strategy, courses, 1),
            ),
            offers=(courses.way_on() or puzzles,),
        )


def _section(heading: str, course: Sequence[Taught], courses: Courses, column: int) -> Section:
    items = tuple(_item(each, courses) for each in course)
    section = Section(heading, items, caption=courses.count_done(course), column=column)
    if any(each.rules != courses.rules for each in course):
        section.note = _("Where an answer depends on them, these use the usual stakes or rules.")
    return section


def _item(taught: Taught, courses: Courses) -> Item:
    is_done, is_next = taught in courses.done, taught is courses.next
    return Item(
        _(taught.lesson.title),
        _(taught.lesson.summary),
        cards=courses.hand_in(taught) if is_next else (),
        icon="done" if is_done else "" if is_next else "lessons",
        figure=Remark(_("Done"), Tone.GOOD) if is_done else None,
        opens=way_to(_("Repeat") if is_done else _("Start"), taught.route()),
        marked=is_next,
    )
