"""Every play that a hand holds."""

from collections.abc import Iterator
from itertools import combinations, product
from operator import attrgetter

from cardnight.bigtwo.moves import Combination, Kind
from cardnight.bigtwo.ranking import Ranking
from cardnight.cards import Cards

# Of two equal plays, the lesser mask is the one whose highest differing card is lower.
_HINT_ORDER = attrgetter("strength", "mask")


class Holding:
    """A hand and the plays in it, which are found once and then only thinned out."""

    __slots__ = ("_plays", "cards", "mask")

    def __init__(self, cards: Cards, mask: int, plays: list[Combination] | None = None) -> None:
        self.cards = cards
        self.mask = mask
        self._plays = plays

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Holding) and self.cards == other.cards

    def __hash__(self) -> int:
        return self.mask

    def plays(self, ranking: Ranking) -> list[Combination]:
        if self._plays is None:
            self._plays = all_plays(self.cards, ranking)
        return self._plays

    def without(self, play: Combination) -> "Holding":
        spent, mask = play.cards, play.mask
        cards = tuple([card for card in self.cards if card not in spent])
        plays = self._plays and [other for other in self._plays if not other.mask & mask]
        return Holding(cards, self.mask ^ mask, plays)


def all_plays(hand: Cards, ranking: Ranking) -> list[Combination]:
    """The plays in `hand` in the order of hints: by kind, bombs last, then low to high."""
    found = map(ranking.combination, set(_candidates(hand, ranking)))
    return sorted(filter(None, found), key=_HINT_ORDER)


def _candidates(hand: Cards, ranking: Ranking) -> Iterator[int]:
    """The masks of all that may be a play; the ranking has the last word."""
    kinds = ranking.kinds
    singles = []
    by_rank: list[list[int]] = [[] for _ in range(13)]
    by_suit: list[list[int]] = [[] for _ in range(4)]
    for card in hand:
        place = ranking.place[card]
        singles.append(bit := 1 << place)
        by_rank[place // 4].append(bit)
        by_suit[place % 4].append(bit)
    sets = [bits for bits in by_rank if len(bits) > 1]
    pairs = [a | b for bits in sets for a, b in combinations(bits, 2)]
    triples = [a | b | c for bits in sets for a, b, c in combinations(bits, 3)]
    fours = [sum(bits) for bits in sets if len(bits) == 4]

    yield from singles
    yield from pairs
    yield from [triple | pair for triple in triples for pair in pairs if not triple & pair]
    yield from [four | single for four in fours for single in singles if not four & single]
    for a, b, c, d, e in ranking.runs:
        if by_rank[a] and by_rank[b] and by_rank[c] and by_rank[d] and by_rank[e]:
            yield from map(sum, product(by_rank[a], by_rank[b], by_rank[c], by_rank[d], by_rank[e]))
    if Kind.TRIPLE in kinds:
        yield from triples
    if Kind.TWO_PAIR in kinds:
        yield from [low | high for low, high in combinations(pairs, 2) if not low & high]
    if Kind.FLUSH in kinds:
        yield from [sum(five) for bits in by_suit for five in combinations(bits, 5)]
