"""The last round of betting between two players, solved from both ranges by discounted CFR.

A line is the moves made since the subgame began. Each player has a row of 64 buckets for every
line that ends in a move of its own, so that an iteration is a few products of small matrices.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from cardnight.draw.betting import Betting
from cardnight.draw.bots.blueprint import Chances
from cardnight.draw.bots.buckets import BUCKETS
from cardnight.draw.bots.public_state import Policy, menu_of, shove_of
from cardnight.draw.bots.situations import ALL_IN, SMALL_WAGER, WAGERS_WITH_EACH_SIZE
from cardnight.draw.moves import Move

Line: TypeAlias = tuple[Move, ...]
Floats: TypeAlias = NDArray[np.float32]

ITERATIONS = 100
_MOST_WAGERS = 3  # after these, only an all-in
# Of the chips that a shove risks beyond the usual sizes. Most shoves win no more than a usual
# wager, and without a fee CFR would mix them in all the same.
_RISK_FEE = 0.02
_TREMBLE = 1e-5  # keeps every line just within reach, so that dividing by its reach is safe
_OFF_PATH = 0.01  # how much an iteration counts, in a line that a hand does not then take
_NOISE = 0.002  # a move that is rarer than this is left over from early iterations
_SHOWDOWN = np.sign(np.arange(BUCKETS) - np.arange(BUCKETS)[:, None]).astype(np.float32)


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
        first, second = map(_Regrets, self._paths, self._decisions)
        folds, showdowns = np.zeros((2, len(self._paths[0]), len(self._paths[1])), np.float32)
        least = min(abs(fold) + stake for *_, fold, stake in self._endings)
        for row, column, fold, stake in self._endings:
            folds[row, column], showdowns[row, column] = fold / least, stake / least
        held = np.array(self.ranges, np.float32)
        beats = held[:, :, None] * _SHOWDOWN
        turns = [
            (first, second, folds, showdowns, held[1], beats[1]),
            (second, first, -folds.T, showdowns.T, held[0], beats[0]),
        ]
        for iteration in range(1, ITERATIONS + 1):
            for own, other, by_fold, by_showdown, other_held, lead in turns:
                values = by_showdown @ (other.reach @ lead)
                values += (by_fold @ (other.reach @ other_held))[:, None]
                own.update(values, iteration)
        return [first.average(), second.average()]


def _moves(betting: Betting, seat: int, line: Line) -> dict[Move, float]:
    """Each with its fee."""
    menu = menu_of(betting, seat)
    wagers = max(betting.wagers, sum(move.is_wager for move in line))
    sizes = zip(menu[SMALL_WAGER:ALL_IN], WAGERS_WITH_EACH_SIZE, strict=True)
    smaller = [move for move, most in sizes if wagers < min(most, _MOST_WAGERS)]
    shove = shove_of(betting, seat, menu)
    everything = min(betting.stacks[seat] + betting.bets[seat], betting.reach_of_others(seat))
    greatest = [menu[ALL_IN]] if menu[ALL_IN].amount >= everything else []
    fees = {shove: _RISK_FEE * (shove.amount - menu[ALL_IN].amount)} if shove else {}
    return dict.fromkeys([*menu[:SMALL_WAGER], *smaller, *greatest], 0.0) | fees


class _Regrets:
    """What one player has learned so far. `reach` is how often each hand plays to each row."""

    def __init__(self, paths: list[list[int]], decisions: list[int]) -> None:
        depth = max(2, *map(len, paths))
        self._steps = np.array([path + [0] * (depth - len(path)) for path in paths]).T[1:]
        self._later = np.zeros((len(paths), len(paths)), np.float32)
        self._later[self._steps, np.arange(len(paths))] = 1
        numbers, self._decisions = np.unique(decisions, return_inverse=True)
        self._members = np.equal.outer(numbers, decisions).astype(np.float32)
        self._regrets, self._totals = np.zeros((2, len(paths), BUCKETS), np.float32)
        self._match()

    def update(self, values: Floats, iteration: int) -> None:
        """`values` is what each row wins from the endings that it leads to directly."""
        in_all: Floats = self._later @ (values * self.reach)
        in_all /= self.reach
        regrets = self._regrets + in_all - self._sums(in_all * self._policy)
        kept = iteration**1.5 / (iteration**1.5 + 1)
        self._regrets = np.maximum(regrets * kept, regrets * 0.5)
        self._match()
        self._totals += (self.reach + _OFF_PATH * self._policy) * iteration**3

    def average(self) -> Floats:
        policy = self._shares(self._totals)
        return self._shares(policy * (policy > _NOISE))

    def _match(self) -> None:
        self._policy = self._shares(np.maximum(self._regrets, 1e-9)) + _TREMBLE
        self.reach: Floats = self._policy.take(self._steps[0], axis=0)
        for rows in self._steps[1:]:
            self.reach *= self._policy.take(rows, axis=0)

    def _shares(self, weights: Floats) -> Floats:
        return weights / self._sums(weights)

    def _sums(self, rows: Floats) -> Floats:
        """For each row, the sum over all the rows of its decision."""
        return (self._members @ rows).take(self._decisions, axis=0)
