"""Either game's table, for the screens that show both alike."""

from collections.abc import Sequence

from rich.console import RenderableType

from cardnight.cards import Cards
from cardnight.table import Game, TableView
from cardnight.terminal import bigtwo_table, draw_table
from cardnight.terminal.layout import GAP, Part, text
from cardnight.terminal.seats import table_title
from cardnight.words.table import verdict


def seats_of(view: TableView, hands: Sequence[Cards] = ()) -> RenderableType:
    if view.game is Game.BIGTWO:
        return bigtwo_table.seats(view, hands)
    return draw_table.seats(view, hands)


def hand_of(view: TableView, sort: str) -> RenderableType:
    return bigtwo_table.hand(view, sort) if view.game is Game.BIGTWO else draw_table.hand(view)


def result_of(view: TableView) -> list[Part]:
    """The screen between rounds."""
    if view.game is Game.BIGTWO:
        board = bigtwo_table.scoreboard(view)
    else:
        board = draw_table.showdown(view) if view.number else [draw_table.wallets(view)]
    ending: list[Part] = [GAP, text(verdict(view), "accent")] if view.over else []
    return [table_title(view), GAP, *board, *ending]
