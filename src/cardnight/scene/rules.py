"""What the screens about rules are given to draw."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, TypeAlias

from msgspec import Struct

from cardnight.cards import Cards
from cardnight.scene.parts import Scene
from cardnight.words import paragraph
from cardnight.words.cards import capitalised


class Topic(Struct, frozen=True):
    heading: str
    text: str
    brief: str  # its first sentences, or nothing if a newcomer can do without it


class Example(Struct, frozen=True):
    name: str
    cards: Cards
    note: str
    synonyms: tuple[str, ...] = ()


class Definition(Struct, frozen=True):
    """What a term means under the rules in force, in whole sentences."""

    forms: tuple[str, ...]  # in lower case, as the table may write it; the first is its name
    text: str
    cards: Cards = ()

    @staticmethod
    def of(forms: str, *sentences: str) -> "Definition":
        """`forms` are one message, parted by bars, since each language has its own number."""
        return Definition(tuple(forms.split("|")), _joined(sentences))

    @property
    def name(self) -> str:
        return capitalised(self.forms[0])


Sentence: TypeAlias = str | Definition


class Rulebook(Struct, frozen=True):
    """The rules in force, in a player's words."""

    topics: tuple[Topic, ...]
    examples_heading: str
    examples: tuple[Example, ...]
    glossary: tuple[Definition, ...]
    pattern: str  # it finds the terms in a text, in Python or JavaScript; group 1 is the form

    @staticmethod
    def of(
        topics: Mapping[str, tuple[int, Iterable[Sentence]]],
        heading: str,
        examples: Sequence[Example],
    ) -> "Rulebook":
        """The glossary is made of the book's own sentences, so that the two cannot disagree.

        Each topic comes with how many of its sentences go into the summary.
        """
        said = {topic: list(sentences) for topic, (_brief, sentences) in topics.items()}
        glossary = [each for each in chain(*said.values()) if isinstance(each, Definition)]
        glossary += [Definition((e.name.lower(), *e.synonyms), e.note, e.cards) for e in examples]
        forms = sorted((form for each in glossary for form in each.forms), key=len, reverse=True)
        # Chinese has no gaps between words, and older iPhones cannot look behind.
        either = "|".join(r"\b" * form.isascii() + form for form in forms)
        pattern = f"({either})(?:e?s|e?d|ing)?(?![a-z])"
        written = tuple(
            Topic(topic, _joined(sentences), _joined(sentences[: topics[topic][0]]))
            for topic, sentences in said.items()
        )
        return Rulebook(written, heading, tuple(examples), tuple(glossary), pattern)

    def terms_in(self, text: str) -> list[Definition]:
        """In the order that they first appear."""
        by_form = {form: each for each in self.glossary for form in each.forms}
        found = re.findall(self.pattern, text.lower(), re.ASCII)
        return list(dict.fromkeys(by_form[form] for form in found))

    def look_up(self, typed: str) -> list[Definition]:
        """The terms that were typed or, failing that, those that begin so."""
        begun = typed.strip().lower()
        return self.terms_in(typed) or [
            each for each in self.glossary if any(form.startswith(begun) for form in each.forms)
        ]

    def terms_on(self, scene: Scene) -> list[Definition]:
        """Those that the table shows now, the most pressing first."""
        controls, seats = scene.controls, scene.seats
        moves = (*controls.buttons, controls.wager, controls.picking and controls.picking.none)
        remarks = (scene.prompt, scene.hand.name, *(r for s in seats for r in (s.status, s.badge)))
        note = scene.coaching and scene.coaching.note
        shown = (
            *(remark.text for remark in remarks if remark),
            *(each.label for each in (*moves, *scene.pots, *scene.offers) if each),
            *(scene.trick.caption if scene.trick else "", note.title if note else ""),
            *scene.facts,
            *scene.highlights,
        )
        return self.terms_in("\n".join(shown))


def _joined(sentences: Iterable[Sentence]) -> str:
    texts = (each.text if isinstance(each, Definition) else each for each in sentences)
    return paragraph(*texts)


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
