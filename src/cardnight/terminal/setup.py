"""All that is chosen before a match: who plays, by what rules, and with which cards."""

from collections.abc import Callable
from functools import partial

from cardnight.control.setup import SetupForm
from cardnight.scene.setup import NumberRow, SeatRow, SetupPage
from cardnight.table import AVATARS, GUEST, YOU, Setup
from cardnight.table.seats import avatar_name
from cardnight.terminal.console import Terminal
from cardnight.terminal.house_rules import RulesMenus, complaint_lines
from cardnight.terminal.layout import Title, short_name
from cardnight.terminal.menus import (
    MenuItem,
    ask_field,
    back,
    choose,
    choose_value,
    on_enter,
    tool,
    way_back,
)
from cardnight.words import Problem, _
from cardnight.words.numbers import read_number


def edit_setup(terminal: Terminal, setup: Setup, accept: str) -> Setup | None:
    """The set-up to play, which is remembered; None if the player backs out."""
    return _SetupMenus(terminal, SetupForm(setup, terminal.warn)).run(accept)


class _SetupMenus:
    def __init__(self, terminal: Terminal, form: SetupForm) -> None:
        self._terminal, self._form = terminal, form
        self._rules = RulesMenus(terminal, form.rules)

    def run(self, accept: str) -> Setup | None:
        tools = [
            on_enter(accept, self._form.start, "start", "done"),
            tool("i invite", _("Invite friends"), self._form.invite),
            tool("r rules", _("See rules"), self._rules.show_rules),
            back(),
        ]
        while True:
            page = self._form.page()
            above = [Title(page.title), *complaint_lines(page.complaint)]
            deed = choose(self._terminal, above, self._items(page), tools)
            if deed is None:
                return None
            if isinstance(setup := deed(), Setup):
                return setup

    def _items(self, page: SetupPage) -> list[MenuItem]:
        rules = page.rules
        seats = [
            MenuItem(
                f"  {short_name(row.name)}", partial(self._seat, seat), (), row.kinds[row.kind]
            )
            for seat, row in enumerate(page.seats)
        ]
        buy_in = [
            MenuItem(row.label, partial(self._form.share_buy_in, not row.on), detail=row.note)
            for row in filter(None, [page.buy_in])
        ]
        numbers = [
            MenuItem(row.label, partial(self._number, key), detail=row.text or row.empty)
            for key, row in reversed(page.numbers.items())
        ]
        return [
            MenuItem(_("Players"), partial(self._count, page), detail=str(len(seats))),
            *seats,
            *buy_in,
            MenuItem(_("Preset"), self._rules.choose_preset, detail=rules.options[rules.chosen]),
            MenuItem(_("House rules"), self._rules.edit, detail=rules.differences),
            *numbers,
        ]

    def _count(self, page: SetupPage) -> None:
        label = _("Players")
        note = _("This game takes {least} to {most}.").format(least=page.fewest, most=page.most)
        read = partial(read_number, field=label, least=page.fewest, most=page.most)
        self._form.set_seats(ask_field(self._terminal, label, len(page.seats), read, note))

    def _seat(self, seat: int) -> None:
        notes = {YOU: _("at this keyboard"), GUEST: _("on a phone")}
        tools = [
            tool("n name", _("Name"), partial(self._rename, seat)),
            tool("a avatar", _("Avatar"), partial(self._dress, seat)),
            way_back(),
        ]
        while True:
            row = self._form.page().seats[seat]
            kinds = [
                MenuItem(
                    label,
                    partial(self._form.set_kind, seat, kind),
                    (kind,),
                    _("(now)") if kind == row.kind else notes.get(kind, ""),
                )
                for kind, label in row.kinds.items()
            ]
            title = Title(row.name, f"{row.kinds[row.kind]} · {avatar_name(row.avatar)}")
            if (deed := choose(self._terminal, [title], kinds, tools)) is None:
                return
            deed()

    def _rename(self, seat: int) -> None:
        before = self._form.page().seats[seat]
        rename = partial(self._form.rename, seat)
        self._fill(_("Name"), before.name, rename, lambda page: page.seats[seat])

    def _dress(self, seat: int) -> None:
        animals = {avatar: avatar_name(avatar) for avatar in range(AVATARS)}
        now = self._form.page().seats[seat].avatar
        self._form.set_avatar(seat, choose_value(self._terminal, _("Avatar"), animals, now))

    def _number(self, key: str) -> None:
        def give(typed: str) -> None:
            self._form.type_number(key, "" if typed in ("-", "－") else typed)

        row = self._form.page().numbers[key]
        note = _("{note} Type - for {empty}.").format(note=row.note, empty=row.empty)
        self._fill(row.label, row.text, give, lambda page: page.numbers[key], note)

    def _fill(
        self,
        label: str,
        before: str,
        give: Callable[[str], None],
        row_in: Callable[[SetupPage], SeatRow | NumberRow],
        note: str = "",
    ) -> None:
        """Ask until the form finds nothing wrong with the answer."""

        def read(typed: str) -> None:
            give(typed)
            if problem := row_in(self._form.page()).problem:
                give(before)
                raise Problem(problem)

        ask_field(self._terminal, label, None, read, note)
