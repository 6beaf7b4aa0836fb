"""The Puzzles page, and the results of a deal of the day."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from math import ceil

from cardnight.game import LEVELS
from cardnight.games import game_named
from cardnight.learn.puzzles import daily
from cardnight.learn.puzzles.choosing import DUE, chosen
from cardnight.learn.puzzles.schedule import schedule
from cardnight.learn.puzzles.shipped import DIFFICULTIES
from cardnight.learn.student import Student
from cardnight.pages.lookup import game_tabs
from cardnight.pages.presenter import Context
from cardnight.pages.studying import CARDS_IN_A_FAN, GamePresenter, StudyPresenter, gain, way_to
from cardnight.scene import Remark, routes
from cardnight.scene.pages import Bar, Item, Page, Section, Style
from cardnight.table import Game
from cardnight.table.seats import kind_of_player
from cardnight.words import Problem, _, ngettext


class PuzzlesPage(GamePresenter[routes.Puzzles]):
    def page(self) -> Page:
        game, student = self.game, self.student
        page = Page(name=f"puzzles {game.key}", title=_("Puzzles"), tools=(game_tabs(game),))
        self.review_recent_matches(page, student.person, game)
        solved = solved_puzzles(game, student)
        themes = {"": _("All themes")} | {key: _(name) for key, name in game.coach.themes.items()}
        items = tuple(theme_item(game, *each, solved) for each in themes.items())
        rules = _("For these and the deal of the day: {rules}.")
        note = rules.format(rules=game.rules_name(game.default_rules))
        page.columns = (1, 2)
        page.sections = (
            Section(items=(daily_item(game, student),), style=Style.PLATES, column=0),
            Section(items=(mistakes_item(game, student),), column=0),
            Section(_("By theme"), items, note, column=1),
        )
        page.offers = (way_to(_("Solve a puzzle"), routes.Puzzle(game.key), main=True),)
        return page


class DailyResultsPage(StudyPresenter[routes.DailyResults]):
    def __init__(self, route: routes.DailyResults, context: Context) -> None:
        super().__init__(route, context)
        self._game, self._day = game_named(route.game), daily.read_day(route.day)
        payoff = context.store.first_try(self.student.person.id, self._game, self._day).payoff
        if payoff is None:
            raise Problem(_("Play the deal of the day first."))
        self._payoff = payoff

    def page(self) -> Page:
        game, day, own = self._game, self._day, self._payoff
        page = Page(name=f"daily {game.key} {day}", title=_("Deal of the day"), columns=(1, 2))
        if len(levels := daily.level_payoffs(game, day)) < len(LEVELS):
            self.work_on(page, daily.play_levels(game, day), len(levels) / len(LEVELS))
        bars = [Bar(self.student.person.name, gain(own).text, own)]
        for level in LEVELS:
            waiting = "\N{EN DASH}" if page.remark else _("Still playing")
            figure = gain(levels[level]).text if level in levels else waiting
            bars.append(Bar(kind_of_player(level), figure, levels.get(level, 0)))
        matched = _("{part} of {whole}").format(
            part=sum(own >= payoff for payoff in levels.values()), whole=len(LEVELS)
        )
        tiles = (
            Item(_("Your first try"), figure=gain(own)),
            Item(_("Levels matched or beaten"), figure=Remark(matched)),
            Item(_("Best of the levels"), figure=gain(max(levels.values(), default=0))),
        )
        cards = daily.hand_of_the_day(game, day)[-CARDS_IN_A_FAN:]
        hand = Item(game.name, day.isoformat(), cards=cards)
        note = _(
            "Each level had your seat and your cards, against the same {level} rivals."
            " One round is partly luck, so a stronger level does not always do better."
        ).format(level=kind_of_player(daily.RIVALS))
        page.sections = (
            Section(items=tiles, style=Style.TILES),
            Section(items=(hand,), style=Style.PLATES, column=0),
            Section(_("Beside the computer's levels"), note=note, bars=tuple(bars), column=1),
        )
        page.offers = (
            way_to(_("Play it again"), routes.DailyDeal(game.key, self.route.day)),
            way_to(_("Puzzles"), routes.Puzzles(game.key), main=True),
        )
        return page


def daily_item(game: Game, student: Student) -> Item:
    """It has a `figure` once today's deal has been played."""
    today = daily.today()
    kept, day = student.store.first_try(student.person.id, game, today), today.isoformat()
    item = Item(_("Deal of the day"), _("The same cards for everybody, and for each level."))
    item.cards = daily.hand_of_the_day(game, today)[-CARDS_IN_A_FAN:]
    if kept.payoff is None:
        label = _("Continue") if kept.moves else _("Play the deal")
        item.offers = (way_to(label, routes.DailyDeal(game.key, day)),)
    else:
        item.figure = gain(kept.payoff)
        item.offers = (way_to(_("Compare"), routes.DailyResults(game.key, day)),)
    return item


def mistakes_item(game: Game, student: Student) -> Item:
    """It has an offer while any are due."""
    now = datetime.now(UTC)
    due, next_due = schedule(student, game, now)
    item = Item(_("Your mistakes"), icon="undo")
    if due:
        told = ngettext(
            "{count} is ready to try again.", "{count} are ready to try again.", len(due)
        )
        item.detail = told.format(count=len(due))
        item.offers = (way_to(_("Try again"), routes.Puzzle(game.key, DUE)),)
    elif next_due:
        days = ceil((next_due - now) / timedelta(days=1))
        told = ngettext(
            "The next comes back in {days} day.", "The next comes back in {days} days.", days
        )
        item.detail = told.format(days=days)
    else:
        item.detail = _("Mistakes from your matches, and puzzles that you miss, come back here.")
    return item


def solved_puzzles(game: Game, student: Student) -> set[str]:
    attempts = student.store.attempts(student.person.id, game)
    return {attempt.puzzle for attempt in attempts if attempt.solved}


def theme_item(game: Game, theme: str, name: str, solved: Collection[str]) -> Item:
    keys = chosen(game, theme, 0)
    count = sum(key in solved for key in keys)
    told = _("{solved} of {all} solved").format(solved=count, all=len(keys))
    offers = tuple(
        way_to(_(label), routes.Puzzle(game.key, theme, difficulty))
        for difficulty, label in DIFFICULTIES.items()
        if chosen(game, theme, difficulty)
    )
    return Item(name, told, share=count / max(len(keys), 1), offers=offers)
