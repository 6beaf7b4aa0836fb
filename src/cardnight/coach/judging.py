"""A finished round, judged move by move on what one seat knew at the time."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from cardnight.coach.evaluation import evaluate
from cardnight.game import Appraisal, View
from cardnight.table import Replay, TableView
from cardnight.table.judgements import JUDGE, Judgement, RoundReview


def review_round(replay: Replay, seat: int) -> RoundReview:
    """A move that the program made for the seat is not judged."""
    judgements = tuple(
        judge(replay.view(position, seat), replay.moves[position], position)
        for position in replay.chosen_by(seat)
    )
    ended = replay.view(len(replay.moves), seat)
    habits = tuple(ended.game.judging.habits_shown(ended.round))
    rated = list(_unaided(replay, seat, judgements))
    review = RoundReview(
        index=replay.index,
        seat=seat,
        judgements=judgements,
        judge=JUDGE,
        losses=tuple(_in_stakes(cost, view) for view, cost in rated),
        par=tuple(_par(view) for view, _cost in rated) if ended.game.judging.par_bot else (),
        may_be_aided=replay.aid.unknown,
    )
    if seat in map(replay.turn, replay.automatic):
        return replace(review, automatic=True)
    return replace(review, habits=habits)


def judge(view: TableView[Any, View], move: Any, position: int) -> Judgement:
    assert view.round is not None
    evaluation, judging = evaluate(view, move), view.game.judging
    best, played = evaluation.best, evaluation.of(move)
    judgement = Judgement(position=position, played=_stored(played.appraisal))
    if len(view.round.moves) == 1:
        return judgement
    accuracy = round(100 * 0.5 ** (played.cost / judging.stake(view.round)))
    judgement = replace(judgement, cost=played.cost, verdict=played.verdict, accuracy=accuracy)
    if not played.verdict.is_mistake:
        return judgement
    return replace(
        judgement,
        best=_stored(best.appraisal),
        theme=view.game.coach.contrast(best.appraisal, played.appraisal, view).theme,
        gainers=tuple(seat for seat in judging.contenders(view.round) if seat != view.seat),
    )


def _unaided(
    replay: Replay, seat: int, judgements: Sequence[Judgement]
) -> Iterator[tuple[TableView[Any, View], float]]:
    """The position and the cost of each choice that was made without help."""
    aid = replay.aid
    unaided = [each for each in judgements if not aid.covers(each.position)]
    if aid.taken_back:
        position, move = aid.taken_back.position, aid.taken_back.move
        if position not in aid.advised and replay.turn(position) == seat:
            view = replay.view(position, seat)
            unaided.append(judge(view, replay.checked(position, move), position))
    for each in unaided:
        if each.accuracy is not None:
            yield replay.view(each.position, seat), each.cost


def _par(view: TableView[Any, View]) -> float:
    move = view.game.bot(view.game.judging.par_bot, view.step, None).choose(view.round)
    return _in_stakes(evaluate(view, move).of(move).cost, view)


def _in_stakes(cost: float, view: TableView[Any, View]) -> float:
    return round(cost / view.game.judging.stake(view.round), 3)


def restored(stored: Appraisal, replay: Replay, position: int) -> Appraisal:
    """An appraisal out of a `Judgement`, with its move as the engine's own value again."""
    return replace(stored, move=replay.checked(position, stored.move))


def _stored(appraisal: Appraisal) -> Appraisal:
    return replace(appraisal, move=str(appraisal.move))
