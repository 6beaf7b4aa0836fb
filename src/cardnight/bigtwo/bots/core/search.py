"""Trying moves on guessed deals. All moves meet the same deals and the same dice."""

import math
from dataclasses import dataclass, field

from cardnight.bigtwo.bots.core import inlined, jitable
from cardnight.bigtwo.bots.core.dice import pick
from cardnight.bigtwo.bots.core.inference import Guess, reconsider
from cardnight.bigtwo.bots.core.lanes import Rows, dot, load
from cardnight.bigtwo.bots.core.laws import NOTHING, Laws
from cardnight.bigtwo.bots.core.network import (
    CHANCE,
    SCORE,
    Desk,
    afford,
    foresee,
    score_moves,
    stake,
)
from cardnight.bigtwo.bots.core.position import (
    NOBODY,
    Position,
    copy_position,
    list_moves,
    make_move,
    payoff,
)
from cardnight.bigtwo.bots.core.temperament import temper

MOST_CANDIDATES = 12
START, NOW, SCRATCH = range(3)  # the places in a list of positions


@dataclass
class Trial:
    """Moves to try, and how each fared, summed over `deals`."""

    candidates: int = 0
    moves: list[int] = field(default_factory=lambda: [0] * MOST_CANDIDATES)
    points: list[float] = field(default_factory=lambda: [0.0] * MOST_CANDIDATES)
    wins: list[float] = field(default_factory=lambda: [0.0] * MOST_CANDIDATES)
    deals: int = 0
    swaps: int = 0  # steps of the chain before each deal
    depth: int = 0  # choices that the policy makes before the critic is asked


@inlined
def suppose(laws: Laws, positions: list[Position], guess: Guess, move: int) -> Position:
    """The position after `move`, if the guess is right."""
    position = positions[SCRATCH]
    copy_position(positions[NOW], position)
    for seat in range(laws.players):
        position.hands[seat] = guess.hands[seat]
        position.temperaments[seat] = guess.temperaments[seat]
    make_move(laws, position, move)
    return position


@jitable
def try_moves(
    laws: Laws,
    positions: list[Position],
    guess: Guess,
    policy: Rows,
    critic: Rows,
    desk: Desk,
    trial: Trial,
) -> None:
    """The sums mean nothing if this leaves the allowance overdrawn."""
    for _ in range(trial.deals):
        for _ in range(trial.swaps):
            reconsider(laws, positions[START], positions[SCRATCH], guess, policy, desk)
        dice = desk.dice
        for i in range(trial.candidates):
            desk.dice = dice
            position = suppose(laws, positions, guess, trial.moves[i])
            if not _play_on(laws, position, guess.seat, trial.depth, policy, desk):
                return
            points, chance = _prospects(laws, position, guess.seat, critic, desk)
            trial.points[i] += points
            trial.wins[i] += chance


@jitable
def _play_on(
    laws: Laws, position: Position, seat: int, depth: int, policy: Rows, desk: Desk
) -> bool:
    """Each player moves by its own view. It stops at a choice, for the critic knows only those."""
    while position.winner == NOBODY:
        moves = list_moves(laws, position, True, desk.moves, 0)
        choice = 0
        if moves > 1:
            if depth == 0:
                break
            depth -= 1
            if not afford(desk, position, moves):
                return False
            score_moves(laws, position, policy, desk, 0, moves)
            may_pass = desk.moves[moves - 1] == NOTHING
            temper(desk.scores, desk.odds, 0, moves, may_pass, position.temperaments[position.turn])
            choice = pick(desk, desk.odds, 0, moves)
            if position.turn == seat:
                for i in range(moves):
                    choice = i if desk.odds[i] > desk.odds[choice] else choice
        make_move(laws, position, desk.moves[choice])
    return afford(desk, position, laws.players if position.winner == NOBODY else 1)


@jitable
def _prospects(
    laws: Laws, position: Position, seat: int, critic: Rows, desk: Desk
) -> tuple[float, float]:
    if position.winner != NOBODY:
        return float(payoff(laws, position, seat)), 1.0 if position.winner == seat else 0.0
    outputs = foresee(laws, position, critic, desk)
    steps = (seat - position.turn) % laws.players
    points = dot(outputs, load(critic, SCORE + steps)) * stake(laws)
    return points, 1 / (1 + math.exp(-dot(outputs, load(critic, CHANCE + steps))))
