"""The rules of the set-up screen: a preset or a file, and every setting in plain words."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from itertools import groupby
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from cardnight.desktop.controls import Dropdown, NumberField, Scroller, Switch, labelled
from cardnight.desktop.files import choose_file
from cardnight.desktop.screens.screen import Screen
from cardnight.desktop.theme import px
from cardnight.desktop.widgets import STRETCH, Button, Label, Panel, column, row
from cardnight.game import Rules, replaced
from cardnight.games import game_of
from cardnight.refusal import Refused
from cardnight.scene.rules import HouseRule
from cardnight.store.rules_file import read_rules
from cardnight.words import _


def named_rules(*more: Rules) -> dict[Rules, str]:
    """The presets of the game, and any other rules given, each with its name."""
    return {
        rules: game_of(rules).rules_name(rules)
        for rules in (*game_of(more[0]).presets.values(), *more)
    }


class HouseRules:
    """On the way from one set of rules to another, the values may contradict each other."""

    def __init__(self, screen: Screen, rules: Rules, complain: Callable[[str], None]) -> None:
        self._screen = screen
        self._complain = complain
        self._sound = rules  # the last that made sense
        self._values = asdict(rules)

    def rules(self) -> Rules:
        """Raises `Refused` if the settings contradict each other."""
        return type(self._sound)(**self._values)

    def panel(self) -> QWidget:
        self._presets = Dropdown(_("Preset"), named_rules(self._sound), self._sound, self._adopt)
        title = _("Rules file")
        load = Button(title + "…", lambda: choose_file(self._screen, title, "toml", self._load))
        form = column(gap=4)
        form.setContentsMargins(0, 0, px(8), 0)
        for group, members in groupby(
            game_of(self._sound).house_rules(self._sound), lambda rule: rule.group
        ):
            form.addSpacing(px(10 if form.count() else 0))
            form.addWidget(Label(group, "section"))
            for rule in members:
                form.addLayout(self._line(rule))
        form.addStretch(1)
        heading = row(Label(_("Rules"), "heading"), STRETCH, self._presets, load)
        return Panel(column(heading, Scroller(form), margin=16))

    def _line(self, rule: HouseRule) -> QLayout:
        value, change = self._values[rule.key], partial(self._change, rule.key)
        if rule.choices:
            return labelled(rule.label, Dropdown(rule.label, rule.choices, value, change))
        if rule.numbers is None:
            return labelled(rule.label, Switch(rule.label, value, change))
        if not isinstance(value, tuple):
            return labelled(rule.label, NumberField(rule.label, rule.numbers, value, change))
        blinds = (
            NumberField(name, rule.numbers, value[which], partial(self._change_blind, which))
            for which, name in enumerate((_("Small blind"), _("Big blind")))
        )
        return labelled(rule.label, *blinds)

    def _change_blind(self, which: int, amount: int) -> None:
        self._change("blinds", replaced(self._values["blinds"], which, amount))

    def _change(self, key: str, value: Any) -> None:
        self._values[key] = value
        if (followed := self._values | game_of(self._sound).entailed(key, value)) != self._values:
            self._values = followed
            self._screen.refresh()
        try:
            self._sound = self.rules()
        except Refused as refusal:
            self._complain(str(refusal))
        else:
            self._complain("")
            self._presets.offer(named_rules(self._sound), self._sound)

    def _adopt(self, rules: Rules) -> None:
        self._sound, self._values = rules, asdict(rules)
        self._complain("")
        self._screen.refresh()

    def _load(self, path: str) -> None:
        with self._screen.shell.telling_problems():
            self._adopt(read_rules(path, game_of(self._sound)))
