"""How often a no-limit table plays for its wallets, in matches where chips carry over."""

import argparse
import random
from collections.abc import Iterator, Sequence

from benchmarks.draw_playing import play_hand
from benchmarks.measure import print_table, with_error
from cardnight import draw
from cardnight.draw.events import Acted, Began, Phase
from cardnight.draw.rules import WALLET
from cardnight.draw.state import State
from cardnight.games import DRAW

HANDS = 50
TABLES = ["normal,hard,expert,hard,expert", "normal,normal,normal,normal,normal"]


def play_match(levels: Sequence[str], plain: bool, rng: random.Random) -> Iterator[State]:
    """Each finished hand. A broke bot takes a new wallet, as it does beside a person."""
    seeds = [rng.getrandbits(32) for _ in levels]
    if plain:
        bots = list(map(draw.bot, levels, seeds))
    else:
        bots = [DRAW.seated_bot(n, level, seeds[n], None) for n, level in enumerate(levels)]
    stacks = [WALLET] * len(bots)
    for hand in range(HANDS):
        state = play_hand(draw.deal(stacks, hand % len(bots), rng=rng), bots)
        stacks = [chips or WALLET for chips in state.betting.stacks]
        yield state


def all_in_before_the_draw(state: State) -> bool:
    for event in state.events:
        if event == Began(Phase.DRAW):
            break
        if isinstance(event, Acted) and event.all_in:
            return True
    return False


def half_a_wallet_lost(state: State) -> bool:
    return min(state.payoffs) <= -WALLET / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=TABLES)
    parser.add_argument("--matches", type=int, default=120)
    parser.add_argument("--seed", type=int, default=8)
    parser.add_argument("--plain", action="store_true", help="the bots have no characters")
    options = parser.parse_args()

    def row(table: str) -> list[str]:
        rng = random.Random(options.seed)
        matches = [
            list(play_match(table.split(","), options.plain, rng)) for _ in range(options.matches)
        ]
        shares = (
            [100 * sum(map(happened, match)) / HANDS for match in matches]
            for happened in (all_in_before_the_draw, half_a_wallet_lost)
        )
        return [table, *map(with_error, shares)]

    header = ["Seats", "All in before the draw, % of hands", "Half a wallet lost, % of hands"]
    print_table(header, map(row, options.tables))


if __name__ == "__main__":
    main()
