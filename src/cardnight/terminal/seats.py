"""What both games show of the table and of who sits at it."""

from rich.text import Text

from cardnight.table import TableView
from cardnight.terminal.layout import POINTER, Title, short_name
from cardnight.words import _
from cardnight.words.house_rules import rules_name
from cardnight.words.table import game_name, kind_of_player, round_title


def table_title(view: TableView) -> Title:
    game = _("{game}: {rules}").format(game=view.game.name, rules=rules_name(view.rules))
    return Title(game, round_title(view) if view.number else "")


def name_cells(view: TableView, seat: int, out: bool = False) -> tuple[Text, Text]:
    """The name, pointed at if it is that seat's turn, and who plays there."""
    on_turn, player = seat == view.turn, view.players[seat]
    name = short_name(player.name, "accent" if on_turn else "dim" if out else "")
    kind = "" if player.is_local else kind_of_player(player.kind)
    return (
        Text.assemble((POINTER if on_turn else " ", "accent"), " ", name),
        Text(_("Stand-in") if seat in view.stood_in else kind, "dim"),
    )
