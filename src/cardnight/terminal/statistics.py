"""The people who have played here, and each one's record."""

from rich.text import Text

from cardnight.store import Store, Statistics
from cardnight.table import Game
from cardnight.terminal.charts import Columns
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import GAP, Part, Spare, Title, grid, sheet_grid, text
from cardnight.terminal.menus import (
    Choice,
    choose,
    confirm,
    page_number,
    page_turners,
    tool,
    way_back,
)
from cardnight.words import _
from cardnight.words import statistics as words
from cardnight.words.numbers import chips
from cardnight.words.table import game_name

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
            Choice(profile.name, profile.name, detail=words.wallet_line(profile))
            for profile in profiles[page * _PROFILES_ON_A_PAGE :][:_PROFILES_ON_A_PAGE]
        ]
        about = _("Each name that a person plays under keeps its avatar, wallet and record.")
        above: list[Part] = [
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
    pages = [(game, page) for game in Game for page in _pages(record, game)]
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
        elif confirm(terminal, words.deleting_profile(record.profile)):
            store.delete_profile(record.profile.name)
            return


def _pages(record: Statistics, game: Game) -> list[list[Part]]:
    results = record.of(game)
    if results.overall is None:
        return [[words.nothing_counted(game)]]
    figures = grid("ll", [(name, Text(shown, "bold")) for name, shown in words.headlines(results)])
    pages = [
        [figures, GAP, *_sheet(words.opponents_sheet(results))],
        _sheet(words.form_sheet(results)),
        _sheet(words.luck_sheet(results)),
    ]
    if game is Game.DRAW:
        wallets = [point.chips for point in record.wallet]
        chart = Columns(wallets, max(*wallets, 1), chips(max(wallets)), _CHART_ROWS)
        pages.insert(1, _sheet(words.wallet_sheet(record), Spare(chart), GAP))
    return pages


def _sheet(sheet: words.Sheet, *chart: Part) -> list[Part]:
    return [Text(sheet.title, "accent"), *chart, sheet_grid(sheet), GAP, text(sheet.note, "dim")]
