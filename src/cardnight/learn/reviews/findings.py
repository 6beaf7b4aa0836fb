"""What has been found in a match so far, and what it adds up to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from weakref import WeakValueDictionary

from cardnight.coach.judging import review_round
from cardnight.learn.reviews.limit import count_review
from cardnight.store import Store
from cardnight.store.history import Mistake
from cardnight.store.rounds import Rounds
from cardnight.table.judgements import RoundReview
from cardnight.table.people import Person


class Findings:
    """One thread adds to it, and any may read it."""

    def __init__(self, rounds: Rounds, store: Store) -> None:
        self.rounds, self.match, self.game = rounds, rounds.match, rounds.match.setup.game
        self.replay = lru_cache(maxsize=8)(rounds.replay)
        self._store = store
        kept = store.reviews(rounds.id) if rounds.id else ()
        self._found = {(each.index, each.seat): each for each in kept if self._fits(each)}

    def of(self, index: int, seat: int) -> RoundReview | None:
        return self._found.get((index, seat))

    def mistakes(self, seat: int, indices: Iterable[int]) -> list[Mistake]:
        """The costliest first."""
        found = (
            Mistake(self.rounds.id or 0, index, seat, judgement)
            for index in indices
            if (review := self.of(index, seat))
            for judgement in review.mistakes
        )
        return sorted(found, key=lambda mistake: -mistake.judgement.cost)

    def review(self, due: Iterable[tuple[int, int]], asker: Person) -> Iterator[None]:
        """Each step works out one of those rounds and seats, within the asker's limit."""
        for index, seat in due:
            if index < self.rounds.count and self.of(index, seat) is None:
                count_review(asker)
                self.work_out(index, seat)
                yield

    def work_out(self, index: int, seat: int) -> RoundReview:
        """It takes a moment, unless it has been done."""
        if (review := self.of(index, seat)) is None:
            review = review_round(self.replay(index), seat)
            if self.rounds.id:
                self._store.keep_review(self.rounds.id, self.replay(index).match, review)
            self._found[index, seat] = review
        return review

    def _fits(self, review: RoundReview) -> bool:
        """A stored review may be of another match, if a new database has reused the number."""
        if review.index not in range(self.rounds.count):
            return False
        moves = dict(enumerate(self.rounds.written_moves(review.index)))
        return all(moves.get(each.position) == each.played.move for each in review.judgements)


_in_use: WeakValueDictionary[tuple[Store, int | None], Findings] = WeakValueDictionary()


def shared_findings(rounds: Rounds, store: Store) -> Findings:
    """The same object for all who look at that match, so that nothing is worked out twice."""
    found = _in_use.get((store, rounds.id))
    if found is None or found.match != rounds.match:
        found = _in_use[store, rounds.id] = Findings(rounds, store)
    return found


def made_by_play(reviews: Sequence[RoundReview]) -> dict[int, float]:
    """By seat: its share of what the others' mistakes cost them, less what its own cost."""
    made: dict[int, float] = defaultdict(float)
    for review in reviews:
        for mistake in review.mistakes:
            made[review.seat] -= mistake.cost
            for seat in mistake.gainers:
                made[seat] += mistake.cost / len(mistake.gainers)
    return made
