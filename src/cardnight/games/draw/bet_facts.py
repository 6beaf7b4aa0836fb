"""What a bet, call, check or fold does in its position."""

from collections.abc import Sequence
from enum import Flag, auto
from functools import cached_property

from cardnight import draw
from cardnight.draw.bots.answers import answer_to
from cardnight.draw.bots.appraising import outcome_of
from cardnight.draw.bots.discards import worst_cards
from cardnight.draw.bots.reads import Reads, reads_of
from cardnight.draw.events import Phase
from cardnight.draw.hands import Category, value_of
from cardnight.draw.moves import FOLD, Action, Move
from cardnight.draw.view import View
from cardnight.games.draw.insights import how_drew, own_hand
from cardnight.games.draw.odds import chance_of_winning
from cardnight.games.draw.pot_odds import full_price, price_of_calling
from cardnight.words import _, listed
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
        view = reads.view
        self._reads, self._better, self._worse = reads, better, worse
        wager = self._wager = better if better.is_wager or not worse.is_wager else worse
        self.staying = answer_to(reads, reads.public.stay)
        self.wager, self.other = (
            answer_to(reads, move) if move.is_wager else self.staying for move in (wager, worse)
        )
        self.best, self.price = self.staying.best_if_called, price_of_calling(view)
        self.risk = view.cost_of(wager)
        self.needed = self.risk / max(1, self.risk + view.pot)  # for a bluff to break even
        self.early = view.phase is Phase.FIRST_BETTING
        self.awaits_opener, self.can_fold = view.awaits_opener, all_can_fold(reads)
        self.category = value_of(view.hand).category
        self.fills = _chance_to_fill(view) if self.early else 0
        self.good, self.bad = outcome_of(reads, better), outcome_of(reads, worse)
        self.gap = self.good.chips - self.bad.chips
        self.bettor = reads.public.history.aggressor  # the last to wager
        self.drew = view.drew.get(self.bettor)

    @cached_property
    def usual(self) -> "Facts":
        """The same, against players who have shown no habits."""
        return Facts(self._better, self._worse, reads_of(self._reads.view, None))

    # A fact is taken for the cause if it accounts for most of the gap.

    @property
    def habits_decide(self) -> bool:
        return bool(self._reads.known) and self.usual.gap < self.gap / 2

    @property
    def price_decides(self) -> bool:
        """Between a fold and a call, and not the betting that follows."""
        edge = (self.price - self.best) * (1 if self._better == FOLD else -1)
        return edge >= CLEARLY and edge * self._reads.view.to_call / self.price >= self.gap / 2

    @property
    def folds_decide(self) -> bool:
        """The better move wins the pot more often, and that counts for more than its size."""
        more_often = self.good.wins - self.bad.wins
        return more_often >= CLEARLY and more_often * self._reads.view.pot >= self.gap / 2

    @property
    def later_bets_decide(self) -> bool:
        """The better move gains in the betting after the draw."""
        return self.good.later - self.bad.later >= self.gap / 2 > 0

    @property
    def raises_decide(self) -> bool:
        """The worse move puts in chips that must then be given up to a raise."""
        return self.bad.driven_out * self._reads.view.cost_of(self._worse) >= self.gap / 2

    @property
    def is_paid_more(self) -> bool:
        """Of two wagers, the better one draws more chips on average."""
        other_risk = self._reads.view.cost_of(self._worse)
        return self.risk * (1 - self.wager.all_fold) > other_risk * (1 - self.other.all_fold)

    @property
    def worse_if_called(self) -> bool:
        return self.wager.best_if_called + CLEARLY <= self.best

    @property
    def need_not_bluff(self) -> bool:
        """The hand wins often enough as it stands."""
        return self.best >= _SHOWDOWN_VALUE and (self.category > 0 or not self.early)

    @property
    def folds_fall_short(self) -> bool:
        return self.wager.all_fold + CLEARLY <= self.needed

    def in_words(self, names: Sequence[str]) -> dict[str, str]:
        reads = self._reads
        usual = self.usual if reads.known else self
        chances = {
            "best": self.best,
            "price": self.price,
            "full_price": full_price(reads) if self.price else 0,
            "bet_into": self.staying.raised,
            "thrown_in": 1 - self.staying.raised,
            "folds": self.wager.all_fold,
            "called": 1 - self.wager.all_fold,
            "raised": self.wager.raised,
            "other_folds": self.other.all_fold,
            "other_called": 1 - self.other.all_fold,
            "other_if_called": self.other.best_if_called,
            "takes": self.good.wins,
            "other_takes": self.bad.wins,
            "needed": self.needed,
            "fills": self.fills,
            "usual_best": usual.best,
            "usual_folds": usual.wager.all_fold,
        }
        return {name: chance_label(chance) for name, chance in chances.items()} | {
            "if_called": chance_of_winning(self.wager.best_if_called, reads.view),
            "hand": own_hand(reads.view),
            "wager": _named(self._wager),
            "other": _named(self._worse),
            "risk": chips(self.risk),
            "later": chips(round(self.good.later - self.bad.later)),
            "pot": chips(reads.view.pot),
            "drew": "" if self.drew is None else how_drew(names[self.bettor], self.drew),
            "known": listed(names[seat] for seat in reads.known),
        }


def _named(wager: Move) -> str:
    told = _("a bet of {amount}") if wager.action is Action.BET else _("a raise to {amount}")
    return told.format(amount=chips(wager.amount))


def _chance_to_fill(view: View) -> float:
    """Of a straight or better by drawing one card, for a hand that is not that good yet."""
    if value_of(view.hand).category >= Category.TWO_PAIR:
        return 0
    odds = draw.odds(view.hand, worst_cards(view.hand, 1))
    return sum(n for made, n in odds.items() if made >= Category.STRAIGHT) / sum(odds.values())
