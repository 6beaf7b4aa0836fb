"""Train: lessons, puzzles and the deal of the day, with one button for what to do next."""

from cardnight.cards import Cards
from cardnight.learn.puzzles.shipped import shipped
from cardnight.pages import puzzles
from cardnight.pages.lessons import Courses
from cardnight.pages.lookup import game_tabs
from cardnight.pages.studying import CARDS_IN_A_FAN, GamePresenter, way_to
from cardnight.scene import Offer, routes
from cardnight.scene.pages import Item, Page, Section, Style
from cardnight.table import Game
from cardnight.words import _


class TrainPage(GamePresenter[routes.Train]):
    def page(self) -> Page:
        game, student = self.game, self.student
        courses, solved = Courses(game, self.context), puzzles.solved_puzzles(game, student)
        mistakes, deal = puzzles.mistakes_item(game, student), puzzles.daily_item(game, student)

        lessons = Item(_("Lessons"), courses.count_done(courses.all), cards=game.emblem)
        lessons.share = len(courses.done) / len(courses.all)
        lessons.inset = Item(_("Every lesson is done"), _("You can repeat any of them."))
        if due := courses.next:
            lessons.inset = Item(_(due.lesson.title), _(due.lesson.summary))
        lessons.inset.icon = "lessons"
        lessons.offers = (way_to(_("All lessons"), routes.Lessons(game.key)),)

        solving = puzzles.theme_item(game, "", _("Puzzles"), solved)
        solving.cards = self._unsolved_hand(game, solved)
        solving.inset = Item(mistakes.title, mistakes.detail, icon=mistakes.icon)
        solving.offers = (way_to(_("All puzzles"), routes.Puzzles(game.key)),)

        state = _("Done") if deal.figure else _("Your first try counts.")
        deal.inset = Item(_("Today"), state, icon="day", figure=deal.figure)
        is_new = not student.store.count(person=student.person.id, game=game)
        main = _next_to_do(game, courses, mistakes, deal, is_new)
        deal.figure = None
        return Page(
            name=f"train {game.key}",
            title=_("Train"),
            tools=(game_tabs(game),),
            columns=(1,),
            sections=(Section(items=(lessons, solving, deal), style=Style.PLATES),),
            offers=(main,),
        )

    def _unsolved_hand(self, game: Game, solved: set[str]) -> Cards:
        """A few cards of a puzzle that is still to solve."""
        position = min(shipped(game).items(), key=lambda each: each[0] in solved)[1]
        state = position.match(game, self.student.person.as_player()).state
        assert state is not None
        return state.view(position.seat).hand[:CARDS_IN_A_FAN]


def _next_to_do(game: Game, courses: Courses, mistakes: Item, deal: Item, is_new: bool) -> Offer:
    """Somebody who plays without having begun the lessons is taken to know the rules."""
    lesson = courses.way_on()
    if lesson and courses.next in courses.basics and (is_new or courses.done):
        return lesson
    if deal.figure is None:
        return Offer(_("Play the deal of the day"), deal.offers[0].command, main=True)
    if mistakes.offers:
        return Offer(_("Try your mistakes again"), mistakes.offers[0].command, main=True)
    return lesson or way_to(_("Solve a puzzle"), routes.Puzzle(game.key), main=True)
