"""Cards, their notation and the shuffle. The order of cards belongs to each game."""

import math
import random
import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from typing import Final, TypeAlias

from cardnight.refusal import Reason, Refused

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "cdhs"
SUIT_SIGNS = "♣♦♥♠"
MAX_TEXT = 1000


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def letter(self) -> str:
        return RANK_LETTERS[self - 2]


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        return SUIT_LETTERS[self]

    @property
    def sign(self) -> str:
        return SUIT_SIGNS[self]


class Card:
    """One of the 52 cards. Get one from `Card.parse`; each exists once, so `==` is identity.

    It is no dataclass, so that an encoder can write it as its text.
    """

    __slots__ = ("index", "rank", "suit")

    def __init__(self, rank: Rank, suit: Suit, index: int) -> None:
        self.rank: Final = rank
        self.suit: Final = suit
        self.index: Final = index  # its place in DECK

    @staticmethod
    def parse(text: str) -> "Card":
        """The card written as `3c`, `10D` or `A♠`."""
        cards = read_cards(text)
        if len(cards) != 1:
            raise Refused(Reason.UNKNOWN_CARD, text=text)
        return cards[0]

    def __repr__(self) -> str:
        return self.rank.letter + self.suit.letter

    def __reduce__(self) -> tuple[object, ...]:
        return Card.parse, (str(self),)


DECK = tuple(Card(rank, suit, (rank - 2) * 4 + suit) for rank in Rank for suit in Suit)

Cards: TypeAlias = tuple[Card, ...]
CardsLike: TypeAlias = str | Card | Iterable[Card | str]

_BY_TEXT = {str(card).lower(): card for card in DECK}
_SPELLINGS = str.maketrans(
    SUIT_SIGNS + "♧♢♡♤" + ",;、", SUIT_LETTERS * 2 + "   ", "\ufe0e\ufe0f\ufeff\u200b"
)
_ORDERINGS = math.factorial(len(DECK))


def plain_text(text: str) -> str:
    """`text` in lower case, with full-width forms, suit signs and commas spelled plainly."""
    if len(text) > MAX_TEXT:
        raise Refused(Reason.TEXT_TOO_LONG, limit=MAX_TEXT)
    return unicodedata.normalize("NFKC", text).translate(_SPELLINGS).lower().strip()


def read_cards(cards: CardsLike) -> Cards:
    """The distinct cards that a text or a collection names, in the order given."""
    found = tuple(_each_card(cards))
    check_distinct([found])
    return found


def _each_card(cards: CardsLike) -> Iterable[Card]:
    if isinstance(cards, Card):
        return (cards,)
    if isinstance(cards, str):
        return [card for word in plain_text(cards).split() for card in _read_word(word)]
    if not isinstance(cards, Iterable):
        raise Refused(Reason.UNKNOWN_CARD, text=repr(cards))
    return [card for item in cards for card in _each_card(item)]


def _read_word(word: str) -> list[Card]:
    """Cards run together (`3c3d`) and suit first (`♣3`) are read too."""
    pieces = re.findall("..?", word.replace("10", "t"))
    try:
        return [_BY_TEXT.get(piece) or _BY_TEXT[piece[::-1]] for piece in pieces]
    except KeyError:
        raise Refused(Reason.UNKNOWN_CARD, text=word) from None


def check_distinct(hands: Iterable[Cards]) -> None:
    cards = [card for hand in hands for card in hand]
    if len(set(cards)) < len(cards):
        raise Refused(Reason.REPEATED_CARD, card=next(c for c in cards if cards.count(c) > 1))


def by_suit(cards: Cards, suit_order: str) -> Cards:
    """Within a suit, they keep their order."""
    return tuple(sorted(cards, key=lambda card: suit_order.index(card.suit.letter)))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def shuffled_deck(rng: random.Random | None = None) -> list[Card]:
    """The deck in one of its 52! orders, each equally likely.

    It asks `rng` for raw bits only: `random.shuffle` may change between Python versions, and a
    numbered deal may not.
    """
    source = rng or random.SystemRandom()
    while (ordering := source.getrandbits(_ORDERINGS.bit_length())) >= _ORDERINGS:
        pass
    left = list(DECK)
    deck = []
    for size in range(len(DECK), 0, -1):
        ordering, place = divmod(ordering, size)
        deck.append(left.pop(place))
    return deck
