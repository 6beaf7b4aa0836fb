"""Write the puzzles that ship: `python -m training.puzzles.label GAME [FILE...]`.

It judges the shipped ones afresh, so run it when the coach changes. The files must have been mined
with today's coach.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from pathlib import Path

import msgspec

from cardnight.games import game_named
from cardnight.learn.puzzles.finding import as_puzzle
from cardnight.learn.puzzles.positions import Position, file_of, read_positions, shipped
from cardnight.table import Game

WANTED = 300

_RATINGS_A_BAND = 200


def chosen(game: Game, positions: Iterable[Position], wanted: int = WANTED) -> list[Position]:
    """As even as may be between the themes and, within one, between the kinds of puzzle."""
    found = {position.key: position for position in positions}.values()
    themed = ([each for each in found if each.theme == theme] for theme in game.coach.themes)
    picked = islice(_in_turn([list(_varied(each)) for each in themed]), wanted)
    return sorted(picked, key=lambda position: position.key)


def _varied(positions: Sequence[Position]) -> Iterator[Position]:
    """The earlier come first in each band, so a puzzle that people have tried tends to stay."""
    bands: dict[tuple[int, bool, bool], list[Position]] = {}
    for position in positions:
        is_duel = len(position.round.hands) == 2
        band = position.rating // _RATINGS_A_BAND, position.proved, is_duel
        bands.setdefault(band, []).append(position)
    return _in_turn(list(bands.values()))


def _in_turn(groups: Sequence[Sequence[Position]]) -> Iterator[Position]:
    return filter(None, chain.from_iterable(zip_longest(*groups)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=game_named)
    parser.add_argument("files", type=Path, nargs="*")
    arguments = parser.parse_args()

    game = arguments.game
    kept = filter(None, (as_puzzle(game, position) for position in shipped(game).values()))
    positions = chosen(game, chain(kept, *map(read_positions, arguments.files)))
    file_of(game).write_bytes(msgspec.json.Encoder().encode_lines(positions))
    print(len(positions), "puzzles:", dict(Counter(position.theme for position in positions)))


if __name__ == "__main__":
    main()
