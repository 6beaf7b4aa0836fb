"""The ways into compiled code. Importing this compiles them, or loads them from the cache."""

import numpy as np

from cardnight.bigtwo.bots.compiled.compiler import cached_kernel, record
from cardnight.bigtwo.bots.core import tasks
from cardnight.bigtwo.bots.core.endgame import Line
from cardnight.bigtwo.bots.core.inference import MOST_TURNS, Guess
from cardnight.bigtwo.bots.core.packed_rules import pack
from cardnight.bigtwo.bots.core.position import SEATS, Position
from cardnight.bigtwo.bots.core.scratch import Scratch
from cardnight.bigtwo.bots.core.search import Trial
from cardnight.bigtwo.rules import DEFAULT

_rules = record(pack(DEFAULT, SEATS))
_position = record(Position([0] * SEATS, turn=0))
_guess = record(Guess(0, 0, 0, [0] * MOST_TURNS, [0] * SEATS, [0] * SEATS))
_scratch, _trial, _line = record(Scratch()), record(Trial()), record(Line())
_net = np.zeros(1, np.float32)
_numbers = np.zeros(1, np.int64)

think = cached_kernel(
    tasks.think, 0, 0, 0, _rules, *[_position] * 3, _guess, _net, _net, _scratch, _trial
)
solve = cached_kernel(tasks.solve, _rules, _position, 0, 0, _line, _numbers, _numbers, _scratch)
