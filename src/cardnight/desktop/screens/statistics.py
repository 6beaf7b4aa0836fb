"""One person's record at one game, in figures and charts."""

from itertools import accumulate

from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from cardnight.desktop.charts import Bar, BarChart, LineChart, Point
from cardnight.desktop.controls import Dropdown, Segments
from cardnight.desktop.navigation import Shell
from cardnight.desktop.screens.screen import Screen, empty
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import STRETCH, ElidedLabel, Label, Panel, column, row
from cardnight.games import GAMES
from cardnight.store import reports
from cardnight.store.history import GameStatistics, Statistics
from cardnight.store.settings import regulars
from cardnight.table import Game
from cardnight.words import Problem, _
from cardnight.words.numbers import chips


class StatisticsScreen(Screen):
    def __init__(self, shell: Shell, name: str | None = None) -> None:
        super().__init__(shell)
        self._names = [profile.name for profile in shell.store.profiles()]
        latest = [person.name for person in regulars() if person.name in self._names]
        self._name = name or next(iter(latest + self._names), "")
        last = shell.store.history(1)
        self._game = last[0].game if last else GAMES[0]

    def build(self) -> QLayout:
        title = _("Statistics")
        if not self._names:
            return self.page(title, self.nothing_stored(reports.nothing_counted(self._game)))
        people = Dropdown(
            _("Player"), {n: n for n in self._names}, self._name, self._show_person, 190
        )
        games = Segments(_("Game"), {g: g.name for g in GAMES}, self._game, self._show_game)
        return self.page(title, self._body(), people, Panel(row(games)))

    def _body(self) -> QWidget | QLayout:
        try:
            statistics = self.shell.store.statistics(self._name)
        except Problem as problem:
            return empty(str(problem))
        record = statistics.of(self._game)
        if record.overall is None:
            return empty(reports.nothing_counted(self._game))
        if not self._game.chips:
            left = column(_opponents(record), _form(record))
        else:
            left = column(row(_opponents(record), _form(record)), _wallet(statistics))
        left.setStretch(0, 1)
        left.setStretch(1, 1)
        charts = row(left, _luck(record))
        charts.setStretch(0, 2)
        charts.setStretch(1, 1)
        body = column(row(*(_headline(*each) for each in reports.headlines(record))), charts)
        body.setStretch(1, 1)
        return body

    def _show_person(self, name: str) -> None:
        self._name = name
        self.refresh()

    def _show_game(self, game: Game) -> None:
        self._game = game
        self.refresh()


def _plain(text: str) -> str:
    """The shared words keep to ASCII for the terminal's sake."""
    return text.replace("+/-", "±")


def _headline(label: str, figure: str) -> QWidget:
    content = column(Label(label, "small"), ElidedLabel(_plain(figure), "figure"), gap=0)
    content.setContentsMargins(px(16), px(8), px(16), px(8))
    panel = Panel(content)
    panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return panel


def _framed(title: str, unit: str, chart: BarChart | LineChart, note: str) -> QWidget:
    """A point that is picked is read out in the place of the note."""
    remark = Label(_plain(note), "small", wrap=True)
    if isinstance(chart, LineChart):
        points = chart.points
        chart.picked.connect(lambda at: remark.setText(_plain(note if at < 0 else points[at].text)))
    heading = row(Label(title, "section"), STRETCH, ElidedLabel(unit, "small"))
    panel = Panel(column(heading, chart, remark, gap=4, margin=12))
    panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return panel


def _opponents(record: GameStatistics) -> QWidget:
    report = reports.opponents_report(record)
    bars = [
        Bar(f"{name} · {won}", _plain(mean), results.mean, results.margin)
        for (name, won, mean), results in zip(
            report.rows, record.by_opponents.values(), strict=True
        )
    ]
    return _framed(report.title, report.headings[2], BarChart(report.title, bars), report.note)


def _form(record: GameStatistics) -> QWidget:
    report = reports.form_report(record)
    played = list(accumulate(stretch.rounds for stretch in record.form))
    points = [
        Point(
            end - stretch.rounds / 2,
            stretch.mean,
            f"{report.headings[0]} {span}: {mean}",
            stretch.margin,
        )
        for end, stretch, (span, _won, mean) in zip(played, record.form, report.rows, strict=True)
    ]
    chart = LineChart(report.title, points, (0, played[-1]), "{:,.10g}".format)
    return _framed(report.title, report.headings[2], chart, report.note)


def _wallet(statistics: Statistics) -> QWidget:
    report = reports.wallet_report(statistics)
    points = [
        Point(at.hands, at.chips, f"{reports.when_played(at.when)}: {chips(at.chips)}")
        for at in statistics.wallet
    ]
    chart = LineChart(report.title, points, (0, points[-1].x), "{:,.0f}".format)
    return _framed(report.title, _("Chips, by hands played"), chart, report.note)


def _luck(record: GameStatistics) -> QWidget:
    report, luck = reports.luck_report(record), record.luck
    bars = [
        Bar(name, f"{seen} / {due}", dealt, due=expected)
        for (name, seen, due), dealt, expected in zip(
            report.rows, luck.dealt, luck.expected, strict=True
        )
    ]
    return _framed(report.title, _("Dealt / by chance"), BarChart(report.title, bars), report.note)
