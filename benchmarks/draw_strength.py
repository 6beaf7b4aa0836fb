"""Antes a hand that one poker player wins from a table of another, on duplicate deals."""

import argparse
from collections.abc import Iterator

from benchmarks.draw_playing import remember_solutions
from benchmarks.measure import print_table
from cardnight.arena import Contest, play_contest
from cardnight.draw import PRESETS, Rules

DEALS = {2: 1000, 5: 400}  # by seats
# The player, its opponents, and how many times `DEALS` they play: quick players can afford more.
MATCHES = [
    ("expert", "random", 1),
    ("expert", "always-call", 1),
    ("expert", "always-all-in", 1),
    ("expert", "tight-never-bluffs", 1),
    ("expert", "normal", 1),
    ("expert", "hard", 1),
    ("hard", "normal", 2),
    ("normal", "easy", 4),
]
LIMITS = ["no-limit", "fixed-limit"]
TABLES = {**PRESETS, "jacks-no-limit": Rules(jacks_to_open=True)}
HOUSE_RULES = {
    "the default": Rules(),
    "pot-limit": PRESETS["pot-limit"],
    "blinds of 10 and 20, no ante": Rules(ante=0, blinds=(10, 20)),
    "draw three, or four to an ace": Rules(max_draw=3, four_with_ace=True),
    "wallets of ten antes": Rules(ante=100, bet=100),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of deals")
    parser.add_argument("--seed", type=int, default=8)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--limits", choices=TABLES, nargs="+", default=LIMITS)
    parser.add_argument("--levels", action="store_true", help="only each level against the next")
    options = parser.parse_args()
    tables = [(seats, limit) for seats in DEALS for limit in options.limits]
    remember_solutions()

    def winnings(player: str, opponent: str, seats: int, rules: Rules, times: int = 1) -> str:
        deals = max(1, round(DEALS[seats] * times * options.scale))
        contest = Contest(rules, (player, *[opponent] * (seats - 1)), deals, options.seed)
        return f"{play_contest(contest, options.jobs)[0].payoff:+.2f}"

    def ladder() -> Iterator[list[str]]:
        for player, opponent, times in MATCHES[-3:] if options.levels else MATCHES:
            results = [winnings(player, opponent, n, TABLES[limit], times) for n, limit in tables]
            yield [player, opponent, *results]

    print_table(["Player", "Against", *(f"{n} seats, {limit}" for n, limit in tables)], ladder())
    if options.levels:
        return
    print_table(
        ["Rules", "expert against normal, 2 seats"],
        ([name, winnings("expert", "normal", 2, rules, 3)] for name, rules in HOUSE_RULES.items()),
    )


if __name__ == "__main__":
    main()
