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
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from cardnight.game import Appraisal
from cardnight.learn.puzzles.shipped import Position, nearest, practice, read_positions
from cardnight.store.notation import write_round
from cardnight.table import Match, Player
from training.puzzles.bigtwo import BigTwo
from training.puzzles.prospector import Prospector, Search, answers

PROSPECTORS: dict[str, Prospector] = {"bigtwo": BigTwo()}
NOBODY = Player("Nobody")

_TRIERS = ("easy", "normal", "hard")
_TRIES = 3  # by each level, at a puzzle that has been found
_MOST_A_ROUND = 2


class Miner:
    def __init__(self, prospector: Prospector, found: list[Position]) -> None:
        self._prospector, self._game = prospector, prospector.game
        self.kinds: Counter[Hashable] = Counter()
        self.passed: Counter[str] = Counter()  # how many positions got past each step
        for position in found:
            state = position.match(self._game, NOBODY).state
            answer = state.check(position.appraisals[0].move)
            self.kinds[prospector.kind(state.view(position.seat), answer)] += 1

    def puzzles_of(self, number: int) -> Iterator[Position]:
        """In the round that is played from that numbered deal. No seat gets two."""
        rng, solvers = random.Random(number), set()
        turns = list(self._turns(number, rng))
        for match in rng.sample(turns, len(turns)):
            if len(solvers) == _MOST_A_ROUND:
                return
            if match.turn not in solvers and (position := self._puzzle_at(match)):
                solvers.add(match.turn)
                yield position

    def _turns(self, number: int, rng: random.Random) -> Iterator[Match]:
        game = self._game
        seats, wallets = self._prospector.table(rng)
        setup = replace(practice(game, NOBODY, 0, seats, wallets), seed=number)
        match = game.new_match(setup).dealt()
        levels = rng.choices(self._prospector.levels, k=seats)
        bots = [game.bot(level, rng.getrandbits(32), None) for level in levels]
        while (seat := match.turn) is not None:
            yield match
            match = match.played(bots[seat].choose(match.state.view(seat)))

    def _puzzle_at(self, match: Match) -> Position | None:
        prospector, view = self._prospector, match.state.view(match.turn)
        if len(view.moves) == 1:
            return None
        self.passed["choice"] += 1
        favourite = prospector.favourite(view, self._tries(view, 1))
        if favourite is None or self._is_plentiful(view, favourite):
            return None
        self.passed["glance"] += 1

        rough = prospector.screen(view, favourite)
        sound = answers(rough, prospector.margin(view, rough[0]), errors=1.5)
        if not sound or not prospector.agrees(view, sound):
            return None
        tries = self._tries(view, _TRIES)
        moves = [each.move for each in rough]
        tries = [moves[nearest(move, moves, self._game, view)] for move in tries]
        wrong = [move for move in tries if move not in sound]
        if not wrong or self._is_plentiful(view, rough[0].move):
            return None
        self.passed["screen"] += 1

        searches = []
        for seed in (1, 2):
            deep = prospector.search(view, rough, seed)
            if not deep or answers(deep, prospector.margin(view, deep[0])) != sound:
                return None
            self.passed[f"search {seed}"] += 1
            searches.append(deep)

        appraisals = _averaged(*searches)
        self.kinds[prospector.kind(view, appraisals[0].move)] += 1
        return Position(
            seat=match.turn,
            round=replace(write_round(match.rounds[-1], self._game), practice=False),
            wallets=match.setup.wallets,
            appraisals=tuple(replace(each, move=str(each.move)) for each in appraisals),
            sound=len(sound),
            tempting=str(Counter(wrong).most_common(1)[0][0]),
            missed=round(len(wrong) / len(tries), 2),
            proved=prospector.is_proved(view, appraisals[0].move),
        )

    def _tries(self, view: Any, each: int) -> list[Any]:
        bots = (self._game.bot(level, seed, None) for level in _TRIERS for seed in range(each))
        return [bot.choose(view) for bot in bots]

    def _is_plentiful(self, view: Any, answer: Any) -> bool:
        return self.kinds[self._prospector.kind(view, answer)] >= self._prospector.most_of_a_kind


def _averaged(first: Search, second: Search) -> Search:
    others = {each.move: asdict(each) for each in second}

    def mean(each: Appraisal) -> Appraisal:
        numbers = {name: n for name, n in asdict(each).items() if isinstance(n, float)}
        other = others[each.move]
        return replace(each, **{k: round((n + other[k]) / 2, 3) for k, n in numbers.items()})

    return sorted(map(mean, first), key=lambda each: -each.value)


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
    print(f"Go on with --first {number + 1}.", dict(miner.passed), dict(miner.kinds), sep="\n")


if __name__ == "__main__":
    main()
