"""Playing hands between bots that the arena cannot name, shared by the poker benchmarks."""

from collections.abc import Sequence
from functools import lru_cache

from cardnight.draw.bots import strategy
from cardnight.draw.moves import Move
from cardnight.draw.state import State
from cardnight.draw.view import View
from cardnight.game import Bot, Learner


def play_hand(state: State, bots: Sequence[Bot[View, Move]]) -> State:
    while state.turn is not None:
        state = state.play(bots[state.turn].choose(state.view(state.turn)))
    for seat, bot in enumerate(bots):
        if isinstance(bot, Learner):
            bot.observe(state.view(seat))
    return state


def remember_solutions() -> None:
    """Where every hand starts from the same wallets, the same rounds come up again and again."""
    strategy.solve_round = lru_cache(20_000)(strategy.solve_round.__wrapped__)
    strategy.solve_again = lru_cache(20_000)(strategy.solve_again.__wrapped__)
