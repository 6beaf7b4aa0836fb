"""Keeping the coach's odds and advice up with the person on turn."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from msgspec.structs import replace

from cardnight import coach
from cardnight.control.bots import weakness_of
from cardnight.control.live_table import LiveTable
from cardnight.control.situation import Message, Situation
from cardnight.control.worker import Worker
from cardnight.game import View
from cardnight.scene import Coaching
from cardnight.table import TableView
from cardnight.table.view import view_of
from cardnight.words import N_, Problem, _
from cardnight.words.language import current_language, speaking

MAX_REQUESTS = 4  # for advice, at all tables at once

_Question = tuple[str, bool, str]  # the moment, whether advice is wanted, and the language
_requests = threading.Semaphore(MAX_REQUESTS)


@contextmanager
def coach_time() -> Iterator[None]:
    """Raises `Problem` if there is none to be had."""
    if not _requests.acquire(blocking=False):
        busy = _("The coach is answering {limit} others, which is the limit. Try again shortly.")
        raise Problem(busy.format(limit=MAX_REQUESTS))
    try:
        yield
    finally:
        _requests.release()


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
        seat, language = now.match.turn, _language_on_turn(now)
        question = (now.moment, seat in now.advised, language) if language else None
        if question != self._question:
            same_turn = now.coaching is not None and self._moment == now.moment
            note = now.coaching.note if now.coaching and same_turn else None
            self._question, self._moment = question, now.moment
            self._live.change(coaching=question and Coaching(note=note, thinking=True))
            if question:
                view = view_of(now.match, seat)
                self._thinker.do(partial(self._think, question, view))

    def stop(self) -> None:
        self._question = None
        self._thinker.stop()

    def _think(self, question: _Question, view: TableView[Any, View]) -> None:
        """On the coach's thread."""
        if question != self._question:
            return
        found, (_moment, advising, language) = Coaching(), question
        try:
            with speaking(language):
                found = Coaching(note=view.game.coach.turn_note(view.round))
                if advising:
                    found.insights = view.game.coach.insights(view.round, view.names)
                    self._post(partial(self._answer, question, replace(found, thinking=True)))
                    if first := coach.first_advice(view):
                        told = _("This is a first opinion. The coach is still getting ready.")
                        rough = replace(found, advice=first, excuse=told, thinking=True)
                        self._post(partial(self._answer, question, rough))
                    with coach_time():
                        found = replace(found, advice=coach.advise(view))
        except Problem as busy:
            found = replace(found, excuse=str(busy))
        except Exception as error:
            failed = Message(N_("The coach failed ({error})."), {"error": type(error).__name__})
            self._post(partial(self._live.tell, failed))
        self._post(partial(self._answer, question, found))
        if advising and (weakness := weakness_of(view.game)):
            self._post(partial(self._live.tell, weakness, ever=True))

    def _answer(self, question: object, found: Coaching) -> None:
        if question == self._question:
            self._live.change(coaching=found)


def _language_on_turn(now: Situation) -> str:
    """Of the person on turn, if the coach may speak and they are looking; or else nothing."""
    seat = now.match.turn
    if seat is None or not now.has_coach or not now.holding_up:
        return ""
    if seat == now.viewpoint.seat:
        return current_language()
    return next((v.language for v in now.guests.visitors if now.seat_of(v) == seat), "")
