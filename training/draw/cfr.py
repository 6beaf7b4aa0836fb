"""Counterfactual regret minimisation, for all 64 buckets at once.

One seat, the learner, tries every action. The others' actions are sampled as their whole ranges
would take them, and their ranges are narrowed to match. So no cards are ever dealt, and the
players' hands are taken to be independent.
"""

from typing import Any, NamedTuple

import numpy as np
from numba import carray, njit
from numpy.typing import NDArray

from cardnight.draw.bots.buckets import BUCKETS, OPENERS, SPARE_COUNTS
from cardnight.draw.bots.situations import ACTIONS, CALL, DRAW, NOBODY, SECOND_BETTING, situation_of
from training.draw.game import (
    HAND,
    ILLEGAL,
    OVER,
    SEATS,
    awaits_opener,
    fill_menu,
    play,
    pot,
    start,
)

Floats = NDArray[np.float32]
Record = Any

ROWS = 1 << 19
KEPT = 1  # the first digit of a key, unless it is a sparring seat's
_PROBES = 200
_DEPTH = 96
_TREMBLE = 0.001  # every hand makes every move this often, so that no situation is out of reach
_EXPLORATION = 0.05
_ALWAYS_FOLLOWED = 0.15  # near the end of a hand, a likelier action is never left to chance
_FORGIVENESS = 200
_OFF_PATH = 0.03  # how much a line of play counts if the learner itself never takes it
# By whether it is the draw, action and bucket. Even in a rare situation no made hand is broken up.
_SENSIBLE = np.ones((2, ACTIONS, BUCKETS), np.float32)
_SENSIBLE[1] = np.arange(ACTIONS)[:, None] <= SPARE_COUNTS
# Likewise by whether a bet needs jacks or better. Not even a tremble breaks that rule.
_ALLOWED = np.ones((2, ACTIONS, BUCKETS), np.float32)
_ALLOWED[1, CALL + 1 :] = OPENERS

ROW = np.dtype(
    [
        ("key", np.int64),
        ("updates", np.int64),
        ("reach", np.float64),
        ("regrets", np.float32, (ACTIONS, BUCKETS)),
        ("totals", np.float32, (ACTIONS, BUCKETS)),
    ],
    align=True,
)
# The working memory of one level of the walk.
_FRAME = np.dtype(
    [
        ("menu", np.int64, ACTIONS),
        ("opening", np.int64),  # whether a bet needs jacks or better
        ("shares", np.float64, ACTIONS),
        ("policy", np.float32, (ACTIONS, BUCKETS)),
        ("outcomes", np.float32, (ACTIONS, BUCKETS)),
        ("range", np.float32, BUCKETS),
        ("spare", np.float32, BUCKETS),
        ("values", np.float32, BUCKETS),
    ],
    align=True,
)


class Solver(NamedTuple):
    rows: NDArray[Any]  # a hash table by situation
    dealt: Floats
    draws: Floats  # by count, opening bucket and final bucket
    hands: NDArray[Any]
    frames: NDArray[Any]
    ranges: Floats
    exhaustive: bool  # follows every action of every seat, which only a small game allows


def new_solver(dealt: NDArray[Any], draws: NDArray[Any], exhaustive: bool = False) -> Solver:
    return Solver(
        np.zeros(ROWS, ROW),
        dealt.astype(np.float32),
        draws.astype(np.float32),
        np.zeros(_DEPTH, HAND),
        np.zeros(_DEPTH, _FRAME),
        np.zeros((SEATS, BUCKETS), np.float32),
        exhaustive,
    )


_kernel = njit(fastmath=True, error_model="numpy")


@_kernel
def _find(rows: NDArray[Any], hand: Record) -> Record:
    key = 2 + hand.stretch if hand.turn == hand.sparring else KEPT
    for feature in situation_of(hand, hand, hand.turn):
        key = key << 4 | feature
    first = key * 0x2545F4914F6CDD1D >> 40
    for slot in range(first, first + _PROBES):
        row = rows[slot % ROWS]
        if row.key == key or not row.key:
            row.key = key
            return row
    raise OverflowError("There are too many situations for ROWS.")


@_kernel
def _match_regrets(row: Record, frame: Record, drawing: bool) -> None:
    total = frame.spare
    total[:] = 0
    for action in range(ACTIONS):
        if frame.menu[action] != ILLEGAL:
            for bucket in range(BUCKETS):
                weight = max(row.regrets[action, bucket], np.float32(1e-20))
                weight *= _SENSIBLE[int(drawing), action, bucket]
                weight *= _ALLOWED[frame.opening, action, bucket]
                frame.policy[action, bucket] = weight
                total[bucket] += weight
    for action in range(ACTIONS):
        if frame.menu[action] != ILLEGAL:
            for bucket in range(BUCKETS):
                frame.policy[action, bucket] /= total[bucket]


@_kernel
def _narrow(solver: Solver, frame: Record, action: int, drawing: bool, narrowed: Floats) -> None:
    """The range of the player to act, once they have taken `action`."""
    scale = np.float32(1 / frame.shares[action])
    for bucket in range(BUCKETS):
        tremble = np.float32(_TREMBLE) * _ALLOWED[frame.opening, action, bucket]
        narrowed[bucket] = frame.range[bucket] * (frame.policy[action, bucket] + tremble) * scale
    if drawing:
        _copy(narrowed, frame.spare)
        narrowed[:] = 0
        for bucket in range(BUCKETS):
            chance = frame.spare[bucket]
            for final in range(BUCKETS):
                narrowed[final] += chance * solver.draws[action, bucket, final]


@_kernel
def _settle(solver: Solver, hand: Record, learner: int, values: Floats) -> None:
    if awaits_opener(hand):
        values[:] = 0
        return
    values[:] = 0 if hand.folded[learner] else pot(hand)
    for seat in range(SEATS):
        if seat != learner and not hand.folded[seat] and not hand.folded[learner]:
            below = np.float32(0)
            for bucket in range(BUCKETS):
                chance = solver.ranges[seat, bucket]
                values[bucket] *= below + chance * np.float32(0.5)
                below += chance
    for bucket in range(BUCKETS):
        values[bucket] -= np.float32(hand.put_in[learner])


@_kernel
def _learn(solver: Solver, row: Record, frame: Record, drawing: bool, weight: float) -> None:
    """Turn the outcomes of the learner's actions into its values and regrets."""
    frame.values[:] = 0
    for action in range(ACTIONS):
        if frame.menu[action] != ILLEGAL:
            outcome = frame.outcomes[action]
            if drawing:
                _copy(outcome, frame.spare)
                for bucket in range(BUCKETS):
                    outcome[bucket] = _dot(solver.draws[action, bucket], frame.spare)
            for bucket in range(BUCKETS):
                frame.values[bucket] += frame.policy[action, bucket] * outcome[bucket]
    # Linear CFR, by each situation's own clock: the nth update counts n times as much as the first.
    # Negative regret fades faster, so that an action gets another try when the others change.
    row.updates += 1
    scale = np.float32(weight * row.updates)
    kept = np.float32(row.updates / (row.updates + _FORGIVENESS))
    for action in range(ACTIONS):
        if frame.menu[action] != ILLEGAL:
            for bucket in range(BUCKETS):
                regret = frame.outcomes[action, bucket] - frame.values[bucket]
                total = row.regrets[action, bucket] + scale * regret
                row.regrets[action, bucket] = max(total, total * kept)


@_kernel
def _tally(row: Record, frame: Record, weight: float) -> float:
    """Add to the average strategy, and find how often the whole range takes each action."""
    total = 0.0
    for action in range(ACTIONS):
        frame.shares[action] = 0
        if frame.menu[action] != ILLEGAL:
            tremble = _TREMBLE * _dot(frame.range, _ALLOWED[frame.opening, action])
            frame.shares[action] = _dot(frame.range, frame.policy[action]) + tremble
            total += frame.shares[action]
            for bucket in range(BUCKETS):
                reach = np.float32(weight) * (frame.range[bucket] + np.float32(1e-5))
                row.totals[action, bucket] += reach * frame.policy[action, bucket]
    return total


@_kernel
def _dot(left: Floats, right: Floats) -> float:
    total = np.float32(0)
    for bucket in range(BUCKETS):
        total += left[bucket] * right[bucket]
    return total


@_kernel
def _copy(source: Floats, target: Floats) -> None:
    for bucket in range(BUCKETS):
        target[bucket] = source[bucket]


@_kernel
def _walk(
    solver: Solver, depth: int, learner: int, weight: float, reach: float, age: float, scale: float
) -> int:
    """Leave the learner's values, by bucket, in the frame at `depth`.

    `weight` undoes the bias of sampling; `reach` is how often the learner itself plays this way.
    """
    hand, frame, child = solver.hands[depth], solver.frames[depth], solver.frames[depth + 1]
    if hand.stage == OVER or hand.folded[learner]:
        _settle(solver, hand, learner, frame.values)
        return 0
    seat, drawing = hand.turn, hand.stage == DRAW
    row = _find(solver.rows, hand)
    fill_menu(hand, scale, frame.menu)
    frame.opening = awaits_opener(hand)
    _match_regrets(row, frame, drawing)
    _copy(solver.ranges[seat], frame.range)
    total = _tally(row, frame, 0.0 if seat == learner else weight * age)
    if seat != learner:
        row.reach += weight * age * (reach + _OFF_PATH)

    legal = 0
    for action in range(ACTIONS):
        legal += frame.menu[action] != ILLEGAL
    facing_all_in = hand.aggressor != NOBODY and not hand.stacks[hand.aggressor]
    nearly_over = facing_all_in or (hand.live == 2 and hand.stage == SECOND_BETTING)
    needle = np.random.random()
    frame.values[:] = 0
    for action in range(ACTIONS):
        if frame.menu[action] == ILLEGAL:
            continue
        share = frame.shares[action] / total
        chance = (1 - _EXPLORATION) * share + _EXPLORATION / legal
        if solver.exhaustive:
            chance = 1.0
        elif nearly_over:
            chance = min(1.0, chance / _ALWAYS_FOLLOWED)
        needle -= chance
        if seat != learner and needle >= 0:
            continue
        needle += 1
        solver.hands[depth + 1] = hand
        play(solver.hands[depth + 1], action, frame.menu[action])
        _narrow(solver, frame, action, drawing, solver.ranges[seat])
        if seat == learner:
            _walk(solver, depth + 1, learner, weight, reach * share, age, scale)
            _copy(child.values, frame.outcomes[action])
        else:
            _walk(solver, depth + 1, learner, weight * share / chance, reach, age, scale)
            for bucket in range(BUCKETS):
                frame.values[bucket] += np.float32(share / chance) * child.values[bucket]
    _copy(frame.range, solver.ranges[seat])
    if seat == learner:
        _learn(solver, row, frame, drawing, weight * (reach + _OFF_PATH) / hand.forced)
    return 0


@njit
def seed_solver(seed: int) -> None:
    np.random.seed(seed)


@njit("voidptr(voidptr)")
def _address(pointer: Any) -> Any:
    return pointer


@njit
def _borrowed(array: NDArray[Any]) -> Any:
    """The same memory with no count of references, which would take most of a walk's time."""
    return carray(_address(array.ctypes), array.shape, array.dtype)


@njit
def iterate(solver: Solver, tables: NDArray[np.int64], scales: Floats, age: float) -> None:
    """One walk at each table, given as the learner, who spars and how, and `start`'s arguments.

    `age` weighs these walks in the average strategy.
    """
    solver = Solver(
        _borrowed(solver.rows),
        _borrowed(solver.dealt),
        _borrowed(solver.draws),
        _borrowed(solver.hands),
        _borrowed(solver.frames),
        _borrowed(solver.ranges),
        solver.exhaustive,
    )
    for number in range(len(tables)):
        learner, sparring, stretch, fixed, dealt, stack, ante, bet, big, jacks = tables[number]
        start(solver.hands[0], fixed, dealt, stack, ante, bet, big, jacks)
        solver.hands[0].sparring, solver.hands[0].stretch = sparring, stretch
        for seat in range(SEATS):
            _copy(solver.dealt, solver.ranges[seat])
        _walk(solver, 0, learner, 1.0, 1.0, age, scales[number])
