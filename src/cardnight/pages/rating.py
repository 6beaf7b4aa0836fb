"""The Rating part of Progress: where a person stands, and what to do next."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil, floor

from msgspec.structs import replace

from cardnight.learn.rating import (
    ENOUGH_CHOICES,
    MARKS,
    Rating,
    next_level,
    rating_in_words,
    rating_of,
    recent,
)
from cardnight.pages.lookup import quick_setup
from cardnight.pages.presenter import Context
from cardnight.pages.studying import tiles, way_to
from cardnight.scene import Offer, routes
from cardnight.scene.commands import Press
from cardnight.scene.pages import Bar, Chart, Item, Page, Point, Section
from cardnight.table import Game, Setup
from cardnight.table.judgements import RoundReview
from cardnight.table.seats import kind_of_player, with_new_players
from cardnight.words import _, ngettext

PLAY = "play"  # the key of the button that starts a table, whose value is the level

_FIRST_LEVEL = "normal"  # to play against, for somebody who has no rating
_MOST_POINTS = 24
_LEAST_STRETCH = 3  # rounds from one point of the curve to the next
_HEADROOM = 60  # beyond all that the chart shows


def show_rating(
    page: Page, game: Game, reviews: Sequence[RoundReview], context: Context, is_own: bool
) -> None:
    """`reviews` are one person's, the oldest first. Nothing is offered to somebody else."""
    latest = recent(reviews)
    rating = rating_of(game, latest)
    is_rated = rating.choices >= ENOUGH_CHOICES
    level = next_level(rating) if is_rated else _FIRST_LEVEL
    beside = [*_habits(game, latest)]
    if is_own:
        beside[:0] = [_next_practice(game, latest, context), _next_table(game, level, context)]
        label = _("Play against {level}").format(level=kind_of_player(level))
        page.offers = (Offer(label, Press(PLAY, level), main=True),)
    page.columns = (3, 2)
    page.sections = (_standing(rating), _curve(game, reviews, latest), *beside)


def table_against(level: str, game: Game, context: Context) -> Setup:
    """The viewer's usual rules and number of seats, with that level in all but their own."""
    usual = quick_setup(game, context)
    players = with_new_players([context.person.as_player()], [level] * (len(usual.players) - 1))
    return replace(usual, players=players, seed=None, wallets=(), practice=False)


def _standing(rating: Rating) -> Section:
    if rating.choices < ENOUGH_CHOICES:
        made = _("{part} of {whole}").format(part=rating.choices, whole=ENOUGH_CHOICES)
        figures = {_("Rating"): "\N{EN DASH}", _("Choices made"): made}
    else:
        level = next_level(rating)
        name, gap = kind_of_player(level), MARKS[level] - round(rating.value, -1)
        figures = {_("Rating"): rating_in_words(rating)}
        if gap > 0:
            figures[_("To reach {level}").format(level=name)] = f"+{gap:,.0f}"
        else:
            figures[_("Level reached")] = name
    return replace(tiles(figures), column=0)


def _curve(game: Game, reviews: Sequence[RoundReview], latest: Sequence[RoundReview]) -> Section:
    """Each point is the rating as it stood after that round, so the last is the present one."""
    stretch = max(_LEAST_STRETCH, ceil(len(reviews) / _MOST_POINTS))
    points = []
    for count in reversed(range(len(reviews), 0, -stretch)):
        if (then := rating_of(game, recent(reviews[:count]))).choices >= ENOUGH_CHOICES:
            after = _("After {rounds}").format(rounds=game.round_count(count))
            told = _("{name}: {status}").format(name=after, status=rating_in_words(then))
            points.append(Point(then.value, told, count, then.error))
    if not points:
        told = _("Play without advice, and your choices are rated here, whatever the cards do.")
        return Section(_("Rating over time"), note=told, column=0)
    levels = tuple(Point(mark, kind_of_player(level)) for level, mark in MARKS.items())
    reached = [at.value + side * (at.margin or 0) for at in (*levels, *points) for side in (-1, 1)]
    low, high = floor(min(reached)) - _HEADROOM, ceil(max(reached)) + _HEADROOM
    chart = Chart(tuple(points), low, high, levels=levels, has_band=len(points) > 1)
    return Section(_("Rating over time"), note=_basis(latest), chart=chart, column=0)


def _basis(latest: Sequence[RoundReview]) -> str:
    choices = sum(len(review.losses) for review in latest)
    if any(review.may_be_aided for review in latest):
        return _("It is provisional: in older rounds, moves made on advice cannot be told apart.")
    told = ngettext(
        "From the last {count:,} choice made without advice.",
        "From the last {count:,} choices made without advice.",
        choices,
    )
    return told.format(count=choices)


def _next_table(game: Game, level: str, context: Context) -> Section:
    rivals = table_against(level, game, context).players[1:]
    item = Item(
        kind_of_player(level),
        _("Rated {mark:,}").format(mark=MARKS[level]),
        avatars=tuple(player.avatar for player in rivals),
    )
    return Section(_("Your next table"), (item,), column=1)


def _next_practice(game: Game, latest: Sequence[RoundReview], context: Context) -> Section:
    """The commonest kind of mistake: its lesson at first, and then its puzzles."""
    themes = game.coach.themes
    kinds = (mistake.theme for review in latest for mistake in review.mistakes)
    counted = Counter(kind for kind in kinds if kind in themes)
    item = Item(_("Puzzles"), _("No mistake of yours has been found yet."), icon="lessons")
    offer = way_to(_("Solve a puzzle"), routes.Puzzle(game.key))
    for theme, count in counted.most_common(1):
        told = _("Recent mistakes of this kind: {part} of {whole}")
        item.title = _(themes[theme])
        item.detail = told.format(part=count, whole=counted.total())
        offer = way_to(_("Practise it"), routes.Puzzle(game.key, theme))
        if theme not in context.store.finished_lessons(context.person.id, game):
            offer = way_to(_("Take the lesson"), routes.Lesson(game.key, theme))
    return Section(_("To practise"), (item,), offers=(offer,), column=1)


def _habits(game: Game, reviews: Sequence[RoundReview]) -> Iterator[Section]:
    reviews = [review for review in reviews if not review.automatic]
    if game.judging.habits and reviews:
        bars = []
        for key, name in game.judging.habits.items():
            share = sum(key in review.habits for review in reviews) / len(reviews)
            bars.append(Bar(_(name), f"{share:.0%}", share))
        yield Section(_("Habits"), bars=tuple(bars), column=1)
