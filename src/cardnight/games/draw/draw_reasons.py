"""Why one draw is better than another. Every chance given for the seat's own hand is exact."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from cardnight.cards import Rank
from cardnight.draw.bots.buckets import final_bucket
from cardnight.draw.bots.hand_ranks import buckets_after_draw
from cardnight.draw.bots.reads import Reads
from cardnight.draw.hands import Category, Value, telling_cards, value_of
from cardnight.draw.moves import Move
from cardnight.draw.view import View
from cardnight.games.draw.insights import SUGGESTED, how_drew, or_better, own_hand
from cardnight.table.spec import Contrast
from cardnight.words import _, paragraph
from cardnight.words.cards import cards_label, rank_plural

_UNSEEN = 47
_VISIBLY = 0.005
_INSIDE = 4  # the cards that fill an inside straight

# What a draw may be said to aim for: this hand or better.
_AIMS = (
    Value(Category.ONE_PAIR, (Rank.TWO,)),
    *(Value(Category.ONE_PAIR, (rank,)) for rank in Rank if rank >= Rank.NINE),
    Value(Category.TWO_PAIR, (Rank.THREE,)),
    Value(Category.THREE_OF_A_KIND, (Rank.TWO,)),
    Value(Category.STRAIGHT, (Rank.FIVE,)),
    *(Value(made, (Rank.TWO,)) for made in Category if Category.STRAIGHT < made < max(Category)),
)
_BUCKETS = [final_bucket(aim) for aim in _AIMS]


class _Draw:
    """The facts of one draw."""

    def __init__(self, move: Move, view: View) -> None:
        self.count = len(move.cards)
        self.kept = [card for card in view.hand if card not in move.cards]
        made = telling_cards(view.hand) if value_of(view.hand).category else ()
        self.keeps_made = bool(made) and all(card in self.kept for card in made)
        self.top = sorted((card.rank for card in self.kept), reverse=True)[:1]
        chances = buckets_after_draw(view.hand, move.cards)
        self.reaches = chances[::-1].cumsum()[::-1][_BUCKETS]  # the chance of each aim
        fills = self.reaches[[aim.category for aim in _AIMS].index(Category.STRAIGHT)]
        # How many cards would complete a straight or flush, if it draws one to either.
        is_four_ranks = self.count == 1 and len({card.rank for card in self.kept}) == 4
        self.outs = round(fills * _UNSEEN) * is_four_ranks


class _Reason(NamedTuple):
    ground: str
    merit: str
    fault: str
    theme: str = "drawing"


def contrast(better: Move, worse: Move, reads: Reads, names: Sequence[str]) -> Contrast:
    view = reads.view
    reason = next(_reasons(_Draw(better, view), _Draw(worse, view), reads, names), None)
    if reason is None:
        return Contrast.general("drawing")
    return Contrast(reason.theme, reason.merit, reason.fault, reason.ground)


def _reasons(good: _Draw, bad: _Draw, reads: Reads, names: Sequence[str]) -> Iterator[_Reason]:
    """Those that are true of `good` and false of `bad`, the most telling first."""
    view = reads.view
    hand = own_hand(view)
    if good.keeps_made and not bad.keeps_made:
        merit, fault = _("It keeps your {hand}."), _("It breaks up your {hand}.")
        yield _Reason("keeps-hand", merit.format(hand=hand), fault.format(hand=hand))
    if (aim := _deciding_aim(good, bad, reads)) is not None:
        ground, merit, fault, theme = _cause(good, bad, _AIMS[aim], reads, names)
        gain = _("It makes {aim} {chance:.1%} of the time, against {other:.1%} keeping {kept}.")
        loss = _(
            "It makes {aim} only {chance:.1%} of the time, against {other:.1%} keeping {kept}."
        )
        gain, loss = _beside(gain, aim, good, bad), _beside(loss, aim, bad, good)
        yield _Reason(ground, paragraph(merit, gain), paragraph(fault, loss), theme)
    seat = reads.seat
    more_to_bet = view.stacks[seat] and view.betting.reach_of_others(seat) > view.bets[seat]
    if more_to_bet and good.count < bad.count and good.count in SUGGESTED and good.keeps_made:
        merit = _("It hides your {hand}, since the others see you draw fewer cards.")
        fault = _("It tells the others more about your {hand}, since you draw more cards.")
        yield _Reason("disguise", merit.format(hand=hand), fault.format(hand=hand), "bluffing")


def _deciding_aim(good: _Draw, bad: _Draw, reads: Reads) -> int | None:
    """The aim at which `good` gains the most wins, against what the others are likely to hold."""
    wins = reads.beats(reads.opponents)
    worth = np.diff([wins[bucket] for bucket in _BUCKETS], append=1)
    lead = good.reaches - bad.reaches
    # Reaching an aim is worth what the hands from there to the next aim win, and a little anyway.
    gains = np.where(lead >= _VISIBLY, lead * (worth + _VISIBLY), 0)
    if not gains.any():
        return None
    # A higher aim with as large a lead tells more: a draw to a flush does not aim for two pair.
    return int(np.flatnonzero(lead >= lead[gains.argmax()])[-1])


def _cause(good: _Draw, bad: _Draw, aim: Value, reads: Reads, names: Sequence[str]) -> _Reason:
    """Why `good` reaches that aim more often."""
    view = reads.view
    for seat in reads.opponents:
        claimed = SUGGESTED.get(view.drew.get(seat))
        is_behind = claimed is not None and value_of(view.hand).category < claimed <= aim.category
        if claimed and is_behind and reads.chance_of_at_least(seat, claimed) >= 0.5:
            told = _("{drew}, which is probably {suggested}, so you must aim high.").format(
                drew=how_drew(names[seat], view.drew[seat]), suggested=or_better(claimed)
            )
            return _Reason("aims-high", told, told, "reading-draws")
    if good.outs > max(bad.outs, _INSIDE - 1) and aim.category >= Category.STRAIGHT:
        merit = _("It draws one card, and {outs} of the 47 unseen will do.")
        fault = _("It gives up a draw that {outs} of the 47 unseen cards would fill.")
        return _Reason("four-card-draw", merit.format(outs=good.outs), fault.format(outs=good.outs))
    if bad.outs and not good.outs:
        merit = _("It gives up a draw that only {outs} of the 47 unseen cards would fill.")
        fault = _("It chases a draw that only {outs} of the 47 unseen cards fill.")
        return _Reason("long-shot", merit.format(outs=bad.outs), fault.format(outs=bad.outs))
    if good.top > bad.top and not good.keeps_made:
        merit, fault = _("It keeps the {card}."), _("It throws away the {card}.")
        card = cards_label(good.kept[:1])
        return _Reason("high-card", merit.format(card=card), fault.format(card=card))
    if set(good.kept) < set(bad.kept):
        idle = cards_label(card for card in bad.kept if card not in good.kept)
        merit = _("It lets the {cards} go, and has more chances to improve.")
        fault = _("It holds on to the {cards}, and has fewer chances to improve.")
        return _Reason("idle-cards", merit.format(cards=idle), fault.format(cards=idle))
    return _Reason("better-odds", "", "")


def _beside(told: str, aim: int, one: _Draw, other: _Draw) -> str:
    category, ranks = _AIMS[aim]
    name = or_better(category)
    if category is Category.ONE_PAIR and ranks[0] > Rank.TWO:
        name = _("a pair of {ranks} or better").format(ranks=rank_plural(ranks[0]))
    kept = cards_label(other.kept) or _("no card")
    return told.format(aim=name, chance=one.reaches[aim], other=other.reaches[aim], kept=kept)
