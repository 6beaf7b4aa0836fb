"""Keeping the coach's odds and advice up with the person on turn."""

import time
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from cardnight import coach, scheduler
from cardnight.game import View
from cardnight.live.bots import tell_of_weakness
from cardnight.live.state import Message, TableState
from cardnight.live.table import LiveTable
from cardnight.live.viewer import Viewer
from cardnight.scene import Coaching
from cardnight.table import TableView
from cardnight.table.view import view_of
from cardnight.words import N_, _
from cardnight.words.language import speaking

ADVICE_A_MINUTE = 30  # for each guest, at all tables together


class AdviceLimit:
    def __init__(self) -> None:
        self._given: list[tuple[float, int]] = []  # in the last minute: when, and to whom

    def allows(self, viewer: Viewer) -> bool:
        """Whether they may have one more piece of advice, which is then counted."""
        if viewer.at_host or (viewer.person and viewer.person.is_profile):
            return True
        now = time.monotonic()
        self._given = [given for given in self._given if given[0] > now - 60]
        if sum(who == viewer.identity for _when, who in self._given) >= ADVICE_A_MINUTE:
            return False
        self._given.append((now, viewer.identity))
        return True


class _Question(NamedTuple):
    moment: str
    wants_advice: bool  # and not only the odds
    language: str


class Adviser:
    """It belongs to one table, and answers in the language of each of the person's screens."""

    def __init__(self, table: LiveTable, limit: AdviceLimit) -> None:
        self._table, self._limit = table, limit
        self._questions: set[_Question] = set()

    def follow(self) -> None:
        """After every change."""
        now, before = self._table.state, self._questions
        askers = {} if self._table.closing else _askers(now)
        is_advised = not now.exercise and any(question.wants_advice for question in askers)
        if is_advised and (marked := now.match.with_advice_seen()) is not now.match:
            self._table.change(match=marked)
        if askers.keys() == before:
            return
        self._questions, coaching = set(askers), {}
        same_turn = any(question.moment == now.moment for question in before)
        for question, viewer in askers.items():
            with speaking(language := question.language):
                last = now.coaching.get(language, Coaching()) if same_turn else Coaching()
                coaching[language] = (
                    last if question in before else self._ask(question, viewer, last)
                )
        self._table.change(coaching=coaching)

    def _ask(self, question: _Question, viewer: Viewer, last: Coaching) -> Coaching:
        """Returns what to show until the answer comes."""
        match, excuse = self._table.state.match, ""
        if question.wants_advice and not self._limit.allows(viewer):
            told = _("The coach advises a guest {limit} times a minute at most. Try again shortly.")
            excuse = told.format(limit=ADVICE_A_MINUTE)
        think = partial(self._think, question, view_of(match, match.turn), excuse)
        scheduler.COACH.submit(viewer.identity, think)
        return Coaching(note=last.note, thinking=True)

    def _think(self, question: _Question, view: TableView[Any, View], excuse: str) -> None:
        """In the background."""
        if question not in self._questions:
            return
        found, game, answer = Coaching(excuse=excuse), view.game, partial(self._answer, question)
        try:
            found.note = game.coach.turn_note(view)
            if question.wants_advice and not excuse:
                found.insights = game.coach.insights(view)
                answer(replace(found, thinking=True))
                if first := coach.first_advice(view):
                    told = _("This is a first opinion. The coach is still getting ready.")
                    answer(replace(found, advice=first, excuse=told, thinking=True))
                found.advice = coach.advise(view)
                tell_of_weakness(self._table, game)
        except Exception as error:
            failed = Message(N_("The coach failed ({error})."), {"error": type(error).__name__})
            self._table.post(partial(self._table.tell, failed))
        answer(found)

    def _answer(self, question: _Question, found: Coaching) -> None:
        def show() -> None:
            if question in self._questions:
                self._table.change(coaching=self._table.state.coaching | {question.language: found})

        self._table.post(show)


def _askers(now: TableState) -> dict[_Question, Viewer]:
    """The screens that show the cards of the person on turn, if the coach may speak."""
    seat = now.match.turn
    if seat is None or not now.has_coach or not now.holding_up:
        return {}
    return {
        _Question(now.moment, now.seats[seat].advised, viewer.language): viewer
        for viewer in now.viewers
        if viewer.connected and now.id in viewer.tables and now.seat_of(viewer) == seat
    }
