"""Under the hand, a small button for each kind of combination that can be played."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from cardnight.cards import Cards
from cardnight.desktop.widgets import PushButton, discard, row
from cardnight.scene import Picking


class KindButtons(QWidget):
    def __init__(self, screen: QWidget, step: Callable[[tuple[Cards, ...]], object]) -> None:
        super().__init__(screen)
        self._step = step
        self._shown: object = None
        self.setLayout(row(gap=5))

    def show_kinds(self, picking: Picking | None) -> None:
        kinds = picking.by_kind() if picking else []
        layout = self.layout()
        assert layout is not None
        if kinds != self._shown:
            self._shown = kinds
            for old in self.findChildren(PushButton):
                discard(old)
            for kind, plays in kinds:
                button = PushButton(kind.counted, partial(self._step, plays), "tiny")
                button.setAccessibleName(kind.label)
                layout.addWidget(button)
                button.show()
        self.setVisible(bool(kinds))

    def place(self, top_centre: QPoint) -> None:
        self.adjustSize()
        self.move(top_centre - QPoint(self.width() // 2, 0))
