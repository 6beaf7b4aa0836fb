"""What the coach reads into the others' bets and draws, in words."""

from collections.abc import Sequence

from cardnight.draw.bots.reads import Reads, reads_of
from cardnight.draw.events import Acted, Began, Phase
from cardnight.draw.hands import Category, value_of
from cardnight.draw.view import View
from cardnight.games.draw.words import category_name, hand_name, narrate
from cardnight.scene import Insight
from cardnight.words import N_, _, listed, paragraph
from cardnight.words.numbers import chance_label

# The least that a draw of so many cards claims to hold.
SUGGESTED: dict[int | None, Category] = {
    0: Category.STRAIGHT,
    1: Category.TWO_PAIR,
    2: Category.THREE_OF_A_KIND,
}
_BY_THE_BOOK = (
    N_("By the book that is a straight or better."),
    N_("By the book that is two pair, or four cards to a straight or flush."),
    N_("By the book that is three of a kind, though it may be a pair with a kicker."),
    N_("By the book that is one pair, or two high cards."),
    N_("That started as nothing but a high card."),
)
_OR_BETTER = {
    Category.ONE_PAIR: N_("a pair or better"),
    Category.TWO_PAIR: N_("two pair or better"),
    Category.THREE_OF_A_KIND: N_("three of a kind or better"),
    Category.STRAIGHT: N_("a straight or better"),
    Category.FLUSH: N_("a flush or better"),
    Category.FULL_HOUSE: N_("a full house or better"),
    Category.FOUR_OF_A_KIND: N_("four of a kind or better"),
}
_WORTH_A_MENTION = 0.08


def or_better(category: Category) -> str:
    return _(_OR_BETTER[category])


def own_hand(view: View) -> str:
    """`pair of nines`, but plain `two pair`: short enough for the middle of a sentence."""
    value = value_of(view.hand)
    is_long = value.category >= Category.TWO_PAIR
    return category_name(value.category) if is_long else hand_name(value)


def how_drew(name: str, count: int) -> str:
    """`Bo drew 2`, to begin a sentence."""
    told = _("{name} drew {count}") if count else _("{name} stood pat")
    return told.format(name=name, count=count)


def insights(view: View, names: Sequence[str]) -> tuple[Insight, ...]:
    """One for each opponent who is still in and has made a move."""
    reads, moved = reads_of(view), {e.seat for e in view.events if isinstance(e, Acted)}
    return tuple(
        Insight(names[seat], _read(seat, reads, view, names))
        for seat in reads.opponents
        if seat in moved or seat in view.drew
    )


def _read(seat: int, reads: Reads, view: View, names: Sequence[str]) -> str:
    sentences = []
    count = view.drew.get(seat)
    if count is not None:
        drew = _("{sentence}.").format(sentence=how_drew(names[seat], count))
        sentences += [drew, _(_BY_THE_BOOK[min(count, len(_BY_THE_BOOK) - 1)])]
    since = 0 if count is None else _start_of_last_round(view)
    moves = [e for e in view.events[since:] if isinstance(e, Acted) and e.seat == seat]
    sentences += [narrate(move, names) for move in moves[-1:]]
    likely = _("A sound player would now hold {hands}.").format(hands=_likely_hands(seat, reads))
    beaten = _("At a showdown you would beat that about {chance} of the time.")
    sentences += [likely, beaten.format(chance=chance_label(reads.chance_against([seat])))]
    return paragraph(*sentences)


def _start_of_last_round(view: View) -> int:
    began = Began(Phase.SECOND_BETTING)
    return view.events.index(began) if began in view.events else len(view.events)


def _likely_hands(seat: int, reads: Reads) -> str:
    """`one pair (62%) or two pair (16%)`, the likeliest first."""
    chances = {
        category_name(category) if category else _("no pair"): reads.chance_of(
            seat, category, category
        )
        for category in Category
        if category < Category.STRAIGHT
    }
    chances[or_better(Category.STRAIGHT)] = reads.chance_of(seat, Category.STRAIGHT)
    likely = sorted(chances.items(), key=lambda each: -each[1])
    return listed(
        (
            _("{hand} ({chance})").format(hand=hand, chance=chance_label(chance))
            for hand, chance in likely
            if chance >= _WORTH_A_MENTION
        ),
        alternatives=True,
    )
