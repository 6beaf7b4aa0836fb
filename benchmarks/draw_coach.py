"""Whether poker's coach agrees with the expert, and with what happens at a table of experts.

python -m benchmarks.draw_coach
"""

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from benchmarks.measure import print_table, with_error
from cardnight import draw
from cardnight.coach import evaluate
from cardnight.draw.bots.answers import answer_to
from cardnight.draw.bots.reads import reads_of
from cardnight.draw.events import Phase
from cardnight.draw.moves import FOLD, Move
from cardnight.draw.rules import WALLET
from cardnight.draw.state import State
from tests.tables import view_at

TABLES = (("no-limit", 2), ("no-limit", 5), ("fixed-limit", 4))
THIRDS = ("under a third", "in between", "over two thirds")


def hand_of_experts(rules: str, seats: int, rng: random.Random) -> list[tuple[State, Move]]:
    """Each state with the move made in it. The experts are strangers, and know no habits."""
    state, turns = draw.deal([WALLET] * seats, 0, rules, rng), []
    while state.turn is not None:
        move = draw.bot("expert", rng.getrandbits(32)).choose(state.view(state.turn))
        turns.append((state, move))
        state = state.play(move)
    return turns


def estimates(turns: list[tuple[State, Move]]) -> Iterator[tuple[str, float, float]]:
    """What the coach says in a hand, each beside whether it was so."""
    for number, (state, move) in enumerate(turns):
        reads = reads_of(state.view(state.turn), None)
        if move.is_wager:
            answers = [later for _, later in turns[number + 1 :]]
            all_folded = answers == [FOLD] * len(reads.opponents)
            yield "They all fold", answer_to(reads, move).all_fold, all_folded
        if state.phase is Phase.SECOND_BETTING and number == len(turns) - 1:
            own = draw.evaluate(state.hands[reads.seat])
            best = all(own >= draw.evaluate(state.hands[seat]) for seat in reads.opponents)
            yield "The hand is best", reads.chance_against(reads.opponents), best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=250, help="at each table")
    parser.add_argument("--seed", type=int, default=70)
    arguments = parser.parse_args()
    rng, rows, said = random.Random(arguments.seed), [], defaultdict(list)
    for rules, seats in TABLES:
        faulted, surprises = [], []
        for _ in range(arguments.deals):
            turns = hand_of_experts(rules, seats, rng)
            for what, chance, happened in estimates(turns):
                said[what, min(2, int(3 * chance))].append((100 * chance, 100 * happened))
            state, move = rng.choice(turns)  # one a hand, so that the samples are independent
            view, end = state.view(state.turn), turns[-1][0].play(turns[-1][1])
            played = evaluate(view_at(state), move).of(move)
            faulted.append(100 * played.verdict.is_mistake)
            surprise = end.payoffs[view.turn or 0] - played.appraisal.value
            surprises.append(surprise / view.rules.ante)
        rows.append([f"{seats} seats, {rules}", with_error(faulted), with_error(surprises, 2)])
    print_table(["Table", "Expert's moves faulted, %", "Result less forecast, antes"], rows)
    rows = []
    for (what, third), found in sorted(said.items()):
        chances, outcomes = zip(*found, strict=True)
        rows.append(
            [what, THIRDS[third], len(found), round(fmean(chances)), with_error(outcomes, 0)]
        )
    print_table(["Estimate", "When it is", "Times", "Said, %", "Happened, %"], rows)


if __name__ == "__main__":
    main()
