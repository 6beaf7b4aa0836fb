"""Fits the table in `cardnight.draw.bots.last_round` to hands that experts play, and prints it."""

import random
from collections import defaultdict
from itertools import product

import numpy as np

from cardnight import draw
from cardnight.draw.bots.forecast import Forecast, by_final_bucket
from cardnight.draw.bots.last_round import CHANCES, acts_last, usual_bet
from cardnight.draw.bots.public_state import replay
from cardnight.draw.bots.reads import ranges_after
from cardnight.draw.events import Phase
from cardnight.draw.rules import WALLET
from cardnight.draw.view import View

DEALS = 150  # at each table
PATHS = 40


def last_rounds(rules: str, seats: int, rng: random.Random) -> list[View]:
    """The first decision after the draw, in each deal that has one."""
    views = []
    for _ in range(DEALS):
        state = draw.deal([WALLET] * seats, 0, rules, rng)
        while state.turn is not None and state.phase is not Phase.SECOND_BETTING:
            stranger = draw.bot("expert", rng.getrandbits(32))
            state = state.play(stranger.choose(state.view(state.turn)))
        if state.turn is not None:
            views.append(state.view(state.turn))
    return views


def main() -> None:
    rng, samples = random.Random(1), defaultdict(list)
    for rules, seats in product(("no-limit", "fixed-limit"), (2, 3, 5)):
        for view in last_rounds(rules, seats, rng):
            (*steps, last_draw), public = replay(view)
            live = [public.seat, *public.opponents(public.seat)]
            ranges = ranges_after((*steps, last_draw), seats, live)
            for seat in live:
                if bet := usual_bet(public, seat):
                    played = Forecast(seat, rng).played_on(
                        (*steps, last_draw), public, ranges, PATHS
                    )
                    shown, chances = by_final_bucket(public, seat, ranges)
                    kind = public.history.fixed_limit, acts_last(public, seat)
                    samples[kind].append((chances, (played[0] - shown) / bet, ranges[seat]))
    for kind, found in sorted(samples.items()):
        chances, gains, weights = np.hstack(found)
        basis = np.array([np.interp(chances, CHANCES, unit) for unit in np.eye(len(CHANCES))])
        fitted = np.linalg.lstsq((basis * weights**0.5).T, gains * weights**0.5)[0]
        print(f"{kind}: {tuple(fitted.round(2).tolist())},")


if __name__ == "__main__":
    main()
