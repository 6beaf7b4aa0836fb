"""Keeping the coach's odds and advice up with the hand that is showing on this machine."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from cardnight import coach
from cardnight.control.live_table import LiveTable
from cardnight.control.situation import Message
from cardnight.control.worker import Worker
from cardnight.game import View
from cardnight.scene import Coaching
from cardnight.table import TableView
from cardnight.table.view import view_of
from cardnight.words import N_
from cardnight.words.language import current_language


class Adviser:
    """Only the controller's thread comes here. `post` is the way back to it from the coach's."""

    def __init__(self, live: LiveTable, post: Callable[[Callable[[], object]], object]) -> None:
        self._live, self._post = live, post
        self._thinker = Worker("coach")
        self._question: object = None
        self._moment = ""

    def follow(self) -> None:
        """After every change."""
        now = self._live.now
        seat = now.viewpoint.seat
        on_turn = seat is not None and seat == now.match.turn
        question = (now.moment, seat in now.advised, current_language()) if on_turn else None
        if question != self._question:
            same_turn = now.coaching is not None and self._moment == now.moment
            note = now.coaching.note if now.coaching and same_turn else None
            self._question, self._moment = question, now.moment
            self._live.change(coaching=question and Coaching(note=note, thinking=True))
            if question:
                view = view_of(now.match, seat)
                self._thinker.do(partial(self._think, question, view, advising=question[1]))

    def stop(self) -> None:
        self._question = None
        self._thinker.stop()

    def _think(self, question: object, view: TableView[Any, View], advising: bool) -> None:
        """On the coach's thread."""
        if question != self._question:
            return
        found = Coaching()
        try:
            found = Coaching(note=view.game.coach.turn_note(view.round))
            if advising:
                self._post(partial(self._answer, question, replace(found, thinking=True)))
                found = replace(found, advice=coach.advise(view))
        except Exception as error:
            failed = Message(N_("The coach failed ({error})."), {"error": type(error).__name__})
            self._post(partial(self._live.tell, failed))
        self._post(partial(self._answer, question, found))

    def _answer(self, question: object, found: Coaching) -> None:
        if question == self._question:
            self._live.change(coaching=found)
