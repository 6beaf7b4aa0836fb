"""The rules in force, with each combination dealt from the game's own deck."""

import re

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from cardnight.cards import SUIT_SIGNS
from cardnight.desktop.controls import Dropdown, Scroller
from cardnight.desktop.navigation import Shell
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.spread import Spread
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import STRETCH, Label, Panel, centred, column, row
from cardnight.game import Rules
from cardnight.games import game_of
from cardnight.scene.rules import Example, Rulebook
from cardnight.store.saved_rules import named_rules, rules_name, rules_title
from cardnight.store.settings import Settings
from cardnight.words import _

_MILLISECONDS_APART = 160


class Tile(Panel):
    """Its cards are dealt once as the screen opens, and again under the pointer."""

    def __init__(self, example: Example, settings: Settings, place: int, lines: int) -> None:
        self.spread = Spread(example.cards, settings.four_colour, bend=4)
        self._moves = not settings.reduced_motion
        note = Label(example.note, "small", wrap=True)
        note.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        note.setMinimumHeight(px(16 * lines))  # alike in every tile, so that the cards line up
        caption = column(centred(Label(example.name, "strong")), note, gap=0)
        super().__init__(column(self.spread, caption, gap=2, margin=6), "inset")
        if self._moves:
            self.spread.show_progress(0)
            QTimer.singleShot(place * _MILLISECONDS_APART, self, self.spread.deal)

    def enterEvent(self, event: QEnterEvent) -> None:
        if self._moves:
            self.spread.deal()


class RulesScreen(Screen):
    def __init__(self, shell: Shell, rules: Rules, browsing: bool = False) -> None:
        """When `browsing`, no table is bound to these rules, and the other presets are on offer."""
        super().__init__(shell)
        self._rules = rules
        self._first = rules if browsing else None

    def build(self) -> QLayout:
        book = game_of(self._rules).rulebook(self._rules)
        body = row(self._topics(book), self._examples(book), gap=14)
        body.setStretch(0, 2)
        body.setStretch(1, 3)
        if self._first is None:
            return self.page(rules_title(self._rules), body)
        named = named_rules(game_of(self._first)) | {self._first: rules_name(self._first)}
        presets = Dropdown(_("Preset"), named, self._rules, self._turn_to)
        return self.page(rules_title(self._rules), body, presets)

    def _topics(self, book: Rulebook) -> QWidget:
        topics = (
            column(Label(topic.heading, "section"), Label(_unbroken(topic.text), wrap=True), gap=2)
            for topic in book.topics
        )
        text = column(*topics, STRETCH, gap=12)
        text.setContentsMargins(0, 0, px(6), 0)
        scroller = Scroller(text, _("Rules"))
        scroller.setAccessibleDescription(" ".join(topic.text for topic in book.topics))
        return Panel(column(scroller, margin=8))

    def _examples(self, book: Rulebook) -> QWidget:
        count = len(book.examples)
        across = 2 if count <= 6 else 3
        grid = QGridLayout()
        grid.setSpacing(px(8))
        for place, example in enumerate(book.examples):
            down, along = divmod(place, across)
            tile = Tile(example, self.shell.preferences.settings, place, lines=across + 1)
            grid.addWidget(tile, down, along)
            grid.setRowStretch(down, 1)
            grid.setColumnStretch(along, 1)
        grid.setContentsMargins(0, 0, 0, 0)
        tiles = Scroller(grid, book.examples_heading)
        return Panel(column(Label(book.examples_heading, "section"), tiles, gap=4, margin=10))

    def _turn_to(self, rules: Rules) -> None:
        self._rules = rules
        self.refresh()


def _unbroken(text: str) -> str:
    """With the order of the suits kept on one line."""
    return re.sub(f"(?<=[{SUIT_SIGNS}]) (?=[{SUIT_SIGNS}])", "\N{NO-BREAK SPACE}", text)
