"""Judgements in words, and as JSON."""

from cardnight.coach.advice import verdict_remark
from cardnight.coach.judging import restored
from cardnight.coach.lines import line_of
from cardnight.learn.rating import rating_of
from cardnight.learn.reviews.findings import Findings
from cardnight.scene import Remark
from cardnight.table import Replay
from cardnight.table.judgements import Judgement, RoundReview, accuracy_of
from cardnight.table.spec import Contrast
from cardnight.words import _, paragraph
from cardnight.words.direction import unmarked


def label_played(replay: Replay, position: int) -> str:
    view = replay.view(position, replay.turn(position))
    return view.game.coach.label(replay.moves[position], view.round)


def contrast_of(mistake: Judgement, replay: Replay) -> Contrast:
    assert mistake.best is not None
    position = mistake.position
    view = replay.view(position, replay.turn(position))
    best, played = (restored(each, replay, position) for each in (mistake.best, mistake.played))
    return view.game.coach.contrast(best, played, view)


def verdict(judgement: Judgement, replay: Replay) -> Remark:
    """It does not give the better move away."""
    said = verdict_remark(judgement.verdict)
    if not judgement.verdict.is_mistake:
        return said
    cost = replay.setup.game.coach.amount(judgement.cost, "")
    told = _("{verdict}, which cost about {cost}").format(verdict=said.text, cost=cost)
    return Remark(told, said.tone)


def choices(review: RoundReview, replay: Replay) -> list[Judgement]:
    """A move that was the only one deserves no verdict."""
    views = ((each, replay.view(each.position, review.seat).round) for each in review.judgements)
    return [each for each, view in views if view and len(view.moves) > 1]


def remark_on(findings: Findings, index: int, seat: int, position: int) -> Remark | None:
    """For a replay, on the move that comes next. It gives the answer."""
    replay, review = findings.replay(index), findings.of(index, seat)
    judged = choices(review, replay) if review else ()
    if (judgement := next((each for each in judged if each.position == position), None)) is None:
        return None
    said = verdict(judgement, replay)
    told = _("{move}: {verdict}.").format(move=label_played(replay, position), verdict=said.text)
    if judgement.best is not None:
        better = restored(judgement.best, replay, position).move
        label = findings.game.coach.label(better, replay.view(position, seat).round)
        told = paragraph(told, _("Better: {move}.").format(move=label))
    return Remark(told, said.tone)


def review_as_json(findings: Findings) -> dict[str, object]:
    """It works out all that is lacking. Other programs read these keys, so none may ever go."""
    players = findings.match.setup.players
    return {"seats": [_seat(findings, seat, each.name) for seat, each in enumerate(players)]}


def _seat(findings: Findings, seat: int, name: str) -> dict[str, object]:
    reviews = [findings.work_out(index, seat) for index in range(findings.rounds.count)]
    accuracy, rating = accuracy_of(reviews), rating_of(findings.game, reviews)
    return {
        "name": name,
        "accuracy": 100.0 if accuracy is None else round(accuracy, 1),
        "rating": round(rating.value),
        "rating_error": round(rating.error),
        "mistakes": [
            _mistake(mistake, findings.replay(review.index))
            for review in reviews
            for mistake in review.mistakes
        ],
    }


def _mistake(mistake: Judgement, replay: Replay) -> dict[str, object]:
    assert mistake.best is not None
    contrast = contrast_of(mistake, replay)
    line = line_of(replay.match_at(mistake.position), mistake.best.move)
    return {
        "round": replay.index + 1,
        "move": mistake.position + 1,
        "played": mistake.played.move,
        "better": mistake.best.move,
        "cost": round(mistake.cost, 2),
        "verdict": mistake.verdict.value,
        "reason": unmarked(contrast.fault),
        "line": list(map(str, line.moves)),
    }
