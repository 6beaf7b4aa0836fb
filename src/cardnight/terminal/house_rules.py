"""Choosing a preset or a rules file, and changing any house rule."""

import dataclasses
import re
from functools import partial
from typing import Any

from cardnight.game import Rules
from cardnight.games import game_of
from cardnight.scene.rules import HouseRule
from cardnight.store.rules_file import read_rules
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import Title
from cardnight.terminal.menus import (
    Choice,
    ask_field,
    choose,
    choose_value,
    page_number,
    page_turners,
    tool,
    typed_path,
    way_back,
)
from cardnight.terminal.rules import show_rules
from cardnight.words import Problem, _
from cardnight.words.numbers import read_number

_ON_A_PAGE = 13


def choose_preset(terminal: Terminal, rules: Rules) -> Rules:
    game = game_of(rules)
    items = [
        Choice(game.rules_name(preset), preset, (name,), _("(now)") if preset == rules else "")
        for name, preset in game.presets.items()
    ]
    items.append(Choice(_("Rules file"), game))
    chosen = choose(terminal, [Title(_("Preset"))], items, [way_back()])
    if chosen is not game:
        return chosen or rules
    return ask_field(terminal, _("File"), rules, lambda typed: read_rules(typed_path(typed), game))


def edit_house_rules(terminal: Terminal, rules: Rules) -> Rules:
    page = 0
    while True:
        every = game_of(rules).house_rules(rules)
        pages = -(-len(every) // _ON_A_PAGE)
        items = [
            Choice(rule.label, rule, (rule.key,), rule.shown(rules))
            for rule in every[page * _ON_A_PAGE :][:_ON_A_PAGE]
        ]
        see_rules = tool("r rules", _("See rules"), show_rules)
        tools = [*page_turners(page, pages), see_rules, way_back()]
        title = Title(game_of(rules).rules_name(rules), page_number(page, pages))
        match choose(terminal, [title], items, tools):
            case None:
                return rules
            case int(turned_to):
                page = turned_to
            case HouseRule() as rule:
                rules = _edited(terminal, rules, rule)
            case _see_rules:
                show_rules(terminal, rules)


def _edited(terminal: Terminal, rules: Rules, rule: HouseRule) -> Rules:
    now = getattr(rules, rule.key)
    if rule.numbers is not None:
        note = _("Give both, like 5 10, or 0 for none.") if isinstance(now, tuple) else ""
        read = partial(_with_numbers, rules, rule, rule.numbers)
        return ask_field(terminal, rule.label, rules, read, note)
    value = choose_value(terminal, rule.label, rule.choices, now) if rule.choices else not now
    with terminal.telling_problems():
        return _with(rules, rule.key, value)
    return rules


def _with_numbers(rules: Rules, rule: HouseRule, allowed: range, typed: str) -> Rules:
    def number(written: str) -> int:
        return read_number(written, rule.label, allowed[0], allowed[-1])

    if not isinstance(getattr(rules, rule.key), tuple):
        return _with(rules, rule.key, number(typed))
    both = tuple(map(number, re.split(r"\s*[/／，]\s*|,?\s+|,(?!\d{3}\b)", typed)))
    if both != (0,) and (len(both) != 2 or both[0] > both[1]):
        raise Problem(_("Give both, like 5 10, or 0 for none."))
    return _with(rules, rule.key, (both[0], both[-1]))


def _with(rules: Rules, key: str, value: Any) -> Rules:
    return dataclasses.replace(rules, **{key: value} | game_of(rules).entailed(key, value))
