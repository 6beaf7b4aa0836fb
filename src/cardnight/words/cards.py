"""Cards in words."""

from collections.abc import Iterable

from cardnight.cards import Card, Rank, Suit
from cardnight.words.language import N_, _

_RANKS = (
    (N_("two"), N_("twos")),
    (N_("three"), N_("threes")),
    (N_("four"), N_("fours")),
    (N_("five"), N_("fives")),
    (N_("six"), N_("sixes")),
    (N_("seven"), N_("sevens")),
    (N_("eight"), N_("eights")),
    (N_("nine"), N_("nines")),
    (N_("ten"), N_("tens")),
    (N_("jack"), N_("jacks")),
    (N_("queen"), N_("queens")),
    (N_("king"), N_("kings")),
    (N_("ace"), N_("aces")),
)
_SUITS = (N_("clubs"), N_("diamonds"), N_("hearts"), N_("spades"))


def rank_label(rank: Rank) -> str:
    """As printed on the card: `10`, `J`."""
    return "10" if rank is Rank.TEN else rank.letter


def card_label(card: Card) -> str:
    """`10♦`"""
    return rank_label(card.rank) + card.suit.sign


def cards_label(cards: Iterable[Card]) -> str:
    return " ".join(map(card_label, cards))


def rank_name(rank: Rank) -> str:
    return _(_RANKS[rank - Rank.TWO][0])


def rank_plural(rank: Rank) -> str:
    return _(_RANKS[rank - Rank.TWO][1])


def suit_name(suit: Suit) -> str:
    return _(_SUITS[suit])


def card_name(card: Card) -> str:
    """`ten of diamonds`, for a screen reader."""
    return _("{rank} of {suit}").format(rank=rank_name(card.rank), suit=suit_name(card.suit))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
