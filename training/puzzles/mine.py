"""Find puzzles in rounds that bots play: `python -m training.puzzles.mine GAME FILE`.

Each is added to FILE as it is found. `training.puzzles.label` then picks those that ship.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import count
from pathlib import Path
from statistics import mode
from typing import Any

import msgspec
from msgspec.structs import replace

from cardnight.learn.puzzles.shipped import Position, nearest, practice, read_positions
from cardnight.store.notation import write_round
from cardnight.table import Match, Player
from training.puzzles.bigtwo import BigTwo, BigTwoDuels, BigTwoProofs
from training.puzzles.draw import Draw, DrawBluffs, DrawStaying
from training.puzzles.prospector import TRIERS, Prospector, Solution, is_wager

PROSPECTORS: dict[str, Prospector] = {
    "bigtwo": BigTwo(),
    "bigtwo-proofs": BigTwoProofs(),
    "bigtwo-duels": BigTwoDuels(),
    "draw": Draw(),
    "draw-staying": DrawStaying(),
    "draw-bluffs": DrawBluffs(),
}
NOBODY = Player("Nobody")

_TRIES = 3  # by each level, at a puzzle that has been found
_MOST_A_ROUND = 2


class Miner:
    def __init__(self, prospector: Prospector, found: list[Position]) -> None:
        self._prospector, self._game = prospector, prospector.game
        self._kinds: Counter[Hashable] = Counter()
        self.passed: Counter[str] = Counter()  # how many positions got past each step
        for position in found:
            state = position.match(self._game, NOBODY).state
            answer = state.check(position.appraisals[0].move)
            self._kinds[prospector.kind(state.view(position.seat), answer)] += 1

    def puzzles_of(self, number: int) -> Iterator[Position]:
        """In the round that is played from that numbered deal. No seat gets two."""
        rng, solvers = random.Random(number), set()
        turns = list(self._turns(number, rng))
        for match in rng.sample(turns, len(turns)):
            if len(solvers) == _MOST_A_ROUND:
                return
            if match.turn not in solvers and (solution := self._solution(match)):
                solvers.add(match.turn)
                yield self._position(match, solution)

    def _turns(self, number: int, rng: random.Random) -> Iterator[Match]:
        game = self._game
        seats, wallets = self._prospector.table(rng)
        setup = replace(practice(game, NOBODY, 0, ["normal"] * (seats - 1), wallets), seed=number)
        match = game.new_match(setup).dealt()
        if not self._prospector.is_promising(match.state.hands):
            return
        levels = rng.choices(self._prospector.levels, k=seats)
        bots = [game.bot(level, rng.getrandbits(32), None) for level in levels]
        while (seat := match.turn) is not None:
            view = match.state.view(seat)
            if len(view.moves) > 1:
                yield match
            match = match.played(bots[seat].choose(view))

    def _solution(self, match: Match) -> Solution | None:
        prospector, view = self._prospector, match.state.view(match.turn)
        self.passed["choices"] += 1
        favourite = prospector.favourite(view)
        if favourite is None or self._is_plentiful(view, favourite):
            return None
        self.passed["searched"] += 1
        if solution := prospector.solution(view, favourite):
            self.passed["puzzles"] += 1
            self._kinds[prospector.kind(view, solution.appraisals[0].move)] += 1
        return solution

    def _position(self, match: Match, solution: Solution) -> Position:
        game, view = self._game, match.state.view(match.turn)
        moves = [each.move for each in solution.appraisals]
        bots = [game.bot(level, seed, None) for level in TRIERS for seed in range(_TRIES)]
        tries = [nearest(bot.choose(view), moves, game, view) for bot in bots]
        wrong = [index for index in tries if index >= solution.sound]
        return Position(
            seat=match.turn,
            round=replace(write_round(match.rounds[-1], game), practice=False),
            wallets=match.setup.wallets,
            appraisals=tuple(replace(each, move=str(each.move)) for each in solution.appraisals),
            sound=solution.sound,
            tempting=str(moves[mode(wrong or [solution.sound])]),
            missed=round(len(wrong) / len(tries), 2),
            proved=solution.proved,
            refutations=self._prospector.refutations(match.state, moves[solution.sound :]),
        )

    def _is_plentiful(self, view: Any, answer: Any) -> bool:
        """Some of each kind's places are kept for puzzles that `normal` gets wrong."""
        prospector, usual = self._prospector, self._game.bot("normal", 0, None).choose(view)
        is_plain = usual == answer or (is_wager(usual) and is_wager(answer))
        most = prospector.most_plain_of_a_kind if is_plain else prospector.most_of_a_kind
        return self._kinds[prospector.kind(view, answer)] >= most


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PROSPECTORS)
    parser.add_argument("file", type=Path)
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal")
    parser.add_argument("--seconds", type=float, default=600, help="of CPU time")
    arguments = parser.parse_args()

    arguments.file.touch()
    miner = Miner(PROSPECTORS[arguments.game], read_positions(arguments.file))
    for number in count(arguments.first):
        for position in miner.puzzles_of(number):
            with arguments.file.open("ab") as file:
                file.write(msgspec.json.encode(position) + b"\n")
        if time.process_time() > arguments.seconds:
            break
    print(f"Go on with --first {number + 1}.", dict(miner.passed))


if __name__ == "__main__":
    main()
