"""The table's keys, and the sheet that lists them."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QGridLayout, QWidget

from cardnight.desktop.overlays import Dialog
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import Label, PushButton, column, row
from cardnight.words import N_, _

Actions = dict[str, Callable[[], object]]  # by name; those of a scene's controls, by their letter

_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Return": "Enter"}


class KeyHelp(NamedTuple):
    meaning: str
    actions: dict[str, str]  # by key, as Qt writes it; none for keys that are handled elsewhere
    has_betting: bool | None = None  # it is only for tables with betting, or only for the others

    @property
    def keys(self) -> str:
        def spelled(key: str) -> str:
            if key.startswith("Ctrl+"):  # which is Cmd on a Mac
                return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
            *modifiers, last = key.split("+")
            return "+".join([*modifiers, _ARROWS.get(last, last)])

        return "  ".join(map(spelled, self.actions))


SHORTCUTS = (
    KeyHelp(N_("Go from card to card"), {"Left": "previous", "Right": "next"}),
    KeyHelp(N_("Choose the card, or put it back"), {"Space": "toggle"}),
    KeyHelp(N_("Press the gold button"), {"Return": "main"}),
    KeyHelp(N_("Put all cards back"), {"Esc": "clear"}),
    KeyHelp(N_("Move the card"), {"Shift+Left": "earlier", "Shift+Right": "later"}),
    KeyHelp(N_("Sort by rank or suit"), {"S": "sort"}),
    KeyHelp(N_("Pass"), {"P": "p"}, has_betting=False),
    KeyHelp(N_("Lowest play"), {"H": "hint"}, has_betting=False),
    KeyHelp(N_("Pairs, straights and so on"), {"1–9": ""}, has_betting=False),
    KeyHelp(N_("Arrange"), {"G": "arrange"}, has_betting=False),
    KeyHelp(N_("Fold"), {"F": "f"}, has_betting=True),
    KeyHelp(N_("Check or call"), {"C": "c"}, has_betting=True),
    KeyHelp(N_("Bet or raise"), {"B": "b", "R": "r"}, has_betting=True),
    KeyHelp(N_("Bet more, or less"), {"Up": "more", "Down": "less"}, has_betting=True),
    KeyHelp(N_("The least, or the most"), {"Home": "l", "End": "a"}, has_betting=True),
    KeyHelp(N_("Half the pot, or the pot"), {"H": "h", "P": "p"}, has_betting=True),
    KeyHelp(N_("Type an amount"), {"0–9": ""}, has_betting=True),
    KeyHelp(N_("Mark a card to discard"), {"1–5": ""}, has_betting=True),
    KeyHelp(N_("Advice"), {"A": "advice"}),
    KeyHelp(N_("Hide my cards"), {"X": "conceal"}),
    KeyHelp(N_("The table's menu"), {"O": "menu"}),
    KeyHelp(N_("Undo"), {"U": "undo", "Ctrl+Z": "undo"}),
    KeyHelp(N_("Log"), {"L": "log"}),
    KeyHelp(N_("Cards gone"), {"T": "tracker"}, has_betting=False),
    KeyHelp(N_("Mute"), {"M": "mute"}),
    KeyHelp(N_("Go from button to button"), {"Tab": ""}),
    KeyHelp(N_("Keyboard shortcuts"), {"?": "keys", "F1": "keys"}),
    KeyHelp(N_("Look up a word"), {"W": "terms"}),
    KeyHelp(N_("Rules"), {"F2": "rules"}),
    KeyHelp(N_("Settings"), {"F3": "settings"}),
    KeyHelp(N_("Go to a call or a request"), {"F6": ""}),
    KeyHelp(N_("Full screen"), {"F11": ""}),
    KeyHelp(N_("Back"), {"Ctrl+W": "back"}),
)
# Holding one of the other keys down would play the next turn too, or lift a curtain.
REPEATABLE = ("previous", "next", "earlier", "later", "more", "less")


def shortcuts_of(has_betting: bool) -> list[KeyHelp]:
    return [shortcut for shortcut in SHORTCUTS if shortcut.has_betting in (None, has_betting)]


def action_for(event: QKeyEvent, has_betting: bool) -> str:
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    key = Qt.Key.Key_Return if event.key() == Qt.Key.Key_Enter else Qt.Key(event.key())
    pressed = QKeySequence(QKeyCombination(modifiers, key)).toString()
    actions = {
        key: name for each in shortcuts_of(has_betting) for key, name in each.actions.items()
    }
    # Shift is needed for "?" on most keyboards, and means nothing with a letter.
    return actions.get(pressed) or actions.get(pressed.removeprefix("Shift+"), "")


def list_shortcuts(screen: QWidget, has_betting: bool) -> None:
    shortcuts = shortcuts_of(has_betting)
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
    close = PushButton(_("Close"), lambda: sheet.dismiss(), "primary")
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
    sheet = Dialog(screen, title, content, close)
