"""A finished round, judged move by move on what one seat knew at the time."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from cardnight.coach.advice import advice_on, falls_short
from cardnight.game import Appraisal, View
from cardnight.table import Replay, TableView
from cardnight.words import _

COSTLIEST_SHOWN = 5


class Judgement(Struct, frozen=True):
    position: int  # in the replay, just before the move
    chance: float  # of winning the round, with the move that was made
    played: str
    better: str  # the expert's choice, which is `played` unless this is a mistake
    cost: float  # in points or chips; 0 unless this is a mistake
    sentence: str

    @property
    def is_mistake(self) -> bool:
        return self.cost > 0


def decisions(replay: Replay, seat: int) -> list[int]:
    """The positions at which `seat` moved."""
    return [position for position in range(len(replay.moves)) if replay.turn(position) == seat]


def review(replay: Replay, seat: int, skip: int = 0) -> Iterator[Judgement]:
    """One judgement for each of `decisions` after the first `skip`, worked out when asked for."""
    for position in decisions(replay, seat)[skip:]:
        yield _judge(replay.view(position, seat), replay.moves[position], position)


def costliest(judgements: Iterable[Judgement]) -> list[Judgement]:
    mistakes = [judgement for judgement in judgements if judgement.is_mistake]
    return sorted(mistakes, key=lambda mistake: -mistake.cost)[:COSTLIEST_SHOWN]


def _judge(view: TableView[Any, View], move: Any, position: int) -> Judgement:
    assert view.round is not None
    coach = view.game.coach
    label, trifle = coach.label(move, view.round), coach.trifle(view.next_rules)
    best, played = _best_and_played(view, move, seed=0)
    if falls_short(played, best, trifle):
        # The best of many noisy estimates flatters itself, so a mistake must show on fresh samples.
        best, played = _best_and_played(view, move, seed=1)
        if falls_short(played, best, trifle):
            better, cost = advice_on(best, view), best.value - played.value
            sentence = _("{played}: costs about {cost}. Better: {better} ({reason}).").format(
                played=label,
                cost=coach.amount(cost, ""),
                better=better.label,
                reason=coach.contrast(best, played, view.round, view.names).merit,
            )
            return Judgement(position, played.chance, label, better.label, cost, sentence)
    if len(view.round.moves) == 1:
        verdict = _("{played}: the only move.")
    elif played is best:
        verdict = _("{played}: the expert's choice too.")
    else:
        verdict = _("{played}: too close to the best to tell apart.")
    return Judgement(position, played.chance, label, label, 0, verdict.format(played=label))


def _best_and_played(
    view: TableView[Any, View], move: Any, seed: int
) -> tuple[Appraisal, Appraisal]:
    appraisals = view.game.coach.appraise(view.round, seed, move)
    return appraisals[0], next(each for each in appraisals if each.move == move)
