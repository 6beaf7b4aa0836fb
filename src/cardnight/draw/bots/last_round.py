"""What the last round of betting adds to a showdown, for judging the moves before it.

A sure winner is paid off, a middling hand pays off others, and a hopeless one loses no more. It is
all worth more to the player who acts last.
"""

import numpy as np

from cardnight.draw.bots.blueprint import Chances
from cardnight.draw.bots.public_state import PublicState, last_to_bet

CHANCES = (0, 0.15, 0.35, 0.55, 0.7, 0.85, 0.95, 1)
# In usual bets, at each of those chances of the best hand, by whether it is fixed-limit and
# whether the seat acts last. `python -m training.draw.last_round` fits them to the expert's play.
_GAINS = {
    (False, False): (0, -0.06, -0.12, -0.13, -0.1, 0.12, 0.26, 0.9),
    (False, True): (-0.01, -0.06, -0.13, -0.07, -0.04, 0.17, 0.41, 0.96),
    (True, False): (-0.01, -0.22, -0.21, -0.17, -0.02, 0.25, 0.59, 0.85),
    (True, True): (0.05, -0.23, -0.18, -0.07, 0.03, 0.32, 0.64, 0.83),
}


def last_round_gain(public: PublicState, seat: int, chances: Chances) -> Chances:
    """In chips, for hands with these chances of being the best."""
    gains = _GAINS[public.history.fixed_limit, acts_last(public, seat)]
    return usual_bet(public, seat) * np.interp(chances, CHANCES, gains)


def usual_bet(public: PublicState, seat: int) -> int:
    betting = public.betting
    size = betting.step if public.history.fixed_limit else sum(betting.put_in)
    return min(size, betting.stacks[seat], betting.reach_of_others(seat))


def acts_last(public: PublicState, seat: int) -> bool:
    seats, button = len(public.betting.stacks), last_to_bet(public.history)
    return max([seat, *public.opponents(seat)], key=lambda n: (n - button - 1) % seats) == seat
