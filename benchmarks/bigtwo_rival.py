"""Big Two's expert against that of another checkout, such as the last release.

    git worktree add ../released 31dddfc
    python -m benchmarks.bigtwo_rival ../released

Each deal is played from every seat. The rival's moves are seeded by the position, so the four
rounds are alike until this expert departs from them, which takes some of the noise out.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import asdict
from functools import lru_cache
from pathlib import Path

from benchmarks.bigtwo_strength import RESULT, RULES
from benchmarks.measure import print_table
from cardnight import bigtwo
from cardnight.arena import Estimate
from cardnight.bigtwo.rules import DEFAULT
from cardnight.cards import write_cards
from cardnight.table.numbered import NumberedRandom

SEATS = 4
# It uses only the documented interface, which every release has.
RIVAL = """
import json, sys, zlib
from cardnight import bigtwo

for line in sys.stdin:
    settings, hands, moves = json.loads(line)
    state = bigtwo.deal(hands=hands, rules=bigtwo.Rules(**settings))
    for move in moves:
        state = state.play(move)
    expert = bigtwo.bot("expert", zlib.crc32(line.encode()))
    print(expert.choose(state.view(state.turn)), flush=True)
"""


def deals(checkout: Path, rules: bigtwo.Rules, seed: int, count: int) -> Iterator[list[int]]:
    """This expert's payoffs on each deal, from seat after seat."""
    settings = {key: value for key, value in asdict(rules).items() if value != vars(DEFAULT)[key]}
    experts = [bigtwo.bot("expert", seed + seat) for seat in range(SEATS)]
    with subprocess.Popen(
        [sys.executable, "-P", "-c", RIVAL],
        env={**os.environ, "PYTHONPATH": str(checkout.absolute() / "src")},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as rival:

        @lru_cache(maxsize=1024)
        def rivals_move(hands: tuple[str, ...], moves: tuple[str, ...]) -> str:
            print(json.dumps([settings, hands, moves]), file=rival.stdin, flush=True)
            return rival.stdout.readline()

        def payoff(start: bigtwo.state.State, seat: int) -> int:
            state, hands, moves = start, tuple(map(write_cards, start.hands)), ()
            while state.turn is not None:
                view = state.view(state.turn)
                if state.turn == seat or len(view.moves) == 1:
                    move = experts[seat].choose(view)
                else:
                    move = state.check(rivals_move(hands, moves))
                state, moves = state.play(move), (*moves, str(move))
            experts[seat].observe(state.view(seat))
            return state.payoffs[seat]

        for number in range(count):
            start = bigtwo.deal(SEATS, rules, NumberedRandom(seed, number))
            yield [payoff(start, seat) for seat in range(SEATS)]


def summary(results: list[list[int]]) -> list[str]:
    wins = Estimate.of([100 * sum(p > 0 for p in payoffs) / SEATS for payoffs in results])
    points = Estimate.of([sum(payoffs) / SEATS for payoffs in results])
    return [f"{SEATS * len(results):,}", f"{wins:.1f}", f"{points:+.2f}"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--rules", choices=RULES, nargs="+", default=["taiwan", "network's"])
    parser.add_argument("--deals", type=int, default=480)
    parser.add_argument("--seed", type=int, default=5011)
    given = parser.parse_args()
    rows = (
        [name, *summary(list(deals(given.checkout, RULES[name], given.seed, given.deals)))]
        for name in given.rules
    )
    print_table(["Rules", *RESULT], rows)
