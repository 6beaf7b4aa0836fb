"""The form in which a position from another table is typed in."""

from contextlib import suppress
from typing import Any

from cardnight.cards import read_cards
from cardnight.coach.analysis import recalled
from cardnight.games import game_named
from cardnight.pages.analysis import AnalysisPage
from cardnight.pages.lookup import game_for, game_tabs
from cardnight.pages.presenter import Context, Outcome, Presenter
from cardnight.pages.studying import rules_in_force
from cardnight.refusal import Refused
from cardnight.scene import Offer, Remark, Tone, routes
from cardnight.scene.commands import Press
from cardnight.scene.fields import Choice, Field, Number, Option, Text
from cardnight.scene.pages import Item, Page, Section
from cardnight.store.saved_rules import named_rules, rules_name
from cardnight.table.recall import LONGEST_ANSWER, Question
from cardnight.words import Problem, _, paragraph

_USUAL_SEATS = 4
_MOST_CARDS_SHOWN = 26


class AnalysePage(Presenter[routes.Analyse]):
    def __init__(self, route: routes.Analyse, context: Context) -> None:
        super().__init__(route, context)
        self._answers: dict[str, str]
        self._answers_by_game: dict[str, dict[str, str]] = {}
        self._turn_to(game_for(route.game, context).key)

    def page(self) -> Page:
        game, answers = self._game, self._answers
        rules = (Option(str(n), rules_name(each)) for n, each in enumerate(self._rules))
        least, most = game.players[0], game.players[-1]
        table = (
            Choice(answers["rules"], tuple(rules), key="rules", label=_("Rules")),
            Number(int(answers["seats"]), least, most, key="seats", label=_("Players")),
        )
        items = (
            *(Item(field.label, key=field.key, fields=(field,)) for field in table),
            *map(self._item, game.recalling.questions(answers)),
        )
        return Page(
            name=f"analyse {game.key}",
            title=_("Analyse"),
            detail=_("Enter a position, with as much of it as you remember."),
            tools=(game_tabs(game),),
            sections=(Section(items=items),),
            remark=Remark(self._problem, Tone.BAD) if self._problem else None,
            offers=(Offer(_("Ask the coach"), Press("ask"), main=True),),
        )

    def edit(self, key: str, value: Any) -> None:
        if key == "game":
            self._turn_to(value)
        else:
            self._answers[key], self._problem = str(value), ""

    def press(self, key: str, value: Any) -> Outcome:
        _check_fair_to_others(self.context)
        answers = self._answers
        rules, seats = self._rules[int(answers["rules"])], int(answers["seats"])
        try:
            position = recalled(self._game, rules, seats, answers)
        except (Problem, Refused) as problem:
            self._problem = str(problem)
            return None
        return AnalysisPage(routes.Analysis(), self.context, position)

    def _turn_to(self, key: str) -> None:
        """What was typed for the other game is kept."""
        self.route, self._game, self._problem = routes.Analyse(key), game_named(key), ""
        usual = rules_in_force(self._game, self.context)
        self._rules = list(dict.fromkeys([*named_rules(self._game), usual]))
        blank = {"rules": str(self._rules.index(usual)), "seats": str(_USUAL_SEATS)}
        self._answers = self._answers_by_game.setdefault(key, blank)

    def _item(self, question: Question) -> Item:
        key, label, answer = question.key, question.label, self._answers.get(question.key, "")
        field: Field = Text(answer, LONGEST_ANSWER, question.empty, True, key=key, label=label)
        if question.options:
            options = tuple(Option(*each) for each in question.options.items())
            field = Choice(answer, options, key=key, label=label)
        example = question.example and _("Like this: {example}").format(example=question.example)
        item = Item(label, paragraph(question.note, example), key, fields=(field,))
        if key == "hand":
            with suppress(Refused):  # it is only half typed
                item.cards = read_cards(answer)[:_MOST_CARDS_SHOWN]
        return item


def _check_fair_to_others(context: Context) -> None:
    """A table that has turned the coach off must not get it back by this door."""
    for table in context.room.now.tables.values():
        now = table.now
        is_playing = now.match.turn is not None and now.acts_for(context.viewer)
        if is_playing and not (now.has_coach or now.exercise) and len(now.people) > 1:
            raise Problem(_("Your table plays without the coach. Ask when the round is over."))
