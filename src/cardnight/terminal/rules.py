"""The rules in force and their terms, a screen at a time."""

from collections.abc import Sequence

from rich.text import Text

from cardnight.game import Rules
from cardnight.games import game_of
from cardnight.scene import Scene
from cardnight.scene.rules import Definition, Example, Topic
from cardnight.store.saved_rules import rules_title
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import GAP, Block, Title, grid, text
from cardnight.terminal.menus import leaf_through, pages_of
from cardnight.words import Problem, _
from cardnight.words.cards import cards_label
from cardnight.words.refusals import quoted


def rules_page(rules: Rules) -> list[Block]:
    book = game_of(rules).rulebook(rules)
    heading = Text(book.examples_heading, "accent")
    return [
        Title(rules_title(rules)),
        GAP,
        _topics(book.topics),
        GAP,
        heading,
        _examples(book.examples),
    ]


def show_rules(terminal: Terminal, rules: Rules) -> None:
    """The topics and then the examples, on as many screens as they need."""
    book, title = game_of(rules).rulebook(rules), rules_title(rules)
    pages = [(title, page) for page in pages_of(terminal, book.topics, _topics)]
    pages += [
        (book.examples_heading, page) for page in pages_of(terminal, book.examples, _examples)
    ]
    leaf_through(terminal, pages)


def show_terms(terminal: Terminal, rules: Rules, scene: Scene) -> None:
    """The meaning of each term that is on the table now."""
    book, title = game_of(rules).rulebook(rules), _("Words on the table")
    terms = book.terms_on(scene) or book.glossary
    leaf_through(terminal, [(title, page) for page in pages_of(terminal, terms, _definitions)])


def meaning_of(word: str, rules: Rules) -> Block:
    """Raises `Problem` if it is no term under these rules."""
    if terms := game_of(rules).rulebook(rules).look_up(word):
        return _definitions(terms)
    raise Problem(_("{word} is not a term in these rules.").format(word=quoted(word)))


def _topics(topics: Sequence[Topic]) -> Block:
    return grid("lw", [(Text(topic.heading, "accent"), topic.text) for topic in topics])


def _examples(examples: Sequence[Example]) -> Block:
    return grid("lw", [(cards_label(each.cards), each.note) for each in examples])


def _definitions(terms: Sequence[Definition]) -> Block:
    rows = (
        (Text(t.name, "accent"), text(f"{t.text} {cards_label(t.cards)}".strip())) for t in terms
    )
    return grid("lw", rows)
