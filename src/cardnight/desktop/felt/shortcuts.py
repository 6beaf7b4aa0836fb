"""The table's keys, and the sheet that lists them."""

from typing import NamedTuple

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QGridLayout, QWidget

from cardnight.desktop.overlays import Sheet
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import Button, Label, column, row
from cardnight.table import Game
from cardnight.words import N_, _

_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Return": "Enter"}


class Shortcut(NamedTuple):
    meaning: str
    commands: dict[str, str]  # by key, as Qt writes it; none for keys that are handled elsewhere
    game: Game | None = None

    @property
    def keys(self) -> str:
        def spelled(key: str) -> str:
            *modifiers, last = key.split("+")
            return "+".join([*modifiers, _ARROWS.get(last, last)])

        return "  ".join(map(spelled, self.commands))


SHORTCUTS = (
    Shortcut(N_("Go from card to card"), {"Left": "previous", "Right": "next"}),
    Shortcut(N_("Choose the card, or put it back"), {"Space": "toggle"}),
    Shortcut(N_("Press the gold button"), {"Return": "main"}),
    Shortcut(N_("Put all cards back"), {"Esc": "clear"}),
    Shortcut(N_("Move the card"), {"Shift+Left": "earlier", "Shift+Right": "later"}),
    Shortcut(N_("Sort by rank or suit"), {"S": "sort"}),
    Shortcut(N_("Pass"), {"P": "pass"}, Game.BIGTWO),
    Shortcut(N_("Hint"), {"H": "hint"}, Game.BIGTWO),
    Shortcut(N_("Fold"), {"F": "fold"}, Game.DRAW),
    Shortcut(N_("Check or call"), {"C": "call"}, Game.DRAW),
    Shortcut(N_("Bet or raise"), {"B": "raise", "R": "raise"}, Game.DRAW),
    Shortcut(N_("Bet more, or less"), {"Up": "more", "Down": "less"}, Game.DRAW),
    Shortcut(N_("The least, or the most"), {"Home": "least", "End": "most"}, Game.DRAW),
    Shortcut(N_("Half the pot, or the pot"), {"H": "half", "P": "pot"}, Game.DRAW),
    Shortcut(N_("Type an amount"), {"0–9": ""}, Game.DRAW),
    Shortcut(N_("Mark a card to discard"), {"1–5": ""}, Game.DRAW),
    Shortcut(N_("Advice"), {"A": "advice"}),
    Shortcut(N_("Undo"), {"U": "undo", "Ctrl+Z": "undo"}),
    Shortcut(N_("Log"), {"L": "log"}),
    Shortcut(N_("Cards gone"), {"T": "tracker"}, Game.BIGTWO),
    Shortcut(N_("Mute"), {"M": "mute"}),
    Shortcut(N_("Go from button to button"), {"Tab": ""}),
    Shortcut(N_("Keyboard shortcuts"), {"?": "keys", "F1": "keys"}),
    Shortcut(N_("Rules"), {"F2": "rules"}),
    Shortcut(N_("Settings"), {"F3": "settings"}),
    Shortcut(N_("Full screen"), {"F11": ""}),
    Shortcut(N_("Back to the lobby"), {"Ctrl+W": "lobby"}),
)
# Holding one of the other keys down would play the next turn too, or lift a curtain.
REPEATABLE = ("previous", "next", "earlier", "later", "more", "less")


def shortcuts_of(game: Game) -> list[Shortcut]:
    return [shortcut for shortcut in SHORTCUTS if shortcut.game in (None, game)]


def command_for(event: QKeyEvent, game: Game) -> str:
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    key = Qt.Key.Key_Return if event.key() == Qt.Key.Key_Enter else Qt.Key(event.key())
    pressed = QKeySequence(QKeyCombination(modifiers, key)).toString()
    commands = {key: name for each in shortcuts_of(game) for key, name in each.commands.items()}
    # Shift is needed for "?" on most keyboards, and means nothing with a letter.
    return commands.get(pressed) or commands.get(pressed.removeprefix("Shift+"), "")


def list_shortcuts(screen: QWidget, game: Game) -> None:
    shortcuts = shortcuts_of(game)
    half = (len(shortcuts) + 1) // 2
    grid = QGridLayout()
    grid.setHorizontalSpacing(px(14))
    grid.setVerticalSpacing(px(8))
    grid.setColumnMinimumWidth(2, px(14))
    for number, shortcut in enumerate(shortcuts):
        side, line = divmod(number, half)
        grid.addWidget(Label(shortcut.keys, "section"), line, 3 * side, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(Label(_(shortcut.meaning)), line, 3 * side + 1)
    title = _("Keyboard shortcuts")
    close = Button(_("Close"), lambda: sheet.dismiss(), "primary")
    close.setAccessibleDescription(
        "; ".join(f"{each.keys}: {_(each.meaning)}" for each in shortcuts)
    )
    mouse = _(
        "With the mouse: click or sweep to choose cards, and right-click to put them back. "
        "Double-click, or drag to the table, to play. Pull a card up to move it."
    )
    foot = row(Label(mouse, "small", wrap=True), close, gap=20)
    foot.setStretch(0, 1)
    content = column(Label(title, "heading"), grid, foot, gap=14, margin=22)
    sheet = Sheet(screen, title, content, close)
