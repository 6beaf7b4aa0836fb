"""Why one draw is better than another. Every chance given for the seat's own hand is exact."""

from collections.abc import Sequence

import numpy as np

from cardnight.cards import Rank
from cardnight.draw.bots.appraising import outcome_of
from cardnight.draw.bots.buckets import final_bucket
from cardnight.draw.bots.hand_ranks import buckets_after_draw
from cardnight.draw.bots.reads import Reads
from cardnight.draw.hands import Category, Value, telling_cards, value_of
from cardnight.draw.moves import Move
from cardnight.draw.view import View
from cardnight.games.draw.bet_facts import CLEARLY
from cardnight.games.draw.insights import SUGGESTED, how_drew, or_better, own_hand
from cardnight.table.spec import Contrast
from cardnight.words import _
from cardnight.words.cards import cards_label, rank_plural
from cardnight.words.numbers import chance_label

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


def contrast(better: Move, worse: Move, reads: Reads, names: Sequence[str]) -> Contrast:
    view = reads.view
    good, bad = _Draw(better, view), _Draw(worse, view)
    ahead, behind = outcome_of(reads, better), outcome_of(reads, worse)
    words = {"hand": own_hand(view), "kept": cards_label(good.kept) or _("no card")}

    def told(
        ground: str, merit: str, fault: str, theme: str = "drawing", **more: object
    ) -> Contrast:
        merit, fault = (each.format(**words, **more) for each in (merit, fault))
        return Contrast(theme, merit, fault, ground)

    if good.keeps_made and not bad.keeps_made:
        merit = _("It keeps your {hand}, and wins about {wins} of the time.")
        fault = _(
            "Breaking up your {hand} cuts your chance of winning from about {wins} to {less}."
        )
        wins, less = chance_label(ahead.wins), chance_label(behind.wins)
        if ahead.wins - behind.wins >= CLEARLY:
            return told("keeps-hand", merit, fault, wins=wins, less=less)
    aim = _deciding_aim(good, bad, reads)
    # The odds are not the cause where the whole gain comes in the last round of betting.
    if ahead.chips - ahead.later <= behind.chips - behind.later and ahead.later > behind.later:
        if not good.count and value_of(view.hand).category < Category.STRAIGHT:
            merit = _("Standing pat claims a straight or better, so a bluff is then believed.")
            fault = _(
                "It shows a weak hand, where standing pat would claim a straight or better "
                "and let you bluff after the draw."
            )
            return told("false-pat", merit, fault, "bluffing")
        if good.count < bad.count and not good.outs:
            merit = _("Drawing fewer cards disguises your {hand}, which pays in the last round.")
            fault = _("It tells the others what you hold, where keeping {kept} would disguise it.")
            return told("disguise", merit, fault, "bluffing")
        if good.count > bad.count and aim is None:
            merit = _("Drawing more cards makes your {hand} look weak, so it is paid more.")
            fault = _("Drawing so few warns the others, so your {hand} is paid less.")
            return told("looks-weak", merit, fault, "bluffing")
    if aim is None:
        return Contrast.general("drawing")
    words |= {
        "aim": _name_of(_AIMS[aim]),
        "chance": f"{good.reaches[aim]:.1%}",
        "other": f"{bad.reaches[aim]:.1%}",
    }
    ground, merit, fault, more = _cause(good, bad, _AIMS[aim], reads, names)
    return told(ground, merit, fault, "reading-draws" if "drew" in more else "drawing", **more)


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


def _cause(
    good: _Draw, bad: _Draw, aim: Value, reads: Reads, names: Sequence[str]
) -> tuple[str, str, str, dict[str, str]]:
    """Why `good` reaches that aim more often: the ground, its two sentences and their own words."""
    view = reads.view
    merit = _("It makes {aim} {chance} of the time, and the other draw only {other}.")
    for seat in reads.opponents:
        claimed = SUGGESTED.get(view.drew.get(seat))
        is_behind = claimed is not None and value_of(view.hand).category < claimed <= aim.category
        is_just_enough = claimed is not None and aim.category - claimed <= 1
        if (
            claimed
            and is_behind
            and is_just_enough
            and reads.chance_of_at_least(seat, claimed) >= 0.5
        ):
            merit = _("{drew}, so you probably need {aim}, which this makes {chance} of the time.")
            fault = _(
                "{drew}, so you probably need {aim}, which this makes only {other} of the time, "
                "against {chance} keeping {kept}."
            )
            return "aims-high", merit, fault, {"drew": how_drew(names[seat], view.drew[seat])}
    if good.outs > max(bad.outs, _INSIDE - 1) and aim.category >= Category.STRAIGHT:
        merit = _("It draws one card, and {outs} of the 47 unseen will do.")
        fault = _("It gives up a draw that {outs} of the 47 unseen cards fill, for {aim}.")
        return "four-card-draw", merit, fault, {"outs": str(good.outs)}
    if bad.outs and not good.outs:
        fault = _(
            "It chases a draw that only {outs} of the 47 unseen cards fill, "
            "where keeping {kept} makes {aim} {chance} of the time."
        )
        return "long-shot", merit, fault, {"outs": str(bad.outs)}
    if good.top > bad.top and not good.keeps_made:
        fault = _("Throwing away the {cards} cuts your chance of {aim} from {chance} to {other}.")
        return "high-card", merit, fault, {"cards": cards_label(good.kept[:1])}
    if set(good.kept) < set(bad.kept):
        fault = _("Holding on to the {cards} cuts your chance of {aim} from {chance} to {other}.")
        idle = cards_label(card for card in bad.kept if card not in good.kept)
        return "idle-cards", merit, fault, {"cards": idle}
    fault = _("It makes {aim} only {other} of the time, against {chance} keeping {kept}.")
    return "better-odds", merit, fault, {}


def _name_of(aim: Value) -> str:
    if aim.category is Category.ONE_PAIR and aim.ranks[0] > Rank.TWO:
        return _("a pair of {ranks} or better").format(ranks=rank_plural(aim.ranks[0]))
    return or_better(aim.category)
