"""The seats of the set-up screen: who sits in each, under what name and avatar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from cardnight.control.setup import SetupForm
from cardnight.desktop.avatars import AvatarButton, choose_avatar
from cardnight.desktop.controls import Dropdown, Switch, TextField
from cardnight.desktop.icons import IconButton
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import STRETCH, Label, Panel, column, row
from cardnight.scene.setup import SetupPage
from cardnight.table import MAX_NAME
from cardnight.words import _


class Seating:
    def __init__(self, screen: Screen, form: SetupForm, changed: Callable[[], None]) -> None:
        self._screen, self._form, self._changed = screen, form, changed

    def panel(self, page: SetupPage) -> QWidget:
        self._shown: list[tuple[AvatarButton, TextField]] = []
        count = len(page.seats)
        add = partial(self._reseat, self._form.set_seats, count + 1)
        content = column(Label(_("Players"), "heading"), gap=6, margin=16)
        for seat in range(count):
            content.addLayout(self._row(seat, page))
        if count < page.most:
            content.addWidget(IconButton("add", _("Add a player"), add, "vacant", worded=True))
        note = _("People take turns at this screen. Guests play on their phones.")
        self._buy_in_words = Label(), Label("", "small")
        self._buy_in = Switch("", False, partial(self._reseat, self._form.share_buy_in))
        buy_in = row(column(*self._buy_in_words, gap=0), STRETCH, self._buy_in)
        self._note = Label(note, "small", wrap=True)
        content.addLayout(column(STRETCH, buy_in, self._note, gap=0), 1)
        content.insertSpacing(1, px(8))
        panel = Panel(content)
        self.follow(page)
        return panel

    def follow(self, page: SetupPage) -> None:
        for seat, (face, name) in zip(page.seats, self._shown, strict=True):
            face.show_avatar(seat.avatar)
            if name.text() != seat.name:
                name.setText(seat.name)
        for part in (self._buy_in, *self._buy_in_words):
            part.setHidden(page.buy_in is None)
        self._note.setHidden(page.buy_in is not None)
        if buy_in := page.buy_in:
            self._buy_in.setAccessibleName(buy_in.label)
            self._buy_in.setChecked(buy_in.on)
            for label, text in zip(self._buy_in_words, (buy_in.label, buy_in.note), strict=True):
                label.setText(text)

    def _row(self, seat: int, page: SetupPage) -> QLayout:
        def called(pattern: str) -> str:
            return pattern.format(number=seat + 1)

        def choose() -> None:
            now = self._form.page().seats[seat].avatar
            choose_avatar(self._screen, now, partial(self._edit, self._form.set_avatar, seat))

        shown, form = page.seats[seat], self._form
        face = AvatarButton(shown.avatar, 48, called(_("Avatar of player {number}")), choose)
        label, typed = called(_("Name of player {number}")), partial(self._edit, form.rename, seat)
        name = TextField(label, shown.name, typed, longest=MAX_NAME)
        self._shown.append((face, name))
        label = called(_("Who player {number} is"))
        kind = Dropdown(label, shown.kinds, shown.kind, partial(self._reseat, form.set_kind, seat))
        label = called(_("Remove player {number}"))
        remove = IconButton("close", label, partial(self._reseat, form.remove, seat))
        remove.setEnabled(len(page.seats) > page.fewest)
        return row(face, name, kind, remove, gap=6)

    def _edit(self, command: Callable[..., None], *arguments: object) -> None:
        command(*arguments)
        self._changed()

    def _reseat(self, command: Callable[..., None], *arguments: object) -> None:
        command(*arguments)
        self._screen.refresh()
