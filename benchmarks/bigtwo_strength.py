"""How strong Big Two's bots are: python -m benchmarks.bigtwo_strength

One bot plays a table of another on duplicate deals, at its fixed effort, so a run repeats.
"""

import argparse
import random
import time
from collections.abc import Iterator
from itertools import pairwise

from benchmarks.measure import percentile, print_table
from cardnight import bigtwo
from cardnight.arena import Contest, Estimate, play_contest
from cardnight.bigtwo.bots.loading import LOADER
from cardnight.game import LEVELS
from training.bigtwo.tables import FOUR_CARD_PLAYS

SEED = 2024
RULES = {**bigtwo.PRESETS, "network's": FOUR_CARD_PLAYS}
YARDSTICKS = ("greedy", "normal")
RESULT = ("Rounds", "Wins, %", "Points a round")


def contest(bot: str, rival: str, deals: int, rules: str = "taiwan", seats: int = 4) -> list[str]:
    bots = (bot, *[rival] * (seats - 1))
    standing = play_contest(Contest(RULES[rules], bots, deals, SEED))[0]
    wins = Estimate(100 * standing.win_rate.mean, 100 * (standing.win_rate.error or 0))
    return [f"{deals * seats:,}", f"{wins:.1f}", f"{standing.payoff:+.2f}"]


def yardsticks(deals: int) -> None:
    pairs = [(bot, rival) for rival in YARDSTICKS for bot in reversed(LEVELS) if bot != rival]
    rows = ([bot, rival, *contest(bot, rival, 5 * deals)] for bot, rival in pairs)
    print_table(["Bot", "Against three", *RESULT], rows)


def ladder(deals: int) -> None:
    steps = [(bot, rival) for rival, bot in pairwise(LEVELS) if rival not in YARDSTICKS]
    rows = ([bot, rival, *contest(bot, rival, 3 * deals)] for bot, rival in steps)
    print_table(["Bot", "Against three", *RESULT], rows)


def tables(deals: int) -> None:
    others = [(rules, 4) for rules in RULES if rules != "taiwan"] + [("taiwan", 3), ("taiwan", 2)]
    rows = (
        [rules, seats, rival, *contest("expert", rival, deals, rules, seats)]
        for rules, seats in others
        for rival in YARDSTICKS
    )
    print_table(["Rules", "Seats", "Expert against", *RESULT], rows)


def thinking(deals: int) -> None:
    LOADER.wait()
    rows = []
    for seconds in (None, 0.005):
        taken = [1000 * each for each in _thinking_times(seconds, max(1, deals // 12))]
        figures = (percentile(taken, 50), percentile(taken, 99), max(taken))
        rows.append([seconds, len(taken), *(f"{figure:.1f}" for figure in figures)])
    print_table(["Expert's `seconds`", "Choices", "Median, ms", "99%, ms", "Longest, ms"], rows)


def _thinking_times(seconds: float | None, deals: int) -> Iterator[float]:
    rng, bot = random.Random(SEED), bigtwo.bot("expert", SEED, seconds)
    for _ in range(deals):
        state = bigtwo.deal(rng.randint(2, 4), rng.choice(list(RULES.values())), rng)
        while state.turn is not None:
            view, start = state.view(state.turn), time.perf_counter()
            move = bot.choose(view)
            if len(view.moves) > 1:
                yield time.perf_counter() - start
            state = state.play(move)


PARTS = {part.__name__: part for part in (yardsticks, ladder, tables, thinking)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=PARTS, help="only this table")
    parser.add_argument("--deals", type=int, default=125, help="for the shortest contests")
    arguments = parser.parse_args()
    for name in [arguments.part] if arguments.part else PARTS:
        PARTS[name](arguments.deals)
