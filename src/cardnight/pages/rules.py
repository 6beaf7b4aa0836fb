"""The rules in words, beside each combination in cards."""

import re
from typing import Any

from cardnight.cards import SUIT_SIGNS
from cardnight.game import Rules
from cardnight.games import game_of
from cardnight.pages.lookup import game_for, table_for
from cardnight.pages.presenter import Context, Presenter
from cardnight.scene import Offer, routes
from cardnight.scene.commands import Press
from cardnight.scene.fields import Choice, Option
from cardnight.scene.pages import Item, Page, Section, Style
from cardnight.store.saved_rules import named_rules, rules_name, rules_title
from cardnight.words import _, listed


class RulesPage(Presenter[routes.Rules]):
    """Unless the rules are a table's or a set-up's, the game's other rules can be read too."""

    def __init__(self, route: routes.Rules, context: Context, rules: Rules | None = None) -> None:
        super().__init__(route, context)
        self._others: list[Rules] = []
        self._table = table_for(route.table, context) if route.table else None
        if self._table:
            rules = self._table.now.match.setup.rules
        elif rules is None:
            game = game_for(route.game, context)
            rules = context.store.quick_setup(context.person, game).rules
            self._others = list(dict.fromkeys([*named_rules(game), rules]))
        self._rules, self._is_brief = rules, True

    def page(self) -> Page:
        in_force = self._table.now.match.rules_in_force if self._table else self._rules
        book = game_of(self._rules).rulebook(in_force)
        texts = (
            (each.heading, each.brief if self._is_brief else each.text) for each in book.topics
        )
        topics = tuple(Item(heading, _unbroken(text)) for heading, text in texts if text)
        examples = tuple(
            Item(each.name, "" if self._is_brief else each.note, cards=each.cards)
            for each in book.examples
        )
        page = Page("rules", rules_title(self._rules), columns=(1, 1) if self._is_brief else (2, 3))
        page.sections = (
            Section(items=topics, style=Style.PROSE, column=0),
            Section(book.examples_heading, examples, style=Style.GALLERY, column=1),
        )
        if self._is_brief:
            page.offers = (Offer(_("All the rules"), Press("all")),)
        if self._is_brief and self.context.face == "terminal":  # which has no room for the cards
            names = Item(book.examples_heading, listed(each.name for each in book.examples))
            page.sections = (Section(items=(*topics, names), style=Style.PROSE, column=0),)
        if others := self._others:
            options = tuple(Option(str(n), rules_name(rules)) for n, rules in enumerate(others))
            chosen = str(others.index(self._rules))
            if self.context.face == "phone":  # the choice beside it names the rules
                page.title = game_of(self._rules).title(self._rules)
            page.tools = (Choice(chosen, options, key="preset", label=_("Preset")),)
        return page

    def press(self, key: str, value: Any) -> None:
        self._is_brief = False

    def edit(self, key: str, value: Any) -> None:
        self._rules = self._others[int(value)]


def _unbroken(text: str) -> str:
    """With the order of the suits kept on one line."""
    return re.sub(f"(?<=[{SUIT_SIGNS}]) (?=[{SUIT_SIGNS}])", "\N{NO-BREAK SPACE}", text)
