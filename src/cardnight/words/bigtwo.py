"""Big Two's plays and events in words."""

from collections.abc import Sequence

from cardnight.bigtwo.events import Dealt, Event, Passed, Placed, Played, TrickWon, WentOut
from cardnight.bigtwo.moves import Combination, Kind, Move
from cardnight.bigtwo.scoring import Cause, Penalty
from cardnight.bigtwo.view import View
from cardnight.words.cards import card_label, cards_label, rank_plural, suit_name
from cardnight.words.language import N_, _, listed, ngettext, pgettext

_PLAYS = {
    Kind.PAIR: N_("pair of {ranks}"),
    Kind.TRIPLE: N_("three {ranks}"),
    Kind.TWO_PAIR: N_("two pair, {ranks} high"),
    Kind.BARE_FOUR: N_("four bare {ranks}"),
    Kind.STRAIGHT: N_("straight with {card}"),
    Kind.FLUSH: N_("flush in {suit}"),
    Kind.FULL_HOUSE: N_("full house of {ranks}"),
    Kind.FOUR_OF_A_KIND: N_("four {ranks}"),
    Kind.STRAIGHT_FLUSH: N_("straight flush with {card}"),
}
_FACTORS = {
    Cause.TWOS: N_("{factor} for a two"),
    Cause.BIG_HAND: N_("{factor} for a big hand"),
    Cause.FOUR_HELD: N_("{factor} for a four of a kind"),
    Cause.STRAIGHT_FLUSH_HELD: N_("{factor} for a straight flush"),
    Cause.OUT_ON_BOMB: N_("{factor} for the winner's bomb"),
    Cause.OUT_ON_TWO: N_("{factor} for the winner's two"),
}


def kind_name(kind: Kind) -> str:
    """The context keeps them apart from poker's hands, which Chinese names differently."""
    return (
        pgettext("Big Two", "single"),
        pgettext("Big Two", "pair"),
        pgettext("Big Two", "triple"),
        pgettext("Big Two", "two pair"),
        pgettext("Big Two", "bare four"),
        pgettext("Big Two", "straight"),
        pgettext("Big Two", "flush"),
        pgettext("Big Two", "full house"),
        pgettext("Big Two", "four of a kind"),
        pgettext("Big Two", "straight flush"),
    )[kind]


def play_name(play: Combination) -> str:
    """`9♠`, `pair of nines`."""
    key = play.key
    if play.kind is Kind.SINGLE:
        return card_label(key)
    return _(_PLAYS[play.kind]).format(
        ranks=rank_plural(key.rank), card=card_label(key), suit=suit_name(key.suit)
    )


def move_label(move: Move) -> str:
    """What a button says that it will do: `Play pair of nines`."""
    if isinstance(move, Combination):
        return _("Play {play}").format(play=play_name(move))
    return _("Pass")


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def point_count(count: int) -> str:
    return ngettext("{count} point", "{count} points", abs(count)).format(count=count)


def penalty_sum(penalty: Penalty) -> str:
    """`5 cards × 2 for a two = 10`"""
    terms = [card_count(len(penalty.cards))]
    for factor in penalty.factors:
        several_twos = factor.cause is Cause.TWOS and factor.multiplier > 2
        term = _("{factor} for twos") if several_twos else _(_FACTORS[factor.cause])
        terms.append(term.format(factor=factor.multiplier))
    return f"{' × '.join(terms)} = {penalty.own_points}"


def steps_label(steps: Sequence[tuple[int, int]]) -> str:
    """`×2 from 10 cards and ×3 from 13 cards`"""
    step = _("×{factor} from {cards}")
    return listed(step.format(factor=times, cards=card_count(cards)) for cards, times in steps)


def task(view: View) -> str:
    """What the seat to act must do, said to that seat."""
    if view.opening is not None:
        return _("Lead with the {card}").format(card=card_label(view.opening))
    if view.top is None:
        return _("Lead anything")
    return _("Beat the {play}").format(play=play_name(view.top))


def narrate(event: Event, names: Sequence[str]) -> str:
    match event:
        case Dealt(_counts, leader, by_opening_card):
            why = (
                _("{name} has the lowest card and leads.")
                if by_opening_card
                else _("{name} won the last round and leads.")
            )
            return why.format(name=names[leader])
        case Played(seat, play, left):
            what = play_name(play)
            if play.kind is not Kind.SINGLE:
                what = _("{play} ({cards})").format(play=what, cards=cards_label(play.cards))
            told = (
                _("{name} played {play}. One card left!")
                if left == 1
                else _("{name} played {play}.")
            )
            return told.format(name=names[seat], play=what)
        case Passed(seat):
            return _("{name} passed.").format(name=names[seat])
        case TrickWon(seat):
            return _("{name} took the trick.").format(name=names[seat])
        case Placed(seat, place):
            return _("{name} finished in place {place}.").format(name=names[seat], place=place)
        case WentOut(seat):
            return _("{name} went out and won {points}.").format(
                name=names[seat], points=point_count(event.points)
            )
