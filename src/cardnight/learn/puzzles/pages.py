"""The Puzzles page, and the results of a deal of the day."""

from collections.abc import Collection
from datetime import UTC, date, datetime, timedelta
from math import ceil

from cardnight.game import LEVELS
from cardnight.games import GAMES, game_named
from cardnight.learn.puzzles.choosing import DUE, chosen
from cardnight.learn.puzzles.daily import RIVALS, day_of, level_results
from cardnight.learn.puzzles.schedule import schedule
from cardnight.learn.puzzles.shipped import DIFFICULTIES
from cardnight.learn.reviews.reviewer import catch_up_for
from cardnight.learn.student import Student
from cardnight.scene import Offer, Remark
from cardnight.scene.commands import Study
from cardnight.scene.pages import Item, Page, Section
from cardnight.table import Game
from cardnight.table.scenes import signed
from cardnight.table.seats import kind_of_player
from cardnight.words import Problem, _, ngettext


def puzzles_page(command: Study, student: Student) -> Page:
    game = game_named(command.game) if command.game else student.last_played
    attempts = student.store.attempts(student.player.name, game)
    solved = {attempt.puzzle for attempt in attempts if attempt.solved}
    themes = {"": _("All themes")} | {key: _(name) for key, name in game.coach.themes.items()}
    by_theme = (_theme(game, *each, solved) for each in themes.items() if chosen(game, each[0], 0))
    rules = _("For these and the deal of the day: {rules}.")
    page = Page(name=f"puzzles {game.key}", title=_("Puzzles"), detail=game.name)
    catch_up_for(page, student.player.name, game, student)
    page.sections = (
        Section(_("Today"), (_deal_of_the_day(game, student), _mistakes(game, student))),
        Section(
            _("By theme"), tuple(by_theme), rules.format(rules=game.rules_name(game.default_rules))
        ),
    )
    page.offers = (
        *(Offer(each.name, Study("puzzles", each.key)) for each in GAMES if each is not game),
        Offer(_("Solve a puzzle"), Study("puzzle", game.key)),
    )
    return page


def results_page(command: Study, student: Student) -> Page:
    game, day = game_named(command.game), day_of(command)
    own = student.store.first_try(student.player.name, game, day).payoff
    if own is None:
        raise Problem(_("Play the deal of the day first."))
    player, results = student.player, level_results(game, day, student)
    items = [Item(player.name, _("Your first try"), (player.avatar,), marked=True)]
    items[0].figure = _figure(own)
    for level in LEVELS:
        item = Item(kind_of_player(level))
        match results.get(level):
            case None:
                item.detail = _("Still playing")
            case int(payoff):
                item.figure = _figure(payoff)
            case problem:
                item.detail = str(problem)
        items.append(item)
    note = _(
        "Each level had your seat and your cards, against the same {level} rivals."
        " One round is partly luck, so a stronger level does not always do better."
    )
    return Page(
        name=f"daily {game.key} {day}",
        title=_("Deal of the day"),
        detail=day.isoformat(),
        sections=(Section(game.name, tuple(items), note.format(level=kind_of_player(RIVALS))),),
        offers=(
            Offer(_("Play it again"), Study("daily", game.key, command.key)),
            Offer(_("Puzzles"), Study("puzzles", game.key)),
        ),
    )


def _deal_of_the_day(game: Game, student: Student) -> Item:
    today = date.today()
    kept = student.store.first_try(student.player.name, game, today)
    item = Item(_("Deal of the day"), _("The same cards for everybody, and for each level."))
    if kept.payoff is None:
        label, topic = _("Continue") if kept.moves else _("Play the deal"), "daily"
    else:
        label, topic, item.figure = _("Compare"), "daily-results", _figure(kept.payoff)
    item.offers = (Offer(label, Study(topic, game.key, today.isoformat())),)
    return item


def _mistakes(game: Game, student: Student) -> Item:
    now = datetime.now(UTC)
    due, next_due = schedule(student, game, now)
    item = Item(_("Your mistakes"))
    if due:
        told = ngettext(
            "{count} is ready to try again.", "{count} are ready to try again.", len(due)
        )
        item.detail = told.format(count=len(due))
        item.offers = (Offer(_("Try again"), Study("puzzle", game.key, DUE)),)
    elif next_due:
        days = ceil((next_due - now) / timedelta(days=1))
        told = ngettext(
            "The next comes back in {days} day.", "The next comes back in {days} days.", days
        )
        item.detail = told.format(days=days)
    else:
        item.detail = _("Mistakes from your matches, and puzzles that you miss, come back here.")
    return item


def _theme(game: Game, theme: str, name: str, solved: Collection[str]) -> Item:
    keys = chosen(game, theme, 0)
    told = _("{solved} of {all} solved").format(
        solved=sum(k in solved for k in keys), all=len(keys)
    )
    offers = tuple(
        Offer(_(label), Study("puzzle", game.key, theme, difficulty))
        for difficulty, label in DIFFICULTIES.items()
        if chosen(game, theme, difficulty)
    )
    return Item(name, told, offers=offers)


def _figure(payoff: int) -> Remark:
    return signed(payoff) or Remark("0")
