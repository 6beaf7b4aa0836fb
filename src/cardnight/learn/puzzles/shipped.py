"""The puzzles that ship, one a line in a file for each game. `training.puzzles` writes them."""

from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import sha256
from math import log
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from cardnight.game import Appraisal
from cardnight.learn.puzzles.puzzle import Puzzle, Status, Try
from cardnight.learn.student import Student
from cardnight.scene import routes
from cardnight.store.notation import Written, WrittenRound, rebuild, write_setup
from cardnight.table import Game, Match, Player, Setup
from cardnight.table.seats import new_player
from cardnight.words import N_, _

DIFFICULTIES = {1: N_("Easy"), 2: N_("Medium"), 3: N_("Hard")}


class Position(Written, frozen=True, kw_only=True):
    """Under its game's default rules. Every move in it is given as its text."""

    theme: str = ""
    difficulty: int = 0  # from 1 to 3
    seat: int
    round: WrittenRound  # as far as that seat's turn
    wallets: tuple[int, ...] = ()
    appraisals: tuple[Appraisal, ...]  # best first: every legal move, but only some sizes of bet
    sound: int  # how many of those solve it
    tempting: str  # the wrong move that the levels make most
    missed: float  # the share of the levels' tries that were wrong
    proved: bool = False  # its answers, and no other moves, are certain to win
    refutations: tuple[str, ...] = ()  # in a solved endgame, the winning reply to each wrong move

    @property
    def key(self) -> str:
        """It stays the same when the puzzles are labelled or mined again."""
        return sha256(" ".join(self.round.hands + self.round.moves).encode()).hexdigest()[:12]

    def match(self, game: Game, player: Player) -> Match:
        rivals = ["expert"] * (len(self.round.hands) - 1)  # as the searches took them to be
        setup = practice(game, player, self.seat, rivals, self.wallets)
        return rebuild(write_setup(setup), [self.round], [], left=False)


class ShippedPuzzle(Puzzle, frozen=True, kw_only=True):
    position: Position
    appraisals: tuple[Appraisal, ...]  # the position's, with the engine's own moves
    themed: bool  # the theme was asked for. Otherwise it would give the answer away.

    def title(self) -> str:
        theme = _(self.start.setup.game.coach.themes[self.position.theme])
        return _("{theme} ({difficulty})").format(
            theme=_("Puzzle") if self.status is Status.OPEN and not self.themed else theme,
            difficulty=_(DIFFICULTIES[self.position.difficulty]),
        )

    def task(self) -> str:
        if self.position.proved:
            return _(
                "You can make certain of winning, whatever the others hold or do. Find the way."
            )
        return _("Find the best move.")

    def judged(self, move: Any) -> Try:
        game, view = self.start.setup.game, self.view.round
        index = nearest(move, [each.move for each in self.appraisals], game, view)
        played = replace(self.appraisals[index], move=move)
        if (wrong := index - self.position.sound) < 0:
            return Try(played)
        replies = self.position.refutations
        return Try(played, self.best, replies[wrong] if replies else "")


def shipped_puzzle(
    game: Game,
    position: Position,
    student: Student,
    following: routes.Exercise | None,
    themed: bool = False,
) -> Puzzle:
    start = position.match(game, student.person.as_player())
    appraisals = {
        each.move: replace(each, move=start.checked(position.seat, each.move))
        for each in position.appraisals
    }
    return ShippedPuzzle(
        start=start,
        student=student,
        key=position.key,
        best=appraisals[position.appraisals[0].move],
        tempting=appraisals[position.tempting],
        following=following,
        position=position,
        appraisals=tuple(appraisals.values()),
        themed=themed,
    )


def nearest(move: Any, moves: Sequence[Any], game: Game, view: Any) -> int:
    """Where it is among `moves`. A bet of another size counts as the nearest, by their ratio."""
    if move in moves:
        return moves.index(move)
    amount, *amounts = (game.preview(each, view).amount for each in (move, *moves))
    return min((abs(log(size / amount)), index) for index, size in enumerate(amounts) if size)[1]


def practice(
    game: Game, player: Player, seat: int, rivals: Sequence[str], wallets: tuple[int, ...] = ()
) -> Setup:
    """One round under the default rules, with bots in the other seats."""
    players = [player]
    for level in rivals:
        players.append(new_player(level, players))
    seated = tuple(players[each - seat] for each in range(len(players)))
    return Setup(game, game.default_rules, seated, rounds=1, wallets=wallets, practice=True)


def file_of(game: Game) -> Path:
    return Path(__file__).with_name(f"{game.key}.jsonl")


def read_positions(file: Path) -> list[Position]:
    return msgspec.json.Decoder(Position).decode_lines(file.read_bytes())


@cache
def shipped(game: Game) -> Mapping[str, Position]:
    """By their keys, in the order that they are offered."""
    return {position.key: position for position in read_positions(file_of(game))}
