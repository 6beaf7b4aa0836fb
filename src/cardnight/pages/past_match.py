"""The finished rounds of a match, as far as one viewer may see them."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from cardnight.game import check_range
from cardnight.learn.reviews.findings import shared_findings
from cardnight.learn.student import Student
from cardnight.scene import routes
from cardnight.store.history import Mistake
from cardnight.table import Entrant
from cardnight.table.judgements import RoundReview
from cardnight.table.seats import shown_name
from cardnight.words import Problem, _

Place = (
    routes.Replay | routes.MatchReview | routes.RoundReview | routes.Retry | routes.Answer
    | routes.AnswerLines
)  # fmt: skip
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
        self.entrants = [each for each in self.match.entrants if each.rounds]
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

    def entrant_at(self, index: int, seat: int) -> Entrant:
        return next(each for each in self.entrants if each.seat_in(index) == seat)

    def seats_of(self, entrant: Entrant) -> dict[int, int]:
        """Their seat in each round in which the viewer may see their cards, by its index."""
        held = ((n, stint.seat) for stint in entrant.stints for n in range(stint.start, stint.stop))
        return {n: seat for n, seat in held if self.sees_all or self.own_seats.get(n) == seat}

    def reviews(self, seats: Mapping[int, int]) -> list[RoundReview]:
        """Those worked out so far, of a seat in each of some rounds."""
        return [review for place in seats.items() if (review := self.findings.of(*place))]

    def mistakes(self, seats: Mapping[int, int]) -> list[Mistake]:
        """Those found so far, the costliest first."""
        found = (m for index, seat in seats.items() for m in self.findings.mistakes(seat, [index]))
        return sorted(found, key=lambda mistake: -mistake.judgement.cost)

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
