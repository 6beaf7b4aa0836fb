"""Balanced play for the rest of a round of betting, worked out from every player's range.

The blueprint is too rough at a crowded table to judge by: some bluff or other always beats it.
"""

from functools import reduce
from operator import mul

import numpy as np

from cardnight.draw.bots.betting_tree import Node
from cardnight.draw.bots.blueprint import blueprint
from cardnight.draw.bots.buckets import BUCKETS, OPENERS
from cardnight.draw.bots.last_round import rough_gain, wagers_in
from cardnight.draw.bots.public_state import Policy
from cardnight.draw.bots.ranges import BELOW, Ranges
from cardnight.draw.bots.regrets import Floats, Player
from cardnight.draw.moves import Move
from cardnight.draw.pots import build_pots

_TRACE = 1e-7  # keeps products of chances from growing too small to be worked out quickly
_Ending = tuple[Node, dict[int, int]]  # with the row that each seat has come to


class SolvedRound:
    def __init__(self, root: Node, ranges: Ranges, drawn: bool) -> None:
        self.root, seats = root, root.live
        self._rows: dict[int, dict[Move, int]] = {}  # by the node's id
        self._paths = {seat: [[0]] for seat in seats}
        self._decisions = {seat: [0] for seat in seats}
        self._openings: dict[int, list[int]] = {seat: [] for seat in seats}
        self._endings: list[_Ending] = []
        self._number(root, dict.fromkeys(seats, 0))

        to_final = np.eye(BUCKETS) if drawn else blueprint().book_draw
        sides = {n: _Side(n, self._player(n), ranges[n][:, None] * to_final) for n in seats}
        for side in sides.values():
            side.prepare(self._endings, sides, to_final, drawn)
        self._sides, self.iterations = sides, 0
        self.size = len(self._endings) * len(seats)  # an iteration takes time in proportion

    def solve(self, iterations: int) -> None:
        """Go on until there have been so many in all."""
        while self.iterations < iterations:
            self.iterations += 1
            for side in self._sides.values():
                side.update(self.iterations)
        self._policies = {n: s.player.average().astype(float) for n, s in self._sides.items()}

    def policy(self, node: Node) -> Policy:
        assert node.seat is not None
        return {move: self._policies[node.seat][row] for move, row in self._rows[id(node)].items()}

    def _number(self, node: Node, reached: dict[int, int]) -> None:
        seat = node.seat
        if seat is None:
            self._endings.append((node, reached))
            return
        rows = self._rows[id(node)] = {}
        paths, decision = self._paths[seat], len(self._rows)
        for move, child in node.children.items():
            row = rows[move] = len(paths)
            paths.append([*paths[reached[seat]], row])
            self._decisions[seat].append(decision)
            if node.awaits_opener and move.is_wager:
                self._openings[seat].append(row)
            self._number(child, reached | {seat: row})

    def _player(self, seat: int) -> Player:
        allowed = np.ones((len(self._paths[seat]), BUCKETS), np.float32)
        allowed[self._openings[seat]] = OPENERS
        return Player(self._paths[seat], self._decisions[seat], allowed)


class _Side:
    """One player, with what it pays and may win at each ending."""

    def __init__(self, seat: int, player: Player, held: np.ndarray) -> None:
        """`held` is the chance of each bucket now with each final one."""
        self.seat, self.player = seat, player
        self._held = np.array([held.sum(axis=1)[:, None].repeat(BUCKETS, 1), held @ BELOW.T])
        self._held = self._held.astype(np.float32)
        self._tally()

    def _tally(self) -> None:
        """For each row its chance, and then for each how much of it each final bucket beats."""
        self.tallies: Floats = (self.player.reach @ self._held).reshape(-1, BUCKETS) + _TRACE

    def prepare(
        self, endings: list[_Ending], sides: dict[int, "_Side"], to_final: np.ndarray, drawn: bool
    ) -> None:
        seat, rows = self.seat, len(self.player.reach)
        others = [side for side in sides.values() if side is not self]
        endings = [each for each in endings if not each[0].awaits_opener]  # the antes go back
        claims = [
            (number, pot)
            for number, (node, _) in enumerate(endings)
            if not node.betting.folded[seat]
            for pot in build_pots(node.betting.put_in, node.betting.folded)
            if seat in pot.seats
        ]
        self._paid = np.zeros((rows, len(endings)), np.float32)
        for number, (node, reached) in enumerate(endings):
            self._paid[reached[seat], number] = node.betting.put_in[seat]
        self._won, self._bet_later = np.zeros((2, rows, len(claims)), np.float32)
        for column, (number, pot) in enumerate(claims):
            node, reached = endings[number]
            self._won[reached[seat], column] = pot.amount
            if not drawn and len(pot.seats) == len(node.live) > 1:
                self._bet_later[reached[seat], column] = wagers_in(node.betting, seat)[0]
        self._ending_of = np.array([number for number, _ in claims], np.intp)
        self._others = []
        for other in others:
            reached_by = np.array([reached[other.seat] for _, reached in endings], np.intp)
            contests = np.array([other.seat in pot.seats for _, pot in claims], np.intp)
            tally_rows = reached_by[self._ending_of] + len(other.player.reach) * contests
            self._others.append((other, reached_by, tally_rows))
        self._from_final = None if drawn else to_final.T.astype(np.float32)

    def update(self, iteration: int) -> None:
        chances = reduce(mul, (other.tallies[rows, 0] for other, rows, _ in self._others))
        wins = reduce(mul, (other.tallies.take(rows, axis=0) for other, _, rows in self._others))
        values = self._won @ wins
        if self._from_final is not None:
            met = chances[self._ending_of, None]
            values += self._bet_later @ (met * rough_gain(wins / met))
            values = values @ self._from_final
        self.player.update(values - (self._paid @ chances)[:, None], iteration)
        self._tally()
