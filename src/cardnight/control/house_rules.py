"""The rules half of the set-up: presets, saved rules, files, and each setting."""

from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any, cast

from msgspec import structs

from cardnight.cards import read_cards
from cardnight.game import Rules
from cardnight.games import game_of
from cardnight.refusal import Refused
from cardnight.scene.rules import HouseRule
from cardnight.scene.setup import RulesPage, Setting, SettingGroup, Value
from cardnight.store.errors import Warn
from cardnight.store.rules_file import read_rules, write_rules_file
from cardnight.store.saved_rules import (
    named_rules,
    nearest_preset,
    replaced_by,
    rules_title,
    save_rules,
)
from cardnight.store.settings import change_saved_rules
from cardnight.words import Problem, _, ngettext, paragraph
from cardnight.words.refusals import quoted


@dataclass(eq=False)
class _Draft:
    """On the way from one set of rules to another, the values may contradict each other."""

    origin: Rules
    sound: Rules  # the last that made sense
    values: dict[str, Any]

    @staticmethod
    def of(rules: Rules) -> "_Draft":
        return _Draft(rules, rules, asdict(rules))


class RulesForm:
    """A command raises `Problem` or `Refused`, or returns what to tell the player, if anything."""

    def __init__(self, rules: Rules, warn: Warn) -> None:
        self._game, self._warn = game_of(rules), warn
        self._presets = dict(self._game.presets)
        self._read_names()
        self._draft = _Draft.of(rules)
        self._drafts = [self._draft]  # kept, so that a look at another preset loses nothing

    @property
    def last_sound(self) -> Rules:
        return self._draft.sound

    def rules(self) -> Rules:
        """Raises `Problem` if the settings contradict each other."""
        try:
            return replace(self._draft.origin, **self._draft.values)
        except Refused as refusal:
            worded = self._game.contradictions.get(refusal.reason)
            raise Problem(_(worded) if worded else str(refusal)) from None

    def page(self) -> RulesPage:
        draft, unsaved = self._draft, self._unsaved()
        changed = draft in unsaved
        source = draft.origin if changed else draft.sound
        preset = self._presets[nearest_preset(self._game.with_buy_in(source, 0))]
        groups = tuple(
            SettingGroup(name, tuple(self._setting(rule, preset) for rule in members))
            for name, members in self._house_rules().items()
        )
        count = sum(bool(setting.usual) for group in groups for setting in group.settings)
        differences = ngettext(
            "{count} setting differs from {rules}.", "{count} settings differ from {rules}.", count
        ).format(count=count, rules=self._named[preset])
        name = "" if source in self._presets.values() else self._named.get(source, "")
        every = [*self._named, *unsaved]
        return RulesPage(
            options=(*self._named.values(), *self._labels(unsaved)),
            preset_keys=tuple(self._game.presets),
            chosen=every.index(draft if changed else draft.sound),
            differences=differences if count else "",
            groups=groups,
            name=name,
            saved=bool(name) and not changed,
            complaint=self._complaint(),
        )

    def choose(self, option: int) -> None:
        chosen = [*map(_Draft.of, self._named), *self._unsaved()][option]
        self._take(chosen)

    def change(self, key: str, value: Value) -> str:
        """Returns which other setting had to change with it."""
        draft = self._draft
        every = {rule.key: rule for group in self._house_rules().values() for rule in group}
        rule = every[key]
        if rule.choices:
            draft.values[key] = list(rule.choices)[cast(int, value)]
        else:
            alone = isinstance(value, tuple) and not rule.parts
            draft.values[key] = cast(tuple[int], value)[0] if alone else value
        entailed = self._game.entailed(key, draft.values)
        others = [other for other in entailed if entailed[other] != draft.values[other]]
        draft.values |= entailed
        with suppress(Problem):
            draft.sound = self.rules()
        if draft.origin in self._named and draft.sound in self._named:
            draft.origin = draft.sound
        told = _("To go with that, “{setting}” is now: {value}.")
        sentences = (
            told.format(setting=every[other].label, value=_shown(every[other], entailed[other]))
            for other in others
        )
        return paragraph(*sentences)

    def use_buy_in(self, chips: int) -> None:
        """For these rules, and for any preset that is chosen next. With 0, people's own wallets."""
        game, draft = self._game, self._draft
        was_a_preset = draft.origin in self._presets.values()
        self._presets = {
            key: game.with_buy_in(preset, game.buy_in(preset) or chips)
            for key, preset in game.presets.items()
        }
        self._read_names()
        if was_a_preset:
            draft.origin = self._presets[nearest_preset(game.with_buy_in(draft.origin, 0))]
        before, draft.sound = asdict(draft.sound), game.with_buy_in(draft.sound, chips)
        draft.values |= {key: new for key, new in asdict(draft.sound).items() if new != before[key]}

    def read_file(self, path: str) -> None:
        self._take(_Draft.of(read_rules(path, self._game)))

    def write_file(self, path: str) -> str:
        write_rules_file(path, self.rules(), rules_title(self.rules()))
        return _("The rules are written to {file}.").format(file=path)

    def question_before_saving(self, name: str) -> str:
        """What to ask first, if saving would replace other rules."""
        old = replaced_by(name, self.rules())
        return _("Replace the rules saved as {name}?").format(name=quoted(old)) if old else ""

    def save(self, name: str) -> str:
        rules = self.rules()
        name = save_rules(self._warn, name, rules)
        self._read_names()
        self._drafts.remove(self._draft)
        self._take(_Draft.of(rules))
        return _("The rules are saved as {name}.").format(name=quoted(name))

    def question_before_deleting(self) -> str:
        return _("Delete the rules saved as {name}?").format(name=quoted(self.page().name))

    def delete(self) -> None:
        """The saved rules that are chosen. They stay in the form, without their name."""
        change_saved_rules(self._warn, self._game, {self.page().name: None})
        self._read_names()

    def _read_names(self) -> None:
        game = self._game
        self._named = {preset: game.rules_name(preset) for preset in self._presets.values()}
        for rules, name in named_rules(game).items():
            if game.preset_of(rules) is None:
                self._named.setdefault(rules, name)

    def _take(self, draft: _Draft) -> None:
        self._drafts = self._unsaved()
        self._draft = next((old for old in self._drafts if old.values == draft.values), draft)
        if self._draft not in self._drafts:
            self._drafts.append(draft)

    def _unsaved(self) -> list[_Draft]:
        named = list(map(asdict, self._named))
        return [draft for draft in self._drafts if draft.values not in named]

    def _labels(self, drafts: list[_Draft]) -> list[str]:
        labels, seen = [], Counter[str]()
        for draft in drafts:
            origin = self._named.get(draft.origin)
            label = _("{rules}, changed").format(rules=origin) if origin else _("House rules")
            seen[label] += 1
            labels.append(label if seen[label] == 1 else f"{label} ({seen[label]})")
        return labels

    def _house_rules(self) -> dict[str, list[HouseRule]]:
        """A choice that only a rules file gives stays on offer after another is tried."""
        at_first = self._game.house_rules(self._draft.origin).values()
        choices = {rule.key: rule.choices for group in at_first for rule in group}
        return {
            name: [structs.replace(rule, choices=choices[rule.key]) for rule in group]
            for name, group in self._game.house_rules(self._draft.sound).items()
        }

    def _setting(self, rule: HouseRule, preset: Rules) -> Setting:
        now, usual = self._draft.values[rule.key], getattr(preset, rule.key)
        value = list(rule.choices).index(now) if rule.choices else now
        allowed = rule.numbers or range(1)
        was = _("Changed from “{value}”.").format(value=_shown(rule, usual))
        return Setting(
            key=rule.key,
            label=rule.label,
            value=(value,) if rule.numbers and not rule.parts else value,
            shown=_shown(rule, now),
            options=tuple(rule.choices.values()),
            numbers=(rule.parts or (rule.label,)) if rule.numbers else (),
            least=allowed[0],
            most=allowed[-1],
            note=rule.note,
            cards=read_cards(rule.cards),
            usual="" if now == usual else was,
            moot=rule.moot,
        )

    def _complaint(self) -> str:
        try:
            self.rules()
        except Problem as problem:
            return str(problem)
        return ""


def _shown(rule: HouseRule, value: Any) -> str:
    if rule.choices:
        return rule.choices[value]
    if rule.numbers is None:
        return _("yes") if value else _("no")
    numbers = value if rule.parts else (value,)
    return rule.zero if rule.zero and not any(numbers) else " / ".join(f"{n:,}" for n in numbers)
