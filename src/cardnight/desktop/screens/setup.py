"""All that is chosen before a match: who plays, by what rules, and with which cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from cardnight.control.setup import SetupForm
from cardnight.desktop.controls import TextField
from cardnight.desktop.navigation import Shell
from cardnight.desktop.screens.house_rules import HouseRules
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.screens.seating import Seating
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    Label,
    Panel,
    PushButton,
    announce,
    column,
    row,
    set_tip,
)
from cardnight.scene.setup import SetupPage
from cardnight.table import Setup
from cardnight.words import _

_FIELD_WIDTH = 115


class SetupScreen(Screen):
    def __init__(self, shell: Shell, setup: Setup) -> None:
        super().__init__(shell)
        self._form = SetupForm(setup, shell.tell, shell.store)
        self._seating = Seating(self, self._form, self._follow)
        self._rules = HouseRules(self, self._form.rules, self._follow)

    def build(self) -> QLayout:
        page = self._form.page()
        halves = row(self._seating.panel(page), self._rules.panel(page.rules), gap=14)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        body = column(halves, self._footer(page), gap=12)
        body.setStretch(0, 1)
        return self.page(page.title, body, PushButton(_("See rules"), self._show_rules))

    def _footer(self, page: SetupPage) -> Panel:
        line = row()
        for key, number in page.numbers.items():
            field = TextField(number.label, number.text, partial(self._type, key), number.empty)
            field.setFixedWidth(px(_FIELD_WIDTH))
            field.returnPressed.connect(partial(self._start, self._form.start))
            set_tip(field, number.note)
            line.addLayout(row(Label(number.label), field))
            line.addSpacing(px(10))
        self.first_focus = PushButton(_("Start"), partial(self._start, self._form.start), "primary")
        self.first_focus.setMinimumWidth(px(150))
        invite = PushButton(_("Invite friends"), partial(self._start, self._form.invite))
        line.addLayout(row(STRETCH, invite, self.first_focus), 1)
        self._complaint = Label(page.complaint, "danger", wrap=True)
        footer = Panel(column(self._complaint, line, margin=12))
        self._complaint.setVisible(bool(page.complaint))
        return footer

    def _follow(self) -> None:
        """Without building the screen again, which would move the caret and the scroll bar."""
        page = self._form.page()
        if page.title != self.accessibleName():
            self.refresh()
        self._seating.follow(page)
        self._rules.follow(page.rules)
        if page.complaint not in ("", self._complaint.text()):
            announce(self, page.complaint)
        self._complaint.setText(page.complaint)
        self._complaint.setVisible(bool(page.complaint))

    def _type(self, key: str, text: str) -> None:
        self._form.type_number(key, text)
        self._follow()

    def _start(self, chosen: Callable[[], Setup | None]) -> None:
        setup = chosen()
        self.refresh()
        if setup is None:
            announce(self, self._complaint.text())
            return
        with self.shell.telling_problems():
            self.shell.start(setup)

    def _show_rules(self) -> None:
        with self.shell.telling_problems():
            self.shell.go.rules(self._form.rules.rules())
