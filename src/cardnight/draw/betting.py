"""A round of betting: who must act, what they may wager, and where the chips are."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from cardnight.draw.moves import CALL, CHECK, FOLD, Action, Move
from cardnight.game import replaced
from cardnight.refusal import IllegalMove, Reason

FIXED_LIMIT_CAP = 4


@cache
def seats_in(after: int, folded: tuple[bool, ...]) -> tuple[int, ...]:
    """Those that have not folded, in turn from the left of seat `after`."""
    seats = (*range(after + 1, len(folded)), *range(after + 1))
    return tuple(seat for seat in seats if not folded[seat])


class Betting(Struct, frozen=True, gc=False):
    """All of it is public."""

    limit: str  # `Rules.betting`
    stacks: tuple[int, ...]
    bets: tuple[int, ...]  # in this round of betting
    put_in: tuple[int, ...]  # in the whole hand, antes and `bets` included
    folded: tuple[bool, ...]
    acted_at: tuple[int | None, ...]  # the level that each seat last answered or set
    step: int  # the least that a bet or raise adds
    level: int = 0  # the bet to match
    wagers: int = 0  # bets and raises that count towards the fixed-limit cap

    def next_to_act(self, after: int) -> int | None:
        """The first seat past `after` that must act, or `None` if the betting is over."""
        for seat in seats_in(after, self.folded):
            waits = self.stacks[seat] and self.acted_at[seat] != self.level
            if waits and self.reach_of_others(seat) > self.bets[seat]:
                return seat
        return None

    def to_call(self, seat: int) -> int:
        # A big blind that is all-in for less still sets the level, but only as far as it matters.
        level = min(self.level, self.reach_of_others(seat))
        return max(0, min(level - self.bets[seat], self.stacks[seat]))

    def all_in(self, seat: int) -> Move:
        """The wager of every chip, legal or not, or the call if no more could be matched."""
        everything = self.stacks[seat] + self.bets[seat]
        if min(everything, self.reach_of_others(seat)) <= self.level:
            return CALL
        return Move(Action.RAISE if self.level else Action.BET, everything)

    def moves(self, seat: int) -> tuple[Move, ...]:
        answers = (FOLD, CALL) if self.level > self.bets[seat] else (CHECK,)
        if self._bar_to_raising(seat):
            return answers
        action = Action.RAISE if self.level else Action.BET
        least, most = self._wager_range(seat)
        if least == most:
            return (*answers, Move(action, least))
        return (*answers, Move(action, least), Move(action, most))

    def check(self, seat: int, move: Move) -> None:
        facing = self.level > self.bets[seat]
        if move.is_wager:
            self._check_wager(seat, move)
        elif move == CHECK:
            if facing:
                raise IllegalMove(Reason.FACING_A_BET, amount=self.to_call(seat))
        elif not facing:
            raise IllegalMove(Reason.NOT_FACING_A_BET)

    def after(self, seat: int, move: Move) -> "Betting":
        """The betting after a move that `check` has passed."""
        if move == FOLD:
            return replace(self, folded=replaced(self.folded, seat, True))
        if not move.amount:
            paid = self.pay(seat, self.to_call(seat)) if move == CALL else self
            return replace(paid, acted_at=replaced(self.acted_at, seat, self.level))
        added = move.amount - self.level
        return replace(
            self.pay(seat, move.amount - self.bets[seat]),
            acted_at=replaced(self.acted_at, seat, move.amount),
            level=move.amount,
            step=max(self.step, added),
            wagers=self.wagers + self._is_full_raise(added),
        )

    def pay(self, seat: int, chips: int) -> "Betting":
        return replace(
            self,
            stacks=replaced(self.stacks, seat, self.stacks[seat] - chips),
            bets=replaced(self.bets, seat, self.bets[seat] + chips),
            put_in=replaced(self.put_in, seat, self.put_in[seat] + chips),
        )

    def uncalled(self) -> tuple[int, int]:
        """The seat that has put in most, and how much of that nobody matched."""
        *_, second, most = sorted(self.put_in)
        return self.put_in.index(most), most - second

    def collected(self, step: int) -> "Betting":
        """With the bets swept into the pot, ready for a new round of betting."""
        players = len(self.stacks)
        return Betting(
            self.limit,
            self.stacks,
            (0,) * players,
            self.put_in,
            self.folded,
            (None,) * players,
            step,
        )

    def reach_of_others(self, seat: int) -> int:
        """The greatest bet that an opponent who is still in could match."""
        stacks, bets, reach = self.stacks, self.bets, 0
        for other in seats_in(seat, self.folded):
            if other != seat and stacks[other] + bets[other] > reach:
                reach = stacks[other] + bets[other]
        return reach

    def _is_full_raise(self, added: int) -> bool:
        return added * (2 if self.limit == "fixed-limit" else 1) >= self.step

    def _bar_to_raising(self, seat: int) -> Reason | None:
        if self.stacks[seat] + self.bets[seat] <= self.level:
            return Reason.TOO_SHORT_TO_RAISE
        if self.reach_of_others(seat) <= self.level:
            return Reason.NOBODY_TO_RAISE
        if self.limit == "fixed-limit" and self.wagers >= FIXED_LIMIT_CAP:
            return Reason.BETTING_CAPPED
        acted_at = self.acted_at[seat]
        if acted_at is not None and not self._is_full_raise(self.level - acted_at):
            return Reason.RAISING_NOT_REOPENED
        return None

    def _wager_range(self, seat: int) -> tuple[int, int]:
        all_in = self.stacks[seat] + self.bets[seat]
        least = most = self.level + self.step
        if self.limit == "no-limit":
            most = all_in
        elif self.limit == "pot-limit":
            most = max(least, self.pot_sized(seat))
        return min(least, all_in), min(most, all_in)

    def pot_sized(self, seat: int, fraction: float = 1) -> int:
        """The wager that raises by `fraction` of the pot as it would stand after calling."""
        return self.level + round((sum(self.put_in) + self.level - self.bets[seat]) * fraction)

    def _check_wager(self, seat: int, move: Move) -> None:
        if reason := self._bar_to_raising(seat):
            raise IllegalMove(reason)
        least, most = self._wager_range(seat)
        if (move.action is Action.RAISE) != bool(self.level):
            wrong_word = Reason.RAISE_NOT_BET if self.level else Reason.BET_NOT_RAISE
            raise IllegalMove(wrong_word, amount=least)
        if move.amount < least:
            raise IllegalMove(Reason.WAGER_TOO_SMALL, amount=least, action=move.action)
        if move.amount > most:
            all_in = most == self.stacks[seat] + self.bets[seat]
            too_much = Reason.WAGER_OVER_WALLET if all_in else Reason.WAGER_OVER_LIMIT
            raise IllegalMove(too_much, amount=most)
