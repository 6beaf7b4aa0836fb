"""The rules in force, a screen at a time."""

from rich.text import Text

from cardnight.game import Rules
from cardnight.games import game_of
from cardnight.scene.rules import Rulebook
from cardnight.store.saved_rules import rules_title
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import GAP, Block, Title, grid, text
from cardnight.terminal.menus import page_number, wait_for_enter
from cardnight.words import _
from cardnight.words.cards import cards_label

_ROWS_AROUND = 2  # the title, and the key that leads on


def rules_page(rules: Rules) -> list[Block]:
    book = game_of(rules).rulebook(rules)
    return [Title(rules_title(rules)), GAP, _topics(book, slice(None)), GAP, *_examples(book)]


def show_rules(terminal: Terminal, rules: Rules) -> None:
    """The topics, on as many screens as they need, and then the examples."""
    book = game_of(rules).rulebook(rules)
    pages: list[list[Block]] = []
    first = 0
    for end in range(1, len(book.topics) + 1):
        rows = terminal.rows_for(_topics(book, slice(first, end + 1))) + _ROWS_AROUND
        if end == len(book.topics) or rows > terminal.height:
            pages.append([_topics(book, slice(first, end))])
            first = end
    pages.append(_examples(book))
    for number, page in enumerate(pages):
        title = Title(rules_title(rules), page_number(number, len(pages)))
        onward = _("Back") if page is pages[-1] else _("Next page")
        wait_for_enter(terminal, [title, GAP, *page], onward)


def _topics(book: Rulebook, which: slice) -> Block:
    return grid("lw", [(Text(topic.heading, "accent"), topic.text) for topic in book.topics[which]])


def _examples(book: Rulebook) -> list[Block]:
    rows = [(each.name, cards_label(each.cards), text(each.note, "dim")) for each in book.examples]
    return [Text(book.examples_heading, "accent"), grid("llw", rows)]
