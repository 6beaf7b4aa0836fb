"""What the screens about rules are given to draw."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from cardnight.cards import Cards
from cardnight.game import Rules
from cardnight.words import _, pgettext


class Topic(Struct, frozen=True):
    heading: str
    text: str

    @staticmethod
    def of(heading: str, *sentences: str) -> "Topic":
        return Topic(heading, pgettext("between sentences", " ").join(filter(None, sentences)))


class Example(Struct, frozen=True):
    name: str
    cards: Cards
    note: str


class Rulebook(Struct, frozen=True):
    """The rules in force, as a summary that fits one screen."""

    topics: tuple[Topic, ...]
    examples_heading: str
    examples: tuple[Example, ...]


class HouseRule(Struct, frozen=True):
    """A field of a game's `Rules`. With neither `choices` nor `numbers`, it is a switch."""

    key: str
    group: str
    label: str
    choices: Mapping[Any, str] = {}  # each value, with its label
    numbers: range | None = None  # `blinds` takes two of them

    def shown(self, rules: Rules) -> str:
        """Its value under `rules`, in words."""
        value = getattr(rules, self.key)
        if self.choices:
            return self.choices[value]
        if self.numbers is None:
            return _("yes") if value else _("no")
        return " / ".join(f"{n:,}" for n in (value if isinstance(value, tuple) else (value,)))
