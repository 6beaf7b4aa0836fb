"""Search a family of rule-based players for one that beats the expert, or turns its learning.

Two are picked for each table and length of match: the one that wins most from the expert, and the
one that gains most from the expert's learning. Both are then measured on fresh deals.
"""

import argparse
import random
from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from benchmarks.draw_playing import play_hand, remember_solutions
from benchmarks.measure import print_table, with_error
from cardnight import draw
from cardnight.draw.bots.base import BaseBot, check_or_call, check_or_fold, wager_or_call
from cardnight.draw.bots.characters import PLAIN
from cardnight.draw.bots.discards import Prospect, best_prospect
from cardnight.draw.bots.learners import Expert
from cardnight.draw.bots.normal import standing_of
from cardnight.draw.events import Phase
from cardnight.draw.moves import Move
from cardnight.draw.rules import DEFAULT, WALLET
from cardnight.draw.view import View


class Style(NamedTuple):
    """Thresholds are the best share of all hands. With each further opponent they shrink."""

    bets: float = 0.3
    calls: float = 0.45
    raises: float = 0.08
    late: float = 1  # multiplies all three after the draw
    respect: float = 0.4  # multiplies them for each raise, and each doubling of a pot-sized bet
    bluffs: float = 0.1  # how often it bets a hand below its threshold
    traps: float = 0.25  # how often it checks a hand that would raise
    size: float = 1  # in pots
    strong_size: float = 1  # with a hand that would raise


SETTINGS = (
    (0, 0.08, 0.15, 0.3, 0.45, 1),
    (0.05, 0.15, 0.3, 0.45, 0.6, 1),
    (0.01, 0.03, 0.08, 0.15, 0.3),
    (0.6, 1, 1.4),
    (0.25, 0.4, 0.7, 1),
    (0, 0.1, 0.25, 0.5),
    (0, 0.25, 0.6, 1),
    (0.5, 1, 2.5),
    (0.5, 1, 2.5, 100),
)
CHANGES = (0.15, 0.3, 0.5)  # the share of the match that is played in the first style


class Plan(NamedTuple):
    first: Style
    second: Style
    change: float

    def mutated(self, rng: random.Random, times: int) -> "Plan":
        """Each time, one setting changes in the first style, in the second, or in both."""
        styles = [list(self.first), list(self.second)]
        for setting in rng.sample(range(len(SETTINGS)), times):
            value = rng.choice(SETTINGS[setting])
            for style in rng.choice([styles, styles, styles[:1], styles[1:]]):
                style[setting] = value
        return Plan(Style(*styles[0]), Style(*styles[1]), rng.choice(CHANGES))


# Where the search starts: a sound style, a patient one, and three that lay bait for a learner.
_PATIENT = Style(bets=0.15, calls=0.3, raises=0.03, bluffs=0, traps=0.6)
STARTS = [
    Plan(Style(), Style(), 0.5),
    Plan(_PATIENT, _PATIENT, 0.5),
    Plan(Style(bets=0.08, calls=0.15, bluffs=0), Style(bluffs=0.25, traps=1), 0.3),
    Plan(Style(bets=0.45, bluffs=0.5), _PATIENT._replace(traps=0, strong_size=2.5), 0.3),
    Plan(Style(calls=1, respect=1), _PATIENT, 0.15),
]


class ByRules(BaseBot):
    style = Style()

    def _bet(self, view: View) -> Move:
        style, early = self.style, view.phase is Phase.FIRST_BETTING
        top = 1 - standing_of(view)
        if early and best_prospect(view.hand)[0] >= Prospect.OPEN_STRAIGHT:
            top = min(top, 0.28)
        opponents = view.folded.count(False) - 1
        pots = max(1, view.to_call / (view.pot - view.to_call))
        warnings = max(0, view.betting.wagers - 1) + (int(pots).bit_length() - 1)
        top *= opponents**0.6 / (1 if early else style.late) / style.respect**warnings
        luck = self._rng.random()
        if top < style.raises:
            traps = not view.to_call and luck < style.traps and view.seat != view.button
            return check_or_call(view) if traps else wager_or_call(view, style.strong_size)
        if view.to_call:
            return check_or_call(view) if top < style.calls else check_or_fold(view)
        bets = top < style.bets or luck < style.bluffs / opponents
        return wager_or_call(view, style.size) if bets else check_or_call(view)


class Forgetful(Expert):
    """The expert without its learning."""

    choose = BaseBot.choose

    def observe(self, view: View) -> None:
        pass


def winnings(plan: Plan, kind: type[Expert], seats: int, hands: int, seed: str) -> list[float]:
    """By deal, the antes that each rule-based player wins. The expert plays it from two seats."""
    won = [0.0] * hands
    for own in range(2):
        rivals = [ByRules() for _ in range(seats - 1)]
        bots = [*rivals[:own], kind(None, PLAIN, None), *rivals[own:]]
        for hand in range(hands):
            # Dealing the bots' luck anew keeps two runs alike wherever they decide alike.
            rng = random.Random(f"{seed} {hand}")
            for bot in bots:
                bot._rng.seed(rng.random())
            for rival in rivals:
                rival.style = plan.first if hand < plan.change * hands else plan.second
            state = play_hand(draw.deal([WALLET] * seats, hand % seats, rng=rng), bots)
            won[hand] -= state.payoffs[own] / DEFAULT.ante / len(rivals) / 2
    return won


class Results(NamedTuple):
    learning: list[float]
    forgetful: list[float]

    @property
    def gains(self) -> list[float]:
        return [a - b for a, b in zip(self.learning, self.forgetful, strict=True)]

    def add(self, plan: Plan, seats: int, hands: int, seed: str, deals: int) -> "Results":
        for match in range(max(1, deals // hands)):
            for won, kind in zip(self, (Expert, Forgetful), strict=True):
                won += winnings(plan, kind, seats, hands, f"{seed} {match}")
        return self


def search(seats: int, hands: int, seed: int, generations: int, deals: int) -> list[Plan]:
    """The best few by each measure play on, beside their offspring. All play the same deals."""
    rng = random.Random(f"{seed} {seats} {hands}")
    alive = {plan: Results([], []) for plan in [*STARTS, *(p.mutated(rng, 4) for p in STARTS)]}
    for generation in range(1, generations + 1):
        for plan, results in alive.items():
            results.add(plan, seats, hands, f"search {seed} {generation}", deals)
        winners = sorted(alive, key=lambda plan: -_cautious(alive[plan].learning))
        turners = sorted(alive, key=lambda plan: -_cautious(alive[plan].gains))
        parents = [*winners[:2], turners[0]]
        offspring = {parent.mutated(rng, 2): Results([], []) for parent in parents}
        alive = offspring | {plan: alive[plan] for plan in parents}
    return [winners[0], turners[0]]


def _cautious(results: list[float]) -> float:
    """The mean, less about a standard error, so that a short run of luck does not win."""
    return fmean(results) - 2 / len(results) ** 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 5])
    parser.add_argument("--hands", type=int, nargs="+", default=[40, 200])
    parser.add_argument("--generations", type=int, default=5)
    parser.add_argument("--deals", type=int, default=2000, help="fresh ones, at two seats")
    parser.add_argument("--seed", type=int, default=8)
    options = parser.parse_args()
    remember_solutions()
    found = []

    def rows() -> Iterator[list[object]]:
        for seats in options.seats:
            deals = options.deals * 2 // seats
            for hands in options.hands:
                plans = search(seats, hands, options.seed, options.generations, deals // 5)
                for aim, plan in zip(("winning", "turning it"), plans, strict=True):
                    fresh = Results([], []).add(plan, seats, hands, f"fresh {options.seed}", deals)
                    found.append(plan)
                    yield [seats, hands, aim, *(with_error(x, 2) for x in (*fresh, fresh.gains))]

    against = ["Against the expert", "Against one that does not learn", "Difference"]
    print_table(["Seats", "Hands", "Best at", *against], rows())
    print(*found, sep="\n")


if __name__ == "__main__":
    main()
