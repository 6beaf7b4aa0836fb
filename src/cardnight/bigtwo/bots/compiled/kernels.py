"""The ways into compiled code. Importing this compiles them all, or loads them from the cache."""

import numpy as np

from cardnight.bigtwo.bots.compiled.compiler import cached_kernel, record, records
from cardnight.bigtwo.bots.core import endgame, inference, network, playouts, position, search
from cardnight.bigtwo.bots.core.lanes import WIDTH
from cardnight.bigtwo.bots.core.laws import laws_for
from cardnight.bigtwo.bots.core.position import SEATS
from cardnight.bigtwo.rules import DEFAULT

# Blanks are much quicker to copy than to build.
DESK = record(network.Desk())
TRIAL = record(search.Trial())
LINE = record(endgame.Line())

_laws = record(laws_for(DEFAULT, SEATS))
_positions = records(position.Position([0] * SEATS, turn=0), 1)
_now = _positions[0]
_guess = record(inference.Guess(0, 0, 0, [0] * inference.MOST_TURNS, [0] * SEATS, [0] * SEATS))
_net = np.zeros((1, WIDTH), np.float32)
_numbers = np.zeros(1, np.int64)

list_moves = cached_kernel(position.list_moves, _laws, _now, True, _numbers, 0)
score_moves = cached_kernel(network.score_moves, _laws, _now, _net, DESK, 0, 0)
deal_blindly = cached_kernel(inference.deal_blindly, _laws, _guess, DESK)
try_moves = cached_kernel(search.try_moves, _laws, _positions, _guess, _net, _net, DESK, TRIAL)
play_out_moves = cached_kernel(playouts.play_out_moves, _laws, _positions, _guess, DESK, TRIAL)
can_force = cached_kernel(endgame.can_force, _laws, _now, 0, 0, LINE, _numbers, _numbers, DESK)
