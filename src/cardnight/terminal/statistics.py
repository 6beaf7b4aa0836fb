"""The people who have played here, and each one's record."""

from rich.text import Text

from cardnight.games import GAMES
from cardnight.store import Statistics, Store, reports
from cardnight.table import Game
from cardnight.terminal.charts import Columns
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import GAP, Block, Spare, Title, grid, headings, text
from cardnight.terminal.menus import (
    MenuItem,
    choose,
    confirm,
    page_number,
    page_turners,
    tool,
    way_back,
)
from cardnight.words import _
from cardnight.words.numbers import chips

_PROFILES_ON_A_PAGE = 14
_CHART_ROWS = 5


def browse_profiles(terminal: Terminal, store: Store) -> None:
    store.check_readable()
    page = 0
    while True:
        profiles = store.profiles()
        pages = max(1, -(-len(profiles) // _PROFILES_ON_A_PAGE))
        page = min(page, pages - 1)
        items = [
            MenuItem(profile.name, profile.name, detail=reports.wallet_line(profile))
            for profile in profiles[page * _PROFILES_ON_A_PAGE :][:_PROFILES_ON_A_PAGE]
        ]
        about = _("Each name that a person plays under keeps its avatar, wallet and record.")
        above: list[Block] = [
            Title(_("Profiles"), page_number(page, pages)),
            GAP,
            text(about, "dim"),
        ]
        match choose(terminal, above, items, [*page_turners(page, pages), way_back()]):
            case int(turned_to):
                page = turned_to
            case str(name):
                with terminal.telling_problems():
                    _show_record(terminal, store, store.statistics(name))
            case _back:
                return


def _show_record(terminal: Terminal, store: Store, record: Statistics) -> None:
    pages = [(game, page) for game in GAMES for page in _pages(record, game)]
    number: int | None = 0
    while number is not None:
        game, parts = pages[number]
        title = Title(f"{record.profile.name} · {game.name}", page_number(number, len(pages)))
        tools = [
            *page_turners(number, len(pages)),
            tool("d delete", _("Delete the profile"), "delete"),
        ]
        chosen = choose(terminal, [title, GAP, *parts], (), [*tools, way_back()])
        if chosen != "delete":
            number = chosen
        elif confirm(terminal, reports.deleting_profile(record.profile)):
            store.delete_profile(record.profile.name)
            return


def _pages(record: Statistics, game: Game) -> list[list[Block]]:
    results = record.of(game)
    if results.overall is None:
        return [[reports.nothing_counted(game)]]
    figures = grid(
        "ll", [(name, Text(shown, "bold")) for name, shown in reports.headlines(results)]
    )
    pages = [
        [figures, GAP, *_page(reports.opponents_report(results))],
        _page(reports.form_report(results)),
        _page(reports.luck_report(results)),
    ]
    if game.chips:
        wallets = [point.chips for point in record.wallet]
        chart = Columns(wallets, max(*wallets, 1), chips(max(wallets)), _CHART_ROWS)
        pages.insert(1, _page(reports.wallet_report(record), Spare(chart), GAP))
    return pages


def _page(report: reports.Report, *chart: Block) -> list[Block]:
    aligned = "l".ljust(len(report.headings), "r")
    rows = grid(aligned, [headings(*report.headings), *report.rows], gap=3)
    return [Text(report.title, "accent"), *chart, rows, GAP, text(report.note, "dim")]
