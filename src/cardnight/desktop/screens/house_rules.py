"""The rules of the set-up screen: a preset, saved rules or a file, and every setting by group."""

import re
from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QGraphicsOpacityEffect, QLayout, QWidget

from cardnight.control.house_rules import RulesForm
from cardnight.desktop.controls import Dropdown, NumberField, Scroller, Segments, Switch, TextField
from cardnight.desktop.files import choose_file
from cardnight.desktop.overlays import Dialog, confirm
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.spread import Spread
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import (
    STRETCH,
    ElidedLabel,
    Label,
    Panel,
    PushButton,
    announce,
    column,
    row,
)
from cardnight.refusal import Refused
from cardnight.scene.setup import RulesPage, Setting, Value
from cardnight.table import MAX_NAME
from cardnight.words import Problem, _

_DIMMED = 0.55


class SettingLine(QWidget):
    def __init__(
        self, setting: Setting, four_colour: bool, change: Callable[[Value], None]
    ) -> None:
        super().__init__()
        self._note, self._usual = Label("", "small", wrap=True), Label("", "changed", wrap=True)
        self._controls = _controls(setting, change)
        label = Label(setting.label, wrap=True)
        self._dimmable: list[QWidget] = [label, *self._controls]
        words = column(STRETCH, label, self._note, self._usual, gap=0)
        words.addStretch(1)
        line = row(words, *self._controls, gap=8)
        line.setStretch(0, 1)
        line.addStrut(px(40))
        if setting.cards:
            example = Spread(setting.cards, four_colour, bend=0)
            example.setFixedSize(px(96), px(54))
            line.insertWidget(1, example)
            self._dimmable.append(example)
        self.setLayout(line)
        self.follow(setting)

    def follow(self, setting: Setting) -> None:
        for label, words in (
            (self._note, setting.moot or setting.note),
            (self._usual, setting.usual),
        ):
            label.setText(words)
            label.setVisible(bool(words))
        for part in self._dimmable:
            dimmer = QGraphicsOpacityEffect(part, opacity=_DIMMED)
            dimmer.setEnabled(bool(setting.moot))
            part.setGraphicsEffect(dimmer)
        for place, control in enumerate(self._controls):
            control.setEnabled(not setting.moot)
            control.setAccessibleDescription(f"{self._note.text()} {setting.usual}".strip())
            with QSignalBlocker(control):
                if isinstance(control, Switch):
                    control.setChecked(bool(setting.value))
                elif isinstance(control, Dropdown):
                    control.setCurrentIndex(cast(int, setting.value))
                elif control.value() != (number := cast(tuple[int, ...], setting.value)[place]):
                    control.setValue(number)


def _controls(
    setting: Setting, change: Callable[[Value], None]
) -> list[Switch | Dropdown | NumberField]:
    if setting.options:
        options = dict(enumerate(setting.options))
        return [Dropdown(setting.label, options, setting.value, change, widest=250)]
    if not setting.numbers:
        return [Switch(setting.label, bool(setting.value), change)]
    allowed = range(setting.least, setting.most + 1)
    fields: list[NumberField] = [
        NumberField(name, allowed, number, lambda _new: change(tuple(f.value() for f in fields)))
        for name, number in zip(setting.numbers, cast(tuple[int, ...], setting.value), strict=True)
    ]
    return [*fields]


class HouseRules:
    def __init__(self, screen: Screen, form: RulesForm, changed: Callable[[], None]) -> None:
        self._screen, self._form, self._changed = screen, form, changed
        self._group = 0

    def panel(self, page: RulesPage) -> QWidget:
        choose = partial(self._obey, self._form.choose)
        self._presets = Dropdown(_("Preset"), {0: ""}, 0, choose, widest=270)
        names = {place: group.name for place, group in enumerate(page.groups)}
        self._tabs = Segments(_("House rules"), names, self._group, self._turn_to)
        four_colour = self._screen.shell.preferences.settings.four_colour
        self._lines = {
            setting.key: SettingLine(setting, four_colour, partial(self._change, setting.key))
            for setting in page.groups[self._group].settings
        }
        form = column(*self._lines.values(), STRETCH, gap=8)
        form.setContentsMargins(0, px(4), px(8), 0)
        self._differences = ElidedLabel("", "changed")
        heading = row(Label(_("Rules"), "heading"), STRETCH, self._presets)
        content = column(heading, self._tabs, Scroller(form), self._differences, gap=6, margin=12)
        content.addLayout(self._tools())
        panel = Panel(content)
        self.follow(page)
        return panel

    def follow(self, page: RulesPage) -> None:
        self._presets.offer(dict(enumerate(page.options)), page.chosen)
        for group, tab in zip(page.groups, self._tabs.buttons.values(), strict=True):
            tab.setText(f"{group.name} •" if group.differs else group.name)
            tab.setAccessibleName(group.name)
        for key, line in self._lines.items():
            line.follow(page.settings[key])
        self._differences.setText(page.differences)
        self._delete.setEnabled(page.saved)

    def _tools(self) -> QLayout:
        self._delete = PushButton(_("Delete…"), self._ask_to_delete, "small")
        return row(
            PushButton(_("Save as…"), self._ask_for_name, "small"),
            self._delete,
            STRETCH,
            PushButton(_("Open a file…"), self._ask_to_read, "small"),
            PushButton(_("Write a file…"), self._ask_to_write, "small"),
            gap=6,
        )

    def _turn_to(self, group: int) -> None:
        self._group = group
        self._screen.refresh()

    def _change(self, key: str, value: Value) -> None:
        if told := self._form.change(key, value):
            self._screen.shell.tell(told)
        self._changed()

    def _obey(self, command: Callable[..., str | None], *arguments: object) -> None:
        with self._screen.shell.telling_problems():
            if told := command(*arguments):
                self._screen.shell.tell(told)
            self._screen.refresh()

    def _ask_to_read(self) -> None:
        choose_file(
            self._screen, _("Rules file"), "toml", partial(self._obey, self._form.read_file)
        )

    def _ask_to_write(self) -> None:
        name = re.sub(r"[^\w' -]", "", self._form.page().name).strip() or _("House rules")
        write = partial(self._obey, self._form.write_file)
        choose_file(self._screen, _("Rules file"), "toml", write, save_as=name)

    def _ask_to_delete(self) -> None:
        question = self._form.question_before_deleting()
        detail = _("Matches that were played by them keep their rules.")
        confirm(self._screen, question, detail, _("Delete"), partial(self._obey, self._form.delete))

    def _ask_for_name(self) -> None:
        def save() -> None:
            typed = name.text()
            try:
                question = self._form.question_before_saving(typed)
                told = "" if question else self._form.save(typed)
            except (Problem, Refused) as problem:
                complaint.setText(str(problem))
                announce(sheet, str(problem))
                return
            sheet.dismiss()
            if question:
                detail = _("Matches that were played by them keep their rules.")
                replace = partial(self._obey, self._form.save, typed)
                confirm(self._screen, question, detail, _("Replace"), replace)
            else:
                self._obey(lambda: told)

        title = _("Save these rules under a name")
        complaint = Label("", "danger", wrap=True)
        complaint.setFixedSize(px(400), px(44))
        name = TextField(
            _("Name"), self._form.page().name, lambda _text: complaint.clear(), longest=MAX_NAME
        )
        name.selectAll()
        name.returnPressed.connect(save)
        cancel = PushButton(_("Cancel"), lambda: sheet.dismiss())
        buttons = row(STRETCH, cancel, PushButton(_("Save"), save, "primary"))
        content = column(Label(title, "heading"), name, complaint, buttons, margin=24)
        sheet = Dialog(self._screen, title, content, name)
