"""Pick the puzzles that ship, and label them: `python -m training.puzzles.label GAME [FILE...]`.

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


def labelled(game: Game, positions: Iterable[Position]) -> list[Position]:
    """Easy ones first, with the themes taking turns."""
    themed = [_with_theme(game, each) for each in {p.key: p for p in positions}.values()]
    places = {}
    for theme in game.coach.themes:
        alike = sorted((each for each in themed if each.theme == theme), key=_hardness)
        for rank, position in enumerate(alike):
            difficulty = 1 + rank * len(DIFFICULTIES) // len(alike)
            places[position.key] = (
                (difficulty, position.key),
                replace(position, difficulty=difficulty),
            )
    return [position for _place, position in sorted(places.values())]


def _with_theme(game: Game, position: Position) -> Position:
    return replace(position, theme=contrast_of(game, position).theme)


def contrast_of(game: Game, position: Position) -> Contrast:
    match = position.match(game, NOBODY)
    tempting = next(each for each in position.appraisals if each.move == position.tempting)
    best, tempting = (
        replace(each, move=match.checked(position.seat, each.move))
        for each in (position.appraisals[0], tempting)
    )
    view = view_of(match, position.seat)
    return game.coach.contrast(best, tempting, view.round, view.names)


def _hardness(position: Position) -> tuple[float, float]:
    return position.missed, len(position.appraisals) / position.sound


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=game_named)
    parser.add_argument("files", type=Path, nargs="*")
    game, files = vars(parser.parse_args()).values()

    found = [each for file in files or [file_of(game)] for each in read_positions(file)]
    positions = labelled(game, found)
    file_of(game).write_bytes(msgspec.json.Encoder().encode_lines(positions))
    print(len(positions), "puzzles:", dict(Counter(position.theme for position in positions)))


if __name__ == "__main__":
    main()
