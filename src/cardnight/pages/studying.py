"""What the pages of Train and Progress share: the student, the game's tabs, and slow work."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from cardnight.game import Rules
from cardnight.games import game_named
from cardnight.learn.reviews.catching_up import catch_up
from cardnight.learn.student import Student
from cardnight.learn.tasks import Task
from cardnight.pages.lookup import game_for
from cardnight.pages.presenter import Context, Outcome, Presenter, R
from cardnight.scene import Offer, Remark, Tone, commands, routes
from cardnight.scene.pages import Item, Page, Section, Style
from cardnight.table import Game
from cardnight.table.people import Person
from cardnight.table.scenes import signed
from cardnight.words import _

CARDS_IN_A_FAN = 5  # of a hand that only illustrates an item

_LATEST_MATCHES = 10  # among which one that was no practice is looked for

_R = TypeVar("_R", bound=routes.Train | routes.Lessons | routes.Puzzles | routes.Progress)


class StudyPresenter(Presenter[R]):
    """Its fields and buttons are named after the parts of its route that they change."""

    _task: Task | None = None
    _most_unreviewed = 0

    @property
    def student(self) -> Student:
        return student_of(self.context)

    def edit(self, key: str, value: Any) -> Outcome:
        self.move_to(**{key: value})
        return None

    def press(self, key: str, value: Any) -> Outcome:
        return self.edit(key, value)

    def move_to(self, **changes: object) -> None:
        self.route = replace(self.route, **changes)
        self.cover()

    def cover(self) -> None:
        if self._task:
            self._task.cancel()
        self._task, self._most_unreviewed = None, 0

    def work_on(self, page: Page, steps: Iterator[object], share_done: float) -> None:
        """Take a step of the page's slow work, and say on the page how that is going.

        Call it before reading the results. `steps` is used only if the work has yet to begin.
        """
        self._task = self._task or Task(self.student.person.id, steps, self.context.refresh)
        self._task.advance()
        if self._task.failure:
            page.remark = Remark(self._task.failure, Tone.BAD)
        page.progress = None if self._task.finished else share_done

    def review_recent_matches(self, page: Page, person: Person, game: Game) -> None:
        store = self.context.store
        if lacking := len(store.unreviewed(person.id, game)):
            self._most_unreviewed = max(self._most_unreviewed, lacking)
            self.work_on(page, catch_up(store, person, game), 1 - lacking / self._most_unreviewed)


class GamePresenter(StudyPresenter[_R]):
    """A page with a tab for each game. It keeps to the game that it opened on."""

    def __init__(self, route: _R, context: Context) -> None:
        super().__init__(route, context)
        self.move_to(game=game_for(route.game, context).key)

    @property
    def game(self) -> Game:
        return game_named(self.route.game)


def student_of(context: Context) -> Student:
    return Student(context.store, context.person, context.viewer.at_host)


def rules_in_force(game: Game, context: Context) -> Rules:
    """Those of the table that the viewer has open, or else those that they played last."""
    for id in context.viewer.tables:
        table = context.room.now.tables.get(id)
        if table and table.now.exercise is None and table.now.match.setup.game is game:
            return table.now.match.setup.rules
    latest = context.store.history(_LATEST_MATCHES, person=context.person.id, game=game)
    played = next((each.rules for each in latest if not each.practice), None)
    return played or context.store.usual_setup(context.person, game).rules


def way_to(label: str, route: routes.Route, main: bool = False) -> Offer:
    return Offer(label, commands.Go(route), main=main)


def invitation_to_play(game: Game, why: str) -> Section:
    """What a page shows until there are matches to report on."""
    offers = (
        way_to(_("Set up a match"), routes.SetUp(game.key), main=True),
        way_to(_("Lessons"), routes.Lessons(game.key)),
    )
    plate = Item(game.name, why, cards=game.emblem, offers=offers)
    return Section(items=(plate,), style=Style.PLATES)


def tiles(figures: Mapping[str, str]) -> Section:
    """Large figures side by side, each under its title."""
    items = tuple(Item(title, figure=Remark(figure)) for title, figure in figures.items())
    return Section(items=items, style=Style.TILES)


def gain(amount: int) -> Remark:
    return signed(amount) or Remark("0")
