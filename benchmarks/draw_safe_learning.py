"""Search a family of rule-based players for one that beats the expert, or turns its learning.

One such player sits among experts. Two are picked for each table and length of match: the one that
wins most, and the one that gains most from the experts' learning. Both then play fresh deals.
"""

import argparse
import random
from collections.abc import Callable, Iterator
from functools import cache
from statistics import fmean
from typing import NamedTuple

from benchmarks.draw_playing import remember_solutions
from benchmarks.draw_rule_players import STARTS, ByRules, Plan
from benchmarks.measure import print_table, with_error
from cardnight import draw
from cardnight.draw.bots.base import BaseBot
from cardnight.draw.bots.characters import PLAIN
from cardnight.draw.bots.habits import Habits, Opponent
from cardnight.draw.bots.learners import Expert
from cardnight.draw.bots.memory import Memory
from cardnight.draw.moves import Move
from cardnight.draw.rules import DEFAULT, WALLET
from cardnight.draw.state import State
from cardnight.draw.view import View

# For each stage of the search: the hands that a player has then played, how many go on as the best
# winners and as the best gainers from learning, and how many offspring each of those has.
STAGES = [(200, 2, 2, 1), (400, 1, 1, 0)]


class Stranger(Opponent):
    def learn(self, *lesson: object) -> None:
        pass


class TableMemory(Memory):
    """Experts learn only from what is public, so one memory can serve them all."""

    def __init__(self, seats: int, studied: int) -> None:
        """Only the first `studied` seats are learned from."""
        super().__init__()
        self._habits = Habits([Opponent() if n < studied else Stranger() for n in range(seats)])

    def habits(self, view: View) -> Habits:
        return self._habits


class SeatedExpert(Expert):
    """It is given its memory, and notes whether habits made it leave its plan."""

    def __init__(self, memory: Memory) -> None:
        super().__init__(None, PLAIN, None)
        self._memory, self.strayed = memory, False

    def choose(self, view: View) -> Move:
        self._plan = None
        move = BaseBot.choose(self, view)
        alike = self._plan and move.is_draw and len(move.cards) == len(self._plan.cards)
        self.strayed |= not (alike or move == self._plan)
        return move

    def _planned(self, view: View) -> Move:
        self._plan = super()._planned(view)
        return self._plan


class Won(NamedTuple):
    """Antes that the rule-based player won in one hand."""

    from_learners: float
    from_forgetful: float  # from experts that do not learn

    @property
    def gain(self) -> float:
        return self.from_learners - self.from_forgetful


def play(player: ByRules, experts: list[SeatedExpert], seed: str, hand: int, whole: bool) -> State:
    """To its end if `whole`, and else until the player, in seat 0, has folded."""
    bots, rng = [player, *experts], random.Random(f"{seed} {hand}")
    for bot in bots:
        bot._rng.seed(rng.random())  # so that two runs are alike wherever they decide alike
    state = draw.deal([WALLET] * len(bots), hand % len(bots), rng=rng)
    while state.turn is not None and (whole or not state.betting.folded[0]):
        state = state.play(bots[state.turn].choose(state.view(state.turn)))
    return state


@cache
def play_match(plan: Plan, seats: int, hands: int, seed: str, whole: bool) -> list[Won]:
    """Unless `whole`, the experts learn nothing of each other, which is several times quicker."""
    memory, blank = TableMemory(seats, seats if whole and seats > 2 else 1), TableMemory(seats, 0)
    player, forgetful = ByRules(), [SeatedExpert(blank) for _ in range(seats - 1)]
    results = []
    for hand in range(hands):
        player.style = plan.first if hand < plan.change * hands else plan.second
        learners = [SeatedExpert(memory) for _ in range(seats - 1)]
        state = otherwise = play(player, learners, seed, hand, whole)
        if any(expert.strayed for expert in learners):
            otherwise = play(player, forgetful, seed, hand, whole=False)
        memory.finished(state.view(None))
        memory.study()
        antes = ((end.betting.stacks[0] - WALLET) / DEFAULT.ante for end in (state, otherwise))
        results.append(Won(*antes))
    return results


def results(plan: Plan, seats: int, hands: int, seed: str, deals: int, whole: bool) -> list[Won]:
    matches = range(max(1, deals // hands))
    return [won for n in matches for won in play_match(plan, seats, hands, f"{seed} {n}", whole)]


def search(seats: int, hands: int, seed: int, players: int, effort: int) -> list[Plan]:
    """The best winner and the best gainer. All play the same deals, and the best play on."""
    rng = random.Random(f"{seed} {seats} {hands}")

    def best(plans: list[Plan], deals: int, measure: Callable[[Won], float]) -> list[Plan]:
        def score(plan: Plan) -> float:
            played = results(plan, seats, hands, f"search {seed}", deals * effort, whole=False)
            return fmean(map(measure, played))

        return sorted(dict.fromkeys(plans), key=score, reverse=True)

    alive = list(STARTS)
    while len(set(alive)) < players:
        alive.append(rng.choice(STARTS).mutated(rng, 3))
    for deals, winners, gainers, offspring in STAGES:
        alive = [
            *best(alive, deals, lambda won: won.from_learners)[:winners],
            *best(alive, deals, lambda won: won.gain)[:gainers],
        ]
        alive += [plan.mutated(rng, 2) for plan in alive * offspring]
    return alive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 5])
    parser.add_argument("--hands", type=int, nargs="+", default=[40, 200])
    parser.add_argument("--players", type=int, default=100, help="that the search starts with")
    parser.add_argument("--effort", type=int, default=2, help="multiplies the hands in the search")
    parser.add_argument("--deals", type=int, default=12_000, help="fresh ones, at two seats")
    parser.add_argument("--seed", type=int, default=12)
    options = parser.parse_args()
    remember_solutions()
    found = []

    def rows() -> Iterator[list[object]]:
        for seats in options.seats:
            deals = options.deals * 2 // seats
            for hands in options.hands:
                plans = search(seats, hands, options.seed, options.players, options.effort)
                found.extend(plans)
                for aim, plan in zip(("winning", "gaining"), plans, strict=True):
                    fresh = results(plan, seats, hands, f"fresh {options.seed}", deals, True)
                    columns = zip(*((*won, won.gain) for won in fresh), strict=True)
                    yield [seats, hands, aim, *(with_error(column, 2) for column in columns)]

    against = ["Against experts", "Against ones that do not learn", "Difference"]
    print_table(["Seats", "Hands", "Best at", *against], rows())
    print(*found, sep="\n")


if __name__ == "__main__":
    main()
