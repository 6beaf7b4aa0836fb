"""Situations: what the strategy knows of the public side of a decision, and its menu of actions.

Training compiles these functions with Numba, and passes records with the same fields as `Betting`
and `History`. So they keep to numbers and plain loops.
"""

from typing import NamedTuple

from cardnight.draw.betting import Betting

FIRST_BETTING, DRAW, SECOND_BETTING = range(3)
NOBODY = -1

# In betting, an action is one of these. In the draw it is a count, and five is taken for four.
FOLD, CALL, SMALL_WAGER, POT_WAGER, LARGE_WAGER, ALL_IN = range(6)
ACTIONS = 6
POT_FRACTIONS = (0.5, 1.0, 2.5)
# To keep trees small, the larger a size, the fewer of a round's wagers may use it.
WAGERS_WITH_EACH_SIZE = (4, 2, 1)
MOST_DRAWN = 4
NOT_DRAWN = 5

_PRICES = (0.0, 0.1, 0.2, 0.36, 0.6, 0.85, 1.25, 2.0, 3.8, 8.0, 20.0)
_FIRST_SIZES = (0.0, 0.7, 1.7, 4.0, 10.0)
_STACKS_TO_POT = (0.0, 1.5, 6.0)
_POTS_TO_STEP = (0.0, 0.35, 0.7, 1.7, 3.8, 8.0)
# By cards drawn: two suggests three of a kind, and one suggests less.
_WEAKNESS_SHOWN = (0, 2, 1, 3, 4, 5)


class History(NamedTuple):
    """The public facts of a hand that `Betting` does not hold."""

    fixed_limit: bool
    blinds: bool
    dealt: int
    button: int  # who bets last: from the draw on, that is the seat before any opener
    forced: int  # the antes and blinds together
    stage: int
    draws: tuple[int, ...]
    aggressor: int = NOBODY  # the last to wager in this round of betting
    first_aggressor: int = NOBODY  # these three tell how the first round ended
    first_wagers: int = 0
    first_level: int = 0
    jacks_to_open: bool = False
    opener: int = NOBODY  # only under that rule


class Situation(NamedTuple):
    """Small numbers, each under 16. Decisions with the same situation share a strategy."""

    kind: int  # the betting structure, the stage, and whether there is a bet to call
    blinds: int
    dealt: int
    opponents: int
    later: int  # opponents who sit after this seat
    waiting: int  # opponents who have yet to answer the bet
    wagers: int
    price: int
    depth: int  # how much can still be bet, beside the pot; 0 if nothing
    first_wagers: int
    first_size: int  # the first round's bet, beside the antes and blinds
    initiative: int  # whether this seat made it
    own_draw: int
    rival_draw: int


def situation_of(betting: Betting, history: History, seat: int) -> Situation:
    seats = len(betting.stacks)
    place = (seat - history.button - 1) % seats
    opponents = later = waiting = reach = 0
    rival = history.aggressor
    for other in range(seats):
        if other == seat or betting.folded[other]:
            continue
        opponents += 1
        later += (other - history.button - 1) % seats > place
        waiting += betting.stacks[other] > 0 and betting.acted_at[other] != betting.level
        reach = max(reach, betting.stacks[other] + betting.bets[other])
        if history.aggressor == NOBODY and (rival == NOBODY or _is_bolder(history, other, rival)):
            rival = other

    reach = min(reach, betting.stacks[seat] + betting.bets[seat])
    to_call = max(0, min(betting.level, reach) - betting.bets[seat])
    pot = 0
    for other in range(seats):
        pot += betting.put_in[other] - max(0, betting.bets[other] - reach)
    price = _grade(to_call / max(1, pot - to_call), _PRICES)
    depth = _grade((reach - betting.level) / max(1, pot + to_call), _STACKS_TO_POT)
    if history.fixed_limit and depth:
        depth = _grade(pot / betting.step, _POTS_TO_STEP)
    kind = 6 * history.fixed_limit + 2 * history.stage + (to_call > 0)
    blinds, dealt, wagers = int(history.blinds), history.dealt, min(betting.wagers, 4)
    if history.stage == FIRST_BETTING:
        # The price of a raise does not tell how large the wagers before it were.
        raised = wagers > 1 and not history.fixed_limit
        size = _grade(betting.level / history.forced, _FIRST_SIZES) * raised
        return Situation(
            kind, blinds, dealt, opponents, later, waiting, wagers, price, depth, 0, size, 0, 0, 0
        )

    own_draw = _WEAKNESS_SHOWN[history.draws[seat]]
    rival_draw = _WEAKNESS_SHOWN[history.draws[rival]]
    initiative = int(history.first_aggressor == seat)
    first_wagers, first_size = history.first_wagers, 0
    # From the draw on there are far more situations. Only a fixed-limit duel is small enough to be
    # told in full; elsewhere, the rarer the situation, the less of its detail is kept.
    if not (history.fixed_limit and dealt == 2):
        blinds, dealt, wagers = 0, 2 if dealt == 2 else 4, min(wagers, 3)
        if history.stage == SECOND_BETTING:
            own_draw, rival_draw = min(own_draw, 3), min(rival_draw, 3)
        if history.fixed_limit:
            first_wagers = min(first_wagers, 3)
        else:
            first_wagers, first_size = 0, _grade(history.first_level / history.forced, _FIRST_SIZES)
        if opponents > 1 or wagers > 1:
            own_draw = 3 if own_draw >= 3 else 1
        if wagers > 1:
            initiative = 0
    waiting = min(waiting, 2) if to_call else 0
    return Situation(
        kind,
        blinds,
        dealt,
        min(opponents, 3),
        min(later, 2),
        waiting,
        wagers,
        price,
        depth,
        first_wagers,
        first_size,
        initiative,
        own_draw,
        rival_draw,
    )


def _is_bolder(history: History, seat: int, other: int) -> bool:
    return _WEAKNESS_SHOWN[history.draws[seat]] < _WEAKNESS_SHOWN[history.draws[other]]


def _grade(ratio: float, edges: tuple[float, ...]) -> int:
    grade = 0
    for edge in edges:
        grade += ratio > edge
    return grade
