"""How the opponents would meet a check, call or wager."""

from functools import lru_cache
from math import prod
from typing import NamedTuple

from cardnight.draw.bots.appraising import solution_with
from cardnight.draw.bots.ranges import ALWAYS, NEVER, beaten
from cardnight.draw.bots.reads import Reads
from cardnight.draw.moves import FOLD, Move


class Answer(NamedTuple):
    all_fold: float
    raised: float  # the chance that one of them bets or raises next
    best_if_called: float  # the chance of the best hand among those who stay, if anybody does
    fair_share: float  # what that chance would be for a hand as good as theirs
    waiting: int  # how many have yet to act

    @property
    def wins(self) -> float:
        return self.all_fold + (1 - self.all_fold) * self.best_if_called

    @property
    def is_for_value(self) -> bool:
        """Of a wager: it gains by being called."""
        return self.best_if_called >= self.fair_share


@lru_cache(maxsize=256)
def answer_to(reads: Reads, move: Move) -> Answer:
    """Each opponent answers as if those before had folded or checked."""
    solved = solution_with(reads, move)
    node = solved.root.children[move]
    staying, unraised = {seat: reads.ranges[seat] for seat in reads.opponents}, []
    while node.seat is not None:
        policy, held = reads.policy(solved, node), reads.ranges[node.seat]
        staying[node.seat] = held * (1 - policy.get(FOLD, NEVER))
        unraised.append(1 - sum(held @ each for m, each in policy.items() if m.is_wager))
        node = next(iter(node.children.values()))

    folds = {seat: max(0, 1 - float(held.sum())) for seat, held in staying.items()}
    outlasts = [folds[n] + beaten(staying[n], reads.public.has_drawn(n)) for n in staying]
    all_fold, wins = prod(folds.values()), float(reads.final @ prod(outlasts, start=ALWAYS))
    called = max(1e-9, 1 - all_fold)
    callers = max(1, (len(folds) - sum(folds.values())) / called)
    best_if_called = min(1, max(0, wins - all_fold) / called)
    raised = 1 - float(prod(unraised))
    return Answer(all_fold, raised, best_if_called, 1 / (1 + callers), len(unraised))
