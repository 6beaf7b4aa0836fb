"""Choosing how much to bet: shortcuts, a slider and a typed amount."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QWidget

from cardnight.desktop.controls import Slider, TextField
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import Button, Panel, row
from cardnight.draw.moves import Move, read_amount
from cardnight.draw.view import View
from cardnight.refusal import Refused
from cardnight.words import _
from cardnight.words.numbers import chips

_NOTCHES = 100
_LONGEST_AMOUNT = 24


class Wager(QWidget):
    """The field holds the amount. It may be one that the table will refuse, and say why."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.touched = False  # since the turn began
        self._view: View | None = None
        self._least = self._most = 0
        names = (_("Least"), _("½ pot"), _("Pot"), _("All in"))
        self.shortcuts = [
            Button(name, partial(self._take_shortcut, number), "choice")
            for number, name in enumerate(names)
        ]
        self._slider = Slider(_("Amount"), _NOTCHES, 0, self._slide)
        self._slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._slider.setMinimumWidth(px(60))
        self.field = TextField(_("Amount"), "", self._read_field)
        self.field.installEventFilter(self)
        self.field.setMaxLength(_LONGEST_AMOUNT)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setFixedWidth(px(76))
        self.setLayout(
            row(
                Panel(row(*self.shortcuts, gap=0, margin=3), "inset"),
                self._slider,
                self.field,
                gap=6,
            )
        )
        self.setMaximumWidth(px(560))
        self.setEnabled(False)

    @property
    def offered(self) -> bool:
        return self._view is not None

    def move_chosen(self) -> Move:
        """Raises `Refused` if what was typed is no amount."""
        assert self._view is not None
        return Move(self._view.wagers[0].action, read_amount(self.field.text()))

    def offer(self, view: View | None) -> None:
        """The wagers of the seat on turn, or none."""
        view = view if view is not None and view.wagers else None
        if view == self._view:
            return
        self._view, self.touched = view, False
        self.field.clearFocus()
        if view is None:
            self.setEnabled(False)
            self.field.clear()
            self._show_on_slider(0)
            return
        self._least, self._most = view.wagers[0].amount, view.wagers[-1].amount
        self.setEnabled(self._most > self._least)
        self.shortcuts[-1].setText(
            _("All in") if view.wagers[-1] == view.all_in_move else _("Most")
        )
        self._show(self._least)

    def set_amount(self, amount: int) -> None:
        if self.offered:
            self._show(min(max(amount, self._least), self._most))
            self._touch()

    def step(self, direction: int) -> None:
        """Up or down by the least bet."""
        if self._view is not None:
            amount = self._least
            with suppress(Refused):
                amount = self.move_chosen().amount
            self.set_amount(amount + direction * self._view.rules.bet)

    def start_typing(self, digit: str) -> None:
        if self.isEnabled():
            self.field.setFocus()
            self.field.setText(digit)
            self._read_field()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:  # Enter in the field must bet, and say so first
            self._touch()
        return False

    def _take_shortcut(self, number: int) -> None:
        if self._view is not None:
            half, pot = (self._view.wager(share) for share in (0.5, 1))
            assert half is not None
            assert pot is not None
            self.set_amount((self._least, half.amount, pot.amount, self._most)[number])

    def _slide(self, notch: int) -> None:
        # Squared, since most bets are small; and in round figures, where there are enough.
        span = self._most - self._least
        amount = self._least + span * notch**2 // _NOTCHES**2
        if span > _NOTCHES and 0 < notch < _NOTCHES:
            amount = max(self._least, amount - amount % 5)
        self.field.setText(chips(amount))
        self._touch()

    def _read_field(self, _text: str = "") -> None:
        with suppress(Refused):
            self._show_on_slider(self.move_chosen().amount)
        self._touch()

    def _touch(self) -> None:
        self.touched = True
        self.changed.emit()

    def _show(self, amount: int) -> None:
        self.field.setText(chips(amount))
        self._show_on_slider(amount)

    def _show_on_slider(self, amount: int) -> None:
        share = (amount - self._least) / max(1, self._most - self._least)
        with QSignalBlocker(self._slider):
            self._slider.setValue(round(_NOTCHES * min(max(share, 0), 1) ** 0.5))
