"""A hand laid out as the plays that the bots' planner would split it into."""

from functools import lru_cache
from operator import attrgetter

from cardnight.bigtwo.bots.core.bits import DECK
from cardnight.bigtwo.bots.core.packed_rules import pack
from cardnight.bigtwo.bots.core.planning import plan
from cardnight.bigtwo.bots.core.plays import MOST_THRIFTY_PLAYS
from cardnight.bigtwo.moves import Combination, Kind
from cardnight.bigtwo.ranking import ranking_for
from cardnight.bigtwo.rules import Rules
from cardnight.cards import Cards, Rank

_HANDS_KEPT = 256  # a hand stays the same for many scenes


@lru_cache(_HANDS_KEPT)
def split(hand: Cards, rules: Rules, players: int) -> tuple[Combination, ...]:
    """By kind, and then from low to high."""
    ranking, found = ranking_for(rules), [0] * MOST_THRIFTY_PLAYS
    count = plan(pack(rules, players), ranking.mask(hand), found, 0)
    planned = filter(None, (ranking.combination(play & DECK) for play in found[:count]))
    return tuple(sorted(planned, key=attrgetter("strength")))


def arranged(hand: Cards, rules: Rules, players: int) -> tuple[Cards, ...]:
    """The singles together, and then each combination, from low to high."""
    plays = split(hand, rules, players)
    singles = tuple(play.key for play in plays if play.kind is Kind.SINGLE)
    combinations = (as_held(play) for play in plays if play.kind is not Kind.SINGLE)
    return tuple(filter(None, (singles, *combinations)))


def as_held(play: Combination) -> Cards:
    """A three before its pair, a four before its fifth card, and the 2 of a low straight first."""
    ranks = [card.rank for card in play.cards]
    if play.kind in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH):
        first = ranks.index(Rank.TWO) if Rank.TWO in ranks else 0
        while first and (ranks[first] - ranks[first - 1]) % len(Rank) == 1:
            first -= 1
        return play.cards[first:] + play.cards[:first]
    return tuple(sorted(play.cards, key=lambda card: -ranks.count(card.rank)))
