"""The rules of a set-up while they are being chosen: presets, saved rules, and changes to them."""

from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

from msgspec import structs

from cardnight.game import Rules
from cardnight.games import game_of
from cardnight.refusal import Refused
from cardnight.scene.rules import HouseRule
from cardnight.store.saved_rules import named_rules, nearest_preset
from cardnight.words import Problem, _


@dataclass(eq=False)
class _Draft:
    """On the way from one set of rules to another, the values may contradict each other."""

    origin: Rules
    valid: Rules  # the last that had no contradiction
    values: dict[str, Any]

    @staticmethod
    def of(rules: Rules) -> "_Draft":
        return _Draft(rules, rules, asdict(rules))


class RulesForm:
    def __init__(self, rules: Rules) -> None:
        self.game = game_of(rules)
        self._presets: dict[str, Rules] = dict(self.game.presets)
        self.read_names()
        self._draft = _Draft.of(rules)
        self._drafts = [self._draft]  # kept, so that a look at another preset loses nothing

    @property
    def values(self) -> dict[str, Any]:
        return self._draft.values

    @property
    def last_valid(self) -> Rules:
        return self._draft.valid

    @property
    def is_changed(self) -> bool:
        """Whether the rules are neither a preset nor saved."""
        return self._draft in self._unsaved()

    @property
    def preset(self) -> Rules:
        """The one to compare the settings with."""
        return self._presets[nearest_preset(self.game.with_buy_in(self._source, 0))]

    @property
    def saved_name(self) -> str:
        """Of these rules, or of those that they were changed from. A preset has none."""
        return "" if self._source in self._presets.values() else self._names.get(self._source, "")

    @property
    def complaint(self) -> str:
        try:
            self.rules()
        except Problem as problem:
            return str(problem)
        return ""

    def rules(self) -> Rules:
        """Raises `Problem` if the settings contradict each other."""
        try:
            return replace(self._draft.origin, **self.values)
        except Refused as refusal:
            worded = self.game.contradictions.get(refusal.reason)
            raise Problem(_(worded) if worded else str(refusal)) from None

    def options(self) -> dict[str, str]:
        """The presets, the saved rules and the unsaved changes, each a key with its label."""
        return {key: label for key, (label, _draft) in self._options().items()}

    def chosen(self) -> str:
        return next(
            key for key, (_label, it) in self._options().items() if it.values == self.values
        )

    def choose(self, key: str) -> None:
        self._take(self._options()[key][1])

    def use(self, rules: Rules) -> None:
        self._take(_Draft.of(rules))

    def groups(self) -> dict[str, list[HouseRule]]:
        """A choice that only a rules file gives stays on offer after another is tried."""
        at_first = self.game.house_rules(self._draft.origin).values()
        choices = {rule.key: rule.choices for group in at_first for rule in group}
        return {
            name: [structs.replace(rule, choices=choices[rule.key]) for rule in group]
            for name, group in self.game.house_rules(self.last_valid).items()
        }

    def change(self, key: str, value: Any) -> list[str]:
        """Returns the other settings that had to change with it."""
        draft = self._draft
        draft.values[key] = value
        entailed = self.game.entailed(key, draft.values)
        others = [other for other in entailed if entailed[other] != draft.values[other]]
        draft.values |= entailed
        with suppress(Problem):
            draft.valid = self.rules()
        if draft.origin in self._names and draft.valid in self._names:
            draft.origin = draft.valid
        return others

    def use_buy_in(self, chips: int) -> None:
        """For these rules, and for any preset that is chosen next. With 0, people's own wallets."""
        game, draft = self.game, self._draft
        was_a_preset = draft.origin in self._presets.values()
        self._presets = {
            key: game.with_buy_in(preset, game.buy_in(preset) or chips)
            for key, preset in game.presets.items()
        }
        self.read_names()
        if was_a_preset:
            draft.origin = self._presets[nearest_preset(game.with_buy_in(draft.origin, 0))]
        before, draft.valid = asdict(draft.valid), game.with_buy_in(draft.valid, chips)
        draft.values |= {key: new for key, new in asdict(draft.valid).items() if new != before[key]}

    def note_saved(self) -> None:
        """The rules have just been saved, so later changes start from them."""
        self.read_names()
        self._draft.origin = self._draft.valid

    def read_names(self) -> None:
        """Another screen may have saved or deleted rules."""
        game = self.game
        self._names = {preset: game.rules_name(preset) for preset in self._presets.values()}
        for rules, name in named_rules(game).items():
            if game.preset_of(rules) is None:
                self._names.setdefault(rules, name)

    @property
    def _source(self) -> Rules:
        return self._draft.origin if self.is_changed else self.last_valid

    def _options(self) -> dict[str, tuple[str, _Draft]]:
        keys = {preset: key for key, preset in self._presets.items()}
        options = {
            keys.get(rules, f"saved {name}"): (name, _Draft.of(rules))
            for rules, name in self._names.items()
        }
        seen = Counter[str]()
        for number, draft in enumerate(self._unsaved()):
            origin = self._names.get(draft.origin)
            label = _("{rules}, changed").format(rules=origin) if origin else _("House rules")
            seen[label] += 1
            numbered = label if seen[label] == 1 else f"{label} ({seen[label]})"
            options[f"changed {number}"] = numbered, draft
        return options

    def _take(self, draft: _Draft) -> None:
        self._drafts = self._unsaved()
        self._draft = next((old for old in self._drafts if old.values == draft.values), draft)
        if self._draft not in self._drafts:
            self._drafts.append(draft)

    def _unsaved(self) -> list[_Draft]:
        named = list(map(vars, self._names))
        return [draft for draft in self._drafts if draft.values not in named]
