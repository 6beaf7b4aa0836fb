"""What the screens about rules are given to draw."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from cardnight.cards import Cards
from cardnight.words import pgettext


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
    """The rules in force, in a player's words."""

    topics: tuple[Topic, ...]
    examples_heading: str
    examples: tuple[Example, ...]


class HouseRule(Struct, frozen=True):
    """A field of a game's `Rules`. With neither `choices` nor `numbers`, it is a switch."""

    key: str
    label: str
    note: str = ""
    cards: str = ""  # an example, as cards are typed
    choices: Mapping[Any, str] = {}  # each value, with its label
    numbers: range | None = None
    parts: tuple[str, ...] = ()  # what its numbers are called, if it has several
    zero: str = ""  # what 0 means
    moot: str = ""  # why it makes no difference under these rules
