"""The page that lists a game's two courses, with what is done and where to go on."""

from cardnight.games import GAMES, game_named
from cardnight.learn.lessons import Taught, basics, finished, strategy
from cardnight.learn.student import Student
from cardnight.scene import Offer, Remark, Tone, commands
from cardnight.scene.pages import Item, Page, Section
from cardnight.store.saved_rules import rules_name
from cardnight.table import Game
from cardnight.words import _


def lessons_page(command: commands.Study, student: Student) -> Page:
    """With no game, it offers both."""
    if not command.game:
        games = Section(heading="", items=tuple(_game_item(game, student) for game in GAMES))
        detail = _("Short lessons, played on the real table. Choose a game.")
        return Page(name="lessons", title=_("Learn"), detail=detail, sections=(games,))
    game = game_named(command.game)
    rules, done = student.rules_of(game), finished(game, student)
    first, second = basics(game, rules), strategy(game, rules)
    due = next((each for each in (*first, *second) if each.lesson.key not in done), None)

    def section(heading: str, course: list[Taught]) -> Section:
        items = tuple(_item(each, each.lesson.key in done, each is due) for each in course)
        note = _("Where an answer depends on them, these use the usual stakes or rules.")
        return Section(heading, items, note if any(each.rules != rules for each in course) else "")

    page = Page(
        name=f"lessons {game.key}",
        title=_("Learn {game}").format(game=game.title(rules)),
        detail=_("The lessons follow the rules in force: {rules}.").format(rules=rules_name(rules)),
        sections=(
            section(_("The rules, in about ten minutes"), first),
            section(_("Playing well"), second),
        ),
    )
    if due:
        label = _("Go on: {lesson}") if done else _("Start: {lesson}")
        page.offers = (
            Offer(label=label.format(lesson=_(due.lesson.title)), command=due.opening()),
        )
    elif student.name:
        page.offers = (Offer(label=_("Puzzles"), command=commands.Study("puzzles", game.key)),)
    return page


def _item(taught: Taught, is_done: bool, is_due: bool) -> Item:
    label = _("Repeat") if is_done else _("Start")
    return Item(
        title=_(taught.lesson.title),
        detail=_(taught.lesson.summary),
        figure=Remark(_("Done"), Tone.GOOD) if is_done else None,
        offers=(Offer(label=label, command=taught.opening()),),
        marked=is_due,
    )


def _game_item(game: Game, student: Student) -> Item:
    rules = student.rules_of(game)
    keys = {each.lesson.key for each in (*basics(game, rules), *strategy(game, rules))}
    done = len(keys & finished(game, student))
    label = _("Learn {game}").format(game=game.title(rules))
    return Item(
        title=game.title(rules),
        detail=game.terms().aim,
        cards=game.emblem,
        figure=Remark(_("{done} of {count} done").format(done=done, count=len(keys))),
        offers=(Offer(label=label, command=commands.Study("lessons", game.key)),),
    )
