"""What a move is worth by the end of the hand, if the seat plays its best from there on.

Nothing is dealt or sampled: the opponents' whole ranges take each branch of the betting, draw, and
play the last round.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from math import prod
from typing import NamedTuple, TypeAlias

import numpy as np

from cardnight.draw.bots.betting_tree import Node, at_the_draw
from cardnight.draw.bots.blueprint import Chances, blueprint
from cardnight.draw.bots.buckets import BUCKETS
from cardnight.draw.bots.last_round import LastRound, gains, gains_by_draw, wagers_in
from cardnight.draw.bots.prize_worth import prize_worth
from cardnight.draw.bots.ranges import ALWAYS, NEVER, Ranges, beaten
from cardnight.draw.bots.reads import Reads, sound_drawing
from cardnight.draw.bots.situations import MOST_DRAWN
from cardnight.draw.bots.solved_round import SolvedRound
from cardnight.draw.moves import FOLD, Move
from cardnight.draw.pots import build_pots
from cardnight.game import replaced

_NEGLIGIBLE = 3e-5  # the chance of a line that is not followed
_RARE = 0.002  # and of one whose last round is not solved
# The last round tells the opponents' draws apart by the strongest: three or more, one, two, none.
_DRAWS_UP_TO = np.array([[0, 0, 0, 1, 1], [0, 1, 0, 1, 1], [0, 1, 1, 1, 1], [1, 1, 1, 1, 1]])


class Outcome(NamedTuple):
    chips: float  # net, for the whole hand. Near the prizes, what is worth as much for certain.
    wins: float  # the chance that the others fold, or that the hand is played on and is the best
    later: float = 0  # the part of `chips` that comes from betting after a draw not yet made
    driven_out: float = 0  # the chance of folding later in this round of betting


_Pending: TypeAlias = Callable[[], Outcome]  # it can be called once the last rounds are solved


def of_bets(reads: Reads, solved: SolvedRound, moves: Iterable[Move]) -> dict[Move, Outcome]:
    forecast = _Forecast(reads, solved)
    pending = {move: forecast.after(solved.root, move, reads.ranges, 1, ()) for move in moves}
    for is_last, arrivals in forecast.arrivals.items():
        rounds = [(each, one) for each in arrivals.values() for one in each.rounds()]
        solutions = gains([one for _, one in rounds], is_last) if rounds else ()
        for (each, one), gain in zip(rounds, solutions, strict=True):
            each.gains = each.gains + one.chance * gain
    return {move: _in_chips(outcome(), reads) for move, outcome in pending.items()}


def of_draws(reads: Reads) -> dict[Move, Outcome]:
    view, seat = reads.view, reads.seat
    node = at_the_draw(reads.public, view.rules.bet)
    showdown, most = _Showdown(reads, node, reads.ranges), len(reads.public.menu[-1].cards)
    by_count = np.zeros((most + 1, BUCKETS))
    if showdown.bettors:
        arrivals = _Arrivals()
        arrivals.add(showdown, NEVER, 1)
        # Habits do not tell how a player reads a draw, so they must not make a disguise pay.
        rounds = [each._replace(known=0, habits=0 * each.habits) for each in arrivals.rounds()]
        by_count = gains_by_draw(reads.ranges[seat], most, rounds, node.acts_last(seat))
    return {
        move: _in_chips(showdown.after(move, by_count[min(len(move.cards), most)]), reads)
        for move in view.moves
    }


def _in_chips(outcome: Outcome, reads: Reads) -> Outcome:
    worth = prize_worth(reads.view)
    return outcome._replace(chips=worth.in_chips(outcome.chips)) if worth else outcome


class _Showdown:
    """Where a round of betting has ended with the seat still in."""

    def __init__(self, reads: Reads, node: Node, ranges: Ranges) -> None:
        self.reads, self.node = reads, node
        seat, betting, worth = reads.seat, node.betting, prize_worth(reads.view)
        draws = {n: reads.after_drawing(n, ranges[n]) for n in node.live if n != seat}
        beats = {n: beaten(each.sum(axis=0), drawn=True) for n, each in draws.items()}

        def chance_against(seats: Iterable[int]) -> Chances:
            return prod((beats[other] for other in seats if other != seat), start=ALWAYS)

        if worth:
            chips = worth.of_showdown(betting, beats)
        else:
            pots = (pot for pot in build_pots(betting.put_in, betting.folded) if seat in pot.seats)
            chips = sum((p.amount * chance_against(p.seats) for p in pots), NEVER)
            chips = chips - betting.put_in[seat]
        self.by_bucket = np.array([chips, chance_against(beats)])
        # The opponents who can bet after the draw. No bet wins the main pot from the others.
        self.bettors = {
            n: d for n, d in draws.items() if betting.stacks[n] and betting.stacks[seat]
        }
        self._past_all_ins = chance_against(beats.keys() - self.bettors.keys())

    def after(self, draw: Move, gains: Chances) -> Outcome:
        """`gains` is what the last round adds, by final bucket."""
        final = self.reads.final_after(draw)
        later = float(final @ np.minimum(gains, gains * self._past_all_ins))
        chips, wins = (self.by_bucket @ final).tolist()
        return Outcome(chips + later, wins, later)


class _Arrivals:
    """Lines that come to the last round in much the same way, and share its solution."""

    def __init__(self) -> None:
        self._chance, self._own, self._chips = 0.0, NEVER, np.zeros(3)
        self._others = np.zeros((len(_DRAWS_UP_TO), BUCKETS))
        self._known, self._habits = 0.0, np.zeros((3, BUCKETS))
        self.gains = NEVER

    def add(self, showdown: _Showdown, own: Chances, chance: float) -> None:
        reads, betting, bettors = showdown.reads, showdown.node.betting, showdown.bettors
        self._chance, self._own = self._chance + chance, self._own + chance * own
        self._others += chance * prod((_DRAWS_UP_TO @ d).cumsum(axis=1) for d in bettors.values())
        self._chips += chance * np.array([sum(betting.put_in), *wagers_in(betting, reads.seat)])
        for seat in bettors.keys() & reads.known.keys():
            self._known += chance / len(bettors)
            self._habits += chance / len(bettors) * reads.known[seat].last_round

    def rounds(self) -> list[LastRound]:
        """One for each of the strongest draws that the opponents may show."""
        total = self._chance
        if total < _RARE:
            return []
        others = np.diff(np.diff(self._others / total, axis=0, prepend=0), prepend=0).clip(0)
        pot, bet, raised = self._chips / total
        rest = pot, bet, raised, self._known / total, self._habits / total
        return [
            LastRound(chance, self._own / total, held / chance, *rest)
            for chance, held in zip(others.sum(axis=1), others, strict=True)
            if chance > _RARE
        ]


class _Forecast:
    def __init__(self, reads: Reads, solved: SolvedRound) -> None:
        self._reads, self._solved, self._seat = reads, solved, reads.seat
        self.arrivals: dict[bool, dict[object, _Arrivals]] = {
            is_last: defaultdict(_Arrivals) for is_last in (False, True)
        }

    def after(
        self, node: Node, move: Move, ranges: Ranges, chance: float, own_moves: tuple[Move, ...]
    ) -> _Pending:
        """The seat makes `move`, in a line that the others take with that chance."""
        seat, child = self._seat, node.children[move]
        if move == FOLD:
            worth = prize_worth(self._reads.view)
            lost = worth.of_folding(child.betting) if worth else -child.betting.put_in[seat]
            return lambda: Outcome(lost, 0, driven_out=bool(own_moves))
        held = ranges[seat] * self._solved.policy(node)[move]
        # Were a move believed in full, any hand could make it and then bluff at a profit.
        held = held + ranges[seat] * (held.sum() + 1e-6)
        ranges = replaced(ranges, seat, held / held.sum())
        return self._played_on(child, ranges, chance, (*own_moves, move))

    def _played_on(
        self, node: Node, ranges: Ranges, chance: float, own_moves: tuple[Move, ...]
    ) -> _Pending:
        if node.seat is None:
            return self._ending(node, ranges, chance, own_moves)
        if node.seat == self._seat:
            choices = [self.after(node, move, ranges, chance, own_moves) for move in node.children]
            return lambda: max(choice() for choice in choices)
        branches, shares = [], []
        for move, chances in self._reads.policy(self._solved, node).items():
            held = ranges[node.seat] * chances
            share = float(held.sum())
            if share > min(_NEGLIGIBLE / chance, 0.3):
                narrowed = replaced(ranges, node.seat, held / share)
                child = node.children[move]
                branches.append(self._played_on(child, narrowed, chance * share, own_moves))
                shares.append(share)
        weights = np.array(shares) / sum(shares)
        return lambda: Outcome(*(weights @ [branch() for branch in branches]).tolist())

    def _ending(
        self, node: Node, ranges: Ranges, chance: float, own_moves: tuple[Move, ...]
    ) -> _Pending:
        reads, seat = self._reads, self._seat
        if node.awaits_opener:  # the hand is thrown in
            return lambda: Outcome(0, 0)
        showdown = _Showdown(reads, node, ranges)
        if not reads.sound_draws:
            return lambda: Outcome(*(showdown.by_bucket @ reads.final).tolist())
        last_rounds = {draw: _Arrivals() for draw in reads.sound_draws}
        for draw in reads.sound_draws if showdown.bettors else ():
            count = min(len(draw.cards), MOST_DRAWN)
            way = own_moves, count, node.betting.put_in[seat], len(showdown.bettors) > 1
            held = ranges[seat] * (sound_drawing()[count] + 1e-6)
            last_rounds[draw] = self.arrivals[node.acts_last(seat)][way]
            last_rounds[draw].add(showdown, held @ blueprint().draws[count] / held.sum(), chance)
        return lambda: max(showdown.after(draw, each.gains) for draw, each in last_rounds.items())
