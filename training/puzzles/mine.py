"""Find puzzles under the default rules: `python -m training.puzzles.mine GAME FILE`.

Each is added to FILE as it is found. `training.puzzles.label` then picks those that ship.
"""

import argparse
import time
from collections.abc import Collection, Iterator
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from cardnight.game import Appraisal
from cardnight.games import game_named
from cardnight.learn.puzzles.finding import NOBODY, as_puzzle, suspects
from cardnight.learn.puzzles.positions import Position
from cardnight.table import Game
from cardnight.table.view import view_of

_MOST_A_DEAL = 2


def puzzles_of(game: Game, number: int, themes: Collection[str] = ()) -> Iterator[Position]:
    """In that numbered deal. With `themes`, the judge sees only what looks like one of those."""
    solvers: set[int] = set()
    for position, likely, tempting in suspects(game, game.default_rules, number):
        if len(solvers) == _MOST_A_DEAL or position.seat in solvers:
            continue
        if themes and _likely_theme(game, position, likely, tempting) not in themes:
            continue
        if puzzle := as_puzzle(game, position):
            solvers.add(position.seat)
            yield puzzle


def _likely_theme(game: Game, position: Position, likely: Any, tempting: Any) -> str:
    """A reason rests on the facts of the position, so made-up figures will do for a guess."""
    view = view_of(position.match(game, NOBODY), position.seat)
    better, worse = Appraisal(likely, 10, 0, 0.5), Appraisal(tempting, 0, 0, 0.3)
    return view.game.coach.contrast(better, worse, view).theme


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=game_named)
    parser.add_argument("file", type=Path)
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal")
    parser.add_argument("--seconds", type=float, default=300, help="of CPU time")
    parser.add_argument("--themes", nargs="*", default=(), help="to look for, if not all")
    arguments = parser.parse_args()

    for number in count(arguments.first):
        for position in puzzles_of(arguments.game, number, arguments.themes):
            with arguments.file.open("ab") as file:
                file.write(msgspec.json.encode(position) + b"\n")
        if time.process_time() > arguments.seconds:
            break
    print(f"Go on with --first {number + 1}.")


if __name__ == "__main__":
    main()
