"""The last round of betting between two players, solved from both ranges.

A line is the moves made since the subgame began.
"""

from typing import TypeAlias

import numpy as np

from cardnight.draw.betting import Betting
from cardnight.draw.bots.blueprint import Chances
from cardnight.draw.bots.public_state import Policy, menu_of, most_in_play, shove_of
from cardnight.draw.bots.regrets import Duellist, Floats, for_the_other, meetings
from cardnight.draw.bots.situations import ALL_IN, SMALL_WAGER, WAGERS_WITH_EACH_SIZE
from cardnight.draw.moves import Move

Line: TypeAlias = tuple[Move, ...]

ITERATIONS = 100
_MOST_WAGERS = 3  # after these, only an all-in
# Of the chips that a shove risks beyond the usual sizes. Most shoves win no more than a usual
# wager, and without a fee CFR would mix them in all the same.
_RISK_FEE = 0.02


class Subgame:
    """`ranges` are those of `seat`, which is to act, and of its opponent.

    `extra` is a move that `seat` may make besides the usual ones.
    """

    def __init__(
        self, betting: Betting, seat: int, ranges: tuple[Chances, Chances], extra: Move | None
    ) -> None:
        self.ranges = ranges
        self._rows: dict[Line, dict[Move, int]] = {}
        # For each player and row, that player's rows on the way there. Row 0 is the empty line.
        self._paths: tuple[list[list[int]], ...] = ([[0]], [[0]])
        self._decisions: tuple[list[int], ...] = ([0], [0])  # rows of one decision share a number
        self._endings: list[tuple[int, int, float, float]] = []
        self._charged: set[Line] = set()
        self._grow(betting, seat, (), [0, 0], 0, extra)
        self._policies = self._solve()

    def policy(self, line: Line) -> Policy:
        chances = self._policies[len(line) % 2]
        return {move: chances[row].astype(float) for move, row in self._rows[line].items()}

    def answers(self, line: Line, move: Move) -> bool:
        """The answer to a shove would be too timid, for a real opponent pays no fee."""
        return move in self._rows[line] and (*line, move) not in self._charged

    def _grow(
        self,
        betting: Betting,
        seat: int,
        line: Line,
        last: list[int],
        fees: float,
        extra: Move | None = None,
    ) -> None:
        """`fees` is what the second player has paid the first so far, for risks taken."""
        player = len(line) % 2
        paths, decision = self._paths[player], len(self._rows) + 1
        rows = self._rows[line] = {}
        for move, fee in (_moves(betting, seat, line) | ({extra: 0} if extra else {})).items():
            paid = fees + (fee if player else -fee)
            if fee:
                self._charged.add((*line, move))
            rows[move] = len(paths)
            paths.append([*paths[last[player]], rows[move]])
            self._decisions[player].append(decision)
            reached = [last[0], rows[move]] if player else [rows[move], last[1]]
            after = betting.after(seat, move)
            if (turn := after.next_to_act(seat)) is not None:
                self._grow(after, turn, (*line, move), reached, paid)
                continue
            # Each is taken to own half of what folded seats left, which makes the game zero-sum.
            stake = (sum(after.put_in) - after.uncalled()[1]) / 2
            to_first = stake if player else -stake
            fold, showdown = (to_first, 0.0) if after.folded[seat] else (0.0, stake)
            self._endings.append((reached[0], reached[1], fold + paid, showdown))

    def _solve(self) -> list[Floats]:
        payoffs = np.zeros((2, 1, *map(len, self._paths)), np.float32)
        least = min(abs(fold) + stake for *_, fold, stake in self._endings)
        for row, column, fold, stake in self._endings:
            payoffs[:, 0, row, column] = fold / least, stake / least
        held, both = np.array(self.ranges, np.float32)[:, None], (payoffs, for_the_other(payoffs))
        first, second = map(Duellist, self._paths, self._decisions, held, both)
        met = meetings(card_removal=True)
        for iteration in range(1, ITERATIONS + 1):
            first.update(first.values_against(second, met), iteration)
            second.update(second.values_against(first, met), iteration)
        return [first.average(), second.average()]


def _moves(betting: Betting, seat: int, line: Line) -> dict[Move, float]:
    """Each with its fee."""
    menu = menu_of(betting, seat)
    wagers = max(betting.wagers, sum(move.is_wager for move in line))
    sizes = zip(menu[SMALL_WAGER:ALL_IN], WAGERS_WITH_EACH_SIZE, strict=True)
    smaller = [move for move, most in sizes if wagers < min(most, _MOST_WAGERS)]
    shove = shove_of(betting, seat, menu)
    greatest = [menu[ALL_IN]] if menu[ALL_IN].amount >= most_in_play(betting, seat) else []
    fees = {shove: _RISK_FEE * (shove.amount - menu[ALL_IN].amount)} if shove else {}
    return dict.fromkeys([*menu[:SMALL_WAGER], *smaller, *greatest], 0.0) | fees
