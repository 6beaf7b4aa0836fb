"""The two ways into the core for a decision, which `compiled.kernels` compiles."""

from cardnight.bigtwo.bots.core.endgame import Line, can_force
from cardnight.bigtwo.bots.core.inference import Guess, fit_temperaments
from cardnight.bigtwo.bots.core.memory import pointer
from cardnight.bigtwo.bots.core.network import score_moves
from cardnight.bigtwo.bots.core.packed_rules import PackedRules
from cardnight.bigtwo.bots.core.position import Position, list_moves
from cardnight.bigtwo.bots.core.scratch import Scratch
from cardnight.bigtwo.bots.core.search import Trial, try_moves
from cardnight.bigtwo.bots.core.simd import Rows

LIST_MOVES, SCORE_MOVES, TRY_MOVES, FIT_TEMPERAMENTS = range(4)


def think(
    task: int,
    first: int,
    stop: int,
    rules: PackedRules,
    start: Position,
    now: Position,
    spare: Position,
    guess: Guess,
    policy: Rows,
    critic: Rows,
    scratch: Scratch,
    trial: Trial,
) -> int:
    """`LIST_MOVES` gives their number, and `SCORE_MOVES` takes those from `first` to `stop`."""
    if task == LIST_MOVES:
        return list_moves(rules, now, True, pointer(scratch.moves), 0)
    if task == SCORE_MOVES:
        score_moves(rules, now, pointer(policy), scratch, first, stop)
    elif task == TRY_MOVES:
        try_moves(rules, start, now, spare, guess, pointer(policy), pointer(critic), scratch, trial)
    else:
        fit_temperaments(rules, start, spare, guess, pointer(policy), scratch)
    return 0


def solve(
    rules: PackedRules,
    position: Position,
    seat: int,
    target: int,
    line: Line,
    moves: list[int],
    memory: list[int],
    scratch: Scratch,
) -> int:
    return can_force(rules, position, seat, target, line, pointer(moves), pointer(memory), scratch)
