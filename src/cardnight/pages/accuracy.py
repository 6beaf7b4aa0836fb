"""The Accuracy part of Progress: how well a person chose in their recent rounds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import floor
from statistics import fmean, stdev

from cardnight.learn.reviews.verdicts import percent
from cardnight.pages.studying import invitation_to_play, tiles, way_to
from cardnight.scene import Remark, Tone, routes
from cardnight.scene.pages import Bar, Chart, Grid, GridRow, Item, Page, Point, Section
from cardnight.table import Game
from cardnight.table.judgements import RoundReview, accuracy_of, marks_of
from cardnight.table.people import Person
from cardnight.table.seats import kind_in_full, kind_of_player
from cardnight.words import _, ngettext, paragraph

LATEST_ROUNDS = 100  # which stand for how they play now
_LEAST_STRETCH = 5  # rounds to a point of the chart
_MOST_POINTS = 20
_ENOUGH_CHOICES = 30  # for an interval


def show_accuracy(page: Page, person: Person, game: Game, reviews: Sequence[RoundReview]) -> None:
    """`reviews` are the person's, the oldest first."""
    latest = reviews[-LATEST_ROUNDS:]
    if (accuracy := accuracy_of(latest)) is None:
        why = _("Play a match, and its decisions are measured here, whatever the cards did.")
        levels = {kind_in_full(each): percent(mark) for each, mark in game.judging.levels.items()}
        page.sections = (tiles(levels), invitation_to_play(game, why))
        return
    page.columns = (1, 1)
    page.sections = (
        _headlines(game, latest),
        _beside_the_levels(game, person, latest, accuracy),
        *_over_time(game, reviews),
        _kinds_of_mistake(game, latest),
        *_habits(game, latest),
    )


def _headlines(game: Game, reviews: Sequence[RoundReview]) -> Section:
    mistakes = [mistake for review in reviews for mistake in review.mistakes]
    figures = {
        _("Accuracy"): _accuracy(reviews),
        _("Mistakes"): f"{len(mistakes):,}",
        _("What they cost"): game.coach.amount(sum(each.cost for each in mistakes), ""),
    }
    return tiles(figures)


def _accuracy(reviews: Sequence[RoundReview]) -> str:
    """`82% ± 3`, or with too few choices for an interval, `82%`."""
    marks = marks_of(reviews)
    accuracy = fmean(marks)
    if len(marks) < _ENOUGH_CHOICES:
        return percent(accuracy)
    return f"{percent(accuracy)} ± {1.96 * stdev(marks) / len(marks) ** 0.5:.0f}"


def _beside_the_levels(
    game: Game, person: Person, reviews: Sequence[RoundReview], accuracy: float
) -> Section:
    ranked = [
        (mark, GridRow(kind_of_player(level), (Remark(percent(mark)),)))
        for level, mark in game.judging.levels.items()
    ]
    figure, choices = Remark(_accuracy(reviews), Tone.STRONG), len(marks_of(reviews))
    ranked.append((accuracy, GridRow(person.name, (figure,), person.avatar, marked=True)))
    ranked.sort(key=lambda each: -each[0])
    told = ngettext(
        "Over {rounds}, with {count} choice.", "Over {rounds}, with {count} choices.", choices
    )
    note = told.format(rounds=game.round_count(len(reviews)), count=choices)
    if choices < _ENOUGH_CHOICES:
        note = paragraph(note, _("That is too few to compare with the levels."))
    grid = Grid(("",), tuple(row for _mark, row in ranked))
    return Section(_("Beside the computer's levels"), note=note, grid=grid, column=0)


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
            points.append(Point(round(accuracy, 1), told, first + size))
    if len(points) > 1:
        levels = [Point(value, kind_of_player(each)) for each, value in game.judging.levels.items()]
        low = 10 * floor(min(point.value - 1 for point in (*points, *levels)) / 10)
        chart = Chart(tuple(points), max(low, 0), 100, "%", tuple(levels))
        heading = _("Accuracy over time, {rounds} to a point").format(rounds=game.round_count(size))
        yield Section(heading, chart=chart, column=0)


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
                offers=(way_to(_("Lesson"), routes.Lesson(game.key, theme)),),
            )
        )
    section = Section(_("Commonest kinds of mistake"), tuple(items), column=1)
    section.note = "" if items else _("None has been found yet.")
    section.offers = (way_to(_("Puzzles"), routes.Puzzles(game.key)),)
    return section


def _habits(game: Game, reviews: Sequence[RoundReview]) -> Iterator[Section]:
    reviews = [review for review in reviews if not review.automatic]
    if game.judging.habits and reviews:
        bars = []
        for key, name in game.judging.habits.items():
            share = sum(key in review.habits for review in reviews) / len(reviews)
            bars.append(Bar(_(name), f"{share:.0%}", share))
        yield Section(_("Habits"), bars=tuple(bars), column=1)
