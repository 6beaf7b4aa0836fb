"""Keeping the coach's odds and advice up with the person on turn."""

import time
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from cardnight import coach, scheduler
from cardnight.coach.advice import explained
from cardnight.live.bots import tell_of_weakness
from cardnight.live.judge import Judge
from cardnight.live.offers import offer_of_lines
from cardnight.live.state import Message, TableState
from cardnight.live.table import LiveTable
from cardnight.live.viewer import Viewer
from cardnight.scene import Coaching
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

    def excuse(self) -> Message:
        told = N_("The coach advises a guest {limit} times a minute at most. Try again shortly.")
        return Message(told, {"limit": ADVICE_A_MINUTE})


def coach_failed(error: Exception) -> Message:
    return Message(N_("The coach failed ({error})."), {"error": type(error).__name__})


class _Question(NamedTuple):
    moment: str
    wants_advice: bool  # and not only the odds
    raised: Any  # a move to judge besides the best few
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
        judge, excuse = self._table.judge(), ""
        is_known = judge.found() and judge.found(question.raised)
        if question.wants_advice and not (is_known or self._limit.allows(viewer)):
            excuse = str(self._limit.excuse())
        shown = Coaching(note=last.note, thinking=True)
        if question.wants_advice and judge.found():  # only the cards that are raised have changed
            shown.advice, shown.insights = last.advice, last.insights
        think = partial(self._think, question, judge, replace(shown, excuse=excuse))
        scheduler.COACH.submit(viewer.identity, think)
        return shown

    def _think(self, question: _Question, judge: Judge, found: Coaching) -> None:
        """In the background."""
        if question not in self._questions:
            return
        try:
            found.note = judge.view.game.coach.turn_note(judge.view)
            if question.wants_advice and not found.excuse:
                self._advise(question, judge, found)
        except Exception as error:
            self._table.post(partial(self._table.tell, coach_failed(error)))
        self._answer(question, replace(found, thinking=False))

    def _advise(self, question: _Question, judge: Judge, found: Coaching) -> None:
        """It shows each part as soon as it has it."""
        view, raised = judge.view, question.raised
        lines = partial(offer_of_lines, self._table.id, question.moment)
        if not found.advice:
            found.insights = view.game.coach.insights(view)
            self._answer(question, replace(found))
            if first := coach.first_advice(view):
                told = _("This is a first opinion. The coach is still getting ready.")
                self._answer(question, replace(found, advice=first, excuse=told))
        best, *others = coach.advise(view, judge.evaluate())
        others = [replace(each, lines=lines(each.move)) for each in others]
        found.advice = (replace(best, lines=others[0].lines if others else None), *others)
        tell_of_weakness(self._table, view.game)
        if raised is not None and all(each.move != str(raised) for each in found.advice):
            self._answer(question, replace(found))
            evaluation = judge.evaluate(raised)
            advice = explained(evaluation.of(raised), evaluation, view)
            found.raised = replace(advice, lines=lines(advice.move))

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
        _Question(now.moment, now.seats[seat].advised, now.raised, viewer.language): viewer
        for viewer in now.viewers
        if viewer.connected and now.id in viewer.tables and now.seat_of(viewer) == seat
    }
