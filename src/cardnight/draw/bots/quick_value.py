"""A quick value for a move in betting: the round is played out, and the hands are then shown."""

from collections.abc import Callable
from math import prod
from typing import NamedTuple

from cardnight.draw.bots.blueprint import Chances, blueprint
from cardnight.draw.bots.buckets import bucket_of
from cardnight.draw.bots.public_state import PublicState, replay
from cardnight.draw.bots.ranges import ALWAYS, NEVER, OpponentModel, beaten, only
from cardnight.draw.bots.situations import DRAW
from cardnight.draw.moves import FOLD, Move
from cardnight.draw.view import View
from cardnight.game import replaced

_UNLIKELY = 0.01  # a raise that is rarer than this is taken for a call


class _Opponent(NamedTuple):
    """Following every subset of callers would be slow, so each folds and stays in part."""

    staying: Chances
    chance: float = 1  # of folding and staying together
    folded: float = 0
    forfeit: float = 0  # the chips left behind by folding, times the chance of it

    def answering(self, public: PublicState, continuing: Chances) -> "_Opponent":
        folding = float(self.staying @ (ALWAYS - continuing))
        forfeit = self.forfeit + folding * public.betting.put_in[public.seat]
        return _Opponent(self.staying * continuing, self.chance, self.folded + folding, forfeit)


class QuickValue:
    """For the seat to act. Once `is_late` says so, `value` raises `TimeoutError`."""

    def __init__(self, view: View, model: OpponentModel, is_late: Callable[[], bool]) -> None:
        steps, public = replay(view)
        self._public, self._model, self._is_late = public, model, is_late
        self._seat, self._rivals = public.seat, public.opponents(public.seat)
        self._table = tuple(map(_Opponent, model.read(steps, len(view.stacks), public.seat)))
        drawn = public.has_drawn(public.seat)
        bucket = bucket_of(view.hand, drawn)
        self._outlook = only(bucket) if drawn else blueprint().book_draw[bucket]

    def value(self, move: Move) -> float:
        """Net chips for the whole hand. The first raise is met by the better of fold and call."""
        if move == FOLD:
            return -self._public.betting.put_in[self._seat]
        public, table, value = self._public.after(move), self._table, 0.0
        while public.stage == self._public.stage:
            if self._is_late():
                raise TimeoutError
            opponent = table[public.seat]
            continuing, wagering = self._model.answers(public)
            opponent = opponent.answering(public, continuing)
            if (raises := float(opponent.staying @ wagering)) > _UNLIKELY:
                raiser = _Opponent(opponent.staying * wagering, raises)
                value += self._if_raised(public, replaced(table, public.seat, raiser))
                rest = opponent.staying - raiser.staying, opponent.chance - raises
                opponent = _Opponent(*rest, opponent.folded, opponent.forfeit)
            table = replaced(table, public.seat, opponent)
            public = public.after(public.stay)
        return value if public.thrown_in else value + self._showdown(public, table)[0]

    def chance(self) -> float:
        """Of winning, if this seat stays in and nobody puts in more than the present bet."""
        public, table = self._public, self._table
        while public.stage == self._public.stage != DRAW:
            if public.seat != self._seat:
                continuing = self._model.answers(public).continuing
                table = replaced(
                    table, public.seat, table[public.seat].answering(public, continuing)
                )
            public = public.after(public.stay)
        return self._showdown(public, table)[1]

    def _if_raised(self, public: PublicState, table: tuple[_Opponent, ...]) -> float:
        """The others are taken to fold, unless it is fixed-limit and they have already bet."""
        betting, raiser = public.betting, public.seat
        paid, wager = betting.put_in[self._seat], self._model.usual_wager(public).amount
        raised = betting.put_in[raiser] - betting.bets[raiser] + wager
        stake = min(raised, paid + betting.stacks[self._seat])
        pot, wins = float(sum(min(chips, stake) for chips in betting.put_in) + stake - paid), ALWAYS
        for seat in self._rivals:
            if seat == raiser or (public.history.fixed_limit and betting.bets[seat]):
                rival = table[seat]
                beats = beaten(rival.staying, public.has_drawn(seat))
                wins = wins * (rival.folded + beats) / rival.chance
                pot += max(0, stake - betting.put_in[seat]) * (1 - rival.folded / rival.chance)
        return max(-paid, pot * float(self._outlook @ wins) - stake) * self._likelihood(table)

    def _likelihood(self, table: tuple[_Opponent, ...]) -> float:
        return prod(table[seat].chance for seat in self._rivals)

    def _showdown(self, public: PublicState, table: tuple[_Opponent, ...]) -> tuple[float, float]:
        """Net chips and the chance of winning, each times the likelihood of `table`."""
        put_in = public.betting.put_in
        stake = put_in[self._seat]
        wins, winnings = ALWAYS, NEVER  # by final bucket, over the opponents so far
        for seat in self._rivals:
            opponent = table[seat]
            beats = beaten(opponent.staying, public.has_drawn(seat))
            takes = opponent.forfeit + beats * min(put_in[seat], stake)
            winnings = winnings * (opponent.folded + beats) + wins * takes
            wins = wins * (opponent.folded + beats)
        chance = float(self._outlook @ wins)
        certain = sum(min(chips, stake) for n, chips in enumerate(put_in) if n not in self._rivals)
        value = float(self._outlook @ winnings) + chance * certain
        return value - stake * self._likelihood(table), chance
