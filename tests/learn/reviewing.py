"""A coach that needs no thought."""

import pytest

from cardnight.game import Appraisal
from cardnight.learn.reviews import findings
from cardnight.table.judgements import JUDGE, Judgement, RoundReview, Verdict


def decisions(replay, seat):
    return [position for position in range(len(replay.moves)) if replay.turn(position) == seat]


def harsh_review(replay, seat):
    """Every choice is a mistake, and the later the worse."""
    judgements = []
    for position in decisions(replay, seat):
        move, view = replay.moves[position], replay.view(position, seat)
        found = {}
        if others := [str(other) for other in view.round.moves if other != move]:
            cost = 100.0 * replay.index + position + 1
            found = {
                "cost": cost,
                "verdict": Verdict.MISTAKE,
                "accuracy": 25,
                "best": Appraisal(others[0], cost, 0, 0.75),
                "theme": next(iter(view.game.coach.themes)),
                "gainers": tuple(other for other in range(len(view.names)) if other != seat),
            }
        played = Appraisal(str(move), 0.0, 0.1, position / 200)
        judgements.append(Judgement(position=position, played=played, **found))
    losses = tuple(2.0 for each in judgements if each.best)
    return RoundReview(
        index=replay.index, seat=seat, judgements=tuple(judgements), judge=JUDGE, losses=losses
    )


@pytest.fixture
def judged(monkeypatch):
    """The rounds and seats that the coach has been asked about. It is `harsh_review`."""
    asked = []

    def review_round(replay, seat):
        asked.append((replay.index, seat))
        return harsh_review(replay, seat)

    monkeypatch.setattr(findings, "review_round", review_round)
    return asked
