"""Cards, their notation and the shuffle. The order of cards belongs to each game."""

import math
import random
import re
import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from functools import cache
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
        """The card written as `3c`, `10D`, `A♠`, `3 of clubs` or `黑桃A`."""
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

# In English, and in traditional, simplified and Cantonese Chinese, beside each one's letter.
_RANK_NAMES = {
    Rank.TWO: "two deuce 二 老二 弟 大弟",
    Rank.THREE: "three 三",
    Rank.FOUR: "four 四",
    Rank.FIVE: "five 五",
    Rank.SIX: "six 六",
    Rank.SEVEN: "seven 七",
    Rank.EIGHT: "eight 八",
    Rank.NINE: "nine 九",
    Rank.TEN: "ten 10 十 🔟",
    Rank.JACK: "jack 勾 鉤 钩 積 积",
    Rank.QUEEN: "queen 圈 女",
    Rank.KING: "king 老k 凱 凯 傾 倾",
    Rank.ACE: "ace 尖 煙 烟",
}
_SUIT_NAMES = {
    Suit.CLUBS: "club clubs ♣ ♧ ☘ 🍀 梅花 草花 黑梅 梅",
    Suit.DIAMONDS: "diamond diamonds ♦ ♢ ◆ ◇ 💎 🔶 🔷 方塊 方块 方片 方 菱形 鑽石 钻石"
    " 階磚 阶砖 紅磚 红砖 方磚 方砖 磚 砖",
    Suit.HEARTS: "heart hearts ♥ ♡ ❤ 紅心 红心 紅桃 红桃 愛心 爱心 心",
    Suit.SPADES: "spade spades ♠ ♤ 黑桃 葵扇 黑葵 葵",
}
RANK_WORDS = {
    name: r for r, names in _RANK_NAMES.items() for name in (r.letter.lower(), *names.split())
}
SUIT_WORDS = {name: s for s, names in _SUIT_NAMES.items() for name in (s.letter, *names.split())}
_SPELLINGS = str.maketrans(",;、", "   ", "\ufe0e\ufe0f\ufeff\u200b\u20e3")
_ORDERINGS = math.factorial(len(DECK))


def any_word(words: Iterable[str]) -> str:
    """A pattern for the longest of `words`. An English one must end there: `aces` is no `ace s`."""
    return "|".join(
        re.escape(word) + ("(?![a-z])" if re.search("[a-z]{2}$", word) else "")
        for word in sorted(words, key=len, reverse=True)
    )


def plain_text(text: str) -> str:
    """`text` in lower case and plain forms, with one space for each gap or comma, and no stop."""
    if len(text) > MAX_TEXT:
        raise Refused(Reason.TEXT_TOO_LONG, limit=MAX_TEXT)
    words = unicodedata.normalize("NFKC", text).translate(_SPELLINGS).lower().split()
    return " ".join(words).rstrip(" .!。")


def read_cards(cards: CardsLike) -> Cards:
    """The distinct cards that a text or a collection names, in the order given."""
    found = tuple(_each_card(cards))
    check_distinct([found])
    return found


def _each_card(cards: CardsLike) -> Iterable[Card]:
    if isinstance(cards, Card):
        return (cards,)
    if isinstance(cards, str):
        return _typed_cards(plain_text(cards))
    if not isinstance(cards, Iterable):
        raise Refused(Reason.UNKNOWN_CARD, text=repr(cards))
    return [card for item in cards for card in _each_card(item)]


def _typed_cards(text: str) -> list[Card]:
    text = re.sub("([🂡-🃞]) ?", _spelled_out, text)
    cards, place = [], 0
    while found := _card_pattern().match(text, place):
        rank, suit = RANK_WORDS[found[1] or found[4]], SUIT_WORDS[found[2] or found[3]]
        cards.append(DECK[(rank - Rank.TWO) * len(Suit) + suit])
        place = found.end()
    if place < len(text):
        word = text[text.rfind(" ", 0, place) + 1 :].split()[0]
        raise Refused(Reason.UNKNOWN_CARD, text=word)
    return cards


@cache
def _card_pattern() -> re.Pattern[str]:
    """Rank and suit in either order, and whatever joins the card to the next."""
    rank, suit = any_word(RANK_WORDS), any_word(SUIT_WORDS)
    return re.compile(
        rf"(?:the )?(?:({rank})(?: of |[ -])?({suit})|({suit})[ -]?({rank}))"
        r" ?(?:(?:and |[&+/和跟同-]) ?)?"
    )


def _spelled_out(picture: re.Match[str]) -> str:
    """Unicode calls 🂡 "playing card ace of spades"."""
    return unicodedata.name(picture[1], picture[1]).lower().removeprefix("playing card ") + " "


def check_distinct(hands: Iterable[Cards]) -> None:
    cards = sum(hands, ())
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
    source = random.SystemRandom() if rng is None else rng
    if not hasattr(source, "getrandbits"):
        raise Refused(Reason.WRONG_ARGUMENT, setting="rng", value=rng, example="random.Random(7)")
    while (ordering := source.getrandbits(_ORDERINGS.bit_length())) >= _ORDERINGS:
        pass
    left = list(DECK)
    deck = []
    for size in range(len(DECK), 0, -1):
        ordering, place = divmod(ordering, size)
        deck.append(left.pop(place))
    return deck
