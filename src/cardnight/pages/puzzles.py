"""The Puzzles page: a person's puzzle rating, what is due, and one button for the next."""

from cardnight.learn.puzzles.choosing import Shelf
from cardnight.learn.puzzles.stocking import stock_up
from cardnight.pages.daily import daily_item
from cardnight.pages.lookup import game_tabs
from cardnight.pages.presenter import Context
from cardnight.pages.studying import GamePresenter, rules_in_force, student_of, tiles, way_to
from cardnight.scene import routes
from cardnight.scene.pages import Bar, Chart, Item, Page, Point, Section, Style
from cardnight.store.saved_rules import rules_name
from cardnight.table import Game
from cardnight.words import _, ngettext

_POINTS_CHARTED = 40
_HEADROOM = 50


class PuzzlesPage(GamePresenter[routes.Puzzles]):
    def page(self) -> Page:
        game, student = self.game, self.student
        page = Page(name=f"puzzles {game.key}", title=_("Puzzles"), tools=(game_tabs(game),))
        self.review_recent_matches(page, student.person, game)
        shelf = shelf_of(game, self.context)
        rating, (due, untried, _days) = shelf.ratings[-1], shelf.schedule
        solved = sum(shelf.tried[key][0].solved for key in shelf.tried if key in shelf.positions)
        figures = {
            _("Puzzle rating"): str(rating.points),
            _("Solved"): _("{part} of {whole}").format(part=solved, whole=rating.puzzles),
            _("To try again"): str(len(due) + len(untried)),
        }
        deal = daily_item(student, game, shelf.rules)
        page.detail, page.columns = _rules_note(shelf), (1, 2)
        page.sections = (
            tiles(figures),
            Section(items=(deal,), style=Style.PLATES, column=0),
            _progress(shelf),
        )
        page.offers = (way_to(_("Next puzzle"), routes.Puzzle(game.key), main=True),)
        return page


def shelf_of(game: Game, context: Context) -> Shelf:
    """The viewer's puzzles. If few are left under their rules, more are found meanwhile."""
    shelf = Shelf(student_of(context), game, rules_in_force(game, context))
    stock_up(shelf, context.refresh)
    return shelf


def mistakes_item(shelf: Shelf) -> Item:
    due, untried, days = shelf.schedule
    item = Item(_("Your mistakes"), icon="undo")
    if count := len(due) + len(untried):
        told = ngettext("{count} is ready to try again.", "{count} are ready to try again.", count)
        item.detail = told.format(count=count)
    elif days:
        told = ngettext(
            "The next comes back in {days} day.", "The next comes back in {days} days.", days
        )
        item.detail = told.format(days=days)
    else:
        item.detail = _("Mistakes from your matches, and puzzles that you miss, come back here.")
    return item


def _rules_note(shelf: Shelf) -> str:
    told = _("Puzzles follow your rules: {rules}.")
    if not shelf.fresh:
        told = _("New puzzles are being found for your rules: {rules}.")
    return told.format(rules=rules_name(shelf.rules))


def _progress(shelf: Shelf) -> Section:
    """The rating's curve or, until there is one, what there is to solve."""
    note = mistakes_item(shelf).detail
    if len(ratings := shelf.ratings[-_POINTS_CHARTED:]) == 1:
        themes = [position.theme for position in (shelf.own or shelf.positions).values()]
        counts = ((name, themes.count(key)) for key, name in shelf.game.coach.themes.items())
        bars = tuple(Bar(_(name), str(count), count) for name, count in counts)
        return Section(_("By theme"), note=note, bars=bars, column=1)
    points = tuple(Point(each.points, str(each.points)) for each in ratings)
    low, high = (bound(each.points for each in ratings) for bound in (min, max))
    chart = Chart(points, low - _HEADROOM, high + _HEADROOM)
    return Section(_("Puzzle by puzzle"), note=note, chart=chart, column=1)
