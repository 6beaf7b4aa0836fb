"""Judgements in words, and as JSON."""

from cardnight.coach.judging import restored
from cardnight.learn.reviews.findings import Findings
from cardnight.table import Replay
from cardnight.table.judgements import Judgement, accuracy_of
from cardnight.table.spec import Contrast
from cardnight.words import _, paragraph
from cardnight.words.direction import unmarked


def percent(accuracy: float) -> str:
    return f"{accuracy:.0f}%"


def label_played(replay: Replay, position: int) -> str:
    view = replay.view(position, replay.turn(position))
    return view.game.coach.label(replay.moves[position], view.round)


def contrast_of(mistake: Judgement, replay: Replay) -> Contrast:
    assert mistake.best is not None
    position = mistake.position
    view = replay.view(position, replay.turn(position))
    best, played = (restored(each, replay, position) for each in (mistake.best, mistake.played))
    return view.game.coach.contrast(best, played, view)


def verdict(judgement: Judgement, replay: Replay) -> str:
    """It does not give the better move away."""
    if judgement.best is not None:
        cost = replay.setup.game.coach.amount(judgement.cost, "")
        return _("A mistake, which cost about {cost}.").format(cost=cost)
    if judgement.accuracy is None:
        return _("The only move.")
    if judgement.accuracy == 100:
        return _("The expert sees nothing better.")
    return _("Too close to the best to call a mistake.")


def remarks_on(findings: Findings, index: int, seat: int) -> dict[int, str]:
    """For the replay of a round, by position. They give the answers."""
    replay, review = findings.replay(index), findings.of(index, seat)

    def remark(judgement: Judgement) -> str:
        position = judgement.position
        said = _("{name}: {status}").format(
            name=label_played(replay, position), status=verdict(judgement, replay)
        )
        if judgement.best is None:
            return said
        better = restored(judgement.best, replay, position).move
        label = findings.game.coach.label(better, replay.view(position, seat).round)
        return paragraph(said, _("Better: {move}.").format(move=label))

    return {each.position: remark(each) for each in review.judgements} if review else {}


def review_as_json(findings: Findings) -> dict[str, object]:
    """It works out all that is lacking. Other programs read these keys, so none may ever go."""
    players = findings.match.setup.players
    return {"seats": [_seat(findings, seat, each.name) for seat, each in enumerate(players)]}


def _seat(findings: Findings, seat: int, name: str) -> dict[str, object]:
    reviews = [findings.work_out(index, seat) for index in range(findings.rounds.count)]
    accuracy = accuracy_of(reviews)
    return {
        "name": name,
        "accuracy": 100.0 if accuracy is None else round(accuracy, 1),
        "mistakes": [
            _mistake(mistake, findings.replay(review.index))
            for review in reviews
            for mistake in review.mistakes
        ],
    }


def _mistake(mistake: Judgement, replay: Replay) -> dict[str, object]:
    assert mistake.best is not None
    contrast = contrast_of(mistake, replay)
    return {
        "round": replay.index + 1,
        "move": mistake.position + 1,
        "played": mistake.played.move,
        "better": mistake.best.move,
        "cost": round(mistake.cost, 2),
        "reason": unmarked(contrast.fault),
    }
