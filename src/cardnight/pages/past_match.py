"""The finished rounds of a match, as far as one viewer may see them."""

from collections.abc import Sequence
from typing import TypeVar

from cardnight.game import check_range
from cardnight.learn.reviews.findings import shared_findings
from cardnight.learn.student import Student
from cardnight.scene import routes
from cardnight.store.history import Mistake
from cardnight.table.seats import shown_name
from cardnight.words import Problem, _

Place = routes.Replay | routes.MatchReview | routes.RoundReview | routes.Retry | routes.Answer
_P = TypeVar("_P", bound=Place)


class PastMatch:
    """Unless `sees_all`, it holds only the rounds that the person was dealt, from their seat."""

    def __init__(self, source: int | str, student: Student) -> None:
        """`source` is a number in the history or, at the host's screen, a record's path."""
        store, person = student.store, student.person.id
        if not (student.at_host or (isinstance(source, int) and store.rounds_of(person, source))):
            raise not_yours()
        rounds = store.rounds(source)
        own = store.rounds_of(person, rounds.id) if rounds.id else {}
        self.source, self.findings = rounds.id or source, shared_findings(rounds, store)
        self.match, self.game = rounds.match, rounds.match.setup.game
        self.sees_all = student.may_see_all(self.match)
        self.own_seats = {index: seat for index, seat in own.items() if index < rounds.count}
        self.rounds: Sequence[int] = range(rounds.count)
        if not self.sees_all:
            self.rounds = sorted(self.own_seats)
        if not self.rounds:
            raise not_yours()

    def find(self, route: Place, usual_round: int) -> tuple[int, int]:
        """The round and the seat that the route names. Raises unless the viewer may see them."""
        index = usual_round if route.round is None else route.round
        if self.sees_all:
            check_range("round", index + 1, 1, len(self.rounds))
        elif index not in self.own_seats:
            raise not_yours()
        if route.seat is None:
            return index, self.own_seats.get(index, self.findings.replay(index).first_seat)
        if route.seat not in self.seats_in(index):
            raise not_yours()
        return index, route.seat

    def seats_in(self, index: int) -> Sequence[int]:
        return range(len(self.match.scores)) if self.sees_all else [self.own_seats[index]]

    def rounds_at(self, seat: int) -> list[int]:
        return [index for index in self.rounds if seat in self.seats_in(index)]

    def mistakes(self, seat: int) -> list[Mistake]:
        """Those found so far, the costliest first."""
        return self.findings.mistakes(seat, self.rounds_at(seat))

    def name(self, index: int, seat: int) -> str:
        return shown_name(self.match.players_of(index)[seat])

    def payoff(self, index: int, seat: int) -> int:
        payoffs = self.match.rounds[index].payoffs
        assert payoffs is not None
        return payoffs[seat]

    def route_to(self, kind: type[_P], mistake: Mistake) -> _P:
        return kind(self.source, mistake.index, mistake.seat, mistake.judgement.position)


def not_yours() -> Problem:
    return Problem(_("You can look back only on your own rounds, from your own seat."))
