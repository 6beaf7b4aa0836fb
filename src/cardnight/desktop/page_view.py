"""Any `Page` as widgets: the club's lobby, the standings, a table's settings and their like."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QProgressBar, QSizePolicy, QWidget

from cardnight.desktop.avatars import Avatars
from cardnight.desktop.controls import Dropdown, Scroller, Segments, Switch
from cardnight.desktop.felt.showing import Showing
from cardnight.desktop.felt.view import FeltView
from cardnight.desktop.offers import Take, offer_buttons
from cardnight.desktop.page_figures import chart_of, grid_of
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
_ASIDE = 400
_SMALL_CARDS, _LARGE_CARDS = 0.88, 2.2
_LETTERS_SIDE_BY_SIDE = 26  # longer choices go in a list


def is_wide(page: Page) -> bool:
    return any(section.aside for section in page.sections)


class PageView:
    """It serves one page, by name, and keeps its place while that changes."""

    def __init__(self, preferences: Preferences, take: Take, tell: Callable[[str], None]) -> None:
        self.main: QWidget | None = None
        self._preferences, self._take, self._tell = preferences, take, tell
        self._lists: dict[str, Scroller] = {}
        self._felt: FeltView | None = None

    def body(self, page: Page) -> QWidget:
        above: list[Part] = [Label(page.detail, wrap=True)] if page.detail else []
        if page.scene is not None:
            content = column(
                self._table(page.scene), centred(Label(page.detail, wrap=True)), gap=4, margin=8
            )
            content.setStretch(0, 1)
            return Panel(content)
        main = [section for section in page.sections if not section.aside]
        listing = self._list(page.title, [*above, *map(self._section, main), STRETCH])
        if not (aside := [section for section in page.sections if section.aside]):
            return listing
        filler = [] if any(section.chart for section in aside) else [STRETCH]
        beside = self._list("", [*map(self._section, aside), *filler])
        beside.setMinimumWidth(px(_ASIDE))
        both = QWidget()
        both.setLayout(line := row(beside, listing, gap=12))
        line.setStretch(1, 1)
        return both

    def foot(self, page: Page) -> QLayout:
        """It keeps its height, so that an alert moves nothing."""
        buttons = offer_buttons(page.offers, self._take, PushButton)
        self.main = buttons[-1] if buttons else None
        if page.text:
            buttons.insert(0, PushButton(_("Copy as text"), partial(self._copy, page.text)))
            buttons[0].setMinimumHeight(px(42))
        line = row(Label(page.alert.text, "alert", wrap=True) if page.alert else Label(), *buttons)
        line.setStretch(0, 1)
        if page.progress is not None:
            bar = QProgressBar(textVisible=False, value=round(100 * page.progress))
            bar.setAccessibleName(_("Thinking…"))
            bar.setFixedWidth(px(140))
            line.insertLayout(0, row(Label(_("Thinking…")), bar))
        line.addStrut(px(42))
        return line

    def _list(self, name: str, parts: list[Part]) -> QWidget:
        before, self._lists[name] = self._lists.get(name), Scroller(column(*parts, gap=16), name)
        self._lists[name].begin_at(before.verticalScrollBar().value() if before else 0)
        return Panel(column(self._lists[name], margin=8 if name else 14))

    def _table(self, scene: Scene) -> FeltView:
        self._felt = self._felt or FeltView(self._preferences)
        self._felt.present(Showing(scene, scene.hand.in_order(self._preferences.settings.sort)))
        return self._felt

    def _section(self, section: Section) -> QLayout:
        heading = [Label(section.heading, "section", wrap=True)] if section.heading else []
        note = (
            [Label(section.note, "small" if section.aside else "muted", wrap=True)]
            if section.note
            else []
        )
        parts: list[Part] = [grid_of(section.grid, self._take)] if section.grid else []
        if section.chart:
            parts.append(chart_of(section.chart, section.heading, self._take))
        if section.abreast:
            parts.append(row(*map(self._side, section.items)))
        else:
            parts += map(self._item, section.items)
        return column(*heading, *parts, *note, gap=5)

    def _side(self, item: Item) -> QWidget:
        """Of two or more that stand abreast."""
        role = [Label(item.figure.text, role_of(item.figure.tone))] if item.figure else []
        words = [*role, Label(item.title, "heading", wrap=True)]
        cards = row(STRETCH, self._cards(item, _LARGE_CARDS), STRETCH, gap=0)
        detail = centred(Label(item.detail, wrap=True))
        content = column(*map(centred, words), cards, detail, STRETCH, gap=4, margin=12)
        side = Panel(content, "lit" if item.marked else "inset")
        side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return side

    def _cards(self, item: Item, scale: float) -> QWidget:
        four_colour = self._preferences.settings.four_colour
        return CardStrip(item.cards, (), four_colour, item.raised, scale)

    def _item(self, item: Item) -> QWidget:
        detail = [Label(_breakable(item.detail), "small", wrap=True)] if item.detail else []
        line = row(gap=10)
        if item.avatars:
            line.addWidget(Avatars(item.avatars[:_MOST_AVATARS], 36))
        title = Label(_breakable(item.title), "strong", wrap=True)
        cards = [self._cards(item, _SMALL_CARDS)] if item.cards else []
        figure = [Label(item.figure.text, role_of(item.figure.tone))] if item.figure else []
        controls = [self._control(offer, item) for offer in item.offers]
        if cards and len(controls) > 1:  # too much for one line
            line.addLayout(column(STRETCH, title, *detail, *figure, STRETCH, gap=0), 1)
            line.addLayout(row(*cards, column(STRETCH, *controls, STRETCH, gap=3), gap=6))
        else:
            line.addLayout(column(STRETCH, title, *detail, STRETCH, gap=0), 1)
            line.addLayout(row(*cards, *figure, row(*controls, gap=6)))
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
