"""The rounds just before the last one, from which a coach learns how the others play."""

from cardnight.game import View
from cardnight.table.match import Match, NewPlayer


class EarlierRounds:
    """Those before round `stop`, as an onlooker saw them end. Nothing is replayed until asked for.

    Two are equal if they hold the same rounds, so what is learned from them can be cached.
    """

    def __init__(self, match: Match, stop: int, start: int | None = None) -> None:
        self._match, self._stop = match, stop
        self._start = match.first_remembered(stop) if start is None else start

    def __len__(self) -> int:
        return max(0, self._stop - self._start)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, EarlierRounds) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._match.rounds[self._stop - 1].moves if self else ())

    def but_the_last(self) -> "EarlierRounds":
        return EarlierRounds(self._match, self._stop - 1, self._start)

    def last(self) -> tuple[View, set[int | None]]:
        """How it ended, and the seats for which the program made a move in it."""
        index = self._stop - 1
        states = self._match.states(index)
        return states[-1].view(None), {states[n].turn for n in self._match.rounds[index].automatic}

    def taken_since(self) -> set[int]:
        """The seats that changed hands between the last of them and the next deal."""
        return {each.seat for each in self._newcomers() if each.after_rounds == self._stop}

    def _newcomers(self) -> list[NewPlayer]:
        players = (each for each in self._match.changes if isinstance(each, NewPlayer))
        return [each for each in players if self._start < each.after_rounds <= self._stop]

    def _key(self) -> object:
        rounds = self._match.rounds[self._start : self._stop] if self else ()
        seats = [(each.seat, each.after_rounds) for each in self._newcomers()]
        return rounds and (self._match.setup.rules, self._start, rounds, seats)
