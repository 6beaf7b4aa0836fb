"""What poker's expert gains by playing for a tournament's prizes and not for its chips.

Each hand is played twice, with the same cards and dice: once with a seat that minds the prizes, and
once with one that does not. The others play for chips. A result is the seat's share of the prizes
after the hand, by the Independent Chip Model.
"""

import argparse
import random
import statistics
import time
from dataclasses import replace

from msgspec import structs

from cardnight import draw
from cardnight.draw.prizes import expected_prize, prize_list

STACKS = (2200, 1400, 1100, 300)
RULES = replace(
    draw.PRESETS["tournament"], blinds=(80, 160), bet=160, buy_in=1250, prizes=(50, 30, 20)
)
FOR_CHIPS = replace(RULES, prizes=(100,))


def play(hand: int, minds_prizes: bool, waits: list[float]) -> tuple[float, int]:
    """The seat's expected prize, and the chips that it won."""
    seats = range(len(STACKS))
    own, rng = hand % len(seats), random.Random(hand)
    state = draw.deal(STACKS, rng.choice(seats), RULES, rng)
    bots = [draw.bot("expert", hand * len(seats) + seat) for seat in seats]
    while (seat := state.turn) is not None:
        view, began = state.view(seat), time.perf_counter()
        if not (minds_prizes and seat == own):
            view = structs.replace(view, rules=FOR_CHIPS)
        state = state.play(bots[seat].choose(view))
        waits += [time.perf_counter() - began] * (view.rules is RULES)
    stacks, prizes = state.betting.stacks, prize_list(RULES, len(seats))
    others = tuple(chips for seat, chips in enumerate(stacks) if chips and seat != own)
    if stacks[own]:
        return expected_prize(stacks[own], others, prizes[: len(others) + 1]), state.payoffs[own]
    place = sum(bool(stacks[seat]) or STACKS[seat] > STACKS[own] for seat in seats)
    return prizes[place], state.payoffs[own]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=4000)
    hands, waits = range(parser.parse_args().hands), list[float]()
    pairs = [(play(hand, True, waits), play(hand, False, waits)) for hand in hands]
    for part, name in enumerate(("prizes", "chips")):
        gains = [minding[part] - ignoring[part] for minding, ignoring in pairs]
        margin = 1.96 * statistics.stdev(gains) / len(gains) ** 0.5
        print(f"{name}: {statistics.mean(gains):+.2f} ± {margin:.2f} a hand")
    print(f"hands that ended otherwise: {sum(one != other for one, other in pairs)}")
    print(f"slowest move: {max(waits):.2f} s")


if __name__ == "__main__":
    main()
