import re

import pytest

from cardnight import bigtwo, draw
from cardnight.coach import advise, judging
from cardnight.coach.evaluation import evaluation_of
from cardnight.coach.judging import judge, review_round
from cardnight.game import Appraisal
from cardnight.refusal import Refused
from cardnight.table import Replay
from cardnight.table.judgements import Verdict
from cardnight.table.view import view_of
from tests.learn.reviewing import decisions
from tests.tables import match_of, play_round, table_of, view_at


def poker_match(hands, *moves):
    match = match_of(draw.Rules(), "you", "you")
    match = match.dealt(draw.dealing.shuffle((1000, 1000), 1, None, hands))
    for move in moves:
        match = match.played(move)
    return match


def poker_replay(hands, *moves):
    return Replay(poker_match(hands, *moves), 0)


@pytest.mark.parametrize("rules", [bigtwo.Rules(), draw.Rules()], ids=["bigtwo", "draw"])
def test_advice_is_a_few_legal_moves_in_words(rules):
    table = table_of(rules, "you", "you", "you")
    with pytest.raises(Refused, match="no move to choose"):
        advise(view_of(table.match, 0))
    table.deal()
    seat = table.match.turn
    advice = advise(view_of(table.match, seat))
    assert 1 <= len(advice) <= 3
    for each in advice:
        assert str(table.match.checked(seat, each.move)) == each.move
        assert each.label
        assert each.reason
        assert re.match(r"[-+]\d", each.expected)


def test_advice_finds_the_sure_way_out():
    state = bigtwo.deal(hands=["3c 9s", "4c 2s"], rules=bigtwo.Rules(double_for_twos="never"))
    state = state.play("3c")
    best = advise(view_at(state))[0]
    assert (best.label, best.expected) == ("Play 2♠", "+1.0 points, wins 100%")


def test_review_judges_every_move_of_the_seat():
    table = table_of(bigtwo.Rules(two_player_cards=13), "you", "normal")
    play_round(table, lambda view: view.round.moves[-1])
    replay = Replay(table.match, 0)
    review = review_round(replay, 0)
    assert [judgement.position for judgement in review.judgements] == decisions(replay, 0)
    assert all(0 <= judgement.played.chance <= 1 for judgement in review.judgements)
    for judgement in review.judgements:
        forced = len(replay.view(judgement.position, 0).round.moves) == 1
        assert (judgement.accuracy is None) == forced


def test_passing_up_the_sure_way_out_is_a_mistake_in_big_two():
    state = bigtwo.deal(hands=["3c 9s", "2s 2h", "4c 5d"]).play("3c")
    mistake = judge(view_at(state), state.check("pass"), 1)
    assert (mistake.best.move in ("2h", "2s"), mistake.gainers) == (True, (0, 2))
    assert mistake.accuracy < 25
    assert judge(view_at(state), state.check("2s"), 1).best is None


def test_folding_four_aces_is_a_mistake_whatever_the_opponent_held():
    moves = ("check", "bet 20", "fold")
    aces = "As Ah Ad Ac 4c"
    against_nothing = review_round(poker_replay([aces, "Kc 9d 7h 3s 2s"], *moves), 0)
    assert against_nothing == review_round(poker_replay([aces, "9h 8h 7h 6h 5h"], *moves), 0)
    mistake = against_nothing.mistakes[-1]
    assert (mistake.position, mistake.played.move) == (2, "fold")
    assert mistake.verdict is Verdict.BLUNDER


NOTHING = ["As Kh 9d 7c 4c", "Kc 9h 7h 3s 2s"]


@pytest.fixture
def only_folding_costs(monkeypatch):
    def appraise(view, move):
        other = next(each for each in view.round.moves if each != move)
        return [Appraisal(other, 0, 0, 0), Appraisal(move, -30 * (str(move) == "fold"), 0, 0)]

    def evaluate(view, move):
        return evaluation_of(appraise(view, move), view)

    monkeypatch.setattr(judging, "evaluate", evaluate)


def test_only_unaided_choices_are_losses(only_folding_costs):
    bet = poker_match(NOTHING, "check", "bet 20")

    def losses(match):
        return [loss > 0 for loss in review_round(Replay(match, 0), 0).losses]

    assert losses(bet.played("fold")) == [False, True]
    assert losses(bet.with_advice_seen().played("fold")) == [False]
    assert losses(bet.played_unasked("fold")) == [False]
    assert review_round(Replay(bet.played_unasked("fold"), 0), 0).mistakes == []


def test_a_move_that_is_taken_back_is_rated_in_place_of_what_follows(only_folding_costs):
    bet = poker_match(NOTHING, "check", "bet 20")
    for match, costly in ((bet, [False, True]), (bet.with_advice_seen(), [False])):
        again = match.with_take_back("fold").played("raise 40").played("fold")
        review = review_round(Replay(again, 0), 0)
        assert ([loss > 0 for loss in review.losses], review.mistakes) == (costly, [])


def test_habits_are_folding_raising_and_showing_down():
    hands = ["As Ah 9d 7c 4c", "Kc 9h 7h 3s 2s"]
    folded = poker_replay(hands, "bet 20", "fold")
    shown = poker_replay(hands, "bet 20", "call", "stand", "stand", "check", "check")
    habits = [review_round(replay, seat).habits for replay in (folded, shown) for seat in (0, 1)]
    assert habits == [("raise",), ("fold",), ("raise", "showdown"), ("showdown",)]
