import re

import pytest

from cardnight import bigtwo, draw
from cardnight.coach import advise
from cardnight.coach.judging import judge, review_round
from cardnight.game import Appraisal
from cardnight.refusal import Refused
from cardnight.table import Replay
from cardnight.table.view import view_of
from tests.learn.reviewing import decisions
from tests.tables import match_of, play_round, table_of, view_at


def poker_replay(hands, *moves):
    match = match_of(draw.Rules(), "you", "you")
    match = match.dealt(draw.dealing.shuffle((1000, 1000), 1, None, hands))
    for move in moves:
        match = match.played(move)
    return Replay(match, 0)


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
    assert mistake.best.move in mistake.sound
    assert "fold" not in mistake.sound


def test_a_move_that_the_expert_often_makes_is_never_a_mistake(monkeypatch):
    def appraise(view, seed, effort, include):
        return [Appraisal(view.moves[0], 500, 0, 0), Appraisal(include, 0, 1, 0.9)]

    monkeypatch.setattr(draw.bots, "appraise", appraise)
    replay = poker_replay(["As Kh 9d 7c 4c", "Kc 9h 7h 3s 2s"], "bet 20", "fold")
    assert [judgement.accuracy for judgement in review_round(replay, 1).judgements] == [100]


def test_habits_are_folding_raising_and_showing_down():
    hands = ["As Ah 9d 7c 4c", "Kc 9h 7h 3s 2s"]
    folded = poker_replay(hands, "bet 20", "fold")
    shown = poker_replay(hands, "bet 20", "call", "stand", "stand", "check", "check")
    habits = [review_round(replay, seat).habits for replay in (folded, shown) for seat in (0, 1)]
    assert habits == [("raise",), ("fold",), ("raise", "showdown"), ("showdown",)]


@pytest.mark.parametrize(
    ("gaps", "error", "cost"),
    [([30, 25], 5, 25), ([30, 25], 20, 0), ([30, 4], 5, 0), ([1, 1], 0, 0)],
    ids=["clear", "within the noise", "not seen again", "a trifle"],
)
def test_only_a_gap_beyond_the_noise_is_a_mistake(monkeypatch, gaps, error, cost):
    def appraise(view, seed, effort, include):
        best = Appraisal(view.moves[1], gaps[seed], 0, 0.5)
        return [best, Appraisal(include, 0, error, 0)]

    monkeypatch.setattr(draw.bots, "appraise", appraise)
    monkeypatch.setattr("cardnight.draw.bots.appraising.usual_moves", lambda view: set())
    replay = poker_replay(["As Kh 9d 7c 4c", "Kc 9h 7h 3s 2s"], "bet 20", "fold")
    assert [judgement.cost for judgement in review_round(replay, 1).judgements] == [cost]
