"""Questions to ask of a position in either game."""

import pytest

from cardnight import IllegalMove


def moves(state):
    return [str(move) for move in state.view(state.turn).moves]


def refusal(state, move):
    with pytest.raises(IllegalMove) as raised:
        state.play(move)
    return raised.value.reason
