"""One decision on the real table, tried until it is right."""

from datetime import UTC, datetime
from enum import Enum, auto
from typing import Any, NamedTuple

from msgspec.structs import replace

from cardnight.coach import advice_on
from cardnight.game import Appraisal, View
from cardnight.learn.exercise import Exercise, Response
from cardnight.learn.student import Student
from cardnight.scene import Guide, Offer, Remark, Tone, commands, routes
from cardnight.store.history import Attempt
from cardnight.table import Match, TableView
from cardnight.table.spec import Contrast
from cardnight.table.view import view_of
from cardnight.words import _, paragraph

_ANSWER, _PLAY_ON = "answer", "play on"


class Status(Enum):
    OPEN = auto()
    SOLVED = auto()
    SHOWN = auto()  # the answer was asked for
    PLAYING_ON = auto()


class Try(NamedTuple):
    played: Appraisal
    better: Appraisal | None = None  # None if it solves the puzzle
    refutation: str = ""  # a reply that is proved to beat it


class Puzzle(Exercise, frozen=True, kw_only=True):
    """A subclass says where it comes from, and what any move there is worth."""

    student: Student
    key: str  # under which attempts are stored; with none, they are not
    best: Appraisal
    tempting: Appraisal  # the wrong move that the answer is compared with, if none is tried
    following: routes.Exercise | None
    # Whether the answer is made, and the round can go on. That may turn up hidden cards.
    plays_on: bool = True
    status: Status = Status.OPEN
    wrong: Try | None = None  # the last such try
    answer: Appraisal | None = None

    def title(self) -> str:
        raise NotImplementedError

    def task(self) -> str:
        raise NotImplementedError

    def judged(self, move: Any) -> Try:
        raise NotImplementedError

    @property
    def view(self) -> TableView[Any, View]:
        return view_of(self.start, self.start.turn)

    def guide(self, match: Match) -> Guide:
        if self.status is Status.PLAYING_ON:
            return Guide(self.title(), _("Play on, and see how it turns out."))
        if self.answer is not None:
            return self._explanation(self.answer)
        objection = self.wrong and self._objection(self.wrong)
        return Guide(self.title(), self.task(), objection, with_past=True)

    def offers(self, match: Match) -> tuple[Offer, ...]:
        if self.status is Status.OPEN or (
            self.status is Status.PLAYING_ON and match.turn is not None
        ):
            return ()
        offers = self._way_on() or (Offer(label=_("Back"), command=commands.Back()),)
        own_seat = self.start.setup.local_seats[0]
        if self.plays_on and match.turn is not None and match.is_still_in(own_seat):
            return Offer(label=_("Play on"), command=commands.Prompt(_PLAY_ON)), *offers
        return offers

    def aids(self, match: Match) -> tuple[Offer, ...]:
        if self.status is Status.OPEN:
            return (Offer(label=_("Show the answer"), command=commands.Prompt(_ANSWER)),)
        return () if self.offers(match) else self._way_on()

    def answered(self, match: Match, move: Any) -> Response:
        if self.status is not Status.OPEN:
            return Response(self, move if self.plays_on else None)
        tried = self.judged(move)
        if tried.better is not None:
            return Response(replace(self, wrong=tried))
        return self._ended(Status.SOLVED, tried.played)

    def prompted(self, match: Match, key: str) -> Response:
        if self.status is Status.OPEN and key == _ANSWER:
            return self._ended(Status.SHOWN, self.best)
        if self.status is not Status.OPEN and key == _PLAY_ON and self.plays_on:
            return Response(replace(self, status=Status.PLAYING_ON))
        return Response(self)

    @property
    def has_coach(self) -> bool:
        return self.status is Status.PLAYING_ON

    def is_done(self, match: Match) -> bool:
        """The first try decides it, so leaving after a wrong one still brings it back."""
        return self.status is not Status.OPEN or self.wrong is not None

    def record(self, match: Match) -> None:
        if self.key:
            attempt = Attempt(self.key, datetime.now(UTC), self.status is Status.SOLVED)
            self.student.store.add_attempt(self.student.person, match.setup.game, attempt)

    def _ended(self, status: Status, answer: Appraisal) -> Response:
        move = answer.move if self.plays_on else None
        return Response(replace(self, status=status, answer=answer), move)

    def _way_on(self) -> tuple[Offer, ...]:
        return (Offer(_("Next"), commands.Go(self.following)),) if self.following else ()

    def _objection(self, wrong: Try) -> Remark:
        assert wrong.better is not None
        view = self.view
        told = _('"{move}" costs about {cost}. {fault} Try again.').format(
            move=view.game.coach.label(wrong.played.move, view.round),
            cost=view.game.coach.amount(wrong.better.value - wrong.played.value, ""),
            fault=self._refutation(wrong) or self._contrast(wrong.better, wrong.played).fault,
        )
        return Remark(told, Tone.BAD)

    def _refutation(self, wrong: Try) -> str:
        if not wrong.refutation:
            return ""
        after = self.start.played(wrong.played.move)
        view, reply = view_of(after, after.turn), after.checked(after.turn, wrong.refutation)
        assert after.turn is not None
        return _('{name} answers with "{move}", and then cannot be stopped.').format(
            name=view.names[after.turn], move=view.game.coach.label(reply, view.round)
        )

    def _explanation(self, answer: Appraisal) -> Guide:
        rivals = [*([self.wrong.played] if self.wrong else []), self.tempting]
        worse = next((each for each in rivals if self._contrast(answer, each).ground), rivals[0])
        right, other = advice_on(answer, self.view), advice_on(worse, self.view)
        if self.status is Status.SHOWN:
            verdict, tone = _('The answer is "{move}". {merit}'), Tone.STRONG
        else:
            verdict, tone = _('"{move}" is right. {merit}'), Tone.GOOD
        figures = (
            _("{move}: {expected}.").format(move=each.label, expected=each.expected)
            for each in (right, other)
        )
        merit = self._contrast(answer, worse).merit
        return Guide(
            self.title(),
            paragraph(*figures),
            Remark(verdict.format(move=right.label, merit=merit), tone),
            with_past=True,
        )

    def _contrast(self, better: Appraisal, worse: Appraisal) -> Contrast:
        view = self.view
        return view.game.coach.contrast(better, worse, view)
