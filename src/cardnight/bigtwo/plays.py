"""Every play that a hand holds."""

from functools import cache
from itertools import combinations, product
from operator import attrgetter

from msgspec import Struct

from cardnight.bigtwo.moves import Combination
from cardnight.bigtwo.ranking import Ranking
from cardnight.cards import Cards

_STRENGTH = attrgetter("strength")
_RANKS = [0b1111 << 4 * rank for rank in range(13)]
_SUITS = [sum(1 << place for place in range(suit, 52, 4)) for suit in range(4)]


class Holding(Struct, eq=False, gc=False):
    """A hand and the plays in it, which are found once and then only thinned out."""

    cards: Cards
    mask: int
    _plays: list[Combination] | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Holding) and self.cards == other.cards

    def __hash__(self) -> int:
        return self.mask

    def plays(self, ranking: Ranking) -> list[Combination]:
        if self._plays is None:
            self._plays = all_plays(self.cards, ranking)
        return self._plays

    def without(self, play: Combination) -> "Holding":
        cards, spent = list(self.cards), play.mask
        for card in play.cards:
            cards.remove(card)
        plays = []
        for other in self._plays or ():
            if not other.mask & spent:
                plays.append(other)
        return Holding(tuple(cards), self.mask ^ spent, plays or None)


def all_plays(hand: Cards, ranking: Ranking) -> list[Combination]:
    """The plays in `hand` in the order of hints: by kind, bombs last, then low to high."""
    masks = _candidates(hand, ranking)
    # Of two equal plays, the lesser mask is the one whose highest differing card is lower.
    masks.sort()
    return sorted(filter(None, map(ranking.combination, masks)), key=_STRENGTH)


def _candidates(hand: Cards, ranking: Ranking) -> list[int]:
    """The mask of all that may be a play, each once. The ranking has the last word."""
    rules, singles = ranking.rules, list(map(ranking.bit.__getitem__, hand))
    held = sum(singles)
    by_rank = []
    pairs: list[int] = []
    triples: list[int] = []
    fours: list[int] = []
    for rank in _RANKS:
        one, two, three, four = _sets(held & rank)
        by_rank.append(one)
        if two:
            pairs += two
            triples += three
            fours += four
    fives = {triple | pair for triple in triples for pair in pairs if not triple & pair}
    for quad in fours:
        fives.update(quad | single for single in singles if not quad & single)
    for a, b, c, d, e in ranking.runs:
        if by_rank[a] and by_rank[b] and by_rank[c] and by_rank[d] and by_rank[e]:
            fives.update(
                map(sum, product(by_rank[a], by_rank[b], by_rank[c], by_rank[d], by_rank[e]))
            )
    if rules.flushes:
        for suit in _SUITS:
            fives.update(map(sum, combinations([bit for bit in singles if bit & suit], 5)))
    if rules.four_card_plays:
        fours = list({low | high for low, high in combinations(pairs, 2) if not low & high})
    return [*singles, *pairs, *triples, *fours, *fives]


@cache
def _sets(held: int) -> tuple[tuple[int, ...], ...]:
    """The singles, pairs, triples and four among some cards of one rank."""
    bits = [1 << place for place in range(52) if held >> place & 1]
    return tuple(tuple(map(sum, combinations(bits, size))) for size in range(1, 5))
