"""Choosing how much to bet: shortcuts, a slider and a typed amount."""

from bisect import bisect_left, bisect_right
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QWidget

from cardnight.desktop.controls import Slider, TextField
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import Panel, PushButton, row
from cardnight.scene import Wager
from cardnight.words import Problem, _
from cardnight.words.numbers import chips, read_number

_LONGEST_AMOUNT = 24


class WagerPicker(QWidget):
    """The field holds the amount. It may be one that the table will refuse, and say why."""

    touched = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._wager = Wager(verb="", key="", label="")
        self._moment = ""
        # They keep their places between turns, when the scene has none.
        names = (_("Least"), _("Half pot"), _("Pot"), _("All in"))
        self._shortcuts = [
            PushButton(name, partial(self._take_shortcut, number), "choice")
            for number, name in enumerate(names)
        ]
        self._slider = Slider(_("Amount"), 1, 0, self._slide)
        self._slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._slider.setMinimumWidth(px(48))
        self.field = TextField(_("Amount"), "", self._read_field, longest=_LONGEST_AMOUNT)
        self.field.installEventFilter(self)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setFixedWidth(px(76))
        shortcuts = Panel(row(*self._shortcuts, gap=0, margin=3), "inset")
        self.setLayout(row(shortcuts, self._slider, self.field, gap=6))
        self.setMaximumWidth(px(560))
        self.setEnabled(False)

    @property
    def move_chosen(self) -> str:
        return f"{self._wager.verb} {self.field.text()}"

    def offer(self, wager: Wager, moment: str) -> None:
        if (wager, moment) == (self._wager, self._moment):
            return
        self._wager, self._moment = wager, moment
        self.field.clearFocus()
        self.setEnabled(bool(wager.steps))
        for button, shortcut in zip(self._shortcuts, wager.shortcuts, strict=False):
            button.setText(shortcut.label)
        self.field.setText(chips(wager.steps[0]) if wager.steps else "")
        with QSignalBlocker(self._slider):
            self._slider.setMaximum(max(1, len(wager.steps) - 1))
            self._slider.setValue(0)

    def set_amount(self, amount: int) -> None:
        self.field.setText(chips(amount))
        self._read_field()

    def step(self, direction: int) -> None:
        if steps := self._wager.steps:
            amount = self._amount()
            place = bisect_right(steps, amount) if direction > 0 else bisect_left(steps, amount) - 1
            self.set_amount(steps[min(max(place, 0), len(steps) - 1)])

    def start_typing(self, digit: str) -> None:
        if self.isEnabled():
            self.field.setFocus()
            self.field.setText(digit)
            self._read_field()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:  # Enter in the field must bet, and say so first
            self.touched.emit()
        return False

    def _amount(self) -> int:
        """0 if what is typed is no amount."""
        with suppress(Problem):
            return read_number(self.field.text(), "", 0, 10**_LONGEST_AMOUNT)
        return 0

    def _take_shortcut(self, number: int) -> None:
        self.set_amount(self._wager.shortcuts[number].amount)

    def _slide(self, notch: int) -> None:
        self.set_amount(self._wager.steps[notch])

    def _read_field(self, _text: str = "") -> None:
        with QSignalBlocker(self._slider):
            self._slider.setValue(bisect_left(self._wager.steps, self._amount()))
        self.touched.emit()
