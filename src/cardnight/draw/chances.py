"""The exact outcomes of a draw, counted rather than enumerated."""

from collections import Counter
from functools import cache
from math import comb, prod

from cardnight.cards import CardsLike, Rank, Suit, read_cards
from cardnight.draw.hands import BY_MATCHES, STRAIGHTS, Category, read_hand
from cardnight.refusal import Reason, Refused


def odds(hand: CardsLike, discard: CardsLike = ()) -> dict[Category, int]:
    """How many draws from the 47 unseen cards end in each category, low to high.

    Categories that cannot come are left out.
    """
    held, thrown = read_hand(hand), read_cards(discard)
    if missing := tuple(card for card in thrown if card not in held):
        raise Refused(Reason.NOT_HELD, cards=missing)
    kept = [card for card in held if card not in thrown]
    held_ranks, kept_ranks = [card.rank for card in held], [card.rank for card in kept]
    unseen = {rank: 4 - held_ranks.count(rank) for rank in Rank}

    supply = tuple(sorted((kept_ranks.count(rank), unseen[rank]) for rank in Rank))
    counts = Counter(dict(_by_shape(supply, len(thrown))))

    # Straights and flushes have five different ranks, so they were counted as high cards.
    suits = [suit for suit in Suit if all(card.suit is suit for card in kept)]
    flushes = sum(comb(13 - sum(c.suit is suit for c in held), len(thrown)) for suit in suits)
    straights = both = 0
    for run in STRAIGHTS:
        needed = run.difference(kept_ranks)
        if len(needed) == len(thrown):
            straights += prod(unseen[rank] for rank in needed)
            both += len(set(suits) - {card.suit for card in thrown if card.rank in needed})
    counts[Category.HIGH_CARD] -= straights + flushes - both
    counts[Category.STRAIGHT] = straights - both
    counts[Category.FLUSH] = flushes - both
    counts[Category.STRAIGHT_FLUSH] = both
    return {category: counts[category] for category in Category if counts[category]}


@cache
def _by_shape(supply: tuple[tuple[int, int], ...], draws: int) -> tuple[tuple[Category, int], ...]:
    """Outcomes by matching ranks alone, given how many of each rank are kept and unseen."""
    ways = Counter({(0, 0): 1})  # by cards drawn and matches made
    for kept, unseen in supply:
        before, ways = ways, Counter()
        for (drawn, matches), count in before.items():
            for taken in range(min(unseen, draws - drawn) + 1):
                ways[drawn + taken, matches + comb(kept + taken, 2)] += count * comb(unseen, taken)
    return tuple((BY_MATCHES[matches], n) for (drawn, matches), n in ways.items() if drawn == draws)
