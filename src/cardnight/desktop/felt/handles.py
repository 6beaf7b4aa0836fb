"""Unseen widgets over the felt's pictures, for the keyboard's focus and for screen readers."""

from collections.abc import Callable, Collection
from typing import TypeVar

from PySide6.QtCore import QObject, QRect, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from cardnight.cards import Card, Cards
from cardnight.desktop.widgets import Label
from cardnight.words import _
from cardnight.words.cards import card_name

WidgetT = TypeVar("WidgetT", bound=QWidget)


class CardHandle(QCheckBox):
    card: Card

    def show_chosen(self, chosen: bool) -> None:
        with QSignalBlocker(self):
            self.setChecked(chosen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # keys mean the same wherever in the hand the focus is


class Handles(QObject):
    toggled = Signal(object)  # a card, by a screen reader

    def __init__(self, felt: QWidget) -> None:
        super().__init__(felt)
        self.cards: list[CardHandle] = []  # left to right
        self._felt = felt
        self._card_pool: list[CardHandle] = []
        self._label_pool: list[QLabel] = []

    @property
    def focused(self) -> Card | None:
        focus = self._felt.window().focusWidget()
        return next((handle.card for handle in self.cards if handle is focus), None)

    def focus(self, place: int) -> None:
        """Round the ends of the hand, which must not be empty."""
        self.cards[place % len(self.cards)].setFocus()

    def describe(self, sights: list[tuple[str, QRect]]) -> None:
        labels = self._take(self._label_pool, len(sights), Label)
        for label, (text, area) in zip(labels, sights, strict=True):
            label.setAccessibleName(text)
            label.setGeometry(area)

    def hold(
        self, cards: list[tuple[Card, QRect]], chosen: Collection[Card], unplayable: Cards
    ) -> None:
        self.cards = self._take(self._card_pool, len(cards), self._new_handle)
        for handle, (card, area) in zip(self.cards, cards, strict=True):
            handle.card = card
            handle.setAccessibleName(card_name(card))
            handle.setAccessibleDescription(_("It cannot be played now.") * (card in unplayable))
            handle.setGeometry(area)
            handle.show_chosen(card in chosen)

    def _new_handle(self) -> CardHandle:
        handle = CardHandle()
        handle.toggled.connect(self._pass_on)
        return handle

    def _pass_on(self) -> None:
        if isinstance(handle := self.sender(), CardHandle):
            handle.show_chosen(not handle.isChecked())  # until the table agrees
            self.toggled.emit(handle.card)

    def _take(self, pool: list[WidgetT], count: int, make: Callable[[], WidgetT]) -> list[WidgetT]:
        while len(pool) < count:
            widget = make()
            widget.setParent(self._felt)
            widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            widget.setUpdatesEnabled(False)
            pool.append(widget)
        for number, widget in enumerate(pool):
            if widget.isVisible() != (number < count):
                widget.setVisible(number < count)
        return pool[:count]
