"""The rules in force, on one screen."""

from rich.text import Text

from cardnight.game import Rules
from cardnight.games import game_of
from cardnight.terminal.console import Terminal
from cardnight.terminal.layout import GAP, Part, Spare, Title, grid, text
from cardnight.terminal.menus import wait_for_enter
from cardnight.words import _
from cardnight.words.cards import cards_label

_TOPICS_END = 3


def rules_page(rules: Rules) -> list[Part]:
    book = game_of(rules).rulebook(rules)
    topics = [(Text(topic.heading, "accent"), topic.text) for topic in book.topics]
    examples = [
        (example.name, cards_label(example.cards), text(example.note, "dim"))
        for example in book.examples
    ]
    return [
        Title(game_of(rules).rules_title(rules)),
        GAP,
        grid("lw", topics),
        GAP,
        Spare(Text(book.examples_heading, "accent")),
        grid("llw", examples),
    ]


def show_rules(terminal: Terminal, rules: Rules) -> None:
    """Rules that allow nearly everything take a second screen."""
    page = rules_page(rules)
    if terminal.rows_for(*page) >= terminal.height:
        wait_for_enter(terminal, page[:_TOPICS_END], _("Next page"))
        page = [page[0], *page[_TOPICS_END:]]
    wait_for_enter(terminal, page, _("Back"))
