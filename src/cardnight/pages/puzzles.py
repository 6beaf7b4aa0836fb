"""The Puzzles page: a person's puzzle rating, what is due, and one button for the next."""

from collections.abc import Iterator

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
_STEP = 100  # to which the chart's ends are rounded


class PuzzlesPage(GamePresenter[routes.Puzzles]):
    def page(self) -> Page:
        game, student = self.game, self.student
        page = Page(name=f"puzzles {game.key}", title=_("Puzzles"), tools=(game_tabs(game),))
        self.review_recent_matches(page, student.person, game)
        shelf = shelf_of(game, self.context)
        tries, (due, untried, _days) = shelf.first_tries.values(), shelf.schedule
        figures = {
            _("Puzzle rating"): f"{shelf.ratings[-1].points:,}",
            _("Solved"): _part_of(sum(tries), len(tries)),
            _("To try again"): str(len(due) + len(untried)),
        }
        deal = daily_item(student, game, shelf.rules)
        charts = (*_curve(shelf), *_by_theme(shelf))
        page.detail, page.columns = _rules_note(shelf), (1, 2) if charts else (1,)
        plate = Section(items=(deal,), style=Style.PLATES, column=0)
        page.sections = (tiles(figures), plate, *charts)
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
        item.detail = _("They come back as puzzles.")
    return item


def _rules_note(shelf: Shelf) -> str:
    told = _("Puzzles follow your rules: {rules}.")
    if not shelf.fresh:
        told = _("New puzzles are being found for your rules: {rules}.")
    return told.format(rules=rules_name(shelf.rules))


def _curve(shelf: Shelf) -> Iterator[Section]:
    if len(ratings := shelf.ratings[-_POINTS_CHARTED:]) > 1:
        points = tuple(Point(each.points, f"{each.points:,}") for each in ratings)
        low, high = (bound(each.points for each in ratings) // _STEP for bound in (min, max))
        chart = Chart(points, low * _STEP, (high + 1) * _STEP)
        yield Section(_("Puzzle by puzzle"), chart=chart, column=1)


def _by_theme(shelf: Shelf) -> Iterator[Section]:
    """How many of each have been solved at once, of those that were tried."""
    tries, bars = shelf.first_tries, []
    for theme, name in shelf.game.coach.themes.items():
        keys = (key for key, position in shelf.positions.items() if position.theme == theme)
        if solved := [tries[key] for key in keys if key in tries]:
            bars.append(Bar(_(name), _part_of(sum(solved), len(solved)), sum(solved)))
    if bars:
        yield Section(_("By theme"), bars=tuple(bars), column=1)


def _part_of(part: int, whole: int) -> str:
    return _("{part} of {whole}").format(part=part, whole=whole) if whole else "\N{EN DASH}"
