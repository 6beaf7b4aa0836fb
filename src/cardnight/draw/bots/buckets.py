"""Hands that the strategy treats alike: 64 buckets before the draw, and 64 after it."""

from bisect import bisect_right

from cardnight.cards import RANK_LETTERS, Cards, Rank
from cardnight.draw.bots.discards import MADE_HAND_COUNTS, Prospect, best_prospect
from cardnight.draw.hands import Category, Value, value_of
from cardnight.draw.opening import JACKS

BUCKETS = 64


def _floors(*by_category: str) -> list[Value]:
    """The weakest hand of each bucket, from the leading ranks listed for each category."""
    return [
        Value(Category(category), tuple(Rank(RANK_LETTERS.index(letter) + 2) for letter in ranks))
        for category, listed in enumerate(by_category)
        for ranks in listed.split()
    ]


_FINAL = _floors(
    "2 Q K A AQ AK",
    "2 3 4 5 6 7 8 9 T TA J JA Q QK QA K KQ KA A AJ AQ AK",
    "3 5 6 7 8 9 T J Q K K9 A A7 AJ",
    "2 4 6 8 T J Q K A",
    "5 9 Q",
    "2 K A",
    "2 6 9 Q A",
    "2",
    "5",
)
_OPENING_BY_PROSPECT = {
    Prospect.NONE: _floors(
        "2 Q K A AQ",
        "2 3 4 5 6 7 8 9 T J JA Q QA K KA A AK",
        "3 6 7 8 9 T J Q K A A9",
        "2 5 8 T Q A",
        "5 9 Q",
        "2 K A",
        "2 8 Q",
        "2",
    ),
    Prospect.INSIDE_STRAIGHT: _floors("2 A"),
    Prospect.OPEN_STRAIGHT: _floors("2 Q", "2 7 J K"),
    Prospect.FLUSH: _floors("2 A", "2 7 J K"),
    Prospect.STRAIGHT_OR_FLUSH: _floors("2"),
}
_OPENING = [(draw, floor) for draw, floors in _OPENING_BY_PROSPECT.items() for floor in floors]


def final_bucket(value: Value) -> int:
    """A higher bucket always wins the showdown."""
    return bisect_right(_FINAL, value) - 1


# The lowest final bucket of each.
PAIR = final_bucket(Value(Category.ONE_PAIR, (Rank.TWO,)))
STRAIGHT = final_bucket(Value(Category.STRAIGHT, (Rank.FIVE,)))


def opening_bucket(hand: Cards) -> int:
    value = value_of(hand)
    prospect = best_prospect(hand)[0] if value.category <= Category.ONE_PAIR else Prospect.NONE
    if value.category is Category.ONE_PAIR:
        worth_the_pair = prospect >= Prospect.OPEN_STRAIGHT
        prospect = min(prospect, Prospect.FLUSH) if worth_the_pair else Prospect.NONE
    return bisect_right(_OPENING, (prospect, value)) - 1


def bucket_of(hand: Cards, drawn: bool) -> int:
    return final_bucket(value_of(hand)) if drawn else opening_bucket(hand)


def weakest_hands(drawn: bool) -> list[Value]:
    """Of each bucket, by its leading ranks."""
    return _FINAL if drawn else [floor for _, floor in _OPENING]


def _book_counts(prospect: Prospect, floor: Value) -> tuple[int, ...]:
    if floor.category is not Category.HIGH_CARD:
        return (MADE_HAND_COUNTS.get(floor.category, 0),)
    if prospect is Prospect.INSIDE_STRAIGHT:
        return (1, 3, 4)
    return (1,) if prospect else (3, 4)


# How many cards a straightforward player may draw to each opening bucket.
BOOK_COUNTS = [_book_counts(*bucket) for bucket in _OPENING]
# By opening bucket.
PAIRED_AS_DEALT = [floor.category >= Category.ONE_PAIR for _, floor in _OPENING]
OPENERS = [floor >= JACKS for _, floor in _OPENING]
GOOD_DRAWS = [prospect >= Prospect.OPEN_STRAIGHT for prospect, _ in _OPENING]
# The most that each opening bucket can draw without breaking up what it has made.
SPARE_COUNTS = [
    MADE_HAND_COUNTS.get(floor.category, 0) if floor.category else 5 for _, floor in _OPENING
]
