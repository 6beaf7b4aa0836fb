"""The Results part of Progress: a person's record at one game, in figures and charts."""

from collections.abc import Sequence
from math import ceil, floor

from cardnight.pages.reports import wallet_line, when_played
from cardnight.pages.studying import tiles
from cardnight.scene.pages import Bar, Chart, Page, Point, Section
from cardnight.store.history import PEOPLE, GameStatistics, Results, Statistics
from cardnight.table import Game
from cardnight.table.seats import kind_of_player
from cardnight.words import _
from cardnight.words.numbers import chips


def show_results(page: Page, game: Game, statistics: Statistics) -> None:
    """At least one round must have counted."""
    record = statistics.of(game)
    figures, opponents, form, luck = (
        _headlines(record),
        _opponents(record),
        _form(record),
        _luck(record),
    )
    if game.has_wallets and len(statistics.wallet_history) > 1:
        page.columns, opponents.column, form.column, luck.column = (1, 1, 1), 1, 1, 2
        page.sections = (figures, _wallet(statistics), opponents, form, luck)
    else:
        page.columns, page.sections = (2, 1), (figures, opponents, form, luck)


def _headlines(record: GameStatistics) -> Section:
    overall, terms = record.overall, record.game.terms()
    assert overall is not None
    matches = _share(record.matches_won, record.matches) if record.matches else "\N{EN DASH}"
    figures = {
        _("Matches won"): matches,
        terms.rounds_won: _share(overall.won, overall.rounds),
        terms.mean: _mean(overall),
    }
    return tiles(figures)


def _opponents(record: GameStatistics) -> Section:
    bars = []
    for kind, found in record.by_opponents.items():
        name = _("People") if kind == PEOPLE else kind_of_player(kind)
        label = f"{name} · {_share(found.won, found.rounds)}"
        bars.append(Bar(label, _mean(found), found.mean, found.margin))
    has_interval = any(bar.margin is not None for bar in bars)
    note = _("± is the 95% interval: a smaller difference may be luck.") if has_interval else ""
    caption = record.game.terms().mean
    return Section(_("By opponents"), note=note, caption=caption, bars=tuple(bars), column=0)


def _form(record: GameStatistics) -> Section:
    terms, points, before = record.game.terms(), [], 0
    for stretch in record.form:
        span = f"{terms.rounds} {before + 1:,}-{before + stretch.rounds:,}"
        figures = f"{_mean(stretch)} · {_share(stretch.won, stretch.rounds)}"
        told = _("{name}: {status}").format(name=span, status=figures)
        points.append(Point(stretch.mean, told, before + stretch.rounds / 2, stretch.margin))
        before += stretch.rounds
    heading, note = _("Am I getting better?"), _trend(record.form)
    if len(points) < 2:
        return Section(heading, note=note, column=0)
    return Section(heading, note=note, caption=terms.mean, chart=_chart(points), column=0)


def _wallet(statistics: Statistics) -> Section:
    told = _("{name}: {status}")
    points = [
        Point(at.chips, told.format(name=when_played(at.when), status=chips(at.chips)), at.hands)
        for at in statistics.wallet_history
    ]
    heading, caption = _("Wallet over time"), _("Chips, by hands played")
    note = wallet_line(statistics.wallet)
    return Section(heading, note=note, caption=caption, chart=_chart(points), column=0)


def _luck(record: GameStatistics) -> Section:
    luck, names = record.luck, record.game.luck.classes()
    bars = tuple(
        Bar(name, f"{dealt:,} / {due:,.1f}", dealt, expected=due)
        for name, dealt, due in zip(names, luck.dealt, luck.expected, strict=True)
    )
    if luck.unusual is None:
        note = _("It is too early to tell.")
    elif luck.unusual:
        note = _("Fair deals stray this far once in 100 times, unless a numbered deal is repeated.")
    else:
        note = _("Your cards are what fair deals give.")
    caption = _("Dealt / by chance")
    return Section(_("Is the deal fair?"), note=note, caption=caption, bars=bars, column=1)


def _chart(points: Sequence[Point]) -> Chart:
    """It spans zero, and every point with its interval."""
    low = min(point.value - (point.margin or 0) for point in points)
    high = max(point.value + (point.margin or 0) for point in points)
    return Chart(tuple(points), min(floor(low), 0), max(ceil(high), 1))


def _trend(form: Sequence[Results]) -> str:
    if len(form) < 2 or form[0].margin is None or form[-1].margin is None:
        return _("It is too early to tell.")
    gain = form[-1].mean - form[0].mean
    if gain**2 <= form[0].margin ** 2 + form[-1].margin ** 2:
        return _("Your latest results are within luck of your first.")
    if gain > 0:
        return _("Your latest results are better than your first, by more than luck.")
    return _("Your latest results are below your first. Have your opponents grown stronger?")


def _mean(results: Results) -> str:
    """`+1.4 ± 0.8`, or with too few rounds for an interval, `+1.4`."""
    mean = f"{results.mean:+z,.1f}"
    return mean if results.margin is None else f"{mean} ± {results.margin:,.1f}"


def _share(part: int, whole: int) -> str:
    """`12 of 40 (30%)`"""
    told = _("{part} of {whole}").format(part=f"{part:,}", whole=f"{whole:,}")
    return f"{told} ({part / whole:.0%})"
