"""The public side of a hand, compiled. Stacks are equal, so there are no side pots."""

from typing import Any

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numpy.typing import NDArray

from cardnight.draw.betting import FIXED_LIMIT_CAP
from cardnight.draw.bots import situations
from cardnight.draw.bots.situations import (
    ALL_IN,
    CALL,
    DRAW,
    FIRST_BETTING,
    FOLD,
    MOST_DRAWN,
    NOBODY,
    NOT_DRAWN,
    POT_FRACTIONS,
    POT_WAGER,
    SMALL_WAGER,
    WAGERS_WITH_EACH_SIZE,
    History,
)
from cardnight.draw.rules import PLAYERS

SEATS = PLAYERS[-1]
OVER = 3
ILLEGAL = -1
# A sparring seat multiplies the size of its wagers by one of these, and learns a strategy of its
# own for each. It is thrown away, having taught the others to answer sizes that they do not use.
STRETCHES = (0.35, 0.7, 1.6, 3.5)

_BY_SEAT = ("stacks", "bets", "put_in", "folded", "acted_at", "draws")
_SINGLE = ("step", "level", "wagers", "turn", "live", "bet", "sparring", "stretch")
_SINGLE += tuple(set(History._fields) - {"draws"})
# One record plays the parts of both `Betting` and `History`.
HAND = np.dtype(
    [(name, np.int64, SEATS) for name in _BY_SEAT] + [(name, np.int64) for name in sorted(_SINGLE)]
)
Hand = Any

for _function in (situations.situation_of, situations._grade, situations._is_bolder):
    register_jitable(_function)


@njit
def start(
    hand: Hand, fixed: bool, dealt: int, stack: int, ante: int, bet: int, big: int, jacks: bool
) -> None:
    """Seat 0 is left of the button. The small blind is half of the `big` one."""
    hand.fixed_limit, hand.blinds, hand.bet = fixed, big > 0, bet
    hand.dealt = hand.live = dealt
    hand.sparring = hand.opener = NOBODY
    hand.jacks_to_open = jacks
    hand.button, hand.stage = dealt - 1, FIRST_BETTING
    hand.first_aggressor, hand.first_wagers, hand.first_level = NOBODY, 0, 0
    hand.forced = dealt * ante + big + big // 2
    for seat in range(SEATS):
        hand.folded[seat] = seat >= dealt
        hand.put_in[seat] = ante * (seat < dealt)
        hand.stacks[seat] = (stack - ante) * (seat < dealt)
        hand.draws[seat] = NOT_DRAWN
    _clear_bets(hand, bet)
    hand.turn = 0
    if big:
        small_seat = int(dealt == 2)
        _pay(hand, small_seat, big // 2)
        _pay(hand, 1 - small_seat, big)
        hand.level, hand.wagers, hand.turn = big, 1, (2 - small_seat) % dealt


@njit
def pot(hand: Hand) -> int:
    total = 0
    for seat in range(SEATS):
        total += hand.put_in[seat]
    return total


@njit
def awaits_opener(hand: Hand) -> bool:
    """If it still does when the hand is over, the hand was thrown in."""
    return bool(hand.jacks_to_open) and hand.opener == NOBODY


@njit
def fill_menu(hand: Hand, scale: float, menu: NDArray[np.int64]) -> None:
    """The level that each action bets to, or `ILLEGAL`. `scale` stretches the sizes of wagers."""
    menu[:] = ILLEGAL
    if hand.stage == DRAW:
        menu[: MOST_DRAWN + 1] = 0
        return
    seat = hand.turn
    to_call, all_in = hand.level - hand.bets[seat], hand.stacks[seat] + hand.bets[seat]
    menu[CALL] = hand.level
    if to_call:
        menu[FOLD] = 0
    if all_in <= hand.level or (hand.fixed_limit and hand.wagers >= FIXED_LIMIT_CAP):
        return
    if hand.fixed_limit:
        menu[POT_WAGER] = min(hand.level + hand.step, all_in)
        return
    menu[ALL_IN] = all_in
    if seat == hand.sparring:
        scale *= STRETCHES[hand.stretch]
    for action in range(SMALL_WAGER, ALL_IN):
        wanted = (pot(hand) + to_call) * POT_FRACTIONS[action - SMALL_WAGER] * scale
        added = max(hand.step, round(wanted))
        wagers = hand.wagers - hand.blinds * (hand.stage == FIRST_BETTING)
        offered = wagers < WAGERS_WITH_EACH_SIZE[action - SMALL_WAGER]
        if offered and added < 0.7 * (all_in - hand.level):
            menu[action] = hand.level + added
    if menu[SMALL_WAGER] > 0.8 * menu[POT_WAGER] > 0:
        menu[SMALL_WAGER] = ILLEGAL


@njit
def play(hand: Hand, action: int, level: int) -> None:
    seat = hand.turn
    if hand.stage == DRAW:
        hand.draws[seat] = action
    elif action == FOLD:
        hand.folded[seat] = True
        hand.live -= 1
    else:
        if level > hand.level:
            hand.opener = seat if awaits_opener(hand) else hand.opener
            hand.step = max(hand.step, level - hand.level)
            hand.level, hand.wagers, hand.aggressor = level, hand.wagers + 1, seat
        _pay(hand, seat, level - hand.bets[seat])
        hand.acted_at[seat] = level
    if hand.live == 1:
        hand.stage = OVER
    while hand.stage != OVER and not _pass_turn(hand, seat):
        if awaits_opener(hand):
            hand.stage = OVER
            return
        seat = hand.button
        if hand.stage == FIRST_BETTING:
            if hand.jacks_to_open:
                hand.button = (hand.opener - 1) % hand.dealt
            hand.first_aggressor, hand.first_wagers = hand.aggressor, hand.wagers
            hand.first_level = hand.level
            _clear_bets(hand, hand.bet * (1 + hand.fixed_limit))
        hand.stage += 1


@njit
def _pass_turn(hand: Hand, after: int) -> bool:
    for distance in range(1, SEATS + 1):
        seat = (after + distance) % SEATS
        to_bet = hand.stacks[seat] > 0 and hand.acted_at[seat] != hand.level
        if not hand.folded[seat] and (
            hand.draws[seat] == NOT_DRAWN if hand.stage == DRAW else to_bet
        ):
            hand.turn = seat
            return True
    return False


@njit
def _pay(hand: Hand, seat: int, chips: int) -> None:
    hand.stacks[seat] -= chips
    hand.bets[seat] += chips
    hand.put_in[seat] += chips


@njit
def _clear_bets(hand: Hand, step: int) -> None:
    hand.step, hand.level, hand.wagers, hand.aggressor = step, 0, 0, NOBODY
    for seat in range(SEATS):
        hand.bets[seat], hand.acted_at[seat] = 0, -1
