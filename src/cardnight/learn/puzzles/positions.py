"""A puzzle as data. Some ship, one a line in a file for each game, and others are found later."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from cardnight.game import Rules
from cardnight.learn.student import Student
from cardnight.store.notation import Written, WrittenRound, rebuild, with_settings, write_setup
from cardnight.table import Game, Match, Player, Setup
from cardnight.table.seats import with_new_players


class Position(Written, frozen=True, kw_only=True):
    """It holds no figures, which are the judge's. Every move in it is given as its text."""

    theme: str = ""
    rating: int = 0  # somebody who has the same one solves it half the time
    settings: dict[str, Any] = msgspec.field(default_factory=dict)  # see `settings_of`
    seat: int
    round: WrittenRound  # as far as that seat's turn
    wallets: tuple[int, ...] = ()
    answers: tuple[str, ...] = ()  # the best first
    tempting: str = ""  # the wrong move that the levels make most
    proved: bool = False  # its answers, and no other moves, are certain to win

    @property
    def key(self) -> str:
        """Attempts are stored under it, so it stays the same when the puzzles are judged again."""
        return sha256(" ".join(self.round.hands + self.round.moves).encode()).hexdigest()[:12]

    def match(self, game: Game, player: Player) -> Match:
        rivals = ["expert"] * (len(self.round.hands) - 1)  # as the judge takes them to be
        rules = with_settings(game.default_rules, self.settings)
        setup = practice(game, rules, player, self.seat, rivals, self.wallets)
        return rebuild(write_setup(setup), [self.round], [], left=False)


def practice(
    game: Game,
    rules: Rules,
    player: Player,
    seat: int,
    rivals: Sequence[str],
    wallets: tuple[int, ...],
) -> Setup:
    """One round, with bots in the other seats."""
    players = with_new_players([player], rivals)
    seated = tuple(players[each - seat] for each in range(len(players)))
    return Setup(game, rules, seated, rounds=1, wallets=wallets, practice=True)


def settings_of(game: Game, rules: Rules) -> dict[str, Any]:
    """What sets one round under these rules apart from one under the default, as JSON has it."""
    usual, own = asdict(game.default_rules), asdict(game.teaching.round_rules(rules))
    changed = {name: value for name, value in own.items() if value != usual[name]}
    return msgspec.json.decode(msgspec.json.encode(changed), type=dict[str, Any])


def positions_for(student: Student, game: Game) -> dict[str, Position]:
    """By their keys: those that ship, and those found for any rules that the student has played."""
    found = student.store.found_puzzles(student.person.id, game, Position)
    return {**shipped(game), **{position.key: position for position in found}}


def file_of(game: Game) -> Path:
    return Path(__file__).with_name(f"{game.key}.jsonl")


def read_positions(file: Path) -> list[Position]:
    return msgspec.json.Decoder(Position).decode_lines(file.read_bytes())


@cache
def shipped(game: Game) -> Mapping[str, Position]:
    return {position.key: position for position in read_positions(file_of(game))}
