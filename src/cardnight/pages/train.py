"""Train: lessons, puzzles and the deal of the day, with one button for what to do next."""

from cardnight.cards import Cards
from cardnight.learn.puzzles.choosing import Shelf
from cardnight.pages.daily import daily_item
from cardnight.pages.lessons import Courses
from cardnight.pages.lookup import game_tabs
from cardnight.pages.puzzles import mistakes_item, shelf_of
from cardnight.pages.studying import CARDS_IN_A_FAN, GamePresenter, way_to
from cardnight.scene import Offer, routes
from cardnight.scene.pages import Item, Page, Section, Style
from cardnight.words import _


class TrainPage(GamePresenter[routes.Train]):
    def page(self) -> Page:
        game, student = self.game, self.student
        courses, shelf = Courses(game, self.context), shelf_of(game, self.context)
        deal = daily_item(student, game, shelf.rules)

        lessons = Item(_("Lessons"), courses.count_done(courses.all), cards=game.emblem)
        lessons.share = len(courses.done) / len(courses.all)
        lessons.inset = Item(_("Every lesson is done"), _("You can repeat any of them."))
        if due := courses.next:
            lessons.inset = Item(_(due.lesson.title), _(due.lesson.summary))
        lessons.inset.icon = "lessons"
        lessons.offers = (way_to(_("All lessons"), routes.Lessons(game.key)),)

        rating = _("Your puzzle rating is {rating:,}.").format(rating=shelf.ratings[-1].points)
        solving = Item(_("Puzzles"), rating, cards=_next_hand(shelf), inset=mistakes_item(shelf))
        solving.offers = (way_to(_("Your puzzles"), routes.Puzzles(game.key)),)

        state = _("Done") if deal.figure else _("Your first try counts.")
        deal.inset = Item(_("Today"), state, icon="day", figure=deal.figure)
        is_new = not student.store.count(person=student.person.id, game=game)
        main = _next_to_do(courses, shelf, deal, is_new)
        deal.figure = None
        return Page(
            name=f"train {game.key}",
            title=_("Train"),
            tools=(game_tabs(game),),
            columns=(1,),
            sections=(Section(items=(lessons, solving, deal), style=Style.PLATES),),
            offers=(way_to(_("Analyse"), routes.Analyse(game.key)), main),
        )


def _next_hand(shelf: Shelf) -> Cards:
    """A few cards of a puzzle that is still to solve."""
    position = shelf.nearest()
    state = position.match(shelf.game, shelf.student.person.as_player()).dealt_state
    return state.view(position.seat).hand[:CARDS_IN_A_FAN]


def _next_to_do(courses: Courses, shelf: Shelf, deal: Item, is_new: bool) -> Offer:
    """Somebody who plays without having begun the lessons is taken to know the rules."""
    lesson, schedule = courses.way_on(), shelf.schedule
    if lesson and courses.next in courses.basics and (is_new or courses.done):
        return lesson
    if deal.figure is None:
        (playing,), deal.offers = deal.offers, ()  # the main button takes its place
        return Offer(_("Play the deal of the day"), playing.command, main=True)
    if lesson and not (schedule.due or schedule.untried):
        return lesson
    return way_to(_("Next puzzle"), routes.Puzzle(shelf.game.key), main=True)
