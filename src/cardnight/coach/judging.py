"""A finished round, judged move by move on what one seat knew at the time."""

from typing import Any

from msgspec.structs import replace

from cardnight.coach.advice import falls_short
from cardnight.game import Appraisal, View
from cardnight.table import Replay, TableView
from cardnight.table.judgements import Judgement, RoundReview


def review_round(replay: Replay, seat: int) -> RoundReview:
    """A move that the program made for the seat is not judged."""
    judgements = tuple(
        judge(replay.view(position, seat), replay.moves[position], position)
        for position in replay.chosen_by(seat)
    )
    ended = replay.view(len(replay.moves), seat)
    habits = tuple(ended.game.judging.habits_shown(ended.round))
    review = RoundReview(index=replay.index, seat=seat, judgements=judgements)
    if seat in map(replay.turn, replay.automatic):
        return replace(review, automatic=True)
    return replace(review, habits=habits)


def judge(view: TableView[Any, View], move: Any, position: int) -> Judgement:
    assert view.round is not None
    coach, judging = view.game.coach, view.game.judging
    appraisals = judging.weigh(view.round, move)
    best, played = appraisals[0], next(each for each in appraisals if each.move == move)
    judgement = Judgement(position=position, played=_stored(played))
    if len(view.round.moves) == 1:
        return judgement
    gap, least_cost = best.value - played.value, coach.least_cost(view.next_rules)
    judgement = replace(judgement, accuracy=round(100 * 0.5 ** (gap / judging.stake(view.round))))
    if not falls_short(played, best, least_cost):
        return judgement
    sound = (
        each
        for each in appraisals
        if not falls_short(each, best, least_cost) and best.value - each.value < gap / 2
    )
    return replace(
        judgement,
        best=_stored(best),
        sound=tuple(str(each.move) for each in sound),
        theme=coach.contrast(best, played, view.round, view.names).theme,
        gainers=tuple(seat for seat in judging.contenders(view.round) if seat != view.seat),
    )


def restored(stored: Appraisal, replay: Replay, position: int) -> Appraisal:
    """An appraisal out of a `Judgement`, with its move as the engine's own value again."""
    return replace(stored, move=replay.checked(position, stored.move))


def _stored(appraisal: Appraisal) -> Appraisal:
    return replace(appraisal, move=str(appraisal.move))
