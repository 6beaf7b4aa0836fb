"""The meaning of the words at a table, under the rules in force."""

from collections.abc import Sequence

from rich.text import Text

from cardnight.scene import Scene
from cardnight.scene.rules import Definition, Rulebook
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import Block, grid, text
from cardnight.terminal.menus import leaf_through
from cardnight.words import Problem, _
from cardnight.words.cards import cards_label
from cardnight.words.refusals import quoted


def show_terms(terminal: Terminal, book: Rulebook, scene: Scene) -> None:
    """Each term that is on the table now."""
    terms = book.terms_on(scene) or book.glossary
    leaf_through(terminal, _("Words on the table"), terms, _definitions)


def meaning_of(word: str, book: Rulebook) -> Block:
    """Raises `Problem` if it is no term under these rules."""
    if terms := book.look_up(word):
        return _definitions(terms)
    raise Problem(_("{word} is not a term in these rules.").format(word=quoted(word)))


def _definitions(terms: Sequence[Definition]) -> Block:
    rows = (
        (Text(t.name, "accent"), text(f"{t.text} {cards_label(t.cards)}".strip())) for t in terms
    )
    return grid("lw", rows)
