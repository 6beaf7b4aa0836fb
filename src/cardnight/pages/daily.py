"""The deal of the day: its plate, a first try beside the levels, and the expert's round."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from cardnight.game import LEVELS, Rules
from cardnight.games import game_named
from cardnight.learn.puzzles import daily
from cardnight.learn.student import Student
from cardnight.pages.answer import shown_with_cards, to_beat
from cardnight.pages.presenter import Context, Outcome
from cardnight.pages.replay import steps_through, told_at
from cardnight.pages.studying import CARDS_IN_A_FAN, StudyPresenter, gain, way_to
from cardnight.refusal import Refused
from cardnight.scene import Offer, Remark, routes
from cardnight.scene.commands import Go, Press
from cardnight.scene.pages import Bar, Item, Page, Section, Style
from cardnight.store.saved_rules import rules_title
from cardnight.table import Game, Match, Replay
from cardnight.table.seats import kind_of_player
from cardnight.words import Problem, _

_EXPERT = LEVELS[-1]

_R = TypeVar("_R", bound=routes.DailyResults | routes.DailyExpert)


def daily_item(student: Student, game: Game, rules: Rules) -> Item:
    """It has a `figure` once today's deal has been played."""
    deal, kept = daily.deal_for(student, game, rules, daily.today())
    item = Item(_("Deal of the day"), _("The same cards for everybody."))
    item.cards, day = deal.hand[-CARDS_IN_A_FAN:], deal.day.isoformat()
    if kept.payoff is None:
        label = _("Continue") if kept.moves else _("Play the deal")
        item.offers = (way_to(label, routes.DailyDeal(game.key, day)),)
    else:
        item.figure = gain(kept.payoff)
        item.offers = (way_to(_("Compare"), routes.DailyResults(game.key, day)),)
    return item


class _AfterTheDeal(StudyPresenter[_R]):
    def __init__(self, route: _R, context: Context) -> None:
        super().__init__(route, context)
        game, day = game_named(route.game), daily.read_day(route.day)
        self._deal, self._kept = daily.deal_for(self.student, game, game.default_rules, day)
        if self._kept.payoff is None:
            raise Problem(_("Play the deal of the day first."))
        self._payoff = self._kept.payoff

    def _levels(self, page: Page) -> dict[str, Match]:
        """The rounds of those that have played. The page waits for the rest."""
        if (count := len(daily.levels_rounds(self._deal))) < len(LEVELS):
            self.work_on(page, daily.play_levels(self._deal), count / len(LEVELS))
        return dict(daily.levels_rounds(self._deal))


class DailyResultsPage(_AfterTheDeal[routes.DailyResults]):
    def page(self) -> Page:
        (game, rules, day), own = self._deal, self._own_round()
        page = Page(name=f"daily {game.key} {day}", title=_("Deal of the day"), columns=(1, 1))
        page.detail = f"{rules_title(rules)} · {day}"
        rounds = self._levels(page)
        payoffs = {level: daily.payoff_of(match) for level, match in rounds.items()}
        matched = _("{part} of {whole}").format(
            part=sum(self._payoff >= payoff for payoff in payoffs.values()), whole=len(LEVELS)
        )
        tiles = (
            Item(_("Your first try"), figure=gain(self._payoff)),
            Item(_("Levels matched or beaten"), figure=Remark(matched)),
        )
        bars = tuple(self._bars(payoffs, has_failed=bool(page.remark)))
        note = _("Each had your cards and your rivals. One round is partly luck.")
        page.sections = (
            Section(items=tiles, style=Style.TILES, column=0),
            Section(_("Beside the computer's levels"), note=note, bars=bars, column=0),
            self._beside_the_expert(own, rounds.get(_EXPERT)),
        )
        if len(rounds) == len(LEVELS):
            results = (f"{bar.label} {bar.figure}" for bar in bars)
            page.text = "\n".join((f"{_('Card Night')} · {page.title}", page.detail, *results))
        page.offers = (way_to(_("Play it again"), routes.DailyDeal(game.key, self.route.day)),)
        if own:
            page.offers += (Offer(_("Review"), Press("review"), main=True),)
        return page

    def press(self, key: str, value: Any) -> Outcome:
        """The round joins the history as practice, and is then reviewed like any other."""
        own, store, person = self._own_round(), self.context.store, self.student.person
        assert own is not None
        store.check_storage(person.id)
        name = f"daily {person.id} {self.route.game} {self._deal.day}"
        return Go(routes.RoundReview(store.keep_practice(name, own), 0))

    def _own_round(self) -> Match | None:
        """None if it was played under a release whose rivals played otherwise."""
        try:
            match = self._deal.resumed(self.student.person.as_player(), self._kept.moves)
        except Refused:
            return None
        return match if match.turn is None and daily.payoff_of(match) == self._payoff else None

    def _bars(self, payoffs: Mapping[str, int], has_failed: bool) -> Iterator[Bar]:
        yield Bar(self.student.person.name, gain(self._payoff).text, self._payoff)
        waiting = "\N{EN DASH}" if has_failed else _("Still playing")
        for level in LEVELS:
            figure = gain(payoffs[level]).text if level in payoffs else waiting
            yield Bar(kind_of_player(level), figure, payoffs.get(level, 0))

    def _beside_the_expert(self, own: Match | None, experts: Match | None) -> Section:
        """The rivals answer the same moves alike, so the two rounds are one until they part."""
        hand = Item(self._deal.game.name, cards=self._deal.hand)
        section = Section(_("How the expert played your cards"), (hand,), column=1)
        if experts is None:
            section.note = _("Still playing")
            return section
        parting = 0
        if own is not None:
            ours, theirs = Replay(own, 0), Replay(experts, 0)
            pairs = enumerate(zip(ours.moves, theirs.moves, strict=False))
            if (found := next((n for n, (one, other) in pairs if one != other), None)) is None:
                section.note = _("It made all the same moves as you.")
            else:
                parting, names = found, (self.student.person.name, kind_of_player(_EXPERT))
                section.note = _("This is where you first played differently.")
                section.items = tuple(map(_move_of, names, (ours, theirs), (found, found)))
        watching = routes.DailyExpert(self.route.game, self.route.day, parting)
        section.offers = (way_to(_("Watch the expert"), watching),)
        return section


class DailyExpertPage(_AfterTheDeal[routes.DailyExpert]):
    def page(self) -> Page:
        page = Page(name="daily expert", title=_("The expert's round"))
        if (match := self._levels(page).get(_EXPERT)) is None:
            page.detail = _("Still playing")
            return page
        replay, seat = Replay(match, 0), match.setup.lone_person
        position = min(max(self.route.position, 0), len(replay.moves))
        page.scene = replay.scene(position, seat)
        page.detail = told_at(replay, position, seat)
        page.steps = steps_through(position, len(replay.moves), self.context)
        return page


def _move_of(name: str, replay: Replay, position: int) -> Item:
    item = shown_with_cards(replay, position, replay.moves[position])
    item.title = _("{name}: {status}").format(name=name, status=item.title)
    item.detail = to_beat(replay, position)
    return item
