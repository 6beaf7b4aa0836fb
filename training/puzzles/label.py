"""Write the puzzles that ship: `python -m training.puzzles.label GAME [FILE...]`.

It does no search. With no FILE it labels the shipped ones again, as the coach's reasons change.
"""

import argparse
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec.structs import replace

from cardnight.games import game_named
from cardnight.learn.puzzles.shipped import DIFFICULTIES, Position, file_of, read_positions
from cardnight.table import Game
from cardnight.table.spec import Contrast
from cardnight.table.view import view_of
from training.puzzles.mine import NOBODY

_READING_AHEAD = 0.15  # a proof is harder for a person than the levels' misses show
_WARMING_UP = 10  # easy puzzles, after which the difficulties are mixed


def labelled(game: Game, positions: Iterable[Position]) -> list[Position]:
    """A third of them are of each difficulty."""
    ranked = sorted({position.key: position for position in positions}.values(), key=_hardness)
    found = [
        replace(
            position,
            theme=contrast_of(game, position).theme,
            difficulty=1 + rank * len(DIFFICULTIES) // len(ranked),
        )
        for rank, position in enumerate(ranked)
    ]
    found.sort(key=lambda position: position.key)
    first = [position for position in found if position.difficulty == 1][:_WARMING_UP]
    return [*first, *(position for position in found if position not in first)]


def contrast_of(game: Game, position: Position) -> Contrast:
    match = position.match(game, NOBODY)
    tempting = next(each for each in position.appraisals if each.move == position.tempting)
    best, tempting = (
        replace(each, move=match.checked(position.seat, each.move))
        for each in (position.appraisals[0], tempting)
    )
    view = view_of(match, position.seat)
    return game.coach.contrast(best, tempting, view)


def _hardness(position: Position) -> tuple[float, float]:
    """Among those that the levels miss equally often, by how near the best wrong move comes."""
    best, wrong = position.appraisals[0], position.appraisals[position.sound]
    return position.missed + _READING_AHEAD * position.proved, wrong.error / (
        best.value - wrong.value
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=game_named)
    parser.add_argument("files", type=Path, nargs="*")
    arguments = parser.parse_args()

    game = arguments.game
    files = arguments.files or [file_of(game)]
    positions = labelled(game, (position for file in files for position in read_positions(file)))
    file_of(game).write_bytes(msgspec.json.Encoder().encode_lines(positions))
    print(len(positions), "puzzles:", dict(Counter(position.theme for position in positions)))


if __name__ == "__main__":
    main()
