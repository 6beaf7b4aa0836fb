"""Playing by keys: the focus in the hand, and where it goes when its widget does."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cardnight.cards import Card
from cardnight.desktop.felt.handles import Handles
from cardnight.desktop.play.model import TableModel
from cardnight.desktop.play.shortcuts import Actions
from cardnight.desktop.widgets import tab_stops


class Keyboard:
    def __init__(self, screen: QWidget, handles: Handles, model: TableModel) -> None:
        self.in_use = False  # since the mouse last was
        self._screen, self._handles, self._model = screen, handles, model
        self._place = 0
        self.actions: Actions = {
            "previous": partial(self._step, -1),
            "next": partial(self._step, 1),
            "earlier": partial(self._shift, -1),
            "later": partial(self._shift, 1),
            "toggle": self._toggle,
        }

    def rest(self, on: Card | None = None) -> None:
        """Put the focus in the hand if it is being played by keys, and else out of sight."""
        cards = [handle.card for handle in self._handles.cards]
        if self.in_use and cards:
            self._place = cards.index(on) if on in cards else min(self._place, len(cards) - 1)
            self._handles.focus(self._place)
        else:
            self._screen.setFocus()

    def tab(self, parts: list[QWidget], forward: bool) -> None:
        """The whole hand is one stop, before those of the `parts`."""
        stops: list[QWidget] = [
            stop
            for part in parts
            for stop in tab_stops(part)
            if stop.isEnabled() and stop.isVisible()
        ]
        if cards := self._handles.cards:
            stops.insert(0, cards[min(self._place, len(cards) - 1)])
        focus = self._screen.focusWidget()
        now = stops.index(focus) if focus in stops else -1 if forward else 0
        self.in_use = True
        stops[(now + (1 if forward else -1)) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)

    def _enter_hand(self) -> Card | None:
        """The card in focus. If there was none, there is one now, but it is not acted on."""
        card, self.in_use = self._handles.focused, True
        self.rest(card)
        return card

    def _step(self, direction: int) -> None:
        if self._enter_hand():
            self._place = (self._place + direction) % len(self._handles.cards)
            self.rest()

    def _shift(self, direction: int) -> None:
        if card := self._enter_hand():
            self._model.arrange((card,), max(0, self._place + direction))

    def _toggle(self) -> None:
        if card := self._enter_hand():
            self._model.toggle(card)
