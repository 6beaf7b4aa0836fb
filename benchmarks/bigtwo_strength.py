"""How strong Big Two's bots are: python -m benchmarks.bigtwo_strength

One bot plays a table of another on duplicate deals, at a fixed effort, so a run repeats.
"""

import argparse
from dataclasses import replace

from benchmarks.measure import print_table
from cardnight import bigtwo
from cardnight.arena import Contest, Estimate, play_contest
from cardnight.bigtwo.bots.searchers import Searcher
from training.bigtwo.tables import FOUR_CARD_PLAYS

SEED = 4014
RULES = {
    **bigtwo.PRESETS,
    "network's": FOUR_CARD_PLAYS,
    "for places": replace(bigtwo.PRESETS["pusoy-dos"], play_for_places=True),
    "pairwise": replace(bigtwo.PRESETS["hong-kong"], pairwise=True),
}
RESULT = ("Rounds", "Wins, %", "Points a round")
HURRIED = "hurried expert"


def hurried_expert(seed: int) -> Searcher:
    return Searcher("expert", seed, None, effort=1 / 4)


def contest(bot: str, rival: str, deals: int, rules: str = "taiwan", seats: int = 4) -> list[str]:
    entrant = "benchmarks.bigtwo_strength:hurried_expert" if bot == HURRIED else bot
    bots = (entrant, *[rival] * (seats - 1))
    standing = play_contest(Contest(RULES[rules], bots, deals, SEED), jobs=1)[0]
    wins = Estimate(100 * standing.win_rate.mean, 100 * (standing.win_rate.error or 0))
    return [f"{deals * seats:,}", f"{wins:.1f}", f"{standing.payoff:+.2f}"]


def ladder(expert: str, deals: int) -> None:
    pairs = [(bot, "greedy") for bot in (expert, "hard", "normal", "easy")]
    pairs += [("normal", "easy"), ("hard", "normal"), (expert, "hard")]
    rows = ([bot, rival, *contest(bot, rival, deals)] for bot, rival in pairs)
    print_table(["Bot", "Against three", *RESULT], rows)


def tables(expert: str, deals: int) -> None:
    others = [("taiwan-online", 4), ("for places", 4), ("hong-kong", 3), ("taiwan", 2)]
    rows = ([*table, *contest(expert, "normal", deals // 4, *table)] for table in others)
    print_table(["Rules", "Seats", *RESULT], rows)


PARTS = {part.__name__: part for part in (ladder, tables)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=PARTS, help="only this table")
    parser.add_argument("--deals", type=int, default=200, help="for each step of the ladder")
    parser.add_argument("--full", action="store_true", help="the expert at its usual effort")
    arguments = parser.parse_args()
    for name in [arguments.part] if arguments.part else PARTS:
        PARTS[name]("expert" if arguments.full else HURRIED, arguments.deals)
