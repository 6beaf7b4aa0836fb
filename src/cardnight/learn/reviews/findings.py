"""What has been found in a match so far, and what it adds up to."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardnight.coach.judging import review_round
from cardnight.store import Store
from cardnight.table.judgements import Judgement, RoundReview
from cardnight.table.rounds import Rounds


class Slip(NamedTuple):
    """A mistake, and the round that it was made in."""

    review: RoundReview
    judgement: Judgement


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

    def of_seat(self, seat: int, indices: Iterable[int]) -> list[RoundReview]:
        return [review for index in indices if (review := self.of(index, seat))]

    def work_out(self, index: int, seat: int) -> RoundReview:
        """It takes a moment, unless it has been done."""
        if (review := self.of(index, seat)) is None:
            review = review_round(self.replay(index), seat)
            if self.rounds.id:
                self._store.keep_review(self.rounds.id, self.match, review)
            self._found[index, seat] = review
        return review

    def _fits(self, review: RoundReview) -> bool:
        """A new database gives a match's number to another."""
        if review.index not in range(self.rounds.count):
            return False
        moves = dict(enumerate(map(str, self.match.rounds[review.index].moves)))
        return all(moves.get(each.position) == each.played.move for each in review.judgements)


def costliest_first(reviews: Iterable[RoundReview]) -> list[Slip]:
    slips = (Slip(review, mistake) for review in reviews for mistake in review.mistakes)
    return sorted(slips, key=lambda slip: -slip.judgement.cost)


def made_by_play(reviews: Sequence[RoundReview]) -> dict[int, float]:
    """By seat: its share of what the others' mistakes cost them, less what its own cost."""
    made: dict[int, float] = defaultdict(float)
    for review in reviews:
        for mistake in review.mistakes:
            made[review.seat] -= mistake.cost
            for seat in mistake.gainers:
                made[seat] += mistake.cost / len(mistake.gainers)
    return made
