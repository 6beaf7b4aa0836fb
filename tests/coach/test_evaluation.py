"""One judge: whoever asks about a position gets the same figures."""

import random

import pytest

from cardnight import bigtwo, draw
from cardnight.bigtwo.bots import appraising
from cardnight.coach import advise, evaluate
from cardnight.coach.advice import verdict_remark
from cardnight.coach.evaluation import evaluation_of
from cardnight.coach.judging import judge
from cardnight.game import Appraisal
from tests.tables import view_at


def choices(game, rules, count):
    """Some positions of a round, spread over it."""
    rng, bot = random.Random(3), game.bot("normal", 1)
    state = game.deal(4 if game is bigtwo else (1000,) * 3, rules=rules, rng=rng)
    found = []
    while state.turn is not None:
        view = state.view(state.turn)
        if len(view.moves) > 1:
            found.append(view_at(state))
        state = state.play(bot.choose(view))
    return rng.sample(found, min(count, len(found)))


TABLES = pytest.mark.parametrize(
    ("game", "rules"), [(bigtwo, "taiwan"), (bigtwo, "hong-kong"), (draw, "no-limit")]
)


@TABLES
def test_the_review_gives_each_advised_move_the_verdict_of_the_advice(game, rules):
    for view in choices(game, rules, 4):
        evaluation = evaluate(view)
        by_text = {str(each.move): each for each in evaluation.moves}
        for advice in advise(view):
            judged = by_text[advice.move]
            judgement = judge(view, judged.move, 0)
            assert verdict_remark(judgement.verdict) == advice.verdict
            assert (judgement.cost, judgement.played.value) == (judged.cost, judged.appraisal.value)


@TABLES
def test_asking_about_a_move_changes_no_other_moves_figures(game, rules):
    for view in choices(game, rules, 4):
        plain = evaluate(view)
        others = [m for m in view.round.moves if m not in [each.move for each in plain.moves]]
        for move in others[-1:]:
            asked = evaluate(view, move)
            assert asked.best == plain.best
            assert set(asked.moves) == {*plain.moves, asked.of(move)}


def test_big_twos_figures_are_the_same_when_they_are_worked_out_again():
    view = choices(bigtwo, "taiwan", 1)[0]
    first = evaluate(view, view.round.moves[-1])
    appraising.appraisals.cache_clear()
    assert evaluate(view, view.round.moves[-1]) == first


def test_big_two_calls_no_move_a_mistake_within_the_noise():
    judged = [each for view in choices(bigtwo, "taiwan", 10) for each in evaluate(view).moves]
    mistakes = [each for each in judged if each.verdict.is_mistake]
    assert mistakes
    assert all(each.cost >= 2 * each.appraisal.error for each in mistakes)


@pytest.mark.parametrize("error", [0, 0.1, 5])
def test_a_verdict_follows_from_the_cost_alone(error):
    view = choices(bigtwo, "taiwan", 1)[0]
    costs = {0: "best", 0.9: "good", 1: "mistake", 2.3: "mistake", 3.9: "mistake", 4: "blunder"}
    appraisals = [Appraisal(number, -cost, error, 0.5) for number, cost in enumerate(costs)]
    assert {each.cost: each.verdict for each in evaluation_of(appraisals, view).moves} == costs


def test_a_pass_that_gives_away_a_certain_win_is_a_mistake_and_a_twin_card_is_not():
    state = bigtwo.deal(hands=["3c 9s", "2s 2h", "4c 5d"]).play("3c")
    assert evaluate(view_at(state)).of(state.check("pass")).verdict.is_mistake
    state = bigtwo.deal(hands=["3c 3d", "4c 4d", "5c 5d", "Kc Kd"])
    state = state.play("3c").play("4c").play("5c")
    assert not evaluate(view_at(state)).of(state.check("Kc")).verdict.is_mistake
