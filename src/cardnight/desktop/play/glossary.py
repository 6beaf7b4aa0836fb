"""Looking up the game's terms without leaving the table."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cardnight.desktop.card_strip import CardStrip
from cardnight.desktop.controls import Scroller, TextField
from cardnight.desktop.overlays import Dialog
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import STRETCH, Label, Part, PushButton, announce, column, row
from cardnight.scene import Scene
from cardnight.scene.rules import Definition, Rulebook
from cardnight.words import _

_LONGEST_WORD = 40


class Glossary(Dialog):
    """The terms that are on the table come first. Typing finds any other."""

    def __init__(self, screen: QWidget, book: Rulebook, scene: Scene, four_colour: bool) -> None:
        self._book, self._on_table, self._four_colour = book, book.terms_on(scene), four_colour
        title = _("Look up a word")
        field = TextField(title, "", self._find, _("Type a word"), _LONGEST_WORD)
        self._terms = Scroller(column(), _("Meanings"))
        self._terms.setFixedSize(px(620), px(400))
        self._find("")
        top = row(Label(title, "heading"), field, PushButton(_("Close"), self.dismiss), gap=16)
        super().__init__(screen, title, column(top, self._terms, margin=18), field)

    def _find(self, typed: str) -> None:
        parts: list[Part]
        if not typed.strip():
            others = [each for each in self._book.glossary if each not in self._on_table]
            parts = [
                *self._group(_("Words on the table"), self._on_table),
                *self._group(_("Other words"), sorted(others, key=lambda each: each.name)),
            ]
        elif found := self._book.look_up(typed):
            parts = self._group("", found)
            announce(self._terms, found[0].text)
        else:
            parts = [Label(_("No term in these rules begins like that."), "muted", wrap=True)]
        page = QWidget()
        page.setLayout(column(*parts, STRETCH, gap=9))
        self._terms.setWidget(page)

    def _group(self, heading: str, terms: Sequence[Definition]) -> list[Part]:
        parts: list[Part] = [Label(heading, "muted")] if heading and terms else []
        for term in terms:
            words = column(Label(term.name, "section"), Label(term.text, wrap=True), gap=0)
            cards = [CardStrip(term.cards, (), self._four_colour)] if term.cards else []
            parts.append(line := row(words, *cards))
            line.setStretch(0, 1)
        return parts
