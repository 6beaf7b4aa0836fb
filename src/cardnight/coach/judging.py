"""A finished round, judged move by move on what one seat knew at the time."""

from typing import Any

from msgspec.structs import replace

from cardnight.game import Appraisal, View
from cardnight.table import Replay, TableView
from cardnight.table.judgements import Judgement, RoundReview

_STANDARD_ERRORS = 2


def review_round(replay: Replay, seat: int) -> RoundReview:
    judgements = tuple(
        judge(replay.view(position, seat), move, position)
        for position, move in enumerate(replay.moves)
        if replay.turn(position) == seat
    )
    return RoundReview(index=replay.index, seat=seat, judgements=judgements)


def judge(view: TableView[Any, View], move: Any, position: int) -> Judgement:
    coach = view.game.coach
    trifle = coach.trifle(view.next_rules)
    # The best of many noisy estimates flatters itself, so a mistake must show on fresh samples.
    for seed in (0, 1):
        appraisals = coach.appraise(view.round, seed, move)
        best, played = appraisals[0], next(each for each in appraisals if each.move == move)
        if not _falls_short(played, best, trifle):
            return Judgement(position=position, played=_stored(played), accuracy=100)
    return Judgement(
        position=position,
        played=_stored(played),
        accuracy=0,
        best=_stored(best),
        sound=tuple(str(each.move) for each in appraisals if not _falls_short(each, best, trifle)),
    )


def restored(stored: Appraisal, replay: Replay, position: int) -> Appraisal:
    """An appraisal out of a `Judgement`, with its move as the engine's own value again."""
    return replace(stored, move=replay.checked(position, stored.move))


def _stored(appraisal: Appraisal) -> Appraisal:
    return replace(appraisal, move=str(appraisal.move))


def _falls_short(played: Appraisal, best: Appraisal, trifle: float) -> bool:
    """By more than the noise, and by enough to matter."""
    return best.value - played.value > max(trifle, _STANDARD_ERRORS * played.error)
