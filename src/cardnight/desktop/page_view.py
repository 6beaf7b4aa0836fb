"""Any `Page` as widgets: the club's lobby, the standings, a table's settings and their like."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QWidget

from cardnight.desktop.avatars import Avatars
from cardnight.desktop.controls import Dropdown, Scroller, Segments, Switch
from cardnight.desktop.felt.showing import Showing
from cardnight.desktop.felt.view import FeltView
from cardnight.desktop.offers import Take, offer_buttons
from cardnight.desktop.play.board import CardStrip
from cardnight.desktop.preferences import Preferences
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    Label,
    Panel,
    Part,
    PushButton,
    centred,
    column,
    role_of,
    row,
)
from cardnight.scene import Offer, Scene
from cardnight.scene.pages import Item, Page, Section
from cardnight.words import _

_MOST_AVATARS = 6
_LETTERS_SIDE_BY_SIDE = 26  # longer choices go in a list


class PageView:
    """It serves one page, by name, and keeps its place while that changes."""

    def __init__(self, preferences: Preferences, take: Take, tell: Callable[[str], None]) -> None:
        self.main: QWidget | None = None
        self._preferences, self._take, self._tell = preferences, take, tell
        self._list: Scroller | None = None
        self._felt: FeltView | None = None

    def body(self, page: Page) -> QWidget:
        above: list[Part] = [Label(page.detail, wrap=True)] if page.detail else []
        if page.scene is not None:
            content = column(
                self._table(page.scene), centred(Label(page.detail, wrap=True)), gap=4, margin=8
            )
            content.setStretch(0, 1)
            return Panel(content)
        scrolled = self._list.verticalScrollBar().value() if self._list else 0
        sections = column(*above, *map(self._section, page.sections), STRETCH, gap=16)
        self._list = Scroller(sections, page.title)
        self._list.begin_at(scrolled)
        return Panel(column(self._list, margin=8))

    def foot(self, page: Page) -> QLayout:
        """It keeps its height, so that an alert moves nothing."""
        buttons = offer_buttons(page.offers, self._take, PushButton)
        self.main = buttons[-1] if buttons else None
        if page.text:
            buttons.insert(0, PushButton(_("Copy as text"), partial(self._copy, page.text)))
            buttons[0].setMinimumHeight(px(42))
        line = row(Label(page.alert.text, "alert", wrap=True) if page.alert else Label(), *buttons)
        line.setStretch(0, 1)
        line.addStrut(px(42))
        return line

    def _table(self, scene: Scene) -> FeltView:
        self._felt = self._felt or FeltView(self._preferences)
        self._felt.present(Showing(scene, scene.hand.in_order(self._preferences.settings.sort)))
        return self._felt

    def _section(self, section: Section) -> QLayout:
        heading = [Label(section.heading, "section", wrap=True)] if section.heading else []
        note = [Label(section.note, "muted", wrap=True)] if section.note else []
        return column(*heading, *map(self._item, section.items), *note, gap=5)

    def _item(self, item: Item) -> QWidget:
        detail = [Label(_breakable(item.detail), "small", wrap=True)] if item.detail else []
        line = row(gap=10)
        if item.avatars:
            line.addWidget(Avatars(item.avatars[:_MOST_AVATARS], 36))
        title = Label(_breakable(item.title), "strong", wrap=True)
        line.addLayout(column(STRETCH, title, *detail, STRETCH, gap=0), 1)
        if item.cards:
            line.addWidget(CardStrip(item.cards, (), self._preferences.settings.four_colour))
        if item.figure:
            line.addWidget(Label(item.figure.text, role_of(item.figure.tone)))
        line.addLayout(row(*(self._control(offer, item) for offer in item.offers), gap=6))
        line.setContentsMargins(px(12), px(5), px(10), px(5))
        line.addStrut(px(36))
        return Panel(line, "lit" if item.marked else "inset")

    def _control(self, offer: Offer, item: Item) -> QWidget:
        choices = offer.choices
        chosen = next((place for place, each in enumerate(choices) if each.chosen), None)
        if chosen is not None:
            labels = {place: each.label for place, each in enumerate(choices)}
            short = sum(map(len, labels.values())) <= _LETTERS_SIDE_BY_SIDE
            kind = Segments if short else partial(Dropdown, widest=220)
            return kind(item.title, labels, chosen, lambda place: self._take(choices[place]))
        if offer.chosen is not None:
            return Switch(item.title, offer.chosen, lambda _on: self._take(offer))
        button = PushButton(offer.label, partial(self._take, offer), "small")
        button.setAccessibleDescription(item.title)
        return button

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._tell(_("The text is copied."))


def _breakable(text: str) -> str:
    """A long name may wrap, or it would push its buttons out of sight."""
    return re.sub(r"(\w{10})(?=\w{5})", "\\1\N{ZERO WIDTH SPACE}", text)
