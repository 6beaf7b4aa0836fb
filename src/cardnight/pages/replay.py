"""A finished round, move by move, as one seat saw it or with all cards open."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import Any

from cardnight.learn.reviews.verdicts import remark_on
from cardnight.pages.past_match import PastMatch
from cardnight.pages.presenter import Context, Outcome
from cardnight.pages.studying import StudyPresenter
from cardnight.scene import Offer, routes
from cardnight.scene.commands import Go, Press
from cardnight.scene.fields import Choice, Field, Number, Option, Switch
from cardnight.scene.pages import Page, Steps
from cardnight.store.saved_rules import saved_name
from cardnight.table import Replay
from cardnight.words import _, paragraph

_QUICKEST_SECONDS = 0.25
_MOST_ROUNDS_LISTED = 100  # of a longer match, a round is chosen by its number


def told_at(replay: Replay, position: int, seat: int | None) -> str:
    """What has just happened."""
    before = len(replay.scene(position - 1, seat).log) if position else 0
    return paragraph(*replay.scene(position, seat).log[before:])


def steps_through(position: int, last: int, context: Context) -> Steps:
    return Steps("position", position, last, max(context.settings.pause, _QUICKEST_SECONDS))


class ReplayPage(StudyPresenter[routes.Replay]):
    def __init__(self, route: routes.Replay, context: Context) -> None:
        super().__init__(route, context)
        self._past = PastMatch(route.match, self.student)
        self._index, self._seat = self._past.find(route, self._past.rounds[0])
        self._rules_name = saved_name(self._past.match.setup.rules)
        self._all_open = False
        self._step_to(route.position)

    def page(self) -> Page:
        replay, position, seat = self._replay, self.route.position, self._seat
        scene = replay.scene(position, seat, self._all_open, self._rules_name)
        remark = remark_on(self._past.findings, self._index, seat, position)
        review = routes.RoundReview(self._past.source, self._index, seat)
        return Page(
            name="replay",
            title=_("Replay"),
            detail=told_at(replay, position, seat),
            tools=tuple(self._pickers()),
            scene=scene,
            steps=steps_through(position, len(replay.moves), self.context),
            remark=remark,
            offers=(Offer(_("Review"), Go(review), key="v"), self._analyse(), *self._ways_on()),
        )

    def edit(self, key: str, value: Any) -> Outcome:
        past = self._past
        match key:
            case "open":
                self._all_open = value
            case "seat":
                self._seat = int(value)
            case "round":  # by its number from 1, or the next that the viewer was dealt
                index = past.rounds[bisect_left(past.rounds, int(value) - 1)]
                self._index = past.findings.replay(index).index  # unless it is damaged
                if self._seat not in past.seats_in(self._index):
                    self._seat = past.own_seats[self._index]
        self._step_to({"position": value, "round": 0}.get(key, self.route.position))
        return None

    def press(self, key: str, value: Any) -> Outcome:
        if key != "practise":
            return self.edit(key, value)
        match = self._replay.play_from(self.route.position, self._seat, self.student.person.id)
        return Go(routes.AtTable(self.context.room.practise(match, self.context.viewer)))

    @property
    def _replay(self) -> Replay:
        return self._past.findings.replay(self._index)

    def _step_to(self, position: int) -> None:
        position = min(max(position, 0), len(self._replay.moves))
        self.move_to(round=self._index, seat=self._seat, position=position)

    def _pickers(self) -> Iterator[Field]:
        past, index, rounds, label = self._past, self._index, self._past.rounds, _("Round")
        if len(rounds) > _MOST_ROUNDS_LISTED:
            least, most = rounds[0] + 1, rounds[-1] + 1
            yield Number(index + 1, least, most, key="round", label=label, letter="r")
        elif len(rounds) > 1:
            numbers = (Option(str(each + 1), past.game.round_name(each + 1)) for each in rounds)
            yield Choice(str(index + 1), tuple(numbers), key="round", label=label, letter="r")
        if past.sees_all:
            names = (Option(str(seat), past.name(index, seat)) for seat in past.seats_in(index))
            steps = self.context.face == "terminal"  # where its letter goes to the next seat
            seat = str(self._seat)
            yield Choice(seat, tuple(names), steps, key="seat", label=_("Player"), letter="s")
            yield Switch(self._all_open, key="open", label=_("All cards open"), letter="o")

    def _analyse(self) -> Offer:
        offer = Offer(_("Analyse"), Go(routes.Analysis(self.route)), key="a")
        if self._replay.turn(self.route.position) not in self._past.seats_in(self._index):
            offer.disabled, offer.detail = True, _("Step to one of your turns first.")
        return offer

    def _ways_on(self) -> Iterator[Offer]:
        at_end = self.route.position == len(self._replay.moves)
        if at_end and self._index != self._past.rounds[-1]:
            yield Offer(_("Next round"), Press("round", self._index + 2), main=True)
        elif self._past.sees_all:
            offer = Offer(_("Play from here"), Press("practise"), disabled=at_end, key="h")
            practice = _("A practice round against the computer. It counts for nothing.")
            offer.detail = _("The round is over.") if at_end else practice
            yield offer
