"""What a bet, call, check or fold does in its position."""

from collections.abc import Sequence
from enum import Flag, auto

from cardnight import draw
from cardnight.draw.bots.answers import answer_to
from cardnight.draw.bots.appraising import solution_with
from cardnight.draw.bots.discards import worst_cards
from cardnight.draw.bots.reads import Reads
from cardnight.draw.events import Phase
from cardnight.draw.hands import Category, value_of
from cardnight.draw.moves import Move
from cardnight.draw.view import View
from cardnight.games.draw.insights import SUGGESTED, how_drew, or_better, own_hand
from cardnight.games.draw.pot_odds import price_of_calling
from cardnight.words.numbers import chance_label, chips

CLEARLY = 0.02  # chances that differ by less might be shown as the same
_SHOWDOWN_VALUE = 0.3
_WELL_BEHIND = 0.8  # of a fair share


class Purpose(Flag):
    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    VALUE = auto()  # a wager that gains by being called
    THIN = auto()  # one that is neither for value nor a bluff
    BLUFF = auto()  # one that is behind already, and well behind if it is called
    # Beside another wager, only the size sets a wager apart.
    LARGER = auto()
    SMALLER = auto()


def purpose_of(move: Move, reads: Reads) -> Purpose:
    if not move.is_wager:
        return Purpose[move.action.name]
    answer = answer_to(reads, move)
    if answer.is_for_value:
        return Purpose.VALUE
    is_behind = reads.chance_against(reads.opponents) < 0.5
    stays_behind = answer.best_if_called < _WELL_BEHIND * answer.fair_share
    return Purpose.BLUFF if is_behind and stays_behind and all_can_fold(reads) else Purpose.THIN


def all_can_fold(reads: Reads) -> bool:
    """Nobody who is all in can be bluffed out of the pot."""
    return all(reads.view.stacks[seat] for seat in reads.opponents)


class Facts:
    """Of a position and two moves. Of two wagers, `wager` is the better and `other` the worse."""

    def __init__(self, better: Move, worse: Move, reads: Reads) -> None:
        view = self._view = reads.view
        wager = better if better.is_wager or not worse.is_wager else worse
        self.staying = answer_to(reads, reads.public.stay)
        self.wager, self.other = (
            answer_to(reads, move) if move.is_wager else self.staying for move in (wager, worse)
        )
        self.best, self.price = self.staying.best_if_called, price_of_calling(view)
        self.risk, self.other_risk = (
            max(0, move.amount - view.bets[reads.seat]) for move in (wager, worse)
        )
        self.needed = self.risk / max(1, self.risk + view.pot)  # for a bluff to break even
        self.early = view.phase is Phase.FIRST_BETTING
        self.awaits_opener = view.awaits_opener
        reach = view.betting.reach_of_others(reads.seat) - view.bets[reads.seat]
        self.more_to_bet = self.early and min(view.stacks[reads.seat], reach) > view.to_call
        self.acts_last = solution_with(reads, reads.public.stay).root.acts_last(reads.seat)
        self.category = value_of(view.hand).category
        self.fills = _chance_to_fill(view) if self.early else 0

        # What the draw of the last to wager suggests, and how often that is the truth.
        self.bettor = reads.public.history.aggressor
        self.drew = view.drew.get(self.bettor)
        self.suggested = SUGGESTED.get(self.drew, Category.HIGH_CARD)
        self.has_it = self.has_nothing = 0.0
        if self.drew is not None:
            self.has_it = reads.chance_of_at_least(self.bettor, self.suggested)
            self.has_nothing = 1 - reads.chance_of_at_least(self.bettor, Category.ONE_PAIR)

    def in_words(self, names: Sequence[str]) -> dict[str, str]:
        chances = {
            "best": self.best,
            "price": self.price,
            "bet_into": self.staying.raised,
            "thrown_in": 1 - self.staying.raised,
            "folds": self.wager.all_fold,
            "called": 1 - self.wager.all_fold,
            "raised": self.wager.raised,
            "if_called": self.wager.best_if_called,
            "other_folds": self.other.all_fold,
            "other_called": 1 - self.other.all_fold,
            "needed": self.needed,
            "fills": self.fills,
            "has_it": self.has_it,
            "has_nothing": self.has_nothing,
        }
        return {name: chance_label(chance) for name, chance in chances.items()} | {
            "hand": own_hand(self._view),
            "risk": chips(self.risk),
            "other_risk": chips(self.other_risk),
            "pot": chips(self._view.pot),
            "waiting": str(self.staying.waiting),
            "drew": "" if self.drew is None else how_drew(names[self.bettor], self.drew),
            "suggested": or_better(self.suggested) if self.suggested else "",
        }

    @property
    def price_is_bad(self) -> bool:
        return self.best + CLEARLY <= self.price

    @property
    def price_is_good(self) -> bool:
        return self.best - CLEARLY >= self.price

    @property
    def worse_if_called(self) -> bool:
        return self.wager.best_if_called + CLEARLY <= self.best

    @property
    def need_not_bluff(self) -> bool:
        """The hand wins often enough as it stands."""
        return self.best >= _SHOWDOWN_VALUE and (self.category > 0 or not self.early)

    @property
    def folds_suffice(self) -> bool:
        return self.wager.all_fold - CLEARLY >= self.needed

    @property
    def folds_fall_short(self) -> bool:
        return self.wager.all_fold + CLEARLY <= self.needed


def _chance_to_fill(view: View) -> float:
    """Of a straight or better by drawing one card, for a hand that is not that good yet."""
    if value_of(view.hand).category >= Category.TWO_PAIR:
        return 0
    odds = draw.odds(view.hand, worst_cards(view.hand, 1))
    return sum(n for made, n in odds.items() if made >= Category.STRAIGHT) / sum(odds.values())
