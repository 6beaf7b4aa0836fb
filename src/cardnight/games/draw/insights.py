"""What the coach reads into the others' bets and draws, in words."""

from collections.abc import Sequence
from itertools import pairwise, starmap
from operator import sub

from cardnight.cards import Rank
from cardnight.draw.bots import least_mistake
from cardnight.draw.bots.appraising import appraisals, outcome_of
from cardnight.draw.bots.prize_worth import prize_risk
from cardnight.draw.bots.reads import Reads, reads_of
from cardnight.draw.events import Acted, Began, Phase
from cardnight.draw.hands import Category, value_of
from cardnight.draw.moves import Move
from cardnight.draw.view import View
from cardnight.games.draw.words import advice_label, category_name, hand_name, narrate
from cardnight.scene import Insight
from cardnight.words import N_, _, listed, paragraph
from cardnight.words.cards import rank_plural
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
_SETS = (Category.ONE_PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND)
_WORTH_A_MENTION = 0.08
_USUALLY = 0.8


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


def insights(reads: Reads, names: Sequence[str]) -> tuple[Insight, ...]:
    """One for each opponent who is still in and has made a move."""
    view = reads.view
    moved = {e.seat for e in view.events if isinstance(e, Acted)}
    found = [
        Insight(names[seat], _read(seat, reads, names))
        for seat in reads.opponents
        if seat in moved or seat in view.drew
    ]
    if usual := _overruled(reads):
        told = _(
            "How {names} played earlier hands changes the answer: "
            'against sound players, "{move}" would be best.'
        )
        told = told.format(
            names=listed(names[n] for n in reads.known), move=advice_label(usual, view)
        )
        found.append(Insight(_("At this table"), told))
    if prize_risk(view, view.to_call) > 1:
        told = _("The figures count chips by what they add to your share of the prizes.")
        found.append(Insight(_("Near the prizes"), told))
    return tuple(found)


def _overruled(reads: Reads) -> Move | None:
    """The best move among strangers, if what these opponents have shown makes it a mistake."""
    if not reads.known:
        return None
    usual = appraisals(reads_of(reads.view, None))[0].move
    cost = appraisals(reads)[0].value - outcome_of(reads, usual).chips
    return usual if cost >= least_mistake(reads.view.rules) else None


def _read(seat: int, reads: Reads, names: Sequence[str]) -> str:
    view, sentences = reads.view, []
    count = view.drew.get(seat)
    if count is not None:
        drew = _("{sentence}.").format(sentence=how_drew(names[seat], count))
        sentences += [drew, _(_BY_THE_BOOK[min(count, len(_BY_THE_BOOK) - 1)])]
    since = 0 if count is None else _start_of_last_round(view)
    moves = [e for e in view.events[since:] if isinstance(e, Acted) and e.seat == seat]
    sentences += [narrate(move, names) for move in moves[-1:]]
    sentences += [_what_opening_shows(seat, view, names)]
    likely = _("A sound player would now hold {hands}.")
    if seat in reads.known:
        likely = _("Going by earlier hands, {name} would now hold {hands}.")
    likely = likely.format(name=names[seat], hands=_likely_hands(seat, reads))
    beaten = _("At a showdown you would beat that about {chance} of the time.")
    beaten = beaten.format(chance=chance_label(reads.chance_against([seat])))
    return paragraph(*sentences, likely, _likely_pair(seat, reads), beaten)


def _what_opening_shows(seat: int, view: View, names: Sequence[str]) -> str:
    if seat == view.opener:
        return _("{name} opened, so was dealt a pair of jacks or better.").format(name=names[seat])
    if view.awaits_opener:  # so the seat has checked
        return _("That usually means less than jacks, but a player who could open may check.")
    return ""


def _start_of_last_round(view: View) -> int:
    began = Began(Phase.SECOND_BETTING)
    return view.events.index(began) if began in view.events else len(view.events)


def _likely_pair(seat: int, reads: Reads) -> str:
    """Said only where a pair is likely, and is seldom a low one."""

    def from_rank(least: Rank) -> float:
        return reads.chance_of(
            seat, lambda hand: hand.category is Category.ONE_PAIR and hand.ranks[0] >= least
        )

    any_pair = from_rank(Rank.TWO)
    usual = max(rank for rank in Rank if from_rank(rank) >= _USUALLY * any_pair)
    if any_pair < 1 / 4 or usual < Rank.EIGHT:
        return ""
    return _("One pair would usually be {ranks} or better.").format(ranks=rank_plural(usual))


def _likely_hands(seat: int, reads: Reads) -> str:
    """`one pair (62%) or two pair (16%)`, the likeliest first."""
    names = [_("no pair"), *map(category_name, _SETS), or_better(Category.STRAIGHT)]
    at_least = [reads.chance_of_at_least(seat, made) for made in (*_SETS, Category.STRAIGHT)]
    chances = dict(zip(names, starmap(sub, pairwise([1, *at_least, 0])), strict=True))
    likely = sorted(chances.items(), key=lambda each: -each[1])
    return listed(
        (
            _("{hand} ({chance})").format(hand=hand, chance=chance_label(chance))
            for hand, chance in likely
            if chance >= _WORTH_A_MENTION
        ),
        alternatives=True,
    )
