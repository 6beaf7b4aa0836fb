"""How well a person chooses, over their recent rounds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import floor
from statistics import stdev

from cardnight.games import GAMES, game_named
from cardnight.learn.reviews.reviewer import catch_up_for
from cardnight.learn.reviews.verdicts import percent
from cardnight.learn.student import Student
from cardnight.scene import Offer, Remark, Tone
from cardnight.scene.commands import Study
from cardnight.scene.pages import Chart, Entry, Grid, Item, Page, Point, Section
from cardnight.table import Game, name_key
from cardnight.table.judgements import RoundReview, accuracy_of, marks_of
from cardnight.table.seats import kind_of_player
from cardnight.words import _, ngettext, paragraph

LATEST_ROUNDS = 100  # which stand for how they play now
_LEAST_STRETCH = 5  # rounds to a point of the chart
_MOST_POINTS = 20
_ENOUGH_CHOICES = 30  # for an interval


def progress_page(command: Study, student: Student) -> Page:
    """Its key is a profile's name, or empty for the student's own."""
    store, name = student.store, command.key or student.player.name
    game = game_named(command.game) if command.game else student.last_played
    title = _("{name}: {status}").format(name=_("Progress"), status=game.name)
    page = Page(name=f"progress {game.key} {name}", title=title)
    catch_up_for(page, name, game, student)
    reviews = [kept.review for kept in store.reviews_of(name, game)]
    latest = reviews[-LATEST_ROUNDS:]
    page.sections = (
        _beside_the_levels(game, name, latest),
        *_over_time(game, reviews),
        _kinds_of_mistake(game, latest),
        *_habits(game, latest),
    )
    page.offers = tuple(
        Offer(each.name, Study("progress", each.key, command.key))
        for each in GAMES
        if each is not game
    )
    if others := [each.name for each in store.profiles() if name_key(each.name) != name_key(name)]:
        choices = tuple(Offer(other, Study("progress", game.key, other)) for other in others)
        page.offers = (Offer(_("Another player"), choices=choices), *page.offers)
    page.offers += (Offer(_("Puzzles"), Study("puzzles", game.key)),)
    return page


def _beside_the_levels(game: Game, name: str, reviews: Sequence[RoundReview]) -> Section:
    ranked = [
        (accuracy, Entry(kind_of_player(level), (Remark(percent(accuracy)),)))
        for level, accuracy in game.judging.levels.items()
    ]
    note = _("Play a match, and its decisions are measured here, whatever the cards did.")
    if (accuracy := accuracy_of(reviews)) is not None:
        figure, marks = percent(accuracy), marks_of(reviews)
        if len(marks) >= _ENOUGH_CHOICES:
            figure += f" ± {1.96 * stdev(marks) / len(marks) ** 0.5:.0f}"
        ranked.append((accuracy, Entry(name, (Remark(figure, Tone.STRONG),), marked=True)))
        told = ngettext(
            "Over {rounds}, with {count} choice.",
            "Over {rounds}, with {count} choices.",
            len(marks),
        )
        note = told.format(rounds=game.round_count(len(reviews)), count=len(marks))
        if len(marks) < _ENOUGH_CHOICES:
            note = paragraph(note, _("That is too few to compare with the levels."))
    ranked.sort(key=lambda each: -each[0])
    grid = Grid(("",), tuple(entry for _accuracy, entry in ranked))
    return Section(_("Accuracy"), note=note, grid=grid, aside=True)


def _over_time(game: Game, reviews: Sequence[RoundReview]) -> Iterator[Section]:
    """The last stretch ends with the last round, and rounds that are left over are the oldest."""
    size = max(_LEAST_STRETCH, -(-len(reviews) // _MOST_POINTS))
    points = []
    for first in range(len(reviews) % size, len(reviews), size):
        if (accuracy := accuracy_of(reviews[first : first + size])) is not None:
            told = _("{first} to {last}: accuracy {accuracy}").format(
                first=game.round_name(first + 1),
                last=game.round_name(first + size),
                accuracy=percent(accuracy),
            )
            points.append(Point(round(accuracy, 1), told))
    if len(points) > 1:
        levels = [Point(value, kind_of_player(each)) for each, value in game.judging.levels.items()]
        low = 10 * floor(min(point.value - 1 for point in (*points, *levels)) / 10)
        chart = Chart(tuple(points), max(low, 0), 100, "%", tuple(levels))
        heading = _("Accuracy over time, {rounds} to a point").format(rounds=game.round_count(size))
        yield Section(heading, chart=chart, aside=True)


def _kinds_of_mistake(game: Game, reviews: Sequence[RoundReview]) -> Section:
    costs = defaultdict(list)
    for review in reviews:
        for mistake in review.mistakes:
            if mistake.theme in game.coach.themes:
                costs[mistake.theme].append(mistake.cost)
    items = []
    for theme, each in sorted(costs.items(), key=lambda kind: (-len(kind[1]), -sum(kind[1]))):
        told = ngettext(
            "{count} mistake, which cost about {cost}.",
            "{count} mistakes, which cost about {cost}.",
            len(each),
        )
        items.append(
            Item(
                _(game.coach.themes[theme]),
                told.format(count=len(each), cost=game.coach.amount(sum(each), "")),
                offers=(Offer(_("Lesson"), Study("lesson", game.key, theme)),),
            )
        )
    note = "" if items else _("None has been found yet.")
    return Section(_("Commonest kinds of mistake"), tuple(items), note)


def _habits(game: Game, reviews: Sequence[RoundReview]) -> Iterator[Section]:
    if game.judging.habits and reviews:
        entries = tuple(
            Entry(_(name), (Remark(f"{sum(key in r.habits for r in reviews) / len(reviews):.0%}"),))
            for key, name in game.judging.habits.items()
        )
        yield Section(_("Habits"), grid=Grid(("",), entries))
