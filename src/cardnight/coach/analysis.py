"""Any position that somebody asks about: one from a replay, or one that they typed in."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cardnight.coach.advice import reason_for
from cardnight.coach.evaluation import evaluate
from cardnight.coach.lines import line_of, practice_round
from cardnight.game import Rules, View, check_range
from cardnight.table import Game, Match, Player, Replay, TableView
from cardnight.table.players import AVATARS, GUEST
from cardnight.table.view import view_of
from cardnight.words import _
from cardnight.words.direction import unmarked


class Position(NamedTuple):
    match: Match
    view: TableView[Any, View]  # of the seat on turn
    played: Any = None  # the move that was made there, if that is known


def replayed(replay: Replay, position: int) -> Position:
    check_range("move", position + 1, 1, len(replay.moves))
    view = replay.view(position, replay.turn(position))
    return Position(replay.match_at(position), view, replay.moves[position])


def recalled(game: Game, rules: Rules, seats: int, answers: Mapping[str, str]) -> Position:
    """Raises `Problem` or `Refused`, with the cause, if no round could have come to that."""
    deal, moves, scores, asker = game.recalling.position(rules, seats, answers)
    numbers = [(seat - asker) % seats + 1 for seat in range(seats)]
    players = (
        Player(_("Player {number}").format(number=number), number % AVATARS, GUEST)
        for number in numbers
    )
    match = practice_round(game, rules, tuple(players), scores, deal, moves)
    return Position(match, view_of(match, asker))


def analysis_as_json(position: Position) -> dict[str, object]:
    """Other programs read these keys, so none may ever go."""
    match, view, played = position
    evaluation = evaluate(view, played)
    return {
        "moves": [
            {
                "move": str(each.move),
                "played": each.move == played,
                "cost": round(each.cost, 2),
                "verdict": each.verdict.value,
                "reason": unmarked(reason_for(each, evaluation, view)),
                "line": list(map(str, line_of(match, each.move).moves)),
            }
            for each in sorted(evaluation.moves, key=lambda each: each.cost)
        ]
    }
