"""A position on the real table, tried until it is right. A proved win is played to its end."""

from collections.abc import Sequence
from datetime import UTC, datetime
from enum import Enum, auto
from functools import partial
from typing import Any, Self

from msgspec.structs import replace

from cardnight import scheduler
from cardnight.game import View
from cardnight.learn.exercise import Exercise, Response
from cardnight.learn.puzzles.tries import Try, are_wagers, gap_between, judged
from cardnight.learn.reviews.limit import count_review
from cardnight.learn.student import Student
from cardnight.scene import Guide, Offer, Remark, Tone, commands, routes
from cardnight.store.history import Attempt
from cardnight.table import Match, TableView
from cardnight.table.view import view_of
from cardnight.words import _, paragraph

_ANSWER, _AGAIN, _PLAY_ON = "answer", "again", "play on"


class Status(Enum):
    OPEN = auto()
    WRONG = auto()  # a wrong move has been made, and the others answer it
    WINNING = auto()  # the first move of a proof has been made, and the rest are to find
    OVER = auto()
    PLAYING_ON = auto()


class Puzzle(Exercise, frozen=True, kw_only=True):
    """A subclass says where it comes from, and which moves are known to solve it."""

    student: Student
    key: str  # under which attempts are stored; with none, they are not
    view: TableView[Any, View]  # that the judge is asked about
    best: Any
    tempting: Any  # the wrong move that the answer is compared with, if no other is tried
    proved: bool = False
    following: routes.Exercise | None
    makes_moves: bool = True  # not where that might turn up cards that the student may not see

    status: Status = Status.OPEN
    missed: bool = False  # a move was wrong, or an answer was asked for
    answer: Try | None = None  # the right first move
    is_shown: bool = False  # the last right move was asked for
    wrong: Try | None = None  # the last try, unless a right one has followed it
    before_wrong: Match | None = None  # while that is on the table
    is_near: bool = False  # it has only the wrong amount, which is not held against the student

    def title(self, match: Match) -> str:
        raise NotImplementedError

    def task(self) -> str:
        raise NotImplementedError

    def is_answer(self, move: Any) -> bool | None:
        """For the first move. None leaves it to the judge."""
        raise NotImplementedError

    def prepared(self) -> Self:
        """Have the judge and the proof ready by the time that the student has chosen."""
        game = self.view.game
        game.warm_up()
        if self.proved:
            game.coach.sure_wins(self.view.round)
        if game.coach.is_ready():
            think = partial(gap_between, self.view, self.best, self.tempting)
            scheduler.COACH.submit(self.student.person.id, think)
        return self

    # What is shown.

    def guide(self, match: Match) -> Guide:
        if self.status is Status.PLAYING_ON:
            return Guide(self.title(match), _("Play on, and see how it turns out."))
        text, verdict = self.task(), None
        if self.wrong:
            verdict = self._objection(self.wrong, match)
            text = "" if self.status is Status.WRONG else text
        elif self.answer and self._is_over(match):
            text, verdict = self.answer.figures, self._praise(self.answer)
        elif self.answer:
            text = _("The win is still certain. Play on to the end.")
        return Guide(self.title(match), text, verdict, with_past=True)

    def offers(self, match: Match) -> tuple[Offer, ...]:
        if self.status is Status.WRONG and (match.turn == self.view.seat or self._is_out(match)):
            return _showing(), Offer(_("Try again"), commands.Prompt(_AGAIN))
        if not self._is_over(match):
            return ()
        offers = self._way_on() or (Offer(_("Back"), commands.Back()),)
        if self.makes_moves and not self._is_out(match):
            return Offer(_("Play on"), commands.Prompt(_PLAY_ON)), *offers
        return offers

    def aids(self, match: Match) -> tuple[Offer, ...]:
        if self.offers(match) or self.status is Status.WRONG:
            return ()
        return self._way_on() if self.status is Status.PLAYING_ON else (_showing(),)

    @property
    def has_coach(self) -> bool:
        return self.status is Status.PLAYING_ON

    @property
    def is_free_play(self) -> bool:
        return self.status is Status.PLAYING_ON

    # What the student and the rivals do.

    @property
    def is_slow(self) -> bool:
        return True

    def answered(self, match: Match, move: Any) -> Response:
        if self.status is Status.PLAYING_ON:
            return Response(self, move)
        count_review(self.student.person)
        view = self._view_of(match)
        if self._is_right(move, view):
            return replace(self, is_shown=False)._made_right(move, view)
        tried = self._tried(view, move, self._best_in(view), move)
        if self._has_right_idea(tried):
            return Response(replace(self, wrong=tried, is_near=True))
        missed = replace(self, missed=True, wrong=tried, is_near=False)
        if not self.makes_moves:
            return Response(missed)
        return Response(replace(missed, status=Status.WRONG, before_wrong=match), move)

    def prompted(self, match: Match, key: str) -> Response:
        if key == _PLAY_ON and self.status is Status.OVER and self.makes_moves:
            return Response(replace(self, status=Status.PLAYING_ON))
        asked = self.before_wrong or match
        if self._is_over(asked) or self.has_coach or asked.turn != self.view.seat:
            return Response(self)
        again = replace(self, status=Status.WINNING if self.answer else Status.OPEN)
        again = replace(again, before_wrong=None)
        if key == _ANSWER:
            view, shown = self._view_of(asked), replace(again, missed=True, is_shown=True)
            return shown._made_right(self._best_in(view), view)._replace(back_to=self.before_wrong)
        return Response(again, back_to=self.before_wrong) if key == _AGAIN else Response(self)

    def scripted(self, match: Match) -> Any:
        """A rival who can make sure of winning does. Otherwise the expert defends."""
        if not self.proved:
            return None
        return next(iter(self.view.game.coach.sure_wins(match.dealt_state.view(match.turn))), None)

    def is_done(self, match: Match) -> bool:
        """The first wrong move decides it, so leaving after one still brings it back."""
        return self.missed or self.status is Status.PLAYING_ON or self._is_over(match)

    def record(self, match: Match) -> None:
        if self.key:
            attempt = Attempt(self.key, datetime.now(UTC), not self.missed)
            self.student.store.add_attempt(self.student.person, match.setup.game, attempt)

    def _is_out(self, match: Match) -> bool:
        """Whether the student has no more moves to make in this round."""
        assert self.view.seat is not None
        return match.turn is None or not match.is_still_in(self.view.seat)

    def _is_over(self, match: Match) -> bool:
        ends_with_the_round = self.status in (Status.WINNING, Status.PLAYING_ON)
        return self._is_out(match) if ends_with_the_round else self.status is Status.OVER

    def _view_of(self, match: Match) -> TableView[Any, View]:
        return view_of(match, self.view.seat) if self.answer else self.view

    def _best_in(self, view: TableView[Any, View]) -> Any:
        return _winning(view)[0] if self.answer else self.best

    def _is_right(self, move: Any, view: TableView[Any, View]) -> bool:
        if self.proved:
            return move in _winning(view)
        known = self.is_answer(move)
        return not judged(view, move).verdict.is_mistake if known is None else known

    def _tried(self, view: TableView[Any, View], move: Any, better: Any, worse: Any) -> Try:
        return Try(view, move, gap_between(view, better, worse) if self.is_slow else None)

    def _has_right_idea(self, tried: Try) -> bool:
        """Whether it is a wager, as the answer is, and does better than the tempting move."""
        view = self.view
        if (
            not tried.gap
            or self.answer
            or not are_wagers(tried.move, self.best, view.game, view.round)
        ):
            return False
        return tried.gap.worse.cost < judged(view, self.tempting).cost

    def _made_right(self, move: Any, view: TableView[Any, View]) -> Response:
        worse = self.wrong.move if self.wrong and not self.is_near else self.tempting
        answer = self.answer or self._tried(view, move, move, worse)
        status = Status.WINNING if self.proved else Status.OVER
        right = replace(self, status=status, answer=answer, wrong=None)
        return Response(right, move if self.makes_moves else None)

    def _way_on(self) -> tuple[Offer, ...]:
        return (Offer(_("Next"), commands.Go(self.following)),) if self.following else ()

    def _praise(self, answer: Try) -> Remark:
        told, tone = _("That is right."), Tone.GOOD
        if self.proved:
            told = _("You have won.")
        elif self.is_shown:
            told, tone = _('The answer is "{move}".').format(move=answer.label), Tone.STRONG
        return Remark(paragraph(told, answer.contrast.merit if answer.gap else ""), tone)

    def _objection(self, wrong: Try, match: Match) -> Remark:
        if self.is_near:
            told = _('"{move}" is the right idea, but the amount costs about {cost}. Try another.')
            return Remark(told.format(move=wrong.label, cost=wrong.cost), Tone.STRONG)
        if wrong.gap is None:
            told = _('There is a better move than "{move}".')
            if self.proved:
                told = _('After "{move}" you cannot be sure to win.')
            return Remark(told.format(move=wrong.label), Tone.BAD)
        told = _("That costs about {cost}.")
        if self.proved:
            told = _("The win is no longer certain.")
        elif self._came_off(match):
            told = _("It won this time, but on average it costs about {cost}.")
        return Remark(paragraph(wrong.contrast.fault, told.format(cost=wrong.cost)), Tone.BAD)

    def _came_off(self, match: Match) -> bool:
        assert self.view.seat is not None
        return match.turn is None and match.won_round(match.rounds[-1], self.view.seat)


def _winning(view: TableView[Any, View]) -> Sequence[Any]:
    """If the proof has grown too long to repeat, no move can be called wrong."""
    return view.game.coach.sure_wins(view.round) or view.dealt_round.moves


def _showing() -> Offer:
    return Offer(_("Show the answer"), commands.Prompt(_ANSWER))
