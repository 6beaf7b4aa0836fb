"""Choosing a preset, saved rules or a file, and changing any house rule."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, cast

from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from cardnight.control.house_rules import RulesForm
from cardnight.scene.setup import RulesPage, Setting, Value
from cardnight.store.files import as_path
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import GAP, Block, Flow, Spare, Title, text
from cardnight.terminal.menus import (
    MenuItem,
    ask_field,
    choose,
    choose_value,
    confirm,
    find,
    key_row,
    page_turners,
    pick,
    tool,
    typed_path,
    way_back,
)
from cardnight.terminal.rules import show_rules
from cardnight.words import Problem, _
from cardnight.words.cards import cards_label
from cardnight.words.numbers import read_number

_ON_A_PAGE = 14
_BETWEEN_NUMBERS = re.compile(r"\s*[/／，]\s*|,?\s+|,(?!\d{3}\b)")


def complaint_lines(complaint: str) -> list[Block]:
    return [text(complaint, "alarm")] if complaint else []


class RulesMenus:
    def __init__(self, terminal: Terminal, form: RulesForm) -> None:
        self._terminal, self._form = terminal, form

    def show_rules(self) -> None:
        with self._terminal.telling_problems():
            show_rules(self._terminal, self._form.rules())

    def choose_preset(self) -> None:
        page = self._form.page()
        items = [
            MenuItem(
                label,
                partial(self._form.choose, n),
                page.preset_keys[n : n + 1],
                _("(now)") if n == page.chosen else "",
            )
            for n, label in enumerate(page.options)
        ]
        items.append(MenuItem(_("Rules file"), self._read_file))
        pages, deed = -(-len(items) // _ON_A_PAGE), 0
        while isinstance(deed, int):
            tools = [*page_turners(deed, pages), *self._keeping(page), way_back()]
            shown = items[deed * _ON_A_PAGE :][:_ON_A_PAGE]
            deed = choose(self._terminal, [Title(_("Preset"))], shown, tools)
        if deed is not None:
            deed()

    def edit(self) -> None:
        """A group to a screen. A setting of any group can be typed by its name."""
        group = 0
        while True:
            page = self._form.page()
            settings = page.groups[group].settings
            tools = [
                *page_turners(group, len(page.groups)),
                tool("r rules", _("See rules"), self.show_rules),
                *self._keeping(page),
                way_back(),
            ]
            self._terminal.show(
                Title(page.options[page.chosen]),
                _tabs(page, group),
                Spare(text(page.differences, "dim")) if page.differences else GAP,
                *_lines(settings),
                GAP,
                *complaint_lines(page.complaint),
                key_row(tools),
            )
            others = [each for each in page.settings.values() if each not in settings]
            elsewhere = [MenuItem(each.name, place) for place, each in enumerate(page.groups)]
            read = partial(_picked, _choices(settings), tools, elsewhere + _choices(others))
            match self._terminal.ask(read):
                case None:
                    return
                case int(turned_to):
                    group = turned_to
                case Setting() as setting:
                    group = next(n for n, g in enumerate(page.groups) if setting in g.settings)
                    self._change(setting)
                case deed:
                    deed()

    def _keeping(self, page: RulesPage) -> list[MenuItem]:
        return [
            tool("s save", _("Save"), self._save),
            *([tool("d delete", _("Delete"), self._delete)] if page.saved else []),
            tool("w write", _("Write a file"), self._write_file),
        ]

    def _change(self, setting: Setting) -> None:
        value: Value = not setting.value
        if setting.moot:
            self._terminal.warn(setting.moot)
            return
        if setting.numbers:
            read = partial(_numbers, setting)
            value = ask_field(self._terminal, setting.label, setting.value, read, setting.note)
        elif setting.options:
            options = dict(enumerate(setting.options))
            value = choose_value(self._terminal, setting.label, options, cast(int, setting.value))
        self._tell(self._form.change(setting.key, value))

    def _read_file(self) -> None:
        self._ask(_("File"), lambda typed: self._form.read_file(typed_path(typed)))

    def _write_file(self) -> None:
        def write(typed: str) -> str | None:
            path = typed_path(typed)
            path += "" if as_path(path).suffix else ".toml"
            question = _("Replace {file}?").format(file=path)
            if os.path.lexists(as_path(path)) and not confirm(self._terminal, question):
                return None
            return self._form.write_file(path)

        self._ask(_("File"), write)

    def _save(self) -> None:
        def save(name: str) -> str | None:
            question = self._form.question_before_saving(name)
            agreed = not question or confirm(self._terminal, question)
            return self._form.save(name) if agreed else None

        self._ask(_("Name"), save)

    def _delete(self) -> None:
        if confirm(self._terminal, self._form.question_before_deleting()):
            self._form.delete()

    def _ask(self, label: str, command: Callable[[str], str | None]) -> None:
        self._tell(ask_field(self._terminal, label, None, command))

    def _tell(self, sentence: str | None) -> None:
        if sentence:
            self._terminal.warn(sentence, "accent")


def _choices(settings: Sequence[Setting]) -> list[MenuItem]:
    return [MenuItem(setting.label, setting, (setting.key,)) for setting in settings]


def _picked(
    items: list[MenuItem], tools: list[MenuItem], elsewhere: list[MenuItem], typed: str
) -> Any:
    return (find(typed, (), elsewhere) or pick(typed, items, tools)).value


def _tabs(page: RulesPage, shown: int) -> Flow:
    names = (f"{group.name}*" if group.differs else group.name for group in page.groups)
    return Flow(
        [Text(f"[{n}]", "accent") if at == shown else Text(n, "dim") for at, n in enumerate(names)]
    )


def _lines(settings: Sequence[Setting]) -> Iterator[Block]:
    """Where the screen is short, the notes give way."""
    for number, setting in enumerate(settings, 1):
        style = "dim" if setting.moot else ""
        line = Table.grid(Column(width=4), Column(), Column(justify="right", ratio=1), expand=True)
        mark = Text(f"{number:>2}{'*' if setting.usual else ''}", style or "accent")
        line.add_row(mark, text(f"{setting.label} ", style), text(setting.shown, style or "bold"))
        yield line
        example = f"{cards_label(setting.cards)}  {setting.note}".strip()
        said_above = number > 1 and settings[number - 2].moot == setting.moot
        words = ("" if said_above else setting.moot) if setting.moot else example
        if setting.usual or words:
            note = text(words, "dim")
            note = Text("  ").join(filter(None, [text(setting.usual, "accent"), note]))
            yield Spare(Padding(note, (0, 0, 0, 6)))


def _numbers(setting: Setting, typed: str) -> Value:
    count = len(setting.numbers)
    written = _BETWEEN_NUMBERS.split(typed) if count > 1 else [typed]
    numbers = tuple(read_number(n, setting.label, setting.least, setting.most) for n in written)
    if len(numbers) != count and numbers != (0,):
        raise Problem(_("Give both, like 5 10, or 0 for none."))
    return numbers if len(numbers) == count else numbers * count
